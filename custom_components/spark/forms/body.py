"""Giving a child a body that speaks Body Protocol v1."""

from typing import Any, override

import probatio

from homeassistant.components import webhook
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_NAME, CONF_TOKEN, CONF_URL, CONF_WEBHOOK_ID
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.selector import (
    SelectOptionDict,
    SelectSelector,
    TextSelector,
    TextSelectorType,
)

from ..const import CONF_CHILD, SUBENTRY_BODY, SUBENTRY_CHILD
from ..household.body.http import COMMANDS, CONF_CAN, async_post
from ..household.body.link import UNSUPPORTED
from .subentry import PASSWORD, FormError, OneFormFlow


class BodyFlow(OneFormFlow):
    """Its camera is off until the parent ticks it."""

    @override
    def form(self) -> probatio.Schema:
        children = self._get_entry().get_subentries_of_type(SUBENTRY_CHILD)
        choices = [SelectOptionDict(value=each.subentry_id, label=each.title) for each in children]
        return probatio.Schema(
            {
                probatio.Required(CONF_NAME): TextSelector(),
                probatio.Required(CONF_CHILD): SelectSelector({"options": choices}),
                probatio.Required(CONF_URL): TextSelector({"type": TextSelectorType.URL}),
                probatio.Optional(CONF_TOKEN): PASSWORD,
                probatio.Required(CONF_CAN, default=["speak", "express"]): SelectSelector(
                    {"options": list(COMMANDS), "multiple": True, "translation_key": "body_can"}
                ),
            }
        )

    @override
    async def async_check(
        self, answers: dict[str, Any], before: ConfigSubentry | None
    ) -> dict[str, Any]:
        if any(each.data[CONF_CHILD] == answers[CONF_CHILD] for each in self.others(SUBENTRY_BODY)):
            raise FormError("child_has_body")
        try:
            answers[CONF_URL] = cv.url(answers[CONF_URL]).rstrip("/")
        except probatio.Invalid as error:
            raise FormError("bad_url") from error
        result = await async_post(self.hass, answers, "status", {})
        if not result.done and result is not UNSUPPORTED:
            raise FormError("invalid_auth" if result.code in {"401", "403"} else "cannot_connect")
        webhook_id = before.data[CONF_WEBHOOK_ID] if before else self._new_webhook_id
        return answers | {CONF_WEBHOOK_ID: webhook_id}

    @override
    def blanks(self, before: ConfigSubentry | None) -> dict[str, str]:
        webhook_id = before.data[CONF_WEBHOOK_ID] if before else self._new_webhook_id
        return {"webhook": webhook.async_generate_path(webhook_id)}

    def __init__(self) -> None:
        self._new_webhook_id = webhook.async_generate_id()
