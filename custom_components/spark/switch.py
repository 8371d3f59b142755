"""The quiet switch."""

from typing import Any, override

from homeassistant.components.switch import SwitchEntity, SwitchEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import SparkEntity, add_for_each_child
from .household.household import SparkConfigEntry

PARALLEL_UPDATES = 0
# With a category, it is left alone by an automation that switches a whole room on or off.
QUIET = SwitchEntityDescription(key="quiet", entity_category=EntityCategory.CONFIG)


async def async_setup_entry(
    hass: HomeAssistant, entry: SparkConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the switch."""
    add_for_each_child(entry, add_entities, lambda child: [QuietSwitch(child, QUIET)])


class QuietSwitch(SparkEntity, SwitchEntity):
    """On while SPARK is silent and still for this child."""

    @property
    @override
    def is_on(self) -> bool:
        return self.companion.quiet.active

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        await self.async_do("start_quiet")

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        await self.async_do("end_quiet")
