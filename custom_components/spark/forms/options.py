"""The household's options."""

from typing import Any

from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from homeassistant.helpers.selector import EntitySelector
import probatio

from ..const import CONF_ADULTS

OPTIONS = probatio.Schema(
    {probatio.Optional(CONF_ADULTS): EntitySelector({"domain": "person", "multiple": True})}
)


class HouseholdOptionsFlow(OptionsFlow):
    """Names the adults who are not administrators."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        if user_input is not None:
            return self.async_create_entry(data=user_input)
        schema = self.add_suggested_values_to_schema(OPTIONS, self.config_entry.options)
        return self.async_show_form(step_id="init", data_schema=schema)
