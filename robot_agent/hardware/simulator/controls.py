"""Lets a test or a demonstration reach into the simulated room, and see it."""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import asdict, replace
from typing import Any

from robot_agent.button import LONG_SECONDS
from robot_agent.commands import Choice, Flag, Number
from robot_agent.hardware.hat import LED_PIN
from robot_agent.robot import Robot

from . import picture
from .hat import SimulatedHat
from .room import NOSE

VISITOR_RADIUS = 10
PRESS_SECONDS = {"short": 0.2, "long": LONG_SECONDS + 0.2}


class Controls:
    """The `simulate` command, the `simulation` state and the camera's pictures."""

    def __init__(self, robot: Robot, world: SimulatedHat) -> None:
        self._robot = robot
        self._world = world
        self._furniture = list(world.room.obstacles)
        robot.command(
            "simulate",
            self._change,
            press=Choice(*PRESS_SECONDS, default=None),
            x=Number(0, world.room.width, default=None),
            y=Number(0, world.room.depth, default=None),
            heading=Number(-360, 360, default=None),
            obstacle=Number(0, 300, default=None),
            volts=Number(0, 8.4, default=None),
            charging=Flag(default=None),
            bus_errors=Number(0, 1, default=None),
            sonar_broken=Flag(default=None),
        )

    async def run(self) -> None:
        world = self._world
        while True:
            world.advance()
            angles = {"pan": world.pan, "tilt": world.tilt, "steering": world.steering}
            pose = {key: round(value) for key, value in (vars(world.pose) | angles).items()}
            led = world.levels.get(LED_PIN, False)
            self._robot.update(simulation={"pose": pose | {"led": led}, "room": asdict(world.room)})
            await asyncio.sleep(0.2)

    async def film(self) -> AsyncGenerator[bytes]:
        world = self._world
        while True:
            yield picture.draw(world.room, world.pose, world.pan, world.tilt)
            await asyncio.sleep(0.2)

    async def _change(self, press: str | None, obstacle: float | None, **changes: Any) -> None:
        world = self._world
        world.advance()

        def given(*names: str) -> dict[str, Any]:
            return {name: changes[name] for name in names if changes[name] is not None}

        world.pose = replace(world.pose, **given("x", "y", "heading"))
        world.cells = replace(world.cells, **given("volts", "charging"))
        vars(world).update(given("bus_errors", "sonar_broken"))
        if obstacle is not None:
            x, y = world.pose.point(NOSE + obstacle + VISITOR_RADIUS)
            visitors = [(round(x), round(y), VISITOR_RADIUS)] if obstacle else []
            world.room.obstacles = [*self._furniture, *visitors]
        if press:
            world.pressed = True
            await asyncio.sleep(PRESS_SECONDS[press])
            world.pressed = False
            await asyncio.sleep(0.1)  # long enough for the release to be noticed
