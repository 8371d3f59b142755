"""The events in a child's calendars, kept fresh."""

import asyncio
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from homeassistant.components.calendar import CalendarEvent
from homeassistant.components.calendar.const import DATA_COMPONENT
from homeassistant.core import callback
from homeassistant.helpers.event import async_track_state_change_event, async_track_time_interval
from homeassistant.util import dt as dt_util

from ..const import CONF_CALENDARS, LOGGER
from ..core.days import Event
from .part import Part
from .storage import Kept

if TYPE_CHECKING:
    from .companion import Companion

# A calendar's state shows only its next event, so a change further on has to be asked for.
READ_EVERY = timedelta(seconds=45)
READ_SECONDS = 10
DAYS_BACK, DAYS_AHEAD = 2, 15


class Agenda(Part):
    """A calendar that cannot be read keeps its last answer, also through a restart."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        self.calendars: list[str] = list(companion.settings.get(CONF_CALENDARS, ()))
        self.ready = asyncio.Event()  # every calendar has been tried once
        self.unreadable: set[str] = set()
        self._reading = {calendar: asyncio.Lock() for calendar in self.calendars}

    async def async_open(self) -> None:
        shelf = await self.companion.async_open_shelf("agenda")
        self._events: Kept[tuple[Event, ...]] = shelf.keep("events", tuple[Event, ...], ())
        self._events.set(tuple(each for each in self.events if each.calendar in self.calendars))

    async def async_start(self) -> None:
        if self.calendars:
            self.on_unload(async_track_state_change_event(self.hass, self.calendars, self._read))
            self.on_unload(
                async_track_time_interval(
                    self.hass, self._read, READ_EVERY, cancel_on_shutdown=True
                )
            )
        self._read()

    @property
    def events(self) -> tuple[Event, ...]:
        """From two days ago to a fortnight ahead, the earliest first. Their titles are private."""
        return self._events.value

    def between(self, start: datetime, end: datetime) -> list[Event]:
        """The events that overlap a span."""
        return [e for e in self.events if e.start < end and (e.end > start or e.start >= start)]

    @callback
    def follow(self, listener: Callable[[tuple[Event, ...]], None]) -> None:
        """Be called with the old events after every change."""
        self._events.follow(listener)

    @callback
    def _read(self, _cause: object = None) -> None:
        self.in_background(self._async_read_all())

    async def _async_read_all(self) -> None:
        await asyncio.gather(*map(self._async_read, self.calendars))
        self.ready.set()

    async def _async_read(self, calendar: str) -> None:
        async with self._reading[calendar]:
            found = await self._async_ask(calendar)
            if found is None:
                self.unreadable.add(calendar)
                return
            self.unreadable.discard(calendar)
            events = {each for each in self.events if each.calendar != calendar} | found
            self._events.set(
                tuple(sorted(events, key=lambda e: (e.start, e.end, e.summary, e.calendar)))
            )

    async def _async_ask(self, calendar: str) -> set[Event] | None:
        """Ask the entity itself, since the recorder would keep every call of the action."""
        component = self.hass.data.get(DATA_COMPONENT)
        if not (entity := component and component.get_entity(calendar)) or not entity.available:
            return None
        today = dt_util.start_of_local_day()
        span = today - timedelta(days=DAYS_BACK), today + timedelta(days=DAYS_AHEAD)
        try:
            async with asyncio.timeout(READ_SECONDS):
                found = await entity.async_get_events(self.hass, *span)
        except Exception as error:  # noqa: BLE001 (each calendar integration lets its own through)
            if calendar not in self.unreadable:
                LOGGER.warning("Cannot read %s: %s", calendar, type(error).__name__)
            return None
        return {_event(calendar, each) for each in found}


def _event(calendar: str, found: CalendarEvent) -> Event:
    return Event(
        dt_util.as_utc(found.start_datetime_local),
        dt_util.as_utc(found.end_datetime_local),
        found.summary or "",
        calendar,
        found.all_day,
        found.location or "",
    )
