"""A child's way through one routine. Every change gives a new value."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Self

from .routine import Routine, Step


@dataclass(frozen=True, slots=True)
class Run:
    """Where the child is. A finished run is kept, so that its last step can be undone."""

    routine: Routine
    started_at: datetime
    step_started_at: datetime
    index: int = 0
    skipped: frozenset[int] = frozenset()
    due_at: datetime | None = None
    paused_at: datetime | None = None

    @classmethod
    def start(cls, routine: Routine, now: datetime) -> Self:
        return cls(routine, now, now).at(0, now)

    @property
    def finished(self) -> bool:
        return self.index >= len(self.routine.steps)

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def step(self) -> Step:
        return self.routine.steps[self.index]

    @property
    def progress(self) -> int:
        """The share of steps behind the child, in per cent."""
        return round(100 * self.index / len(self.routine.steps))

    @property
    def ends_at(self) -> datetime | None:
        """When the step's time runs out, if its clock is running."""
        return None if self.paused else self.due_at

    def time_left(self, now: datetime) -> timedelta | None:
        if self.due_at is None:
            return None
        return max(self.due_at - (self.paused_at or now), timedelta())

    def at(self, index: int, now: datetime) -> Self:
        """Begin a step afresh, with its clock running."""
        steps = self.routine.steps
        duration = steps[index].duration if index < len(steps) else None
        return replace(
            self,
            index=index,
            skipped=frozenset(each for each in self.skipped if each < index),
            step_started_at=now,
            due_at=now + duration if duration else None,
            paused_at=None,
        )

    def complete(self, now: datetime) -> Self:
        return self.at(self.index + 1, now)

    def skip(self, now: datetime) -> Self:
        return replace(self, skipped=self.skipped | {self.index}).complete(now)

    def go_back(self, now: datetime) -> Self:
        return self.at(max(self.index - 1, 0), now)

    def add_time(self, extra: timedelta, now: datetime) -> Self:
        """Give the whole of the extra time, even if the step's own has long run out."""
        left = self.time_left(now) or timedelta()
        return replace(self, due_at=(self.paused_at or now) + left + extra)

    def pause(self, now: datetime) -> Self:
        return self if self.paused else replace(self, paused_at=now)

    def resume(self, now: datetime) -> Self:
        if self.paused_at is None:
            return self
        rest = now - self.paused_at
        return replace(
            self,
            step_started_at=self.step_started_at + rest,
            due_at=self.due_at + rest if self.due_at else None,
            paused_at=None,
        )
