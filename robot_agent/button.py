"""The HAT's button: a short press talks or says Done, and a long one begins quiet."""

import asyncio
from collections.abc import Callable
import json

from . import clock
from .hardware.hat import Hat
from .robot import Robot

POLL_SECONDS = 0.05  # longer than a contact bounces, shorter than a tap
LONG_SECONDS = 1.5


class Button:
    """Works with no network at all."""

    def __init__(self, robot: Robot, hat: Hat, halt: Callable[[], None]) -> None:
        self._robot = robot
        self._hat = hat
        self._halt = halt

    async def run(self) -> None:
        while True:
            await self._until(pressed=True)
            # Whoever grabs a moving robot wants it to stop, and nothing more.
            was_driving = self._robot.state["driving"]
            if was_driving:
                self._halt()
            if await self._until(pressed=False, seconds=LONG_SECONDS):
                self._announce("short_press")
                if not was_driving:
                    self._act()
            else:
                self._robot.rest.press()
                self._announce("long_press")
                await self._until(pressed=False)

    async def _until(self, *, pressed: bool, seconds: float = float("inf")) -> bool:
        deadline = clock.now() + seconds
        while self._hat.is_pressed() != pressed:
            if clock.now() >= deadline:
                return False
            await asyncio.sleep(POLL_SECONDS)
        await asyncio.sleep(POLL_SECONDS)
        return True

    def _act(self) -> None:
        if self._robot.state["button"] == "done":
            self._robot.signal("done")
            self._robot.emit("done_pressed")
        else:
            self._robot.signal("talk")

    def _announce(self, press: str) -> None:
        self._robot.signal("publish", "button", json.dumps({"event_type": press}))
