"""Buttons on a child's device."""

from dataclasses import dataclass
from typing import override

from homeassistant.components.button import ButtonEntity, ButtonEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import SparkEntity, add_for_each_child
from .household.household import SparkConfigEntry

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class SparkButtonDescription(ButtonEntityDescription):
    """The ability behind a button."""

    ability: str


BUTTONS = (
    SparkButtonDescription(key="done", ability="complete_step"),
    SparkButtonDescription(key="help", ability="ask_for_help"),
    SparkButtonDescription(
        key="test_alert", ability="test_alert", entity_category=EntityCategory.CONFIG
    ),
)


async def async_setup_entry(
    hass: HomeAssistant, entry: SparkConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the buttons."""
    add_for_each_child(entry, add_entities, lambda child: (SparkButton(child, b) for b in BUTTONS))


class SparkButton(SparkEntity, ButtonEntity):
    """Any user can press it, and the ability decides whose press counts."""

    entity_description: SparkButtonDescription

    @override
    async def async_press(self) -> None:
        await self.async_do(self.entity_description.ability)
