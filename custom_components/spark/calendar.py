"""A child's scheduled routines as a calendar."""

from datetime import datetime, timedelta
from typing import override

from homeassistant.components.calendar import (
    CalendarEntity,
    CalendarEntityDescription,
    CalendarEvent,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .core.schedule import Start
from .entity import SparkEntity, add_for_each_child
from .household.household import SparkConfigEntry

PARALLEL_UPDATES = 0
ROUTINES = CalendarEntityDescription(key="routines")
LONGEST_SPAN = timedelta(days=400)


async def async_setup_entry(
    hass: HomeAssistant, entry: SparkConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the calendar."""
    add_for_each_child(entry, add_entities, lambda child: [RoutineCalendar(child, ROUTINES)])


class RoutineCalendar(SparkEntity, CalendarEntity):
    """Shows the starts that suit their day."""

    @property
    @override
    def event(self) -> CalendarEvent | None:
        return next(map(_event, self.companion.scheduler.upcoming()), None)

    @override
    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        until = min(end_date, start_date + LONGEST_SPAN)
        starts = self.companion.scheduler.planned(start_date - timedelta(days=1), until)
        return [
            _event(start) for start in starts if start.at < until and start.ends_at > start_date
        ]


def _event(start: Start) -> CalendarEvent:
    """In UTC, since an hour that the clocks repeat would make an event end before it starts."""
    return CalendarEvent(start.at, start.ends_at, start.routine.name)
