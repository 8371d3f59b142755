"""A Robot HAT whose registers and pins drive a car about a room, with the real one's faults."""

import math
from pathlib import Path
from random import Random

from robot_agent import clock
from robot_agent.hardware.bus import RESET_PIN
from robot_agent.hardware.hat import BATTERY_INPUT, BUTTON_PIN, CHARGE_PIN, VOLTS_PER_COUNT
from robot_agent.hardware.sonar import CM_PER_SECOND, MAX_CM, TRIGGER_PIN

from .cells import Cells
from .registers import Registers, no_answer
from .room import FLOOR_SENSOR_LEAD, FLOOR_SENSOR_SPACING, WHEELBASE, Pose, Room

WARM_UP_SECONDS = (0.65, 0.7, 0.75, 0.7, 0.7)  # each input recovers by itself
STEP_SECONDS = 0.04
BRAKING_SECONDS = 0.04  # the time constant with which the wheels change speed
FLOOR, DROP, MOTOR_DIP = 1400, 50, 135


class SimulatedHat(Registers):
    """Both the bus and the pins. The world moves on whenever the driver touches either."""

    def __init__(self, version: str = "v4", seed: int = 0, path: Path | None = None) -> None:
        super().__init__(path)
        self.version = version
        self.room = Room()
        self.pose = Pose()
        self.cells = Cells()
        self.levels: dict[int, bool] = {}
        self.pressed = False
        self.bus_errors = 0.0
        self.sonar_broken = False
        self.top_speed = 33.0
        self.crashed = False
        self.fell = False
        self.travelled = 0.0
        self.random = Random(seed)
        self._time = self._reset_at = clock.now()
        self._speed = 0.0
        self._load = 0.0
        self._echo: list[tuple[bool, int]] = []

    @property
    def wheel_power(self) -> float:
        """The mean of both wheels, from -1 to 1."""
        if self.version == "v5":
            return (self.duty(12) - self.duty(13) - self.duty(14) + self.duty(15)) / 2
        left = -self.duty(13) if self.levels.get(23) else self.duty(13)
        right = self.duty(12) if self.levels.get(24) else -self.duty(12)
        return (left + right) / 2

    @property
    def pan(self) -> float:
        return -self._servo_angle(0)

    @property
    def tilt(self) -> float:
        return -self._servo_angle(1)

    @property
    def steering(self) -> float:
        return self._servo_angle(2)

    def advance(self) -> None:
        """Bring the world up to the present."""
        now = clock.now()
        seconds, self._time = now - self._time, now
        if seconds <= 0:
            return
        power = self.wheel_power
        self._load = abs(power)
        self.cells.run(seconds, self._load)
        while seconds > 0 and (power or abs(self._speed) > 0.1):
            self._roll(min(seconds, STEP_SECONDS), power * self.top_speed)
            seconds -= STEP_SECONDS

    def write(self, pin: int, *, high: bool) -> None:
        self.advance()
        was_high, self.levels[pin] = self.levels.get(pin), high
        if pin == RESET_PIN and not high:
            self.clear()
            self._reset_at = self._time
        elif pin == TRIGGER_PIN and was_high and not high:
            self._ping()

    def read(self, pin: int, *, pull_up: bool) -> bool:
        if pin == BUTTON_PIN and self.pressed:
            return False
        return self.cells.charging if pin == CHARGE_PIN else pull_up

    def edges(self, pin: int) -> list[tuple[bool, int]]:
        edges, self._echo = self._echo, []
        return edges

    def release(self, pin: int) -> None:
        del self.levels[pin]

    def _begin(self, address: int) -> None:
        super()._begin(address)
        if self.bus_errors and self.random.random() < self.bus_errors:
            raise no_answer()

    def _latch(self, register: int, value: int) -> None:
        self.advance()
        super()._latch(register, value)

    def _convert(self, channel: int) -> int:
        self.advance()
        if self._time - self._reset_at < WARM_UP_SECONDS[channel]:
            return 0x0A0B + 0x0202 * channel
        if channel == BATTERY_INPUT:
            return round(self.cells.read(self.random, self._load) / VOLTS_PER_COUNT)
        if self._load and self.random.random() < 0.01:
            return MOTOR_DIP
        spot = self.pose.point(WHEELBASE + FLOOR_SENSOR_LEAD, (channel - 1) * FLOOR_SENSOR_SPACING)
        level = FLOOR if self.room.has_floor(spot) else DROP
        return int(level * (0.95 + 0.1 * self.random.random()))

    def _ping(self) -> None:
        if self.sonar_broken or self.random.random() < 0.01:
            return
        distance = self.room.echo(self.pose) + self.random.uniform(-0.5, 0.5)
        seconds = max(distance, 2) / CM_PER_SECOND if distance <= MAX_CM else 0.038
        self._echo = [(True, 0), (False, round(seconds * 1e9))]

    def _roll(self, seconds: float, target: float) -> None:
        lag = (self._speed - target) * math.exp(-seconds / BRAKING_SECONDS)
        distance = target * seconds + (self._speed - target - lag) * BRAKING_SECONDS
        self._speed = target + lag
        pose = self.pose.rolled(distance, self.steering)
        if self.room.touches(pose):
            self.crashed = True
        elif not self.room.carries(pose):
            self.fell = True
        else:
            self.pose = pose
            self.travelled += abs(distance)

    def _servo_angle(self, channel: int) -> float:
        pulse = self.pulse(channel)
        return (pulse - 1500) * 180 / 2000 if pulse else 0
