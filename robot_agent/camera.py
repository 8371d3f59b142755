"""The camera: off until an adult allows it, and on only while somebody is looking."""

import asyncio
from base64 import b64encode
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import aclosing, contextmanager

from .commands import CommandError, FailedError, RefusedError
from .robot import Robot

FRAME_TIMEOUT_SECONDS = 8

Film = Callable[[], AsyncGenerator[bytes]]


class Camera:
    """Shares one stream of frames between photographs and live viewers."""

    def __init__(self, robot: Robot, film: Film) -> None:
        self._robot = robot
        self._film = film
        self._viewers = 0
        self._wanted = asyncio.Event()
        self._waiting: list[asyncio.Future[bytes]] = []
        self._was_allowed: bool = robot.state["camera_allowed"]
        robot.update(filming=False)
        robot.command("photograph", self._photograph)
        robot.command("snapshot", self._snapshot)
        robot.on("state", self._mind_permission)
        robot.on("connected", self._clear_forbidden_still)

    async def run(self) -> None:
        while True:
            await self._wanted.wait()
            self._robot.update(filming=True)
            try:
                await self._share_frames()
            except OSError as error:
                reason = str(error) or "The camera gave no picture in time"
                self._robot.report("camera", reason)
                self._turn_away(FailedError(reason, "camera"))
            finally:
                self._robot.update(filming=False)

    @contextmanager
    def viewing(self) -> Iterator[None]:
        """Keep the camera on between frames."""
        self._viewers += 1
        try:
            yield
        finally:
            self._viewers -= 1
            if not self._viewers:
                self._wanted.clear()

    async def frame(self) -> bytes:
        """The next picture, as a JPEG."""
        if not self._robot.state["camera_allowed"]:
            raise _not_allowed()
        with self.viewing():
            waiter: asyncio.Future[bytes] = asyncio.Future()
            self._waiting.append(waiter)
            self._wanted.set()
            return await waiter

    async def _share_frames(self) -> None:
        async with aclosing(self._film()) as frames:
            while self._wanted.is_set():
                async with asyncio.timeout(FRAME_TIMEOUT_SECONDS):
                    frame = await anext(frames)
                self._robot.report("camera")
                for waiter in self._take_waiters():
                    waiter.set_result(frame)

    def _take_waiters(self) -> list[asyncio.Future[bytes]]:
        waiting, self._waiting = self._waiting, []
        return [waiter for waiter in waiting if not waiter.done()]

    def _turn_away(self, error: CommandError) -> None:
        self._wanted.clear()
        for waiter in self._take_waiters():
            waiter.set_exception(error)

    def _mind_permission(self) -> None:
        was_allowed, self._was_allowed = self._was_allowed, self._robot.state["camera_allowed"]
        if was_allowed and not self._was_allowed:
            self._turn_away(_not_allowed())
            self._clear_forbidden_still()

    def _clear_forbidden_still(self) -> None:
        """Home Assistant keeps the last one, which may be from before the robot restarted."""
        if not self._robot.state["camera_allowed"]:
            self._robot.signal("publish", "camera", b"")

    async def _photograph(self) -> dict[str, str]:
        return {"jpeg": b64encode(await self.frame()).decode()}

    async def _snapshot(self) -> None:
        self._robot.signal("publish", "camera", await self.frame())


def _not_allowed() -> RefusedError:
    return RefusedError("An adult has not allowed the camera", "camera_not_allowed")
