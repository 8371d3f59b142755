"""A persona that a parent writes."""

from typing import Any, override

import probatio

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_NAME
from homeassistant.helpers.selector import TextSelector

from ..household.mind.personas import BUILT_IN, CONF_CHARACTER, CONF_VOICE, SUBENTRY_PERSONA
from .child import name_errors
from .subentry import FormError, OneFormFlow

LONGEST_CHARACTER = 2000


class PersonaFlow(OneFormFlow):
    """A subentry for each persona."""

    @override
    def form(self) -> probatio.Schema:
        return probatio.Schema(
            {
                probatio.Required(CONF_NAME): TextSelector(),
                probatio.Required(CONF_CHARACTER): TextSelector({"multiline": True}),
                probatio.Optional(CONF_VOICE): TextSelector(),
            }
        )

    @override
    async def async_check(
        self, answers: dict[str, Any], before: ConfigSubentry | None
    ) -> dict[str, Any]:
        taken = [*BUILT_IN, *(each.title for each in self.others(SUBENTRY_PERSONA))]
        if errors := name_errors(answers, taken):
            raise FormError(errors[CONF_NAME])
        if len(answers[CONF_CHARACTER]) > LONGEST_CHARACTER:
            raise FormError("too_long")
        return answers
