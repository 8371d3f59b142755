"""A child's way through one routine. Every change gives a new value."""

from dataclasses import dataclass, fields, replace
from datetime import datetime, timedelta
from typing import Any, Self

from .routine import Routine, Step, length_of

REMINDERS_APART = timedelta(minutes=3)
FORGOTTEN_AFTER = timedelta(minutes=15)
ABANDONED_AFTER = timedelta(hours=3)
LATE_BY = timedelta(minutes=3)


@dataclass(frozen=True, slots=True)
class Tap:
    """A Done, and the way that it came."""

    at: datetime
    way: str


@dataclass(frozen=True, slots=True)
class Run:
    """Where the child is. A finished run is kept, so that its last step can be undone."""

    routine: Routine  # with this run's own steps, which may be fewer or in an earlier order
    started_at: datetime
    step_started_at: datetime
    touched_at: datetime
    index: int = 0
    due_at: datetime | None = None
    paused_at: datetime | None = None
    nudge_at: datetime | None = None  # the next reminder, or the stall that follows the last
    nudges: int = 0  # since the step was last given time
    reminders: int = 0  # in the whole step
    stuck: int = 0
    last_tap: Tap | None = None
    leave_at: datetime | None = None
    scheduled: bool = False
    essentials: bool = False
    offered_essentials: bool = False
    told_adult: bool = False

    @classmethod
    def start(cls, routine: Routine, now: datetime) -> Self:
        return cls(routine, now, now, now).at(0, now)

    @property
    def finished(self) -> bool:
        return self.index >= len(self.routine.steps)

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def stalled(self) -> bool:
        """Whether the step has outlasted its time and its reminders."""
        return self.nudges > 0 and self.nudge_at is None

    @property
    def step(self) -> Step:
        return self.routine.steps[self.index]

    @property
    def following(self) -> tuple[Step, ...]:
        return self.routine.steps[self.index + 1 :]

    @property
    def progress(self) -> int:
        """The share of steps behind the child, in per cent."""
        return round(100 * self.index / len(self.routine.steps))

    @property
    def ends_at(self) -> datetime | None:
        """When the step's time runs out, if its clock is running."""
        return None if self.paused else self.due_at

    @property
    def closes_at(self) -> datetime:
        """When the run counts as abandoned."""
        return self._idle_from + ABANDONED_AFTER

    @property
    def _idle_from(self) -> datetime:
        return max(self.touched_at, self.ends_at or self.touched_at)

    @property
    def can_shorten(self) -> bool:
        """Whether the routine names its essentials, and something else is still to do."""
        steps = self.routine.steps
        return any(step.essential for step in steps) and not all(
            step.essential for step in steps[self.index :]
        )

    def under_way(self, now: datetime) -> bool:
        """Whether the child is working on it, as far as anyone can tell."""
        return not self.paused and now - self._idle_from < FORGOTTEN_AFTER

    def late(self, now: datetime) -> bool:
        """Whether the steps that are left no longer fit before the leaving time."""
        if self.leave_at is None or self.finished:
            return False
        left = self.time_left(now) or timedelta()
        return now + left + length_of(self.following) - self.leave_at >= LATE_BY

    def time_left(self, now: datetime) -> timedelta | None:
        if self.due_at is None:
            return None
        return max(self.due_at - (self.paused_at or now), timedelta())

    def time_spent(self, now: datetime) -> timedelta:
        """On this step, leaving out pauses."""
        return max((self.paused_at or now) - self.step_started_at, timedelta())

    def at(self, index: int, now: datetime) -> Self:
        """Begin a step afresh, with its clock running."""
        steps = self.routine.steps
        duration = steps[index].duration if index < len(steps) else None
        fresh = replace(
            self, index=index, step_started_at=now, paused_at=None, reminders=0, stuck=0
        )
        return fresh.due(now + duration if duration else None, now)

    def due(self, at: datetime | None, now: datetime) -> Self:
        """Set the step's clock, and begin its reminders again from there."""
        return replace(self, due_at=at, nudge_at=at, nudges=0, touched_at=now)

    def advance(self, now: datetime, tap: Tap | None) -> Self:
        return replace(self, last_tap=tap).at(self.index + 1, now)

    def go_back(self, now: datetime) -> Self:
        return replace(self, last_tap=None).at(max(self.index - 1, 0), now)

    def add_time(self, extra: timedelta, now: datetime) -> Self:
        """Give the whole of the extra time, even if the step's own has long run out."""
        if (left := self.time_left(now)) is None:
            return self.due(None, now)  # a clock would bring reminders, and so less time
        return self.due((self.paused_at or now) + left + extra, now)

    def pause(self, now: datetime) -> Self:
        return self if self.paused else replace(self, paused_at=now, touched_at=now)

    def resume(self, now: datetime) -> Self:
        if self.paused_at is None:
            return self
        rest = now - self.paused_at
        return replace(
            self,
            step_started_at=self.step_started_at + rest,
            due_at=self.due_at and self.due_at + rest,
            nudge_at=self.nudge_at and self.nudge_at + rest,
            paused_at=None,
            touched_at=now,
        )

    def shift(self, jump: timedelta) -> Self:
        """The same run by a clock that has been set. The leaving time is still the wall's."""
        times = {each.name: getattr(self, each.name) for each in fields(self)}
        moved: dict[str, Any] = {
            name: at + jump for name, at in times.items() if isinstance(at, datetime)
        }
        return replace(replace(self, **moved), leave_at=self.leave_at)

    def nudge(self, now: datetime) -> Self:
        """Count a reminder or, when they are used up, stall."""
        if self.nudges >= self.routine.reminders:
            return replace(self, nudges=self.nudges + 1, nudge_at=None)
        counted = replace(self, nudges=self.nudges + 1, reminders=self.reminders + 1)
        return counted.put_off(now)

    def put_off(self, now: datetime) -> Self:
        """Leave the child in peace for the time between two reminders."""
        soonest = (self.paused_at or now) + REMINDERS_APART
        return replace(self, nudge_at=self.nudge_at and max(self.nudge_at, soonest))

    def get_stuck(self, now: datetime) -> Self:
        return replace(self, stuck=self.stuck + 1, touched_at=now).put_off(now)

    def shorten(self, now: datetime) -> Self:
        """Leave out whatever is still to do and is not essential."""
        return replace(self, essentials=True).revise(self.routine, now)

    def revise(self, routine: Routine, now: datetime) -> Self:
        """Take up an edit. What is done stays done, and what was still to do is not lost."""
        passed = self._passed(routine.steps)
        to_do = [
            step
            for step in routine.steps
            if step not in passed and (step.essential or not self.essentials)
        ]
        steps = (*passed, *sorted(to_do, key=lambda step: step.id != self.step.id))
        run = replace(self, routine=replace(routine, steps=steps), index=len(passed))
        if run.finished or run.step.id != self.step.id:
            run = run.at(run.index, now)
            return run.pause(now) if self.paused else run
        if (duration := run.step.duration) == self.step.duration:
            return run
        due_at = max(self.step_started_at + duration, self.paused_at or now) if duration else None
        return run.due(due_at, now)

    def _passed(self, steps: tuple[Step, ...]) -> list[Step]:
        """The steps behind the child. A new one before the child's place is for next time."""
        was = {step.id: index for index, step in enumerate(self.routine.steps)}
        here = next((place for place, step in enumerate(steps) if step.id == self.step.id), 0)
        return [
            step
            for place, step in enumerate(steps)
            if (was[step.id] < self.index if step.id in was else place < here)
        ]
