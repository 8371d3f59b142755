"""Battery care: a level that can be trusted, warnings, and a clean shutdown."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import pairwise
import math

from . import clock
from .hardware.hat import Hat
from .robot import Robot
from .steady import Steady

POLL_SECONDS = 1
WINDOW = 7
SMOOTHING = 0.03
JUMP_VOLTS = 0.3  # more than the motors' sag, so it is believed at once
PLAUSIBLE_VOLTS = (5, 9)  # less is a misreading, or USB power with no battery
MAX_MISSES = 10
# Two lithium-ion cells at a light load: volts, per cent.
CURVE = ((6, 0), (6.6, 5), (6.9, 10), (7.2, 20), (7.4, 40), (7.6, 55), (7.8, 70), (8.4, 100))
WARNINGS = (30, 20, 10)
SHUTDOWN_VOLTS = 6.6
LAST_RESORT_VOLTS = 6.2  # even if it seems to be charging
SHUTDOWN_SECONDS = 30
# HAT v4 takes minutes to notice a charger. Flat cells get that long, but only while they hold up.
CHARGER_SECONDS = 360
HOLDING_VOLTS = 0.05
RETRY_SECONDS = 600
REMINDER_PERCENT = 60
REMINDER_SECONDS = 3600  # before sleep hours


def percent_of(volts: float) -> int:
    """The charge that is left."""
    for (low, below), (high, above) in pairwise(CURVE):
        if volts <= high:
            return max(round(below + (above - below) * (volts - low) / (high - low)), 0)
    return 100


class ChargeTrend:
    """Infers a charger from the voltage, since HAT v4 has no signal for it."""

    SPAN_SECONDS = 30
    SPANS = 8
    RISING = 0.002  # volts a span
    FULL_VOLTS = 8.37  # a charger holds the cells here, where they rise no more

    def __init__(self) -> None:
        self.charging = False
        self._levels: deque[float] = deque(maxlen=self.SPANS)
        self._span: list[float] = []
        self._span_began = clock.now()

    def forget(self) -> None:
        """Cells recover after a drive, which looks just like charging."""
        self._levels.clear()
        self._span.clear()

    def add(self, volts: float) -> None:
        self._span.append(volts)
        if clock.now() - self._span_began < self.SPAN_SECONDS:
            return
        self._levels.append(sum(self._span) / len(self._span))
        self._span, self._span_began = [], clock.now()
        if len(self._levels) == self.SPANS:
            slope = self._slope()
            held = self.charging and (slope > self.RISING / 2 or volts >= self.FULL_VOLTS)
            self.charging = held or slope > self.RISING

    def _slope(self) -> float:
        """A low one among the slopes of all pairs, so that a single step up is no trend."""
        levels = list(self._levels)
        slopes = sorted(
            (levels[later] - levels[earlier]) / (later - earlier)
            for later in range(len(levels))
            for earlier in range(later)
        )
        return slopes[len(slopes) // 3]


class Battery:
    """Reads the battery and acts on it, but never on a single reading."""

    def __init__(
        self,
        robot: Robot,
        hat: Hat,
        linked: Callable[[], bool],
        shut_down: Callable[[], Awaitable[None]],
    ) -> None:
        self._robot = robot
        self._hat = hat
        self._linked = linked
        self._shut_down = shut_down
        self._readings: deque[float] = deque(maxlen=WINDOW)
        self._misses = 0
        self._level = 0.0
        self._trend = ChargeTrend()
        self._percent = Steady(robot, "battery", step=2)
        self._volts = Steady(robot, "volts", step=0.03, seconds=30)
        self._warned: set[int] = set()
        self._reminded_at = -math.inf
        self._healthy_at = clock.now()
        self._went_flat: tuple[float, float] | None = None  # when, and at what voltage
        robot.update(charging=False)

    def prime(self) -> None:
        """Fill the filter, so that the level is known from the start."""
        for _ in range(WINDOW):
            self._read()
        self._publish()

    async def run(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            self._read()
            volts = self._publish()
            # With nobody to hear it, a warning would be used up and lost.
            if volts is not None and self._linked():
                self._warn(percent_of(self._level))
                self._remind(percent_of(self._level))
            if self._is_spent(volts):
                # If it fails, the adults should not hear of it again every second.
                self._healthy_at = clock.now() + RETRY_SECONDS
                await self._shut_down()

    def _read(self) -> None:
        self._misses += 1
        with suppress(OSError):  # the HAT's own health tells of this
            volts = self._hat.read_volts()
            if PLAUSIBLE_VOLTS[0] <= volts <= PLAUSIBLE_VOLTS[1]:
                self._readings.append(volts)
                self._misses = 0
        if self._misses >= MAX_MISSES:
            self._readings.clear()
            self._robot.report("battery", "No reading: is the battery plugged in and switched on?")

    def _publish(self) -> float | None:
        """Publish the level, and give the less smoothed voltage behind it."""
        volts = None
        if len(self._readings) >= 3:
            # Load only ever lowers a reading, and the very highest could be a glitch.
            volts = sorted(self._readings)[-2]
            self._follow(volts)
            self._robot.report("battery")
        signal = self._hat.is_charging()
        self._robot.update(charging=self._trend.charging if signal is None else signal)
        self._percent.offer(None if volts is None else percent_of(self._level))
        self._volts.offer(None if volts is None else round(self._level, 2))
        return volts

    def _follow(self, volts: float) -> None:
        if abs(volts - self._level) > JUMP_VOLTS:
            self._level = volts
        if self._robot.state["driving"]:
            self._trend.forget()
        else:
            self._level += (volts - self._level) * SMOOTHING
            self._trend.add(volts)

    def _warn(self, percent: int) -> None:
        # A level is warned of again only after the battery has clearly recovered.
        self._warned = {level for level in self._warned if percent < level + 15}
        reached = {level for level in WARNINGS if percent <= level}
        state = self._robot.state
        if reached - self._warned and not (state["charging"] or state["driving"]):
            self._warned |= reached
            self._robot.emit("battery_low", percent=percent)

    def _remind(self, percent: int) -> None:
        until_sleep = self._robot.rest.until_sleep
        if (
            until_sleep is not None
            and until_sleep <= REMINDER_SECONDS
            and percent < REMINDER_PERCENT
            and not self._robot.state["charging"]
            and clock.now() - self._reminded_at > 2 * REMINDER_SECONDS
        ):
            self._reminded_at = clock.now()
            self._robot.emit("charge_reminder", percent=percent)

    def _is_spent(self, volts: float | None) -> bool:
        if volts is None or volts > self._least_volts(volts):
            self._healthy_at = clock.now()
        return clock.now() - self._healthy_at >= SHUTDOWN_SECONDS

    def _least_volts(self, volts: float) -> float:
        """The voltage that the cells must stay above."""
        charging = self._robot.state["charging"]
        if charging or volts > SHUTDOWN_VOLTS or self._hat.is_charging() is not None:
            self._went_flat = None
            return LAST_RESORT_VOLTS if charging else SHUTDOWN_VOLTS
        since, first_volts = self._went_flat = self._went_flat or (clock.now(), volts)
        if clock.now() - since > CHARGER_SECONDS:
            return SHUTDOWN_VOLTS
        return max(first_volts - HOLDING_VOLTS, LAST_RESORT_VOLTS)
