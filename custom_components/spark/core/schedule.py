"""When schedules fall due. They follow the clock on the wall, through its changes."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from .routine import Routine, Schedule, length_of


@dataclass(frozen=True, slots=True)
class Start:
    """One occurrence of a schedule, in UTC."""

    routine: Routine
    schedule: Schedule
    at: datetime
    leave_at: datetime | None

    @property
    def ends_at(self) -> datetime:
        if self.leave_at and self.leave_at > self.at:
            return self.leave_at
        return self.at + length_of(self.routine.steps)


def instant(day: date, clock: time, zone: tzinfo) -> datetime:
    """A time that the clocks skip falls an hour later; one that they repeat, the first time."""
    return datetime.combine(day, clock, zone).astimezone(UTC)


def starts_between(
    routines: Iterable[Routine], after: datetime, until: datetime, zone: tzinfo
) -> list[Start]:
    """Every start later than `after` and no later than `until`, whatever the type of day."""
    first, last = after.astimezone(zone).date(), until.astimezone(zone).date()
    # A start that is planned back from just after midnight falls on the day before its own.
    days = [first + timedelta(days=count) for count in range((last - first).days + 2)]
    starts = (
        _start(routine, schedule, day, zone)
        for routine in routines
        for schedule in routine.schedules
        for day in days
        if day.weekday() in schedule.days
    )
    due = (start for start in starts if start and after < start.at <= until)
    return sorted(due, key=lambda start: start.at)


def _start(routine: Routine, schedule: Schedule, day: date, zone: tzinfo) -> Start | None:
    leave_at = instant(day, schedule.leave_at, zone) if schedule.leave_at else None
    if schedule.at:
        return Start(routine, schedule, instant(day, schedule.at, zone), leave_at)
    if leave_at:
        return Start(routine, schedule, leave_at - length_of(routine.steps), leave_at)
    return None
