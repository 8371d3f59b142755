"""Triggers for what happens to a child. A part fires one with `companion.happened`."""

from typing import ClassVar, cast, override

import probatio

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType, VolDictType

from .household.companion import SIGNAL_HAPPENED, Happening
from .household.filters import LABEL, ROUTINE, aimed_at, config_schema, passes
from .household.parent_sentence import ParentSentenceTrigger

# Each trigger's options. An option lets through only happenings whose detail of that name matches.
TRIGGERS: dict[str, VolDictType] = {
    "adult_needed": {},
    "alert_acknowledged": {},
    "arrival": {},
    "mood_changed": {},
    "post_approved": {},
    "quiet_ended": {},
    "quiet_started": {},
    "routine_finished": ROUTINE,
    "routine_stalled": ROUTINE | LABEL,
    "routine_started": ROUTINE,
    "routine_stopped": ROUTINE,
    "step_changed": ROUTINE | LABEL,
    "thought": {},
    "timer_finished": {},
    "transition_warning": {probatio.Optional("minutes"): cv.positive_int},
}


async def async_get_triggers(hass: HomeAssistant) -> dict[str, type[Trigger]]:
    """A trigger class for each name."""
    happenings = {name: type(name, (SparkTrigger,), {"name": name}) for name in TRIGGERS}
    return {**happenings, "parent_sentence": ParentSentenceTrigger}


class SparkTrigger(Trigger):
    """Finds its children each time, so that it outlasts a reload and follows labels and areas."""

    name: ClassVar[str]

    @classmethod
    @override
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        return cast("ConfigType", config_schema(TRIGGERS[cls.name])(config))

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        super().__init__(hass, config)
        self._target = config.target
        self._options = config.options or {}

    @override
    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        @callback
        def happened(happening: Happening) -> None:
            child = happening.companion
            if (
                happening.name == self.name
                and passes(self._options, happening.details)
                and child in aimed_at(child.household, self._target)
            ):
                details = {"child": child.name, "device_id": child.device_id, **happening.details}
                run_action(details, self.name.replace("_", " "), happening.context)

        return async_dispatcher_connect(self._hass, SIGNAL_HAPPENED, happened)
