"""How long is left, and how long until something."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

import probatio

from homeassistant.util import dt as dt_util

from ..core import saying
from ..core.moments import words_of
from ..core.schedule import instant
from ..household.ability import Call, Outcome, ability
from ..household.companion import Companion
from ..household.time.plans import day_of
from .fields import text
from .timers import time_left

DAY, WEEK = timedelta(days=1), timedelta(days=7)
TOO_SHORT_FOR_SLEEP = timedelta(hours=6)


def _has_something_coming(child: Companion) -> bool:
    return bool(child.routines.run or child.timers.running or child.agenda.calendars)


@ability(fields={probatio.Optional("until"): text(500)}, tool=True, fits=_has_something_coming)
async def tell_how_long(companion: Companion, call: Call) -> Outcome:
    """Say how long is left just now, or how long until an event, routine, day or time."""
    if (until := call.args.get("until")) is None:
        return Outcome(_left_now(companion), personal=True)
    names = companion.household.language.moment_words.names
    if timer := next((t for t in companion.timers.running if names(until, t.name)), None):
        return Outcome(time_left(companion, timer), personal=True)
    return Outcome(_until(companion, next(_moments(companion, until), None)), personal=True)


def _left_now(child: Companion) -> str:
    """Of the step, a timer, the routine or the next transition: whichever is nearest to hand."""
    lines, now, run = child.lines, dt_util.utcnow(), child.routines.run
    left = run.time_left(now) if run else None
    if left is not None and left > timedelta():
        return lines("how_long.step", length=saying.rough_length(lines, left))
    if child.timers.running:
        return time_left(child, child.timers.running[0])
    if run and run.leave_at and run.leave_at > now:
        return lines("how_long.leaving", length=saying.rough_length(lines, run.leave_at - now))
    if run:
        return lines("how_long.step_is_untimed" if left is None else "how_long.step_is_over")
    if (coming := child.transitions.next) and day_of(coming.at) == day_of(now):
        key = "how_long.leaving" if coming.leaving else "how_long.next"
        length = saying.rough_length(lines, coming.at - now)
        return lines(key, length=length, what=child.transitions.what(coming))
    return lines("how_long.nothing")


def _moments(child: Companion, until: str) -> Iterator[datetime | date]:
    """What the words can mean, the likeliest first."""
    words, now = child.household.language.moment_words, dt_util.utcnow()
    topic, starts = set(words.topic(until)), child.scheduler.planned(now, now + WEEK)
    if times := words.times(until):
        yield min(map(_next_time, times))
    if day := words.day(until, day_of(now)):
        yield day
    if words.leaving.intersection(words_of(until)):
        yield from _leaving_times(child, until)
    named = [plan for plan in child.plans.all if plan.end > now and words.names(until, plan.title)]
    yield from (day_of(plan.start) if plan.all_day else plan.start for plan in named)
    yield from (t.at for t in child.transitions.coming if words.names(until, " ".join(t.titles)))
    yield from (start.at for start in starts if words.names(until, start.routine.name))
    world = child.surroundings
    if topic and topic <= words.bedtime and world.sleep_from != world.sleep_until:
        yield now if world.asleep else _next_time(world.sleep_from)


def _leaving_times(child: Companion, until: str) -> list[datetime]:
    """A routine's leaving time names no place, so it is an answer only if none was asked for."""
    words, now, run = child.household.language.moment_words, dt_util.utcnow(), child.routines.run
    coming = child.transitions.coming
    if words.topic(until):
        return [each.at for each in coming if words.names(until, " ".join(each.titles))]
    times = [start.leave_at for start in child.scheduler.planned(now - DAY, now + DAY)]
    times += [run.leave_at if run else None, *(each.at for each in coming if each.leaving)]
    return sorted(at for at in times if at and at > now)


def _next_time(at: time) -> datetime:
    today, zone = dt_util.now().date(), dt_util.get_default_time_zone()
    first = instant(today, at, zone)
    return first if first > dt_util.utcnow() else instant(today + DAY, at, zone)


def _until(child: Companion, moment: datetime | date | None) -> str:
    lines, now = child.lines, dt_util.utcnow()
    if moment is None:
        return lines("how_long.unknown")
    day = day_of(moment) if isinstance(moment, datetime) else moment
    tonight = isinstance(moment, datetime) and moment - now < TOO_SHORT_FOR_SLEEP
    if (sleeps := (day - day_of(now)).days) > 0 and not tonight:
        when = saying.which_day(lines, day, day_of(now))
        return lines("how_long.sleeps", length=lines("length.sleeps", count=sleeps), day=when)
    if not isinstance(moment, datetime):
        return lines("how_long.begun" if sleeps else "how_long.today")
    if moment <= now:
        return lines("how_long.begun")
    clock = saying.clock(lines, dt_util.as_local(moment).time())
    return lines("how_long.soon", length=saying.rough_length(lines, moment - now), time=clock)
