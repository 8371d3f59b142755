"""The target and options that narrow down a trigger or a condition."""

from collections.abc import Mapping
from typing import Any

import probatio

from homeassistant.const import ATTR_ENTITY_ID, CONF_OPTIONS, CONF_TARGET, ENTITY_MATCH_ALL
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType, VolDictType

from ..core.routine import plain
from .companion import Companion
from .household import Household

ROUTINE: VolDictType = {probatio.Optional("routine"): cv.string}
LABEL: VolDictType = {probatio.Optional("label"): cv.string}


def config_schema(options: VolDictType) -> probatio.Schema:
    """A target and these options."""
    return probatio.Schema(
        {
            probatio.Optional(CONF_TARGET): cv.TARGET_FIELDS,
            probatio.Required(CONF_OPTIONS, default=dict): options,
        }
    )


def aimed_at(household: Household, target: ConfigType | None) -> list[Companion]:
    """The children that a target names. No target means all of them."""
    if not target or target.get(ATTR_ENTITY_ID) == ENTITY_MATCH_ALL:
        return list(household.companions.values())
    return household.targeted(target)


def passes(options: Mapping[str, Any], details: Mapping[str, Any]) -> bool:
    """Whether each option that is filled in equals its detail, or the name that goes with it."""
    return all(
        plain(str(wanted))
        in {plain(str(details[key])) for key in (option, f"{option}_name") if key in details}
        for option, wanted in options.items()
        if wanted != ""
    )
