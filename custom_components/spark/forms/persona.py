"""A persona that a parent writes."""

from typing import Any

from homeassistant.config_entries import ConfigSubentry, ConfigSubentryFlow, SubentryFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.helpers.selector import TextSelector
import probatio

from ..household.mind.personas import BUILT_IN, CONF_CHARACTER, CONF_VOICE, SUBENTRY_PERSONA
from .child import name_errors, without_name

LONGEST_CHARACTER = 2000
PERSONA = probatio.Schema(
    {
        probatio.Required(CONF_NAME): TextSelector(),
        probatio.Required(CONF_CHARACTER): TextSelector({"multiline": True}),
        probatio.Optional(CONF_VOICE): TextSelector(),
    }
)


class PersonaFlow(ConfigSubentryFlow):
    """A subentry for each persona."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        return self._step("user", user_input, None)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        return self._step("reconfigure", user_input, self._get_reconfigure_subentry())

    def _step(
        self, step_id: str, answers: dict[str, Any] | None, persona: ConfigSubentry | None
    ) -> SubentryFlowResult:
        entry = self._get_entry()
        others = (
            each for each in entry.get_subentries_of_type(SUBENTRY_PERSONA) if each != persona
        )
        errors = name_errors(answers, [*BUILT_IN, *(each.title for each in others)])
        if answers and len(answers[CONF_CHARACTER]) > LONGEST_CHARACTER:
            errors[CONF_CHARACTER] = "too_long"
        if answers is None or errors:
            shown = answers or ({CONF_NAME: persona.title, **persona.data} if persona else None)
            schema = self.add_suggested_values_to_schema(PERSONA, shown)
            return self.async_show_form(step_id=step_id, data_schema=schema, errors=errors)
        name, data = answers[CONF_NAME].strip(), without_name(answers)
        if persona:
            return self.async_update_and_abort(entry, persona, title=name, data=data)
        return self.async_create_entry(title=name, data=data)
