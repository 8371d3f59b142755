"""The running routine as a to-do list."""

from typing import override

from homeassistant.components.todo import (
    TodoItem,
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import SparkEntity, add_for_each_child
from .household.ability import RefusedError
from .household.household import SparkConfigEntry

PARALLEL_UPDATES = 0
STEPS = EntityDescription(key="steps")


async def async_setup_entry(
    hass: HomeAssistant, entry: SparkConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the list."""
    add_for_each_child(entry, add_entities, lambda child: [StepList(child, STEPS)])


class StepList(SparkEntity, TodoListEntity):
    """Ticking the current step completes it, and unticking the one before goes back."""

    _attr_supported_features = TodoListEntityFeature.UPDATE_TODO_ITEM

    @property
    @override
    def todo_items(self) -> list[TodoItem]:
        if (run := self.companion.routines.run) is None:
            return []
        return [
            TodoItem(
                step.label,
                str(index),
                TodoItemStatus.COMPLETED if index < run.index else TodoItemStatus.NEEDS_ACTION,
            )
            for index, step in enumerate(run.routine.steps)
        ]

    @override
    async def async_update_todo_item(self, item: TodoItem) -> None:
        run, index = self.companion.routines.current(), int(item.uid or 0)
        ticked = item.status == TodoItemStatus.COMPLETED
        if item.summary != run.routine.steps[index].label:
            raise RefusedError("steps_in_order")
        if ticked and index == run.index:
            await self.async_do("complete_step", step=index)
        elif not ticked and index == run.index - 1:
            await self.async_do("previous_step")
        elif ticked != (index < run.index):
            raise RefusedError("steps_in_order")
