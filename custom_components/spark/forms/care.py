"""A child's settings for hard moments."""

import probatio

from homeassistant.core import HomeAssistant
from homeassistant.helpers.selector import EntitySelector, SelectSelector, TextSelector
from homeassistant.helpers.typing import VolDictType

from ..const import DOMAIN
from ..household.care.activities import CELLS, CONF_ACTIVITIES, starter_menu
from ..household.care.contacts import CHOOSABLE, CONF_ALERTS, CONF_BACKUP
from ..household.care.senses import CONF_REMEDIES, SENSES


def care_sections(hass: HomeAssistant, contacts: SelectSelector) -> dict[str, VolDictType]:
    """Whom to alert of what, the remedies, and the activities, which begin as the starters."""
    entries = hass.config_entries.async_loaded_entries(DOMAIN)
    starters = starter_menu(entries[0].runtime_data.language.lines) if entries else {}
    script, names = EntitySelector({"domain": "script"}), TextSelector({"multiple": True})
    return {
        CONF_ALERTS: {probatio.Optional(str(key)): contacts for key in (CONF_BACKUP, *CHOOSABLE)},
        CONF_REMEDIES: {probatio.Optional(sense): script for sense in SENSES},
        CONF_ACTIVITIES: {
            probatio.Optional(cell, description={"suggested_value": starters.get(cell)}): names
            for cell in CELLS
        },
    }
