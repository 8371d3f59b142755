"""A subentry that one form both adds and changes."""

from abc import ABC, abstractmethod
from typing import Any

import probatio

from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigSubentry,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_NAME
from homeassistant.helpers.selector import TextSelector, TextSelectorType

PASSWORD = TextSelector({"type": TextSelectorType.PASSWORD})


class FormError(Exception):
    """The message is the key of the error that the form shows."""


class OneFormFlow(ConfigSubentryFlow, ABC):
    """The answer `name` becomes the title, and the rest the data."""

    @abstractmethod
    def form(self) -> probatio.Schema: ...

    @abstractmethod
    async def async_check(
        self, answers: dict[str, Any], before: ConfigSubentry | None
    ) -> dict[str, Any]:
        """The answers to store, or FormError."""

    def blanks(self, before: ConfigSubentry | None) -> dict[str, str]:
        return {}

    def others(self, subentry_type: str) -> list[ConfigSubentry]:
        same_type = self._get_entry().get_subentries_of_type(subentry_type)
        return [each for each in same_type if each.subentry_id != self.context.get("subentry_id")]

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        before = self._get_reconfigure_subentry() if self.source == SOURCE_RECONFIGURE else None
        errors = {}
        if user_input is not None:
            tidy = {
                key: it.strip() if isinstance(it, str) else it for key, it in user_input.items()
            }
            try:
                data = await self.async_check(tidy, before)
            except FormError as error:
                errors["base"] = str(error)
            else:
                title = data.pop(CONF_NAME)
                if before:
                    return self.async_update_and_abort(
                        self._get_entry(), before, title=title, data=data
                    )
                return self.async_create_entry(title=title, data=data)
        shown = user_input or ({CONF_NAME: before.title, **before.data} if before else None)
        return self.async_show_form(
            step_id="user",
            data_schema=self.add_suggested_values_to_schema(self.form(), shown),
            errors=errors,
            description_placeholders=self.blanks(before),
        )

    async_step_reconfigure = async_step_user
