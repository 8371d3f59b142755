"""Drives made of several legs: patterns, wandering and scanning."""

from collections.abc import Callable
import math
from random import Random
from typing import TypedDict

from robot_agent import clock
from robot_agent.hardware.car import Car
from robot_agent.hardware.motors import power_for

from .wheels import MAX_REVERSE_SECONDS, MAX_SECONDS, Leg, Wheels, halted

WHEELBASE_CM = 9.5
FULL_LOCK = 30
PATTERNS = {"circle": (FULL_LOCK,), "figure_of_eight": (FULL_LOCK, -FULL_LOCK)}
GENTLE_SPEED = 25
BACK_OFF_SECONDS = 1.2
MAX_BLOCKAGES = 6
SCAN_STEP_DEGREES = 20
SCAN_STEPS = 3


class Reading(TypedDict):
    """Centimetres to the nearest thing, in degrees to the right of straight ahead."""

    bearing: int
    distance: int


class Journeys:
    """With no odometer, every turn is reckoned from the time that it takes."""

    def __init__(self, car: Car, wheels: Wheels, random: Random) -> None:
        self._car = car
        self._wheels = wheels
        self._random = random

    async def drive(self, speed: float, steering: float, seconds: float) -> None:
        allowed = min(seconds, MAX_REVERSE_SECONDS) if speed < 0 else seconds
        leg = await self._wheels.roll(speed, steering, allowed)
        if leg.hazard or allowed < seconds:
            raise halted(leg.hazard or "blind")

    async def pattern(self, pattern: str, speed: float) -> None:
        for steering in PATTERNS[pattern]:
            leg = await self._wheels.roll(speed, steering, self._seconds_to_turn(360, speed))
            if leg.hazard:
                raise halted(leg.hazard)

    async def wander(self, seconds: float, meets: Callable[[str], None]) -> None:
        """Roam in short legs, reversing only over ground that was just covered."""
        until = clock.now() + seconds
        trail: list[Leg] = []
        blockages, moved = 0, False
        steering, length = 0.0, 1.5
        while (left := until - clock.now()) > 0:
            leg = await self._wheels.roll(GENTLE_SPEED, steering, min(length, left))
            trail.append(leg)
            moved = moved or leg.seconds > 0
            if not leg.hazard:
                blockages = 0
                steering, length = self._random.uniform(-12, 12), self._random.uniform(1, 2.5)
                continue
            blockages += 1
            if blockages > MAX_BLOCKAGES or not moved:
                raise halted("stuck" if moved else leg.hazard)
            meets(leg.hazard)
            # A turn that led nowhere is undone whole, and the other side tried from further back.
            back = BACK_OFF_SECONDS + (leg.seconds if blockages > 1 else 0)
            await self._retrace(trail, min(back, until - clock.now()))
            steering = -steering if blockages > 1 else self._random.choice((-FULL_LOCK, FULL_LOCK))
            length = self._seconds_to_turn(self._random.uniform(90, 150), GENTLE_SPEED)

    async def scan(self, *, sweep: bool) -> list[Reading]:
        """Read ahead, then along an arc to each side and back: the sonar cannot turn alone."""
        distance = await self._car.sonar.measure()
        if distance is None:
            raise halted("sensors")
        readings = [Reading(bearing=0, distance=round(distance))]
        for side in (-1, 1) if sweep else ():
            readings += await self._sweep(side)
        return sorted(readings, key=lambda reading: reading["bearing"])

    async def _sweep(self, side: int) -> list[Reading]:
        step = self._seconds_to_turn(SCAN_STEP_DEGREES, GENTLE_SPEED)
        trail, readings = [], []
        for _ in range(SCAN_STEPS):
            leg = await self._wheels.roll(GENTLE_SPEED, side * FULL_LOCK, step)
            trail.append(leg)
            distance = await self._car.sonar.measure()
            if leg.seconds and distance is not None:
                turned = sum(each.seconds for each in trail) / step * SCAN_STEP_DEGREES
                readings.append(Reading(bearing=round(side * turned), distance=round(distance)))
            if leg.hazard:
                break
        await self._retrace(trail, MAX_SECONDS)
        return readings

    async def _retrace(self, trail: list[Leg], seconds: float) -> None:
        while trail and seconds > 0:
            leg = trail.pop()
            back = await self._wheels.roll(-leg.speed, leg.steering, min(leg.seconds, seconds))
            seconds -= back.seconds
            if back.seconds < leg.seconds:
                trail.append(leg._replace(seconds=leg.seconds - back.seconds))
            if back.hazard:
                return

    def _seconds_to_turn(self, degrees: float, speed: float) -> float:
        radius = WHEELBASE_CM / math.tan(math.radians(FULL_LOCK))
        power = (power_for(speed) + power_for(speed * (100 - FULL_LOCK) / 100)) / 200
        return math.radians(degrees) * radius / (power * self._car.calibration.top_speed)
