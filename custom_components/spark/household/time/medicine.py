"""Doses that adults have recorded. SPARK never tells a child to take one."""

from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from typing import TYPE_CHECKING

from homeassistant.const import STATE_ON
from homeassistant.core import Context, callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...core.gate import Kind
from ...core.routine import plain
from ...core.schedule import instant
from ..ability import RefusedError
from ..roles import Caller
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
COUNTS_WITHIN = timedelta(hours=4)  # an evening's melatonin is not the morning's dose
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
    """Each dose counts for the scheduled time that is nearest to it, if that is near."""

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
        # The entity's own `last_changed` begins anew with every restart and outage.
        self._on_since: Kept[datetime | None] = shelf.keep("on_since", datetime | None, None)

    async def async_start(self) -> None:
        await super().async_start()
        if self._sensor:
            self.on_unload(async_track_state_change_event(self.hass, self._sensor, self._sensed))
        self._sensed()

    @property
    def today(self) -> list[Dose]:
        return [dose for dose in self._doses.value if day_of(dose.at) == dt_util.now().date()]

    def due_on_day_of(self, at: datetime) -> list[datetime]:
        return [instant(day_of(at), each, dt_util.get_default_time_zone()) for each in self._times]

    def given(self, due: datetime) -> bool | None:
        """Whether a scheduled dose is known to have been given. None if the entity cannot say."""
        if any(self._slot(dose.at) == due for dose in self._doses.value):
            return True
        state, since = self._state, self._on_since.value
        if state == STATE_ON and since and self._slot(since) == due:
            return True
        if not self._sensor or due != self._nearest(dt_util.utcnow()):
            return False
        # An entity that is still on from an earlier dose says nothing of this one.
        return None if state in {None, STATE_ON} else False

    @callback
    def record(self, medicine: str | None, caller: Caller, *, again: bool) -> Dose:
        child, by = self.companion, caller.user_name
        dose = Dose(dt_util.utcnow(), medicine, by)
        earlier = (*self._sensed_doses(caller.context), *self._doses.value)
        doubled = [each for each in earlier if self._doubles(each, dose)]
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
            if self.given(due) or child.days.away:
                continue
            if self._has_come(due + TELL_ADULT_AFTER, now, TOO_CLOSE):
                child.notices.tell("dose_unrecorded", at=_digits(due))
            elif child.surroundings.out:
                continue  # the nudge can wait a little for the child to come in
            elif self._has_come(due, now, STILL_NUDGES) and self._may_nudge(due):
                child.voice.say(self.lines("medicine.nudge"), Kind.PLANNED, personal=True)

    @property
    def _state(self) -> str | None:
        return reading(self.hass, self._sensor) if self._sensor else None

    @callback
    def _sensed(self, _cause: object = None) -> None:
        state = self.hass.states.get(self._sensor or "")
        if state and state.state == STATE_ON:
            self._on_since.set(self._on_since.value or state.last_changed)
        elif self._state is not None or not self._sensor:
            self._on_since.set(None)

    def _sensed_doses(self, cause: Context) -> list[Dose]:
        """The dose that the entity shows, unless an automation is recording that very one."""
        state, since = self.hass.states.get(self._sensor or ""), self._on_since.value
        if state is None or since is None or cause.parent_id == state.context.id:
            return []
        return [Dose(since, None, None)]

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
        due = self._nearest(at)
        return due if due and abs(due - at) <= COUNTS_WITHIN else None

    def _nearest(self, at: datetime) -> datetime | None:
        near = (due for shift in (-1, 0, 1) for due in self.due_on_day_of(at + shift * DAY))
        return min(near, key=lambda due: abs(due - at), default=None)

    def _doubles(self, earlier: Dose, dose: Dose) -> bool:
        if earlier.medicine and dose.medicine and plain(earlier.medicine) != plain(dose.medicine):
            return False
        same_day = day_of(earlier.at) == day_of(dose.at)
        # Last night's dose is this morning's only if it was near enough to count for it.
        due = self._nearest(earlier.at) if same_day else self._slot(earlier.at)
        same_slot = due == self._nearest(dose.at)
        once_a_day = len(self._times) < 2
        return dose.at - earlier.at < TOO_CLOSE or (same_day if once_a_day else same_slot)


def _digits(at: datetime) -> str:
    return dt_util.as_local(at).time().isoformat("minutes")
