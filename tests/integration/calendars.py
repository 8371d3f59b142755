"""A calendar service, and ways to pass time and look back on it."""

import csv
from datetime import date, datetime, timedelta
import io

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from tests.integration.devices import plug_in


class Calendar(CalendarEntity):
    """Like a cloud calendar, it gives no sign of a change. Set `error` to break it."""

    _attr_should_poll = False
    event = None

    def __init__(self):
        self.events = []
        self.error = None

    @classmethod
    async def create(cls, hass, name="family"):
        assert await async_setup_component(hass, "calendar", {})
        return await plug_in(hass, cls(), f"calendar.{name}")

    def all_day(self, summary, day, days=1):
        start = date.fromisoformat(day)
        self.events.append(CalendarEvent(start, start + timedelta(days=days), summary))

    def timed(self, summary, start, end):
        self.events.append(CalendarEvent(local(start), local(end), summary))

    async def async_get_events(self, hass, start_date, end_date):
        if self.error:
            raise self.error
        return [
            event
            for event in self.events
            if event.start_datetime_local < end_date and event.end_datetime_local > start_date
        ]


def local(text):
    """The instant of a time such as "2027-01-04 07:30", which is local unless it has an offset."""
    return dt_util.as_utc(datetime.fromisoformat(text))


async def until(family, text):
    """Jump to a time."""
    await family.wait(seconds=(local(text) - dt_util.utcnow()).total_seconds())


async def history(child, *kinds):
    """The rows of these kinds in the child's exported history."""
    rows = csv.DictReader(io.StringIO((await child.do("export_history"))["csv"]))
    return [row for row in rows if row["what"] in kinds]
