"""The events in a child's calendars that are about that child."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ...core import saying
from ...core.transitions import Plan
from ..part import Part

if TYPE_CHECKING:
    from ..companion import Companion

CONF_TRANSITIONS = "transitions"
CONF_TRAVEL = "travel_minutes"


def day_of(at: datetime) -> date:
    """The local day of an instant."""
    return dt_util.as_local(at).date()


class Plans(Part):
    """Reads the agenda again after each change. `all` has the earliest first."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        minutes = companion.settings.get(CONF_TRANSITIONS, {}).get(CONF_TRAVEL, 0)
        self._usual_travel = timedelta(minutes=minutes)
        self.all: list[Plan] = []

    async def async_open(self) -> None:
        self.companion.agenda.follow(lambda _: self._read())
        self._read()

    @property
    def fresh(self) -> bool:
        """Whether every calendar gave an answer when it was last asked."""
        agenda = self.companion.agenda
        return agenda.ready.is_set() and not agenda.unreadable

    def between(self, start: datetime, end: datetime) -> list[Plan]:
        """What begins in a span, and the all-day plans that cover its start."""
        return [p for p in self.all if p.start < end and (p.start >= start or _covers(p, start))]

    def beginning_on(self, day: date) -> tuple[Plan, ...]:
        return tuple(plan for plan in self.all if day_of(plan.start) == day)

    def describe(self, plan: Plan, *, day: bool = False, time: bool = True) -> str:
        """A plan in words, with its time if it has one."""
        start, what = dt_util.as_local(plan.start), self.title(plan)
        blanks = {
            "what": what,
            "time": saying.clock(self.lines, start.time()),
            "day": saying.which_day(self.lines, start.date(), dt_util.now().date()),
        }
        if time and not plan.all_day:
            return self.lines("calendar.timed_on_day" if day else "calendar.timed", **blanks)
        return self.lines("calendar.on_day", **blanks) if day else what

    def title(self, plan: Plan) -> str:
        return self.spoken(plan).title or self.lines("calendar.untitled")

    def spoken(self, plan: Plan) -> Plan:
        """The plan with a title that fits into a sentence, which "Away" does not."""
        reader = self.companion.days.reader
        return replace(plan, title=reader.spoken(plan.title)) if plan.marks_day else plan

    @callback
    def _read(self) -> None:
        child = self.companion
        reader, words = child.days.reader, child.household.language.moment_words
        # An event that is in two of the child's calendars is one plan.
        found: dict[tuple[str, datetime], Plan] = {}
        for event in filter(reader.concerns_child, child.agenda.events):
            title, travel = words.title_and_travel(event.summary)
            if travel is None:
                travel = self._usual_travel if _is_a_place(event.location) else timedelta()
            marks_day = reader.mark(event) is not None
            plan = Plan(title, event.start, event.end, event.all_day, travel, marks_day)
            found.setdefault((title.casefold(), event.start), plan)
        self.all = list(found.values())


def _covers(plan: Plan, at: datetime) -> bool:
    return (plan.all_day or plan.marks_day) and plan.end > at


def _is_a_place(location: str) -> bool:
    """An online lesson has its link there."""
    return bool(location.strip()) and "://" not in location
