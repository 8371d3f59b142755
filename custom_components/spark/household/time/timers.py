"""Timers that survive a restart."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from homeassistant.core import callback
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...core import saying
from ...core.gate import Kind
from ...core.routine import plain
from ..ability import RefusedError
from ..part import Part
from ..storage import Kept

if TYPE_CHECKING:
    from ..companion import Companion

MOST_TIMERS = 10
LONGEST_TIMER = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Timer:
    """Its name is in the child's own words, so it is only ever spoken."""

    length: timedelta
    ends_at: datetime
    name: str = ""
    id: str = field(default_factory=ulid_now)


class Timers(Part):
    """Each rings once, with one line. So there is never anything to switch off."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        self._kept: Kept[tuple[Timer, ...]] = companion.live.keep(
            "timers", tuple[Timer, ...], (), undoable=True
        )
        self._kept.follow(lambda _: self._set_alarm())
        self._alarm = self.alarm(self._ring)

    async def async_open(self) -> None:
        self._take_finished()  # they ran out while Home Assistant was down
        self._set_alarm()

    @property
    def running(self) -> tuple[Timer, ...]:
        """The first to end comes first."""
        return self._kept.value

    def status(self) -> dict[str, Any]:
        return {"timers": [public(timer) for timer in self.running]}

    @callback
    def start(self, seconds: float, name: str) -> Timer:
        """Start a timer. One of the same name is replaced."""
        others = [each for each in self.running if not name or plain(each.name) != plain(name)]
        if seconds > LONGEST_TIMER.total_seconds():
            raise RefusedError("timer_too_long")
        if len(others) >= MOST_TIMERS:
            raise RefusedError("too_many_timers", most=MOST_TIMERS)
        length = timedelta(seconds=round(seconds))
        timer = Timer(length, dt_util.utcnow() + length, name)
        self._keep([*others, timer])
        return timer

    @callback
    def cancel(self, timer: Timer) -> None:
        self._keep(each for each in self.running if each != timer)

    def clock_jumped(self, jump: timedelta) -> None:
        was_wrong_at = self.companion.household.clock.was_wrong_at
        self._keep(
            replace(timer, ends_at=timer.ends_at + jump)
            if was_wrong_at(timer.ends_at - timer.length, jump)
            else timer
            for timer in self.running
        )

    def _keep(self, timers: Iterable[Timer]) -> None:
        self._kept.set(tuple(sorted(timers, key=lambda timer: timer.ends_at)))

    def _take_finished(self) -> list[Timer]:
        finished = [timer for timer in self.running if timer.ends_at <= dt_util.utcnow()]
        self._kept.set(self.running[len(finished) :])
        return finished

    @callback
    def _set_alarm(self) -> None:
        self._alarm.set(self.running[0].ends_at if self.running else None)

    @callback
    def _ring(self) -> None:
        child = self.companion
        for timer in self._take_finished():
            key = "timer.rings_named" if timer.name else "timer.rings"
            words = self.lines(key, name=timer.name, length=saying.length(self.lines, timer.length))
            child.voice.say(words, Kind.ROUTINE, personal=bool(timer.name))
            if not child.surroundings.moment().quiet:
                child.happened("timer_finished", seconds=timer.length.total_seconds())
        self._set_alarm()


def public(timer: Timer) -> dict[str, Any]:
    """What any user may see of a timer."""
    seconds = timer.length.total_seconds()
    return {"id": timer.id, "seconds": seconds, "ends_at": timer.ends_at.isoformat()}
