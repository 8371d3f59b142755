"""A PiCar-X: the HAT and everything that is plugged into it."""

import asyncio
from contextlib import suppress
import operator

from robot_agent.settings import Calibration

from .hat import FULL_SCALE, Hat
from .motors import V4Motors, V5Motors
from .servo import PAN, STEERING, TILT, TIMER, Servo
from .sonar import TRIGGER_PIN, Sonar

# For a moment after a reset each input gives a fixed figure, which looks like a safe floor.
BOGUS_FLOOR = (2571, 3085, 3599)


class Car:
    """The drivers, put together with one robot's calibration."""

    def __init__(self, hat: Hat, calibration: Calibration) -> None:
        self.hat = hat
        self.calibration = calibration
        self.pan = Servo(hat, 0, PAN, -1, calibration.pan)
        self.tilt = Servo(hat, 1, TILT, -1, calibration.tilt)
        self.steering = Servo(hat, 2, STEERING, 1, calibration.steering)
        self.motors = (V5Motors if hat.version == "v5" else V4Motors)(hat, calibration)
        self.sonar = Sonar(hat.pins)

    async def start(self) -> None:
        """Stop the motors, restart the HAT and put each servo where it belongs."""
        with suppress(OSError):  # the reset stops them too
            self.motors.stop()
        await self.hat.reset()
        self.hat.pins.write(TRIGGER_PIN, high=False)
        self.motors.set_timers()
        self.motors.stop()
        self.hat.set_timer(*TIMER)
        for servo in (self.steering, self.pan, self.tilt):
            servo.turn(servo.angle)

    async def warm_up(self) -> None:
        """Wait a little for the analogue inputs to give real readings."""
        for _ in range(20):
            if self.read_floor() is not None:
                return
            await asyncio.sleep(0.1)

    def read_floor(self) -> list[int] | None:
        """The floor sensors, or None while any of them gives nonsense."""
        levels = self.hat.read_floor()
        for level, bogus in zip(levels, BOGUS_FLOOR, strict=True):
            if level == bogus or level > FULL_SCALE:
                return None
        return levels

    def sees_edge(self) -> bool | None:
        """Whether there is no floor ahead; None if that cannot be told."""
        levels = self.read_floor()
        if levels is None:
            return None
        return any(map(operator.le, levels, self.calibration.cliff))
