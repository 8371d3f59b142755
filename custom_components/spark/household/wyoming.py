"""What the Wyoming services that Home Assistant knows say about themselves."""

from typing import TYPE_CHECKING

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

if TYPE_CHECKING:
    from homeassistant.components.wyoming.data import WyomingService

ROBOT_PREFIX = "spark-"
QUICK_SPEECH = "spark-speech"
PATIENT_SPEECH = "spark-speech-patient"


def service_behind(hass: HomeAssistant, entity_id: str | None) -> WyomingService | None:
    """The Wyoming service that provides an entity, if one does and it is running."""
    entity = er.async_get(hass).async_get(entity_id) if entity_id else None
    if entity is None or entity.platform != "wyoming" or entity.config_entry_id is None:
        return None
    entry = hass.config_entries.async_get_entry(entity.config_entry_id)
    if entry is None or entry.state is not ConfigEntryState.LOADED:
        return None
    service: WyomingService = entry.runtime_data.service
    return service


def program_behind(hass: HomeAssistant, entity_id: str | None) -> str | None:
    """The name of that service."""
    service = service_behind(hass, entity_id)
    return service.get_name() if service else None


def robot_behind(hass: HomeAssistant, entity_id: str | None) -> str | None:
    """The id of the SPARK robot that a satellite is."""
    service = service_behind(hass, entity_id)
    if service and service.info.satellite and service.info.satellite.name.startswith(ROBOT_PREFIX):
        return str(service.info.satellite.name).removeprefix(ROBOT_PREFIX)
    return None
