"""What the Wyoming services that Home Assistant knows say about themselves."""

from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

WYOMING = "wyoming"
ROBOT_PREFIX = "spark-"
QUICK_SPEECH = "spark-speech"
PATIENT_SPEECH = "spark-speech-patient"


def entry_behind(hass: HomeAssistant, entity_id: str | None) -> ConfigEntry | None:
    """The Wyoming entry that provides an entity, if one does."""
    entity = er.async_get(hass).async_get(entity_id) if entity_id else None
    if entity is None or entity.platform != WYOMING or entity.config_entry_id is None:
        return None
    return hass.config_entries.async_get_entry(entity.config_entry_id)


def program_of(entry: ConfigEntry) -> str:
    """The service's own name. While it is unreachable, the entry's title stands in for that."""
    if entry.state is ConfigEntryState.LOADED:
        return str(entry.runtime_data.service.get_name())
    return entry.title


def program_behind(hass: HomeAssistant, entity_id: str | None) -> str | None:
    """The name of the Wyoming service that provides an entity."""
    entry = entry_behind(hass, entity_id)
    return program_of(entry) if entry else None


def robot_behind(hass: HomeAssistant, entity_id: str | None) -> str | None:
    """The id of the SPARK robot that a satellite is."""
    program = program_behind(hass, entity_id) or ""
    return program.removeprefix(ROBOT_PREFIX) if program.startswith(ROBOT_PREFIX) else None
