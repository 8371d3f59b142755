"""Giving a discovered robot to a child."""

from types import MappingProxyType

import probatio

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.selector import SelectSelector, TextSelector

from ..const import CONF_ROBOT, CONF_SPEAKER, SUBENTRY_CHILD
from ..household.wyoming import robot_behind


def _children(entry: ConfigEntry | None) -> list[ConfigSubentry]:
    return entry.get_subentries_of_type(SUBENTRY_CHILD) if entry else []


def whose_robot(entry: ConfigEntry | None) -> probatio.Schema:
    """Pick a child, or type the name of a new one."""
    names = [child.title for child in _children(entry)]
    choice = SelectSelector({"options": names, "custom_value": True}) if names else TextSelector()
    return probatio.Schema({probatio.Required(CONF_NAME): choice})


def is_given(hass: HomeAssistant, entry: ConfigEntry | None, robot_id: str) -> bool:
    """Whether a child already has this robot."""
    return any(
        robot_id in {child.data.get(CONF_ROBOT), robot_behind(hass, child.data.get(CONF_SPEAKER))}
        for child in _children(entry)
    )


@callback
def give(hass: HomeAssistant, entry: ConfigEntry, name: str, robot_id: str) -> None:
    """Give the robot to the child of this name, who is added if need be."""
    for child in _children(entry):
        if child.title.casefold() == name.casefold():
            data = {**child.data, CONF_ROBOT: robot_id}
            hass.config_entries.async_update_subentry(entry, child, data=data)
            return
    child = ConfigSubentry(
        data=MappingProxyType({CONF_ROBOT: robot_id}),
        subentry_type=SUBENTRY_CHILD,
        title=name,
        unique_id=None,
    )
    hass.config_entries.async_add_subentry(entry, child)
