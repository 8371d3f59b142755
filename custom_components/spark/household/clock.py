"""Noticing that the clock has been set, as it is when a Pi finds the internet after a power cut."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util

if TYPE_CHECKING:
    from .household import Household

LOOK_EVERY = timedelta(seconds=5)
SMALLEST_JUMP = timedelta(seconds=30)


class Clock:
    """Every alarm is a wait that was worked out by the old time, so a jump starts SPARK afresh."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self._hass = household.hass
        self._began = dt_util.utcnow()
        self._origin = self._read_origin()

    @callback
    def start(self) -> None:
        self._household.entry.async_on_unload(
            async_track_time_interval(self._hass, self._look, LOOK_EVERY, cancel_on_shutdown=True)
        )

    def was_wrong_at(self, stamp: datetime, jump: timedelta) -> bool:
        """Whether the clock that has just been corrected gave this time.

        A clock that comes up slow after a power cut was right about all that went before.
        """
        now = dt_util.utcnow()
        if now - LOOK_EVERY <= stamp <= now:
            return False
        return jump < timedelta() or self._began <= stamp <= now - jump

    def _read_origin(self) -> datetime:
        """When the loop's own clock, which nobody can set, stood at nought."""
        return dt_util.utcnow() - timedelta(seconds=self._hass.loop.time())

    @callback
    def _look(self, _now: datetime) -> None:
        before, self._origin = self._origin, self._read_origin()
        if abs(jump := self._origin - before) >= SMALLEST_JUMP:
            for child in self._household.companions.values():
                for part in child.parts:
                    part.clock_jumped(jump)
            self._household.start_afresh()
