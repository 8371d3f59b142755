"""What the robot does of its own accord: gazing about, and showing that it is listening."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from random import Random

from robot_agent import clock
from robot_agent.commands import Choice, CommandError, StoppedError
from robot_agent.hardware.car import Car
from robot_agent.robot import Activity, Robot

from .arbiter import Arbiter, Part, Rank
from .head import Head
from .moves import Moves
from .wheels import LOW_BATTERY

HOLD_SECONDS = 30  # a pose that somebody asked for stays this long
# The fewest and most seconds between glances, and how far the gaze lifts.
MOODS = {
    "excited": (5, 12, 10),
    "playful": (6, 15, 5),
    "mischievous": (6, 14, 8),
    "curious": (8, 18, 5),
    "alert": (5, 10, 0),
    "content": (10, 25, 0),
    "calm": (15, 30, 0),
    "peaceful": (15, 30, -5),
    "contemplative": (12, 28, -5),
    "sleepy": (30, 60, -12),
    "bored": (20, 40, -10),
}
POSES = {"listening": (0, 20, 0.5), "thinking": (-15, 26, 0.9), "speaking": (0, 14, 0.6)}


class Life:
    """Movement that nobody asked for. None of it happens in quiet or sleep hours."""

    def __init__(
        self, robot: Robot, car: Car, arbiter: Arbiter, moves: Moves, random: Random
    ) -> None:
        self._robot = robot
        self._head = Head(car)
        self._arbiter = arbiter
        self._moves = moves
        self._random = random
        self._gestures: set[asyncio.Task[None]] = set()
        robot.update(mood="content")
        robot.command("mood", self._set_mood, mood=Choice(*MOODS))
        robot.on("activity", self._pose)
        robot.on("event", self._notice)
        robot.on("rest", self._settle)

    async def run(self) -> None:
        random = self._random
        while True:
            soonest, latest, lift = MOODS[self._robot.state["mood"]]
            await asyncio.sleep(random.uniform(soonest, latest))
            if self._is_at_leisure() and clock.now() - self._moves.moved_at > HOLD_SECONDS:
                pan, tilt = random.uniform(-55, 55), random.uniform(-5, 25) + lift
                await self._gesture(
                    Rank.IDLE, partial(self._head.look, pan, tilt, random.uniform(3.5, 7))
                )

    async def _set_mood(self, mood: str) -> None:
        self._robot.update(mood=mood)

    def _is_at_leisure(self) -> bool:
        state = self._robot.state
        return (
            state["idle_gaze"]
            and self._robot.activity == "idle"
            and not self._arbiter.is_busy(Part.WHEELS)
            and (state.get("battery") or 100) > LOW_BATTERY
        )

    def _pose(self, activity: Activity) -> None:
        if activity in POSES:
            self._begin(Rank.POSE, partial(self._head.look, *POSES[activity]))

    def _notice(self, event: dict[str, object]) -> None:
        if event["event"] == "approach" and self._is_at_leisure():
            self._begin(Rank.IDLE, partial(self._head.look, 0, 25, 0.9))

    def _settle(self) -> None:
        if self._robot.rest.still:
            self._arbiter.interrupt(Part.ALL, StoppedError("Time to rest"), up_to=Rank.POSE)

    def _begin(self, rank: Rank, move: Callable[[], Awaitable[None]]) -> None:
        task = asyncio.create_task(self._gesture(rank, move))
        self._gestures.add(task)
        task.add_done_callback(self._gestures.discard)

    async def _gesture(self, rank: Rank, move: Callable[[], Awaitable[None]]) -> None:
        # Giving way is what a gesture is for, and a bus fault is reported elsewhere.
        with suppress(CommandError, OSError):
            if not self._robot.rest.still:
                await self._arbiter.run(rank, Part.HEAD, move)
