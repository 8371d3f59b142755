"""The time, the date, the calendar and the weather."""

from datetime import timedelta
from functools import partial

import probatio

from homeassistant.util import dt as dt_util

from ..core import saying
from ..core.days import DayType
from ..core.transitions import Plan
from ..household.ability import Call, Outcome, Sharing, ability
from ..household.companion import Companion
from ..household.time.plans import day_of
from .fields import one_of

SPANS = ("today", "tomorrow", "week", "next")
MOST_READ = 5
DAY = timedelta(days=1)

_same_for_all = partial(ability, tool=True, sharing=Sharing.ANY)


@_same_for_all()
async def tell_time(companion: Companion, call: Call) -> Outcome:
    """Say what time it is."""
    lines = companion.lines
    return Outcome(lines("time.now", time=saying.clock(lines, dt_util.now().time())))


@_same_for_all()
async def tell_day(companion: Companion, call: Call) -> Outcome:
    """Say what day of the week it is."""
    lines = companion.lines
    words = lines("time.day", weekday=saying.weekday(lines, dt_util.now().date()))
    if call.caller.known and companion.days.today is DayType.HOLIDAY:
        words += " " + lines("time.no_school")
    return Outcome(words)


@_same_for_all()
async def tell_date(companion: Companion, call: Call) -> Outcome:
    """Say today's date."""
    lines = companion.lines
    return Outcome(lines("time.date", date=saying.whole_date(lines, dt_util.now().date())))


@_same_for_all(fields={probatio.Optional("span", default="today"): one_of("today", "tomorrow")})
async def tell_weather(companion: Companion, call: Call) -> Outcome:
    """Say what the weather is like today, or tomorrow's forecast."""
    weather, today = companion.weather, dt_util.now().date()
    if call.args["span"] == "tomorrow":
        outlook = await weather.async_outlook(today + DAY, "weather.tomorrow")
        return Outcome(outlook or companion.lines("weather.no_forecast"))
    said = weather.now, await weather.async_outlook(today, "weather.today")
    return Outcome(" ".join(filter(None, said)) or companion.lines("weather.unknown"))


@ability(
    fields={probatio.Optional("span", default="today"): one_of(*SPANS)}, action=True, tool=True
)
async def read_calendar(companion: Companion, call: Call) -> Outcome:
    """Say what is on the child's calendar."""
    span, plans, lines = call.args["span"], companion.plans, companion.lines
    if not companion.agenda.calendars:
        return Outcome(lines("calendar.none"), data={"events": []})
    if not (found := _plans_in(companion, span)):
        key = f"calendar.empty.{span}" if plans.fresh else "calendar.unreadable"
        return Outcome(lines(key), data={"events": []})
    named = [
        plans.describe(plan, day=span in {"week", "next"}, time=_says_time(plan, span))
        for plan in found[:MOST_READ]
    ]
    if more := len(found[MOST_READ:]):
        named.append(lines("calendar.more", count=more))
    words = lines(f"calendar.{span}", events=saying.listing(lines, named))
    if not plans.fresh:
        words += " " + lines("calendar.stale")
    events = [{"name": p.title, "at": p.start.isoformat(), "all_day": p.all_day} for p in found]
    return Outcome(words, data={"events": events}, personal=True)


def _plans_in(companion: Companion, span: str) -> list[Plan]:
    now, today = dt_util.utcnow(), dt_util.now().date()
    if span == "next":
        return [plan for plan in companion.plans.all if plan.start > now][:1]
    start = dt_util.start_of_local_day(today + DAY) if span == "tomorrow" else now
    days = {"today": 1, "tomorrow": 2, "week": 7}[span]
    return companion.plans.between(start, dt_util.start_of_local_day(today + days * DAY))


def _says_time(plan: Plan, span: str) -> bool:
    """A week has too many times to follow, and a stay that began on another day has none."""
    first_day = dt_util.now().date() + (DAY if span == "tomorrow" else timedelta())
    return span != "week" and day_of(plan.start) >= first_day
