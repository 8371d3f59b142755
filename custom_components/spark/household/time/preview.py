"""Tells the child in the evening what will be different tomorrow."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ...core import saying
from ...core.days import DayType
from ...core.gate import Kind
from ...core.transitions import Change, Plan, changes, same_title
from ..storage import Kept
from .patient import PatientPart
from .plans import CONF_TRANSITIONS, day_of

if TYPE_CHECKING:
    from ..companion import Companion

CONF_PREVIEW = "preview"
CONF_PREVIEW_AT = "preview_at"
PREVIEW_AT = "18:00:00"
DAY, WEEK = timedelta(days=1), timedelta(days=7)
DAYS_WATCHED = range(-7, 14)
MOST_CHANGES = 3


@dataclass(frozen=True, slots=True)
class Known:
    """What the child can be taken to expect: each day as it was first seen, or last previewed."""

    calendars: tuple[str, ...] = ()
    days: dict[date, tuple[Plan, ...]] = field(default_factory=dict)
    previewed: date | None = None


class Preview(PatientPart):
    """An ordinary tomorrow gets no preview. A change later in the evening gets its own."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        settings = companion.settings.get(CONF_TRANSITIONS, {})
        self.wanted = bool(companion.agenda.calendars) and settings.get(CONF_PREVIEW, True)
        self._from = dt_util.parse_time(settings.get(CONF_PREVIEW_AT, PREVIEW_AT)) or time()

    async def async_open(self) -> None:
        shelf = await self.companion.async_open_shelf("expected", shown=False)
        self._known: Kept[Known] = shelf.keep("known", Known, Known())
        if self._known.value.calendars != (calendars := tuple(self.companion.agenda.calendars)):
            self._known.set(Known(calendars))

    @callback
    def look(self, now: datetime) -> None:
        child, tomorrow = self.companion, now.date() + DAY
        if not child.plans.fresh:
            return
        self._note_new_days(now.date())
        if now.time() < self._from or self.bad_moment or not (news := self._news(tomorrow)):
            return
        known = self._known.value
        days = known.days | {tomorrow: child.plans.beginning_on(tomorrow)}
        self._known.set(replace(known, days=days, previewed=tomorrow))
        more = [self.lines("preview.more")] if news[MOST_CHANGES:] else []
        words = " ".join([self.lines("preview.opening"), *news[:MOST_CHANGES], *more])
        child.voice.say(words, Kind.PLANNED, personal=True)

    def _note_new_days(self, today: date) -> None:
        known, plans = self._known.value, self.companion.plans
        watched = (today + ahead * DAY for ahead in DAYS_WATCHED)
        days = {
            day: known.days[day] if day in known.days else plans.beginning_on(day)
            for day in watched
            if day in known.days or day >= today
        }
        self._known.set(replace(known, days=days))

    def _news(self, day: date) -> list[str]:
        known, days = self._known.value, self.companion.days
        actual = self.companion.plans.beginning_on(day)
        found = changes(known.days[day], actual)
        if known.previewed != day:
            told = [change.after for change in found]
            found += [Change(None, p) for p in actual if p not in told and self._unusual(p, day)]
        return [
            self._sentence(change)
            for change in found
            if (plan := change.after or change.before)
            and (plan.marks_day or days.type_at(plan.start) is not DayType.AWAY)
        ]

    def _unusual(self, plan: Plan, day: date) -> bool:
        """A handover, a holiday, or something booked long ago that last week did not have."""
        last_week = self._known.value.days.get(day - WEEK, [plan])
        return plan.marks_day or not any(same_title(plan, each) for each in last_week)

    def _sentence(self, change: Change) -> str:
        plans, before, after = self.companion.plans, change.before, change.after
        if after and before and not after.all_day:
            clock = saying.clock(self.lines, dt_util.as_local(after.start).time())
            return self.lines("preview.moved", what=plans.title(after), time=clock)
        if after or not before:
            return self.lines("preview.added", event=after and plans.describe(after))
        if day := self._moved_to(before):
            when = saying.which_day(self.lines, day, dt_util.now().date())
            return self.lines("preview.postponed", what=plans.title(before), day=when)
        return self.lines("preview.dropped", what=plans.title(before))

    def _moved_to(self, gone: Plan) -> date | None:
        """A later day that has gained this plan. Next week's usual one does not count."""
        for day, expected in sorted(self._known.value.days.items()):
            found = changes(expected, self.companion.plans.beginning_on(day))
            gained = (each.after for each in found if each.after and not each.before)
            if day > day_of(gone.start) and any(same_title(gone, plan) for plan in gained):
                return day
        return None
