"""A child's settings for their surroundings, transitions, water and medicine."""

import probatio

from homeassistant.helpers.selector import (
    BooleanSelector,
    EntitySelector,
    NumberSelector,
    NumberSelectorMode,
    SelectSelector,
    TimeSelector,
)
from homeassistant.helpers.typing import VolDictType

from ..household.surroundings import CONF_CALLS, CONF_PRESENCE, CONF_SURROUNDINGS
from ..household.time.buffer import BUFFER_MINUTES, CONF_BUFFER
from ..household.time.medicine import CONF_GIVEN, CONF_MEDICINE, DOSE_TIMES
from ..household.time.plans import CONF_TRANSITIONS, CONF_TRAVEL
from ..household.time.preview import CONF_PREVIEW, CONF_PREVIEW_AT, PREVIEW_AT
from ..household.time.transitions import CONF_WARNINGS, WARNINGS
from ..household.time.water import CONF_HOURS, CONF_SENSOR, CONF_WATER
from ..household.time.weather import CONF_WEATHER

_FLAGS = ["binary_sensor", "input_boolean"]
_COUNTS = ["sensor", "counter", "input_number", "input_button", "event"]
_STAGES = ["30", "20", "15", "10", "5", "2", "1", "0"]


def _up_to(most: int, unit: str) -> NumberSelector:
    return NumberSelector(
        {"min": 0, "max": most, "unit_of_measurement": unit, "mode": NumberSelectorMode.BOX}
    )


TIME_SECTIONS: dict[str, VolDictType] = {
    CONF_SURROUNDINGS: {
        probatio.Optional(CONF_PRESENCE): EntitySelector(
            {"domain": ["person", "device_tracker", *_FLAGS]}
        ),
        probatio.Optional(CONF_CALLS): EntitySelector({"domain": _FLAGS, "multiple": True}),
        probatio.Optional(CONF_WEATHER): EntitySelector({"domain": "weather"}),
    },
    CONF_TRANSITIONS: {
        probatio.Optional(CONF_WARNINGS, default=WARNINGS): SelectSelector(
            {"options": _STAGES, "multiple": True}
        ),
        probatio.Optional(CONF_TRAVEL, default=0): _up_to(120, "min"),
        probatio.Optional(CONF_BUFFER, default=BUFFER_MINUTES): _up_to(120, "min"),
        probatio.Optional(CONF_PREVIEW, default=True): BooleanSelector(),
        probatio.Optional(CONF_PREVIEW_AT, default=PREVIEW_AT): TimeSelector(),
    },
    CONF_WATER: {
        probatio.Optional(CONF_HOURS): _up_to(12, "h"),
        probatio.Optional(CONF_SENSOR): EntitySelector({"domain": [*_COUNTS, *_FLAGS]}),
    },
    CONF_MEDICINE: {
        **{probatio.Optional(key): TimeSelector() for key in DOSE_TIMES},
        probatio.Optional(CONF_GIVEN): EntitySelector({"domain": _FLAGS}),
    },
}
