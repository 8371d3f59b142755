"""A routine, as a parent wrote it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import time, timedelta
import unicodedata

from .days import DayType

EVERY_DAY = tuple(range(7))
WELL_AND_HOME = (DayType.SCHOOL, DayType.HOLIDAY)
UNTIMED_STEP = timedelta(minutes=2)  # what a plan allows for a step with no duration

_ALIKE = str.maketrans("_\u2018\u2019\u201c\u201d\u2010\u2013\u2014", " ''\"\"---")


@dataclass(frozen=True, slots=True)
class Step:
    """One thing to do. The id stays when the step is reworded or moved."""

    label: str
    id: str = ""
    cue: str = ""
    praise: str = ""
    smaller: str = ""  # a first part of the step, for a child who is stuck
    icon: str | None = None
    photo: str | None = None
    minutes: float | None = None
    essential: bool = False
    ends_itself: bool = False  # is complete when its time runs out
    script: str | None = None
    done_when: str | None = None  # an entity that completes the step
    done_state: str | None = None

    @property
    def duration(self) -> timedelta | None:
        return timedelta(minutes=self.minutes) if self.minutes else None


@dataclass(frozen=True, slots=True)
class Schedule:
    """When a routine starts by itself. With only `leave_at`, it is planned back from there."""

    at: time | None = None
    leave_at: time | None = None
    days: tuple[int, ...] = EVERY_DAY  # Monday is 0
    day_types: tuple[DayType, ...] = WELL_AND_HOME


@dataclass(frozen=True, slots=True)
class Routine:
    """Steps in order. The id stays when the name changes, and the revision counts the edits."""

    name: str
    steps: tuple[Step, ...]
    id: str = ""
    revision: int = 1
    icon: str | None = None
    schedules: tuple[Schedule, ...] = ()
    reminders: int = 2
    fade_cues: bool = False


def length_of(steps: Iterable[Step]) -> timedelta:
    """How long a plan allows for these steps."""
    return sum((step.duration or UNTIMED_STEP for step in steps), timedelta())


def plain(name: str) -> str:
    """A name without the differences that nobody means, such as case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().translate(_ALIKE).split())
