"""When a change is coming, and which warning of it is due."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby

# A warning that is noticed later than this has been missed. Calendars are read more often.
STILL_WARNS = timedelta(minutes=1)


@dataclass(frozen=True, slots=True)
class Plan:
    """A calendar event that concerns the child."""

    title: str
    start: datetime
    end: datetime
    all_day: bool = False
    travel: timedelta = timedelta()  # each way
    marks_day: bool = False  # such as a holiday, or a stay in the other home


@dataclass(frozen=True, slots=True)
class Transition:
    """The instant at which the child has to stop one thing for another."""

    at: datetime
    titles: tuple[str, ...] = ()
    leaving: bool = False


def transitions_of(plans: Iterable[Plan]) -> list[Transition]:
    """The earliest first. Plans that call at the same instant make one transition."""
    timed = sorted((plan for plan in plans if not plan.all_day), key=_calls_at)
    groups = ((at, list(group)) for at, group in groupby(timed, _calls_at))
    return [
        Transition(
            at,
            tuple(dict.fromkeys(plan.title for plan in group if plan.title)),
            any(plan.travel for plan in group),
        )
        for at, group in groups
    ]


def _calls_at(plan: Plan) -> datetime:
    return plan.start - plan.travel


def stage_due(at: datetime, stages: Collection[int], now: datetime) -> int | None:
    """The warning, in minutes before `at`, whose time has just come."""
    due = (s for s in stages if timedelta() <= now - (at - timedelta(minutes=s)) < STILL_WARNS)
    return min(due, default=None)


@dataclass(frozen=True, slots=True)
class Change:
    """How one plan differs from what was expected. One side is None if it is new or gone."""

    before: Plan | None
    after: Plan | None


def changes(expected: Sequence[Plan], actual: Sequence[Plan]) -> list[Change]:
    """The differences in one day's plans. The same title at another time has moved."""
    gone = [plan for plan in expected if not any(_same(plan, each) for each in actual)]
    found = []
    for plan in actual:
        if not any(_same(plan, each) for each in expected):
            before = next((each for each in gone if same_title(each, plan)), None)
            gone = [each for each in gone if each is not before]
            found.append(Change(before, plan))
    return [*found, *(Change(plan, None) for plan in gone)]


def same_title(one: Plan, other: Plan) -> bool:
    """Whether two plans are for the same thing."""
    return one.title.casefold() == other.title.casefold()


def _same(one: Plan, other: Plan) -> bool:
    return one.start == other.start and same_title(one, other)
