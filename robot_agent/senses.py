"""What is ahead of the robot: how far, whether somebody has come close, and the floor."""

import asyncio
from collections import deque
from contextlib import suppress
import math
from statistics import median

from . import clock
from .hardware.car import Car
from .robot import Robot
from .steady import Steady

POLL_SECONDS = 0.5
NEAR_CM, FAR_CM = 60, 75  # the gap keeps a thing on the line from flickering
# At the edge of its range echoes come and go, so only a run of them, or of misses, counts.
SETTLED_READINGS = 10
SETTLED_NEAR_READINGS = 3
APPROACH_CM = 35
APPROACH_SECONDS = 3
APPROACH_REST_SECONDS = 300


class Senses:
    """Readings for Home Assistant. The wheels take their own, far more often."""

    def __init__(self, robot: Robot, car: Car) -> None:
        self._robot = robot
        self._car = car
        self._distance = Steady(robot, "distance", step=5, seconds=2)
        self._recent: deque[float] = deque(maxlen=3)
        self._has_echo = True
        self._contrary_readings = 0
        self._was_clear = False
        self._clear_at = 0.0
        self._noticed_at = -math.inf
        robot.update(someone_near=None, cliff=None)

    async def run(self) -> None:
        while True:
            self._take_distance(await self._car.sonar.measure())
            self._take_floor()
            await asyncio.sleep(POLL_SECONDS)

    def _take_distance(self, reading: float | None) -> None:
        robot = self._robot
        if not self._is_believed(reading):
            return
        if reading is None:
            self._recent.clear()
            self._distance.offer(None)
            robot.update(someone_near=None)
            robot.report("sonar", "No echo: it is unplugged, or nothing is within 4 m")
            return
        self._recent.append(reading)
        distance = median(self._recent)
        self._distance.offer(round(distance))
        robot.update(someone_near=distance < (FAR_CM if robot.state["someone_near"] else NEAR_CM))
        robot.report("sonar")
        self._watch_for_approach(distance)

    def _is_believed(self, reading: float | None) -> bool:
        """Whether a reading agrees with the last about an echo, or completes a run that differs."""
        if (reading is not None) != self._has_echo:
            self._contrary_readings += 1
            is_near = reading is not None and reading < FAR_CM
            if self._contrary_readings < (SETTLED_NEAR_READINGS if is_near else SETTLED_READINGS):
                return False
        self._has_echo, self._contrary_readings = reading is not None, 0
        return True

    def _watch_for_approach(self, distance: float) -> None:
        """A wall that the robot was put beside, or drove up to, has not approached."""
        now = clock.now()
        if self._robot.state["driving"]:
            self._was_clear = False
        elif distance > APPROACH_CM:
            self._was_clear = self._was_clear or distance > NEAR_CM
            self._clear_at = now
        elif self._was_clear and now - self._clear_at >= APPROACH_SECONDS:
            self._was_clear = False
            if now - self._noticed_at >= APPROACH_REST_SECONDS:
                self._noticed_at = now
                self._robot.emit("approach")

    def _take_floor(self) -> None:
        edge = None
        with suppress(OSError):  # the HAT's own health tells of this
            edge = self._car.sees_edge() and self._car.sees_edge()
        self._robot.update(cliff=edge)
