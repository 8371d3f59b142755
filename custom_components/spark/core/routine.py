"""A routine, as a parent wrote it."""

from dataclasses import dataclass
from datetime import timedelta


@dataclass(frozen=True, slots=True)
class Step:
    """One thing to do."""

    label: str
    cue: str = ""
    praise: str = ""
    icon: str | None = None
    minutes: float | None = None

    @property
    def duration(self) -> timedelta | None:
        return timedelta(minutes=self.minutes) if self.minutes else None


@dataclass(frozen=True, slots=True)
class Routine:
    """Steps in order. The id stays when the name changes."""

    id: str
    name: str
    steps: tuple[Step, ...]
    icon: str | None = None
