"""The section of a child's settings that concerns the model."""

import probatio

from homeassistant.helpers.selector import (
    BooleanSelector,
    EntitySelector,
    NumberSelector,
    NumberSelectorMode,
    TextSelector,
)
from homeassistant.helpers.typing import VolDictType

from ..household.mind.allowance import (
    CONF_DAILY_MINUTES,
    CONF_DAILY_TOKENS,
    DAILY_MINUTES,
    DAILY_TOKENS,
)
from ..household.mind.awareness import CONF_NOTICED, CONF_ROOM_SENSORS
from ..household.mind.reflection import CONF_REFLECT

# People, trackers and zones are left out: a model is never told where anyone is.
NOTICEABLE = ["binary_sensor", "input_boolean", "input_select", "sensor", "sun"]


def _up_to(least: int, most: int) -> NumberSelector:
    return NumberSelector({"min": least, "max": most, "mode": NumberSelectorMode.BOX})


MIND: VolDictType = {
    probatio.Optional("age"): _up_to(3, 17),
    probatio.Optional("pronouns"): TextSelector(),
    probatio.Optional("interests"): TextSelector(),
    probatio.Optional(CONF_DAILY_MINUTES, default=DAILY_MINUTES): _up_to(0, 180),
    probatio.Optional(CONF_DAILY_TOKENS, default=DAILY_TOKENS): _up_to(0, 10_000_000),
    probatio.Optional(CONF_REFLECT, default=True): BooleanSelector(),
    probatio.Optional(CONF_ROOM_SENSORS): EntitySelector(
        {"domain": "binary_sensor", "multiple": True}
    ),
    probatio.Optional(CONF_NOTICED): EntitySelector({"domain": NOTICEABLE, "multiple": True}),
}
