"""Keeps restless readings from flooding Home Assistant's recorder."""

import math

from . import clock
from .robot import Robot


class Steady:
    """Publishes a reading only when it has really changed, and not too often."""

    def __init__(self, robot: Robot, key: str, step: float, seconds: float = 0) -> None:
        self._robot = robot
        self._key = key
        self._step = step
        self._seconds = seconds
        self._published_at = -math.inf
        robot.update(**{key: None})

    def offer(self, value: float | None) -> None:
        shown = self._robot.state[self._key]
        if value == shown:
            return
        if value is not None and shown is not None:
            too_soon = clock.now() - self._published_at < self._seconds
            if too_soon or abs(value - shown) < self._step:
                return
        self._published_at = clock.now()
        self._robot.update(**{self._key: value})
