"""What kind of day it is for a child."""

from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING, Any

from homeassistant.const import WEEKDAYS
from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ..core.days import DayReader, DayType, Event
from .part import Part
from .storage import Kept

if TYPE_CHECKING:
    from .companion import Companion

CONF_DAYS = "days"
CONF_SCHOOL_DAYS = "school_days"
SCHOOL_DAYS = WEEKDAYS[:5]
MARKED = (DayType.HOLIDAY, DayType.SICK, DayType.AWAY)


class Days(Part):
    """An adult's choice for a day wins over the calendars, and they win over the weekday."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        settings = companion.settings.get(CONF_DAYS, {})
        self._school_days = settings.get(CONF_SCHOOL_DAYS, SCHOOL_DAYS)
        children = companion.household.companions.values()
        self.reader = DayReader(
            companion.household.language.day_words,
            {day_type: settings.get(day_type, ()) for day_type in MARKED},
            companion.name,
            [child.name for child in children if child is not companion],
        )
        self._chosen: Kept[dict[str, DayType]] = companion.live.keep(
            "day_types", dict[str, DayType], {}
        )
        self._marks: list[tuple[Event, DayType]] = []
        self._alarm = self.alarm(self._look_again)

    async def async_open(self) -> None:
        self.companion.agenda.follow(lambda _: self._read_marks())
        self._read_marks()

    @property
    def today(self) -> DayType:
        return self.type_at(dt_util.utcnow())

    @property
    def away(self) -> bool:
        return self.today is DayType.AWAY

    def type_at(self, at: datetime) -> DayType:
        """The type of day at an instant, since a handover can come in the afternoon."""
        day = dt_util.as_local(at).date()
        if chosen := self._chosen.value.get(day.isoformat()):
            return chosen
        usual = DayType.SCHOOL if WEEKDAYS[day.weekday()] in self._school_days else DayType.HOLIDAY
        marks = {mark for event, mark in self._marks if event.start <= at < event.end}
        return next((each for each in reversed(DayType) if each in marks), usual)

    @callback
    def choose(self, day: date, day_type: DayType | None) -> None:
        """Override one day, or with None hand it back to the calendars."""
        oldest, key = (dt_util.now().date() - timedelta(days=1)).isoformat(), day.isoformat()
        others = {at: each for at, each in self._chosen.value.items() if oldest <= at != key}
        self._chosen.set(others | {key: day_type} if day_type else others)

    def status(self) -> dict[str, Any]:
        return {"day_type": self.today.value}

    @callback
    def _read_marks(self) -> None:
        events = self.companion.agenda.events
        self._marks = [(event, mark) for event in events if (mark := self.reader.mark(event))]
        self._look_again()

    @callback
    def _look_again(self) -> None:
        midnight = dt_util.start_of_local_day(dt_util.now().date() + timedelta(days=1))
        edges = (edge for event, _ in self._marks for edge in (event.start, event.end))
        self._alarm.set(min([midnight, *(edge for edge in edges if edge > dt_util.utcnow())]))
        self.companion.changed()
