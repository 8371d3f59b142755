"""Whether a child is waiting for an adult."""

from typing import override

from homeassistant.components.binary_sensor import BinarySensorEntity, BinarySensorEntityDescription
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import SparkEntity, add_for_each_child
from .household.household import SparkConfigEntry

PARALLEL_UPDATES = 0
NEEDS_ADULT = BinarySensorEntityDescription(key="needs_adult")


async def async_setup_entry(
    hass: HomeAssistant, entry: SparkConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the sensor."""
    add_for_each_child(entry, add_entities, lambda child: [NeedsAdultSensor(child, NEEDS_ADULT)])


class NeedsAdultSensor(SparkEntity, BinarySensorEntity):
    """On until every alert is acknowledged. Every user can see it, so it never says why."""

    @property
    @override
    def is_on(self) -> bool:
        return bool(self.companion.alerts.waiting)
