"""One program of the household, which can be started, stopped and killed."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
import os
from pathlib import Path
import signal
import socket
import subprocess
import sys

HOST = "127.0.0.1"
START_SECONDS = 300
STOP_SECONDS = 20

_ports_given: set[int] = set()


class StageError(Exception):
    """A part of the household did not do what was asked."""


def free_port() -> int:
    """A loopback port that is free, and was not promised to a program yet to start."""
    while True:
        with socket.create_server((HOST, 0)) as probe:
            port: int = probe.getsockname()[1]
        if port not in _ports_given:
            _ports_given.add(port)
            return port


def program(name: str) -> str:
    """One of the project's commands. SPARK_PROGRAMS names the folder of another installation."""
    return str(Path(os.environ.get("SPARK_PROGRAMS") or Path(sys.executable).parent, name))


async def until[T](check: Callable[[], Awaitable[T | None]], what: str, seconds: float = 20) -> T:
    """The first true value that `check` gives."""
    deadline = asyncio.get_running_loop().time() + seconds
    while not (found := await check()):
        if asyncio.get_running_loop().time() > deadline:
            raise StageError(f"Waited {seconds:g} s for {what}")
        await asyncio.sleep(0.05)
    return found


class Process:
    """A server with a folder and a port of its own, both of which outlast a restart."""

    name: str

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.port = free_port()
        self.environment: dict[str, str] = {}
        self._child: subprocess.Popen[bytes] | None = None
        folder.mkdir(parents=True, exist_ok=True)

    def command(self) -> list[str]:
        raise NotImplementedError

    async def is_ready(self) -> bool:
        try:
            _, writer = await asyncio.open_connection(HOST, self.port)
        except OSError:
            return False
        writer.close()
        await writer.wait_closed()
        return True

    @property
    def pid(self) -> int | None:
        """The process id, while it runs."""
        return self._child.pid if self._child and self._child.poll() is None else None

    @property
    def log_file(self) -> Path:
        return self.folder / "output.log"

    @property
    def log(self) -> str:
        """All that the program has printed, over every start."""
        return self.log_file.read_text(errors="replace")

    async def start(self) -> None:
        """Start the program and wait until it serves."""
        self._spawn()
        await until(self._is_up, f"{self.name} to start; see {self.log_file}", START_SECONDS)

    async def stop(self) -> None:
        """Ask the program to end, and kill it if it will not."""
        if self._child is None:
            return
        self._child.terminate()
        with suppress(subprocess.TimeoutExpired):
            await asyncio.to_thread(self._child.wait, STOP_SECONDS)
        with suppress(ProcessLookupError):
            os.killpg(self._child.pid, signal.SIGKILL)
        self._child.wait()
        self._child = None

    async def kill(self) -> None:
        """`kill -9` the program alone, leaving any children of its own to notice."""
        if self._child is not None:
            self._child.kill()
            self._child.wait()
            self._child = None

    async def restart(self) -> None:
        await self.stop()
        await self.start()

    def _spawn(self) -> None:
        if self.pid:
            raise StageError(f"{self.name} is already running")
        with self.log_file.open("ab") as log:
            # Its own session keeps Ctrl-C from it, so that the household stops in order.
            # The death signal ends it even when its starter is killed.
            self._child = subprocess.Popen(
                ["setpriv", "--pdeathsig", "TERM", *self.command()],
                cwd=self.folder,
                env=os.environ | {"PYTHONUNBUFFERED": "1"} | self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )

    async def _is_up(self) -> bool:
        if not self.pid:
            raise StageError(f"{self.name} ended while starting:\n{self.log[-3000:]}")
        return await self.is_ready()
