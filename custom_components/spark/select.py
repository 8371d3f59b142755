"""Selects on a child's device."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import override

from homeassistant.components.select import SelectEntity, SelectEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .core.days import DayType
from .entity import SparkEntity, add_for_each_child
from .household.companion import Companion
from .household.household import SparkConfigEntry
from .household.roles import Way

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class SparkSelectDescription(SelectEntityDescription):
    """How to read a select, and the ability that takes a choice under the select's key."""

    value: Callable[[Companion], str]
    ability: str
    choices: Callable[[Companion], list[str]] | None = None  # where `options` is not fixed


SELECTS = (
    SparkSelectDescription(
        key="day_type",
        options=[each.value for each in DayType],
        value=lambda child: child.days.today.value,
        ability="set_day_type",
    ),
    SparkSelectDescription(
        key="persona",
        entity_category=EntityCategory.CONFIG,
        value=lambda child: child.personas.current.option,
        choices=lambda child: [persona.option for persona in child.personas.all.values()],
        ability="set_persona",
    ),
)


async def async_setup_entry(
    hass: HomeAssistant, entry: SparkConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the selects."""
    add_for_each_child(entry, add_entities, lambda child: (SparkSelect(child, s) for s in SELECTS))


class SparkSelect(SparkEntity, SelectEntity):
    """Any user can see the choice, and the ability decides who may change it."""

    entity_description: SparkSelectDescription

    @property
    @override
    def options(self) -> list[str]:
        choices = self.entity_description.choices
        return choices(self.companion) if choices else super().options

    @property
    @override
    def current_option(self) -> str:
        return self.entity_description.value(self.companion)

    @override
    async def async_select_option(self, option: str) -> None:
        description = self.entity_description
        await self.async_do(description.ability, Way.ACTION, **{description.key: option})
