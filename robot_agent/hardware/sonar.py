"""The ultrasonic sensor, timed by the kernel's edge timestamps so that nothing has to wait."""

import asyncio
import math
import time

from robot_agent import clock

from .pins import Pins

TRIGGER_PIN = 27
ECHO_PIN = 22
CM_PER_SECOND = 34330 / 2
MAX_CM = 400
ECHO_SECONDS = 0.03  # an echo from four metres is back by then
SPACING_SECONDS = 0.06  # and by then it has died away
_EARLY = 0.001  # timers may fire this much too soon


class Sonar:
    """Measures the distance ahead. A missing echo never means that the way is clear."""

    def __init__(self, pins: Pins) -> None:
        self.distance: float | None = None
        self.misses = 0  # in a row
        self.pinged_at = -math.inf  # when the ping behind `distance` left
        self._pins = pins
        self._sent_at = -math.inf

    def poll(self) -> None:
        """Collect an echo or send a ping, if either is due."""
        waited = clock.now() - self._sent_at + _EARLY
        if self.pinged_at < self._sent_at and waited >= ECHO_SECONDS:
            self.pinged_at = self._sent_at
            self.distance = self._collect()
            self.misses = self.misses + 1 if self.distance is None else 0
        if waited >= SPACING_SECONDS:
            self._ping()

    async def measure(self) -> float | None:
        """A fresh distance in centimetres, or None if three pings bring no echo."""
        for _ in range(3):
            asked_at = clock.now()
            self.poll()
            while self.pinged_at < asked_at:
                await asyncio.sleep(ECHO_SECONDS)
                self.poll()
            if self.distance is not None:
                break
        return self.distance

    def _ping(self) -> None:
        self._pins.edges(ECHO_PIN)
        self._sent_at = clock.now()
        self._pins.write(TRIGGER_PIN, high=True)
        # Sleeping would give the processor away for far longer than the pulse needs.
        until = time.perf_counter() + 10e-6
        while time.perf_counter() < until:
            pass
        self._pins.write(TRIGGER_PIN, high=False)

    def _collect(self) -> float | None:
        match self._pins.edges(ECHO_PIN):
            case [(True, rose), (False, fell), *_]:
                distance = (fell - rose) / 1e9 * CM_PER_SECOND
                return distance if distance <= MAX_CM else None
        return None
