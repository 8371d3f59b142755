"""Conditions on how things stand for a child."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Unpack, cast, override

import probatio

from homeassistant.core import HomeAssistant
from homeassistant.helpers.condition import Condition, ConditionCheckParams, ConditionConfig
from homeassistant.helpers.typing import ConfigType, VolDictType

from .const import DOMAIN
from .core.days import DayType
from .household.companion import Companion
from .household.filters import LABEL, ROUTINE, aimed_at, config_schema, passes

type Test = Callable[[Companion, Mapping[str, Any]], bool]


def _running(child: Companion, options: Mapping[str, Any]) -> bool:
    if (run := child.routines.run) is None:
        return False
    details = {"routine": run.routine.id, "routine_name": run.routine.name, "label": run.step.label}
    return passes(options, details)


def _stalled(child: Companion, options: Mapping[str, Any]) -> bool:
    return _running(child, options) and child.routines.current().stalled


# Each condition's options, and its test of one child.
CONDITIONS: dict[str, tuple[VolDictType, Test]] = {
    "is_day_type": (
        {probatio.Required("day_type"): probatio.In([*map(str, DayType)])},
        lambda child, options: child.days.today == options["day_type"],
    ),
    "is_quiet": ({}, lambda child, _: child.quiet.active),
    "is_routine_running": (ROUTINE | LABEL, _running),
    "is_routine_stalled": (ROUTINE | LABEL, _stalled),
}


async def async_get_conditions(hass: HomeAssistant) -> dict[str, type[Condition]]:
    """A condition class for each name."""
    return {name: type(name, (SparkCondition,), {"name": name}) for name in CONDITIONS}


class SparkCondition(Condition):
    """Passes when its test holds for any child of the target."""

    name: ClassVar[str]

    @classmethod
    @override
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        return cast("ConfigType", config_schema(CONDITIONS[cls.name][0])(config))

    def __init__(self, hass: HomeAssistant, config: ConditionConfig) -> None:
        super().__init__(hass, config)
        self._target = config.target
        self._options = config.options or {}

    @override
    def _async_check(self, **kwargs: Unpack[ConditionCheckParams]) -> bool:
        _, test = CONDITIONS[self.name]
        return any(
            test(child, self._options)
            for entry in self._hass.config_entries.async_loaded_entries(DOMAIN)
            for child in aimed_at(entry.runtime_data, self._target)
        )
