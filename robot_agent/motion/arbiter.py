"""Decides who moves: stop, then safety, then commands, then the robot's own ideas."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Flag, IntEnum, auto
from typing import Any, TypeVar

from robot_agent.commands import CommandError, RefusedError, StoppedError

_T = TypeVar("_T")


class Part(Flag):
    """What a movement needs to itself."""

    HEAD = auto()
    WHEELS = auto()
    SOUND = auto()
    ALL = HEAD | WHEELS | SOUND


class Rank(IntEnum):
    """Who is asking. Stop and safety outrank all of these, and only ever interrupt."""

    IDLE = auto()
    POSE = auto()
    COMMAND = auto()


@dataclass
class _Claim:
    rank: Rank
    parts: Part
    task: asyncio.Task[Any]
    ended_by: CommandError | None = None

    def end(self, error: CommandError) -> None:
        if self.ended_by is None:
            self.ended_by = error
            self.task.cancel()


class Arbiter:
    """Gives each part to one movement at a time. Among equals, the newest wins."""

    def __init__(self) -> None:
        self._claims: list[_Claim] = []

    def is_busy(self, parts: Part) -> bool:
        return any(claim.parts & parts for claim in self._claims)

    def interrupt(self, parts: Part, error: CommandError, up_to: Rank = Rank.COMMAND) -> None:
        for claim in self._claims:
            if claim.parts & parts and claim.rank <= up_to:
                claim.end(error)

    async def run(self, rank: Rank, parts: Part, move: Callable[[], Awaitable[_T]]) -> _T:
        """Carry out a movement, or raise why it could not start or finish."""
        rivals = [claim for claim in self._claims if claim.parts & parts]
        if any(rival.rank > rank and not rival.ended_by for rival in rivals):
            raise RefusedError("Something more important is moving")
        self.interrupt(parts, StoppedError("A newer command took over", "replaced"))

        async def take_over() -> _T:
            # A rival's last act is to stop the motors, which must not undo our first.
            if rivals:
                await asyncio.wait([rival.task for rival in rivals])
            return await move()

        task = asyncio.create_task(take_over())
        claim = _Claim(rank, parts, task)
        self._claims.append(claim)
        try:
            return await task
        except asyncio.CancelledError:
            caller = asyncio.current_task()
            if claim.ended_by is None or (caller and caller.cancelling()):
                raise
            raise claim.ended_by from None
        finally:
            self._claims.remove(claim)
