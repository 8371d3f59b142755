"""The robot's body: its parts put together, and kept running."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
import logging
from random import Random

from .battery import Battery
from .button import Button
from .commands import CommandError
from .hardware.car import Car
from .motion.arbiter import Arbiter, Part, Rank
from .motion.journeys import Journeys
from .motion.life import Life
from .motion.moves import Moves
from .motion.wheels import Guard, Wheels
from .preferences import offer_preferences
from .robot import Robot
from .senses import Senses
from .sounds import play

_LOGGER = logging.getLogger(__name__)

RETRY_SECONDS = 5
FAREWELL_SECONDS = 1  # for the last messages to leave

Service = Callable[[], Awaitable[None]]


async def keep_running(robot: Robot, name: str, service: Service) -> None:
    """Start a service again whenever it fails, so that no part takes the others down."""
    while True:
        # A service that fails again at once must not look well in between.
        well = asyncio.get_running_loop().call_later(RETRY_SECONDS, robot.report, name)
        if robot.state["health"].get(name, {"ok": True})["ok"]:
            well.cancel()
        try:
            await service()
        except (OSError, CommandError) as error:
            robot.report(name, error)
        except Exception as error:
            _LOGGER.exception("%s failed", name)
            robot.report(name, repr(error))
        finally:
            well.cancel()
        await asyncio.sleep(RETRY_SECONDS)


class Body:
    """Everything that needs only the HAT."""

    def __init__(
        self,
        robot: Robot,
        car: Car,
        guard: Guard,
        linked: Callable[[], bool],
        switch_power: Callable[[str], Awaitable[None]],
    ) -> None:
        self.random = Random()
        self._robot = robot
        self._car = car
        self._guard = guard
        self._switch_power = switch_power
        self._arbiter = Arbiter()
        offer_preferences(robot)
        wheels = Wheels(robot, car, guard, linked)
        self._moves = Moves(robot, car, self._arbiter, wheels, Journeys(car, wheels, self.random))
        self._battery = Battery(robot, car.hat, linked, partial(self._shut_down, "battery"))
        self.services: dict[str, Service] = {
            "hat": self._mend_hat,
            "battery": self._battery.run,
            "sonar": Senses(robot, car).run,
            "button": Button(robot, car.hat, self._moves.halt).run,
            "gaze": Life(robot, car, self._arbiter, self._moves, self.random).run,
            "tones": self._sound_charger,
        }
        robot.update(on_blocks=robot.settings.on_blocks)
        robot.introduce(hat=car.hat.version)
        robot.command("restart", self._restart)
        robot.command("shut_down", partial(self._shut_down, "command"))
        robot.on("amplifier", car.hat.set_amplifier)
        robot.on("activity", lambda _: self._light())
        robot.on("state", self._light)
        self._light()  # fails here and now if another program holds the lines

    async def start(self) -> None:
        """Wake the HAT. If it does not answer, the voice should still work."""
        try:
            await self._car.start()
            self._guard.stand_down()
            await self._car.warm_up()
        except OSError as error:
            self._car.hat.fault = error
        else:
            self._battery.prime()

    def close(self) -> None:
        self._moves.halt()
        self._car.hat.set_amplifier(False)
        self._car.hat.set_led(False)

    def _light(self) -> None:
        """The LED is on whenever the microphone or the camera is sending."""
        robot = self._robot
        self._car.hat.set_led(robot.activity == "listening" or robot.state.get("filming", False))

    async def _mend_hat(self) -> None:
        """Reset the HAT after a fault, since a broken transaction can leave it confused."""
        hat = self._car.hat
        while True:
            self._robot.report("hat", hat.fault)
            if hat.fault:
                await self.start()
            await asyncio.sleep(RETRY_SECONDS if hat.fault else 0.25)

    async def _sound_charger(self) -> None:
        robot = self._robot
        while True:
            was_charging = robot.state["charging"]
            await asyncio.sleep(1)
            changed = robot.state["charging"] != was_charging
            if changed and robot.state["charger_tones"] and not robot.rest.still:
                tone = partial(play, robot, "unplugged" if was_charging else "plugged")
                with suppress(CommandError):
                    await self._arbiter.run(Rank.IDLE, Part.SOUND, tone)

    async def _restart(self) -> None:
        self._moves.halt()
        await self._switch_power("reboot")

    async def _shut_down(self, cause: str) -> None:
        self._moves.halt()
        self._robot.emit("shutting_down", cause=cause)
        await asyncio.sleep(FAREWELL_SECONDS)
        await self._switch_power("poweroff")
