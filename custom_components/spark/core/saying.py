"""Times, dates and lengths in a language's own words."""

from collections.abc import Sequence
from datetime import date, time, timedelta

from .lines import Lines

EXACT_UNDER = timedelta(minutes=1)


def clock(lines: Lines, at: time) -> str:
    """A time of day as a person would say it."""
    if (at.hour, at.minute) == (12, 0):
        return lines("clock.midday")
    usual = "early" if at.minute < 10 else "any"
    bare = lines(
        _first(lines, f"clock.minute.{at.minute}", f"clock.minute.{usual}"),
        hour=at.hour,
        hour12=(at.hour - 1) % 12 + 1,
        next_hour12=at.hour % 12 + 1,
        minute=at.minute,
    )
    periods = (f"clock.period.{hour}" for hour in range(at.hour, -1, -1))
    return lines(_first(lines, *periods), time=bare)


def weekday(lines: Lines, day: date) -> str:
    """The name of the day of the week."""
    return lines(f"date.weekday.{day.weekday()}")


def whole_date(lines: Lines, day: date, key: str = "date.whole") -> str:
    """A date with its weekday."""
    ordinal = lines(_first(lines, f"date.ordinal.{day.day}", "date.ordinal.any"), day=day.day)
    month = lines(f"date.month.{day.month}")
    return lines(key, weekday=weekday(lines, day), day=ordinal, month=month, year=day.year)


def which_day(lines: Lines, day: date, today: date) -> str:
    """A coming day, in the fewest words that cannot be mistaken."""
    ahead = (day - today).days
    key = {0: "today", 1: "tomorrow"}.get(max(ahead, 0), "this_week" if ahead < 7 else "later")
    return whole_date(lines, day, f"date.{key}")


def length(lines: Lines, span: timedelta) -> str:
    """A length of time, to the second."""
    minutes, seconds = divmod(max(round(span.total_seconds()), 1), 60)
    counts = {"hours": minutes // 60, "minutes": minutes % 60, "seconds": seconds}
    return listing(lines, [lines(f"length.{unit}", count=n) for unit, n in counts.items() if n])


def rough_length(lines: Lines, span: timedelta) -> str:
    """A length of time to the nearest minute, unless it is shorter than one."""
    minutes = timedelta(minutes=whole_minutes(span))
    return length(lines, span if span < EXACT_UNDER else minutes)


def whole_minutes(span: timedelta) -> int:
    """The nearest number of minutes."""
    return round(span / timedelta(minutes=1))


def listing(lines: Lines, items: Sequence[str]) -> str:
    """One or more things in a row."""
    *others, last = items
    joined = lines("listing.comma").join(others)
    return lines("listing.last", others=joined, last=last) if others else last


def _first(lines: Lines, *keys: str) -> str:
    return next(key for key in keys if key in lines)
