"""The two drive motors, which the two HATs wire differently."""

from abc import ABC, abstractmethod
import math

from robot_agent.settings import Calibration

from .hat import FULL_SCALE, Hat


def power_for(speed: float) -> int:
    """Per cent of full power. Below half, a motor stalls and can burn its driver."""
    return int(min(abs(speed), 100) / 2) + 50 if speed else 0


class Motors(ABC):
    """Both motors. Once set, they run until told otherwise, even if this process dies."""

    channels: tuple[int, ...]

    def __init__(self, hat: Hat, calibration: Calibration) -> None:
        self._hat = hat
        self._directions = calibration.motor_directions

    @abstractmethod
    def set_timers(self) -> None: ...

    @abstractmethod
    def power(self, motor: int, percent: float) -> None:
        """Run motor 0 or 1; a negative figure reverses it."""

    def drive(self, speed: float, steering: float) -> None:
        """Run both, slowing one in a turn as SunFounder's library does."""
        speeds = [speed, speed]
        speeds[0 if speed * steering > 0 else 1] *= (100 - abs(steering)) / 100
        for motor, each in enumerate(speeds):
            self.power(motor, math.copysign(power_for(each), each))

    def stop(self) -> None:
        # Twice, because a lost write would leave a wheel turning.
        for channel in self.channels * 2:
            self._hat.set_channel(channel, 0)

    def _is_mirrored(self, motor: int, percent: float) -> bool:
        """Whether the shaft turns backwards: the two motors face opposite ways."""
        return percent * self._directions[motor] * (1, -1)[motor] < 0


class V4Motors(Motors):
    """A PWM channel and a direction line each."""

    channels = (13, 12)
    DIRECTION_PINS = (23, 24)

    def set_timers(self) -> None:
        self._hat.set_timer(3, 9, FULL_SCALE)
        for pin in self.DIRECTION_PINS:
            self._hat.pins.write(pin, high=False)

    def power(self, motor: int, percent: float) -> None:
        self._hat.pins.write(self.DIRECTION_PINS[motor], high=self._is_mirrored(motor, percent))
        self._hat.set_channel(self.channels[motor], int(abs(percent) / 100 * FULL_SCALE))


class V5Motors(Motors):
    """A pair of PWM channels each, one for either direction."""

    PERIOD = 849

    def __init__(self, hat: Hat, calibration: Calibration) -> None:
        super().__init__(hat, calibration)
        self.channels = tuple(
            10 + 2 * port + side for port in calibration.motor_ports for side in (0, 1)
        )

    def set_timers(self) -> None:
        for timer in sorted({{18: 5, 19: 6}.get(each, each // 4) for each in self.channels}):
            self._hat.set_timer(timer, 847, self.PERIOD)

    def power(self, motor: int, percent: float) -> None:
        ticks = int(abs(percent) / 100 * self.PERIOD)
        pair = (0, ticks) if self._is_mirrored(motor, percent) else (ticks, 0)
        for channel, value in zip(self.channels[2 * motor :], pair, strict=False):
            self._hat.set_channel(channel, value)
