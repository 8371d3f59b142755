"""A notify entity, so that any automation can speak to a child through the gate."""

from typing import override

from homeassistant.components.notify import NotifyEntity, NotifyEntityDescription
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import SparkEntity, add_for_each_child
from .household.household import SparkConfigEntry
from .household.roles import Way

PARALLEL_UPDATES = 0
SPEAK = NotifyEntityDescription(key="speak")


async def async_setup_entry(
    hass: HomeAssistant, entry: SparkConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the entity."""
    add_for_each_child(entry, add_entities, lambda child: [SpeakEntity(child, SPEAK)])


class SpeakEntity(SparkEntity, NotifyEntity):
    """The same as the action `say`, and so only for adults and automations."""

    @override
    async def async_send_message(self, message: str, title: str | None = None) -> None:
        await self.async_do("say", Way.ACTION, message=message)
