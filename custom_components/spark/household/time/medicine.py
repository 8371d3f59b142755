"""Doses that adults have recorded. SPARK never tells a child to take one."""

from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from typing import TYPE_CHECKING

from homeassistant.const import STATE_ON
from homeassistant.core import callback
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...core.gate import Kind
from ...core.routine import plain
from ...core.schedule import instant
from ..ability import RefusedError
from ..storage import Kept
from ..surroundings import reading
from .patient import PatientPart
from .plans import day_of

if TYPE_CHECKING:
    from ..companion import Companion

CONF_MEDICINE = "medicine"
CONF_GIVEN = "given"
DOSE_TIMES = ("first_at", "second_at", "third_at")
TOO_CLOSE = timedelta(hours=3)
KEPT_FOR = timedelta(days=2)
TELL_ADULT_AFTER = timedelta(minutes=30)
STILL_NUDGES = timedelta(minutes=15)
REPORTS_APART = timedelta(minutes=10)
DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Dose:
    """Who gave what, and when."""

    at: datetime
    medicine: str | None
    by: str | None
    id: str = field(default_factory=ulid_now)


class Medicine(PatientPart):
    """Each dose counts for the scheduled time that is nearest to it."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        settings = companion.settings.get(CONF_MEDICINE, {})
        self._sensor: str | None = settings.get(CONF_GIVEN)
        chosen = (dt_util.parse_time(settings[key]) for key in DOSE_TIMES if key in settings)
        self._times: list[time] = sorted({at for at in chosen if at})
        self.wanted = bool(self._times)
        self._told: dict[str, datetime] = {}

    async def async_open(self) -> None:
        self._shelf = shelf = await self.companion.async_open_shelf("medicine")
        self._doses: Kept[tuple[Dose, ...]] = shelf.keep("doses", tuple[Dose, ...], ())
        self._prompted: Kept[datetime | None] = shelf.keep("prompted", datetime | None, None)
        self.reported: Kept[datetime | None] = shelf.keep("reported", datetime | None, None)

    @property
    def today(self) -> list[Dose]:
        return [dose for dose in self._doses.value if day_of(dose.at) == dt_util.now().date()]

    def due_on_day_of(self, at: datetime) -> list[datetime]:
        return [instant(day_of(at), each, dt_util.get_default_time_zone()) for each in self._times]

    def given(self, due: datetime) -> bool | None:
        """Whether a scheduled dose is known to have been given. None if the entity cannot say."""
        if any(self._slot(dose.at) == due for dose in self._doses.value):
            return True
        if not self._sensor or due != self._slot(dt_util.utcnow()):
            return False
        state = reading(self.hass, self._sensor)
        return None if state is None else state == STATE_ON

    @callback
    def record(self, medicine: str | None, by: str | None, *, again: bool) -> Dose:
        dose, child = Dose(dt_util.utcnow(), medicine, by), self.companion
        doubled = [each for each in self._doses.value if self._doubles(each, dose)]
        if doubled and not again:
            # An automation's error reaches nobody, so the adults are told as well.
            child.notices.tell("dose_already", at=_digits(doubled[-1].at))
            raise RefusedError("dose_already")
        self._doses.set((*(d for d in self._doses.value if dose.at - d.at < KEPT_FOR), dose))
        child.history.record("dose", by=by)
        child.notices.dismiss("dose_unrecorded")
        return dose

    @callback
    def remove(self, dose_id: str, by: str | None) -> None:
        if not any(dose.id == dose_id for dose in self._doses.value):
            raise RefusedError("unknown_dose")
        self._doses.set(tuple(dose for dose in self._doses.value if dose.id != dose_id))
        self.companion.history.record("dose_removed", by=by)

    @callback
    def erase(self) -> None:
        """Forget all but the doses that a second one must still be checked against."""
        now = dt_util.utcnow()
        recent = (d for d in self._doses.value if d in self.today or now - d.at < TOO_CLOSE)
        self._doses.set(tuple(recent))
        self.reported.set(None)
        self._shelf.scrub()

    @callback
    def pass_on(self, *, asking: bool) -> None:
        """Tell the adults what the child said, which is no record of a dose."""
        key, now = "medicine_asked" if asking else "medicine_reported", dt_util.utcnow()
        if not asking:
            self.reported.set(now)
        if key not in self._told or now - self._told[key] >= REPORTS_APART:
            self._told[key] = now
            self.companion.notices.tell(key)

    @callback
    def look(self, now: datetime) -> None:
        child, now = self.companion, dt_util.as_utc(now)
        for due in (*self.due_on_day_of(now - DAY), *self.due_on_day_of(now)):
            if self.given(due) or child.surroundings.moment().away:
                continue
            if self._has_come(due + TELL_ADULT_AFTER, now, TOO_CLOSE):
                child.notices.tell("dose_unrecorded", at=_digits(due))
            elif self._has_come(due, now, STILL_NUDGES) and self._may_nudge(due):
                child.voice.say(self.lines("medicine.nudge"), Kind.PLANNED, personal=True)

    def _has_come(self, at: datetime, now: datetime, lasts: timedelta) -> bool:
        """True once, for an instant that has passed lately."""
        last = self._prompted.value
        if not at <= now < at + lasts or (last and at <= last <= now):
            return False
        self._prompted.set(now)
        return True

    def _may_nudge(self, due: datetime) -> bool:
        """Not if it may have been given: the entity is unreadable, or the child has said so."""
        reported = self.reported.value
        return self.given(due) is False and not (reported and self._slot(reported) == due)

    def _slot(self, at: datetime) -> datetime | None:
        near = (due for shift in (-1, 0, 1) for due in self.due_on_day_of(at + shift * DAY))
        return min(near, key=lambda due: abs(due - at), default=None)

    def _doubles(self, earlier: Dose, dose: Dose) -> bool:
        if earlier.medicine and dose.medicine and plain(earlier.medicine) != plain(dose.medicine):
            return False
        same_day = day_of(earlier.at) == day_of(dose.at)
        same_slot = self._slot(earlier.at) == self._slot(dose.at)
        once_a_day = len(self._times) < 2
        return dose.at - earlier.at < TOO_CLOSE or (same_day if once_a_day else same_slot)


def _digits(at: datetime) -> str:
    return dt_util.as_local(at).time().isoformat("minutes")
