"""The only code that powers the motors, and every reason not to."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, Protocol

from robot_agent import clock
from robot_agent.commands import RefusedError
from robot_agent.hardware.car import Car
from robot_agent.hardware.motors import power_for
from robot_agent.hardware.pins import pulse_reset
from robot_agent.hardware.sonar import ECHO_SECONDS
from robot_agent.robot import Robot
from robot_agent.watchdog import PATIENCE_SECONDS

MAX_SPEED = 60
MAX_SECONDS = 10
MAX_REVERSE_SECONDS = 2  # nothing looks backwards
BACK_FROM_EDGE_CM = 5  # it overshoots an edge by less, so after this there is no floor to find
LOW_BATTERY = 20
CLEARANCE_CM = 30  # at this range the sonar's cone is as wide as the car
MAX_MISSES = 3
TICK_SECONDS = ECHO_SECONDS
STEERING_SECONDS = 0.15
SETTLE_SECONDS = 0.1

REASONS = {
    "wheels_not_allowed": "An adult has not allowed the wheels",
    "link_lost": "The broker or Home Assistant cannot be reached",
    "watchdog": "The watchdog cannot vouch for this drive",
    "sensors": "The sensors cannot be read",
    "charging": "The robot is charging",
    "battery_low": "The battery is too low to drive",
    "obstacle": "Something is in the way",
    "edge": "There is no floor ahead",
    "no_floor": "Backing away found no floor: the robot is lifted, or over a drop",
    "blind": f"The robot cannot see behind, so it reverses for {MAX_REVERSE_SECONDS} s at most",
    "stuck": "There is no way on from here",
}


class Guard(Protocol):
    """Something outside this process that stops the motors unless it keeps hearing from it."""

    @property
    def alive(self) -> bool: ...

    def feed(self) -> None: ...

    def stand_down(self) -> None: ...


class Leg(NamedTuple):
    """A stretch that was driven, and the obstacle or edge that ended it, if one did."""

    speed: float
    steering: float
    seconds: float
    hazard: str | None = None


def halted(code: str) -> RefusedError:
    """The error for a rule that forbids driving on."""
    return RefusedError(REASONS[code], code)


class Wheels:
    """Drives one leg at a time, looking at every rule on every tick."""

    def __init__(self, robot: Robot, car: Car, guard: Guard, linked: Callable[[], bool]) -> None:
        self.runs = 0
        self._robot = robot
        self._car = car
        self._guard = guard
        self._linked = linked
        self._powered = False
        self._fed_at = 0.0
        self._leaving_edge = False
        # Counted across legs and commands, or each would spin the wheels of a lifted robot anew.
        self._floorless_cm = 0.0

    def objection(self) -> str | None:
        """The code of a rule that forbids any driving now."""
        state = self._robot.state
        if not state.get("wheels_allowed"):
            return "wheels_not_allowed"
        if not self._linked():
            return "link_lost"
        if not self._guard.alive:
            return "watchdog"
        if self._car.hat.fault or state.get("battery") is None:
            return "sensors"
        if state["charging"]:
            return "charging"
        return "battery_low" if state["battery"] <= LOW_BATTERY else None

    def check(self) -> None:
        if code := self.objection():
            raise halted(code)

    async def roll(self, speed: float, steering: float, seconds: float) -> Leg:
        """Drive until the time is up or a hazard appears. Any other rule raises."""
        if not (abs(speed) <= MAX_SPEED and seconds <= 2 * MAX_SECONDS):
            raise ValueError(f"A leg of {seconds} s at {speed} is beyond the limits")
        if self._robot.settings.on_blocks or not speed:
            await self._steer(steering)
            await asyncio.sleep(seconds)
            return Leg(speed, steering, seconds)
        driven = 0.0
        # Backing away is the only way out from an edge.
        self._leaving_edge = speed < 0
        while driven < seconds:
            if hazard := await self._look_first(speed):
                return Leg(speed, steering, driven, hazard)
            await self._steer(steering)
            driven += await self._run(speed, steering, seconds - driven)
            if driven < seconds:
                await asyncio.sleep(SETTLE_SECONDS)
        return Leg(speed, steering, seconds)

    def stop(self) -> None:
        """Cut the power. If the bus is dead, reset the HAT and leave the watchdog armed."""
        was_powered, self._powered = self._powered, False
        try:
            self._car.motors.stop()
        except OSError:
            if was_powered:
                pulse_reset(self._car.hat.pins)
            raise
        self._guard.stand_down()

    async def _steer(self, steering: float) -> None:
        if steering != self._car.steering.angle:
            self._car.steering.turn(steering)
            await asyncio.sleep(STEERING_SECONDS)

    async def _look_first(self, speed: float) -> str | None:
        """Look while standing still, when the motors cannot disturb the sensors."""
        if self._meets_edge(rolled_cm=0):
            return "edge"
        distance = await self._car.sonar.measure()
        if distance is None:
            raise halted("sensors")
        return "obstacle" if speed > 0 and distance < CLEARANCE_CM else None

    async def _run(self, speed: float, steering: float, seconds: float) -> float:
        """Power the motors until anything looks wrong, and give the time that they ran."""
        self.check()
        began = self._fed_at = clock.now()
        self._guard.feed()
        try:
            self._powered = True
            self.runs += 1
            self._car.motors.drive(speed, steering)
            while (left := began + seconds - clock.now()) > TICK_SECONDS:
                await asyncio.sleep(TICK_SECONDS)
                if self._sees_trouble(speed):
                    return clock.now() - began
            await asyncio.sleep(left)
            return seconds
        finally:
            if self._powered:
                self.stop()

    def _sees_trouble(self, speed: float) -> bool:
        now = clock.now()
        # After a stall this long, the watchdog has stopped the motors already.
        code = "watchdog" if now - self._fed_at > PATIENCE_SECONDS else self.objection()
        if code:
            raise halted(code)
        cm = (now - self._fed_at) * power_for(speed) / 100 * self._car.calibration.top_speed
        self._fed_at = now
        self._guard.feed()
        sonar = self._car.sonar
        sonar.poll()
        if sonar.misses >= MAX_MISSES:
            raise halted("sensors")
        if speed > 0 and sonar.distance is not None and sonar.distance < CLEARANCE_CM:
            return True
        return self._meets_edge(rolled_cm=cm)

    def _meets_edge(self, rolled_cm: float) -> bool:
        """Whether an edge ends this leg. One that it began on has a short way to disappear."""
        if not self._sees_edge():
            self._leaving_edge, self._floorless_cm = False, 0
            return False
        if not self._leaving_edge:
            return True
        self._floorless_cm += rolled_cm
        if self._floorless_cm >= BACK_FROM_EDGE_CM:
            raise halted("no_floor")
        return False

    def _sees_edge(self) -> bool:
        """Running motors put dips in the readings, so an edge must show twice."""
        for _ in range(2):
            edge = self._car.sees_edge()
            if edge is None:
                raise halted("sensors")
            if not edge:
                return False
        return True
