"""The base of a child's entities."""

from collections.abc import Callable, Iterable
from typing import Any, override

from homeassistant.core import Context
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity import Entity, EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import DOMAIN
from .household.companion import Companion
from .household.household import SparkConfigEntry
from .household.roles import Way, async_identify


def add_for_each_child(
    entry: SparkConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
    make: Callable[[Companion], Iterable[SparkEntity]],
) -> None:
    """Add a platform's entities to each child's subentry."""
    for companion in entry.runtime_data.companions.values():
        add_entities(make(companion), config_subentry_id=companion.id)


class SparkEntity(Entity):
    """An entity on a child's device, whose key is also its translation key."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, companion: Companion, description: EntityDescription) -> None:
        self.companion = companion
        self.entity_description = description
        self._attr_translation_key = description.key
        self._attr_unique_id = f"{companion.id}_{description.key}"
        self._attr_device_info = DeviceInfo(identifiers={(DOMAIN, companion.id)})

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(self.companion.watch(self.async_write_ha_state))

    async def async_do(self, ability: str, way: Way = Way.BUTTON, /, **args: Any) -> None:
        """Use an ability in the role of whoever is operating the entity, as every user can."""
        entry = self.companion.household.entry
        caller = await async_identify(self.hass, entry, way, self._context or Context())
        await self.companion.async_do(ability, args, caller)
