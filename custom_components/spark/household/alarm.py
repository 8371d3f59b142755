"""A wake-up call that can be moved."""

from collections.abc import Callable
from datetime import datetime

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_track_point_in_utc_time


class Alarm:
    """Rings once, at the time it was last set to."""

    def __init__(self, hass: HomeAssistant, ring: Callable[[], object]) -> None:
        self._hass = hass
        self._ring = ring
        self._cancel: CALLBACK_TYPE | None = None

    @callback
    def set(self, when: datetime | None) -> None:
        self.clear()
        if when is not None:
            job = HassJob(self._due, cancel_on_shutdown=True)
            self._cancel = async_track_point_in_utc_time(self._hass, job, when)

    @callback
    def clear(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None

    @callback
    def _due(self, _now: datetime) -> None:
        self._cancel = None
        self._ring()
