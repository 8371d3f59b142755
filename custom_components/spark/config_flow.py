"""Setting up the household and its first child."""

from typing import Any, override

from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryData,
    ConfigSubentryFlow,
)
from homeassistant.const import CONF_NAME
from homeassistant.core import callback

from .const import DOMAIN, SUBENTRY_CHILD
from .forms.child import ChildFlow, basics, name_errors, without_name
from .forms.options import HouseholdOptionsFlow


class SparkConfigFlow(ConfigFlow, domain=DOMAIN):
    """One entry for the household."""

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        errors = name_errors(user_input, taken=())
        if user_input is not None and not errors:
            child = ConfigSubentryData(
                subentry_type=SUBENTRY_CHILD,
                title=user_input[CONF_NAME].strip(),
                data=without_name(user_input),
                unique_id=None,
            )
            return self.async_create_entry(title="SPARK", data={}, subentries=[child])
        schema = self.add_suggested_values_to_schema(basics(self.hass), user_input)
        return self.async_show_form(step_id="user", data_schema=schema, errors=errors)

    @classmethod
    @callback
    @override
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        return {SUBENTRY_CHILD: ChildFlow}

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> HouseholdOptionsFlow:
        return HouseholdOptionsFlow()
