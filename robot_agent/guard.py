"""The agent's end of the watchdog."""

import asyncio
from collections.abc import Sequence
import sys

from . import watchdog


class WatchdogGuard:
    """Keeps a watchdog process running, and tells it when the wheels turn."""

    def __init__(self) -> None:
        self.ready = asyncio.Event()
        self._pipe: asyncio.StreamWriter | None = None

    @property
    def alive(self) -> bool:
        return self._pipe is not None and not self._pipe.is_closing()

    def feed(self) -> None:
        self._say(watchdog.DRIVING)

    def stand_down(self) -> None:
        self._say(watchdog.STOPPED)

    async def run(self, arguments: Sequence[str]) -> None:
        """Run one watchdog, and raise if it ever ends."""
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", watchdog.__name__, *arguments),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            start_new_session=True,  # out of reach of a signal to the agent's process group
        )
        assert process.stdin and process.stdout  # noqa: S101, PT018 (both are pipes)
        try:
            if await process.stdout.readline() == watchdog.READY:
                self._pipe = process.stdin
                self.ready.set()
            raise ChildProcessError(f"The watchdog ended with status {await process.wait()}")
        finally:
            self._pipe = None
            self.ready.clear()
            process.stdin.close()
            await process.wait()

    def _say(self, word: bytes) -> None:
        if self._pipe and self.alive:
            self._pipe.write(word)
