"""The commands that move the robot."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
import math
from typing import Any

from robot_agent import clock
from robot_agent.commands import (
    Argument,
    Choice,
    Flag,
    Handler,
    Number,
    RefusedError,
    Steps,
    StoppedError,
)
from robot_agent.hardware.car import Car
from robot_agent.hardware.servo import PAN, STEERING, TILT
from robot_agent.robot import Robot
from robot_agent.sounds import SOUNDS, play

from .arbiter import Arbiter, Part, Rank
from .head import DIRECTIONS, EMOTES, Head
from .journeys import FULL_LOCK, PATTERNS, Journeys
from .wheels import MAX_REVERSE_SECONDS, MAX_SECONDS, MAX_SPEED, Wheels, halted

MAX_STEPS = 12
MAX_WANDER_SECONDS = 300
USUAL_DRIVE_SECONDS = 1
# Which way the motors turn, and the steering.
DRIVES = {"forward": (1, 0), "backward": (-1, 0), "left": (1, -FULL_LOCK), "right": (1, FULL_LOCK)}

_POSITION: dict[str, Argument] = {
    "pan": Number(*PAN, default=None),
    "tilt": Number(*TILT, default=None),
}
_LEG: dict[str, Argument] = {
    "speed": Number(-MAX_SPEED, MAX_SPEED, default=None),
    "steering": Number(*STEERING, default=None),
}
_STEP: dict[str, Argument] = {
    "emote": Choice(*EMOTES, default=None),
    **_POSITION,
    "sound": Choice(*SOUNDS, default=None),
    **_LEG,
    "seconds": Number(0.1, MAX_SECONDS, default=None),
}


def _bad_arguments(complaint: str) -> RefusedError:
    return RefusedError(f"Bad arguments: {complaint}", "bad_arguments")


def _check_performance(steps: list[dict[str, Any]]) -> None:
    """All its steps together get what one drive gets."""
    if any(step["emote"] and (step["pan"], step["tilt"]) != (None, None) for step in steps):
        raise _bad_arguments("an emote moves the head, so give pan and tilt a step of their own")
    legs = [(step["speed"], step["seconds"] or USUAL_DRIVE_SECONDS) for step in steps]
    if math.fsum(seconds for speed, seconds in legs if speed and speed < 0) > MAX_REVERSE_SECONDS:
        raise _bad_arguments(f"a performance reverses for {MAX_REVERSE_SECONDS} s at most, in all")
    if math.fsum(seconds for speed, seconds in legs if speed) > MAX_SECONDS:
        raise _bad_arguments(f"a performance drives for {MAX_SECONDS} s at most, in all")


class Moves:
    """Turns commands into movements, each under the arbiter."""

    def __init__(
        self, robot: Robot, car: Car, arbiter: Arbiter, wheels: Wheels, journeys: Journeys
    ) -> None:
        self.moved_at = clock.now()
        self._robot = robot
        self._car = car
        self._arbiter = arbiter
        self._head = Head(car)
        self._wheels = wheels
        self._journeys = journeys
        self._journeys_under_way = 0
        self._unfinished_look: dict[str, float] = {}
        robot.update(pan=0, tilt=0, steering=0, emote="idle", driving=False)
        robot.on("hush", partial(self.halt, StoppedError("Quiet began", "quiet")))
        robot.on("state", self._mind_the_rules)
        self._offer_expression()
        self._offer_driving()

    def halt(self, error: StoppedError | None = None) -> None:
        """Stop everything now."""
        self.moved_at = clock.now()
        self._unfinished_look = {}
        self._arbiter.interrupt(Part.ALL, error or StoppedError("Told to stop", "stopped"))
        with suppress(OSError):  # the HAT's fault is reported, and mended by a reset
            self._wheels.stop()

    def _offer_expression(self) -> None:
        self._robot.command(
            "look",
            self._look,
            **_POSITION,
            direction=Choice(*DIRECTIONS, default=None),
            seconds=Number(0.1, 20, default=None),
        )
        self._offer("emote", Part.HEAD, self._emote, emote=Choice(*EMOTES))
        sound = Choice(*SOUNDS, default="chime")
        self._offer("play_sound", Part.SOUND, partial(play, self._robot), sound=sound)
        steps = Steps(MAX_STEPS, _STEP)
        self._robot.command("perform", self._perform, steps=steps, rehearse=Flag(default=False))

    def _offer_driving(self) -> None:
        command = self._robot.command
        command("stop", self._stop)
        command(
            "drive",
            self._drive,
            **_LEG,
            seconds=Number(0.1, MAX_SECONDS, default=USUAL_DRIVE_SECONDS),
            direction=Choice(*DRIVES, default=None),
        )
        speed = Number(1, MAX_SPEED, default=None)
        command("drive_pattern", self._pattern, pattern=Choice(*PATTERNS), speed=speed)
        seconds = Number(1, MAX_WANDER_SECONDS, default=30)
        command("wander", self._wander, seconds=seconds, narrate=Flag(default=False))
        command("scan", partial(self._scan, face=False))
        command("face_nearest", partial(self._scan, face=True))
        self._offer("steer", Part.WHEELS, self._steer, angle=Number(*STEERING))

    def _offer(self, name: str, parts: Part, move: Handler, **arguments: Argument) -> None:
        self._robot.command(
            name, lambda **given: self._move(parts, partial(move, **given)), **arguments
        )

    async def _move(self, parts: Part, move: Callable[[], Awaitable[Any]]) -> Any:
        car = self._car
        try:
            return await self._arbiter.run(Rank.COMMAND, parts, move)
        finally:
            self.moved_at = clock.now()
            if Part.HEAD in parts:
                self._robot.update(pan=round(car.pan.angle), tilt=round(car.tilt.angle))
            self._robot.update(steering=round(car.steering.angle))

    async def _journey(self, move: Callable[[], Awaitable[Any]], parts: Part = Part.WHEELS) -> Any:
        self._wheels.check()
        self._journeys_under_way += 1
        self._robot.update(driving=True)
        runs = self._wheels.runs
        try:
            return await self._move(parts, move)
        except RefusedError as error:
            if self._wheels.runs == runs:
                raise
            raise StoppedError(error.reason, error.code) from None
        finally:
            self._journeys_under_way -= 1
            self._robot.update(driving=self._journeys_under_way > 0)

    def _mind_the_rules(self) -> None:
        """A withdrawn permission or a charger ends a journey at once, not at its next tick."""
        if self._journeys_under_way and (code := self._wheels.objection()):
            self._arbiter.interrupt(Part.WHEELS, halted(code))

    async def _stop(self) -> None:
        self.halt()
        if self._car.hat.fault:
            raise self._car.hat.fault

    async def _look(
        self, direction: str | None, seconds: float | None, **position: float | None
    ) -> None:
        goal = dict(zip(_POSITION, DIRECTIONS[direction], strict=True)) if direction else {}
        given = {axis: angle for axis, angle in position.items() if angle is not None}
        if not (goal or given):
            raise _bad_arguments("give pan, tilt or direction")
        # A scene sets Pan and Tilt in two commands, and the second must not cancel the first.
        self._unfinished_look = look = self._unfinished_look | goal | given
        try:
            await self._move(Part.HEAD, partial(self._head.look, seconds=seconds, **look))
        finally:
            if self._unfinished_look is look:
                self._unfinished_look = {}

    async def _emote(self, emote: str) -> None:
        self._robot.update(emote=emote)
        await self._head.emote(emote)

    async def _steer(self, angle: float) -> None:
        self._car.steering.turn(angle)

    async def _drive(
        self, speed: float | None, steering: float | None, seconds: float, direction: str | None
    ) -> None:
        if direction:
            sign, lock = DRIVES[direction]
            speed = sign * abs(self._robot.state["speed"] if speed is None else speed)
            steering = lock if steering is None else steering
        if speed is None:
            raise _bad_arguments("give speed or direction")
        await self._journey(partial(self._journeys.drive, speed, steering or 0, seconds))

    async def _pattern(self, pattern: str, speed: float | None) -> None:
        speed = speed or self._robot.state["speed"]
        await self._journey(partial(self._journeys.pattern, pattern, speed))

    async def _wander(self, *, seconds: float, narrate: bool) -> None:
        def meets(what: str) -> None:
            if narrate:
                self._robot.emit("wandering", meets=what)

        async def wander() -> None:
            meets("start")
            await self._journeys.wander(seconds, meets)
            meets("end")

        await self._journey(wander)

    async def _scan(self, *, face: bool) -> Any:
        sweep = not (self._wheels.objection() or self._robot.settings.on_blocks)

        async def scan() -> dict[str, Any]:
            readings = await self._journeys.scan(sweep=sweep)
            nearest = min(readings, key=lambda reading: reading["distance"])
            if face:
                await self._head.look(nearest["bearing"], 5)
            return {"readings": readings, "nearest": nearest, "swept": len(readings) > 1}

        return await (self._journey if sweep else self._move)(
            move=scan, parts=Part.WHEELS | Part.HEAD if face else Part.WHEELS
        )

    async def _perform(self, steps: list[dict[str, Any]], *, rehearse: bool) -> None:
        """A rehearsal is for a caller that sends the steps one by one, to speak between them."""

        async def perform() -> None:
            for step in steps:
                await self._act(**step)

        _check_performance(steps)
        if rehearse:
            return
        if any(step["speed"] for step in steps):
            await self._journey(perform, Part.ALL)
        elif any(step["steering"] is not None for step in steps):
            await self._move(Part.ALL, perform)
        else:
            await self._move(Part.HEAD | Part.SOUND, perform)

    async def _act(self, *, seconds: float | None, **step: Any) -> None:
        """One step of a performance, with all its parts at once."""
        try:
            async with asyncio.TaskGroup() as together:
                together.create_task(asyncio.sleep(seconds or 0))
                if step["emote"]:
                    together.create_task(self._emote(step["emote"]))
                elif step["pan"] is not None or step["tilt"] is not None:
                    together.create_task(self._head.look(step["pan"], step["tilt"], seconds))
                if step["sound"]:
                    together.create_task(play(self._robot, step["sound"]))
                if step["speed"]:
                    # In this very task, so that an interruption reaches the motors first.
                    await self._journeys.drive(
                        step["speed"], step["steering"] or 0, seconds or USUAL_DRIVE_SECONDS
                    )
                elif step["steering"] is not None:
                    await self._steer(step["steering"])
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
