"""The robot on the workbench: its Pi, its hardware and the person holding it."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

from robot_agent.agent import open_car
from robot_agent.guard import WatchdogGuard
from robot_agent.hardware import lens
from robot_agent.hardware.car import Car
from robot_agent.hardware.hat import detect_version
from robot_agent.hardware.simulator.hat import SimulatedHat
from robot_agent.settings import Settings
from robot_agent.voice.advert import reachable_addresses
from robot_agent.voice.alsa import AlsaMicrophone, AlsaOutput
from robot_agent.voice.audio import Microphone, Output
from robot_agent.voice.options import VoiceOptions

from .pi import InstallError, Pi
from .terminal import wait

HEADER_PINS = range(28)
SPIN_POWER, SPIN_TICKS = 60, 8
Place = Literal["floor", "air"]
INSTRUCTIONS = {
    "floor": "Stand the robot on the floor where it will live, facing a wall a step away",
    "air": "Hold the robot well above the floor, with fingers, hair and cables clear of the wheels",
}


class Bench:
    """The real thing."""

    usual_home_assistant = "homeassistant.local"
    world: SimulatedHat | None = None

    def __init__(self, pi: Pi) -> None:
        self.pi = pi
        self.registers: Path | None = None

    def hat(self, settings: Settings) -> str:
        found = detect_version(self.pi.path("/proc/device-tree"))
        return found if settings.hat == "auto" else settings.hat

    def interfaces(self) -> list[str]:
        return reachable_addresses("0.0.0.0")  # noqa: S104 (this lists addresses, and binds none)

    @contextmanager
    def car(self, settings: Settings) -> Iterator[Car]:
        """Leave it still, and its pins free for the service."""
        car = open_car(replace(settings, hat=self.hat(settings)), self.world)
        try:
            asyncio.run(car.start())
            asyncio.run(car.warm_up())
            yield car
        finally:
            with suppress(OSError):
                car.motors.stop()
            for pin in HEADER_PINS:
                with suppress(KeyError):
                    car.hat.pins.release(pin)

    def put(self, place: Place) -> None:
        wait(INSTRUCTIONS[place])

    async def spin(self, car: Car, motor: int) -> None:
        """Run one motor forwards for a moment, under the same watchdog as any drive."""
        guard = WatchdogGuard()
        where = [f"--registers={self.registers}"] if self.registers else []
        watching = asyncio.create_task(guard.run([*where, *map(str, car.motors.channels)]))
        try:
            await asyncio.wait_for(guard.ready.wait(), 10)
            guard.feed()
            car.motors.power(motor, SPIN_POWER)
            for _ in range(SPIN_TICKS):
                await asyncio.sleep(0.1)
                guard.feed()
        except TimeoutError:
            raise InstallError("The watchdog did not start, so the wheels stay still.") from None
        finally:
            with suppress(OSError):  # the watchdog tries too, as it ends
                car.motors.stop()
            watching.cancel()
            await asyncio.wait([watching])

    def sound(self, options: VoiceOptions) -> tuple[Microphone, Output]:
        return AlsaMicrophone(options.microphone), AlsaOutput(options.speaker)

    def film(self) -> AsyncGenerator[bytes]:
        return lens.film()

    async def let_person_say(self, words: str) -> None:
        """A real person needs no help to."""

    def let_person_press(self) -> None:
        """A real person needs no help to."""
