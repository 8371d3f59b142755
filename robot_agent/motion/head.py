"""The head: eased movement, and the poses that it knows."""

import asyncio
import math
from typing import NamedTuple

from robot_agent import clock
from robot_agent.hardware.car import Car

FRAME_SECONDS = 0.02  # a servo takes a new position fifty times a second
EASY_DEGREES_PER_SECOND = 90
MAX_DEGREES_PER_SECOND = 180  # any faster is loud, and startles


class Move(NamedTuple):
    """Ease to a position, then hold it."""

    pan: float
    tilt: float
    seconds: float
    hold: float = 0


def _shake(tilt: float, *pans: float, seconds: float) -> tuple[Move, ...]:
    return tuple(Move(pan, tilt, seconds) for pan in pans)


EMOTES: dict[str, tuple[Move, ...]] = {
    "idle": (Move(0, 0, 1.0),),
    "curious": (Move(25, 18, 0.7, 0.5), Move(25, 23, 0.3), Move(25, 18, 0.3)),
    "thinking": (Move(-22, -8, 0.9, 0.8),),
    "happy": (Move(0, 12, 0.5), *_shake(12, 20, -20, 20, -20, 0, seconds=0.3)),
    "alert": (Move(0, 0, 0.3, 0.3),),
    "excited": (Move(0, 15, 0.4), *_shake(15, 35, -35, 25, -25, 0, seconds=0.25)),
    "sad": (Move(-10, -20, 1.2, 1.0),),
    "shy": (Move(-40, 5, 0.8, 0.6),),
}
DIRECTIONS = {"left": (-50, 0), "right": (50, 0), "up": (0, 40), "down": (0, -25), "ahead": (0, 0)}


class Head:
    """Moves pan and tilt together, gently at both ends."""

    def __init__(self, car: Car) -> None:
        self._pan = car.pan
        self._tilt = car.tilt

    async def look(
        self, pan: float | None = None, tilt: float | None = None, seconds: float | None = None
    ) -> None:
        """Turn to a position; an axis that is not given stays where it is."""
        paths = [
            (servo, servo.angle, goal)
            for servo, goal in ((self._pan, pan), (self._tilt, tilt))
            if goal is not None
        ]
        degrees = max((abs(goal - start) for _, start, goal in paths), default=0)
        seconds = max(
            seconds or max(degrees / EASY_DEGREES_PER_SECOND, 0.3),
            degrees / MAX_DEGREES_PER_SECOND,
        )
        began = clock.now() - FRAME_SECONDS
        # A slow drift needs fewer frames: a servo cannot resolve less than half a degree.
        frame = max(FRAME_SECONDS, min(seconds / (2 * degrees + 1), 0.1))
        while (progress := (clock.now() - began) / seconds) < 1:
            eased = (1 - math.cos(math.pi * progress)) / 2
            for servo, start, goal in paths:
                servo.turn(start + (goal - start) * eased)
            await asyncio.sleep(frame)
        for servo, _, goal in paths:
            servo.turn(goal)

    async def emote(self, emote: str) -> None:
        for move in EMOTES[emote]:
            await self.look(move.pan, move.tilt, move.seconds)
            await asyncio.sleep(move.hold)
