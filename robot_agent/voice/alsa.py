"""The microphone and speaker of a real robot, through arecord and aplay."""

import asyncio
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncGenerator
from contextlib import suppress

import numpy as np

from .audio import FRAME_BYTES, RATE, SPEAKER_RATE, Audio, DeviceError, Kind

FORMAT = ("--quiet", "--file-type=raw", "--format=S16_LE", "--channels=1", "--period-time=20000")
STALLED_SECONDS = 3


async def _start(program: str, *arguments: str) -> Process:
    try:
        return await asyncio.create_subprocess_exec(
            program, *FORMAT, *arguments, stdin=PIPE, stdout=PIPE, stderr=PIPE
        )
    except OSError as err:
        raise DeviceError(f"Cannot run {program}. Install alsa-utils. ({err.strerror})") from err


def _kill(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()


async def _last_words(process: Process) -> str:
    _, complaints = await process.communicate()
    lines = complaints.decode(errors="replace").strip().splitlines()
    return lines[-1] if lines else "it gave no reason"


class AlsaMicrophone:
    """Records in another process, so that a busy moment here loses no samples."""

    def __init__(self, device: str) -> None:
        self._device = device

    async def frames(self) -> AsyncGenerator[Audio]:
        process = await _start("arecord", f"--device={self._device}", f"--rate={RATE}")
        assert process.stdout  # noqa: S101 - it was started with a pipe
        try:
            while True:
                async with asyncio.timeout(STALLED_SECONDS):
                    frame = await process.stdout.readexactly(FRAME_BYTES)
                yield np.frombuffer(frame, np.int16)
        except TimeoutError as err:
            raise DeviceError(f"The microphone {self._device} sends no sound") from err
        except asyncio.IncompleteReadError as err:
            reason = await _last_words(process)
            raise DeviceError(f"The microphone {self._device} stopped: {reason}") from err
        finally:
            _kill(process)
            await process.communicate()


class AlsaOutput:
    """Gives each sound an aplay of its own, since killing that leaves nothing in any buffer."""

    def __init__(self, device: str) -> None:
        self._device = device
        self._player: Process | None = None
        self._spare: Process | None = None
        self._used = asyncio.Event()
        self._ready = asyncio.Event()
        self._fault = ""

    async def run(self) -> None:
        """Keep a player waiting, because starting one would delay the first sound of a reply."""
        while True:
            try:
                self._spare = player = await _start(
                    "aplay",
                    f"--device={self._device}",
                    f"--rate={SPEAKER_RATE}",
                    "--buffer-time=200000",
                    "--start-delay=1",
                )
            except DeviceError as err:
                self._fault = str(err)
                self._ready.set()
                return
            self._ready.set()
            try:
                await self._used.wait()
            finally:
                self._used.clear()
                _kill(player)
                await player.wait()

    async def open(self, kind: Kind) -> None:
        await self._ready.wait()
        if self._spare and self._spare.returncode is not None:
            # It found no speaker, but one may have been plugged in since.
            self._replace()
            await self._ready.wait()
        if not self._spare:
            raise DeviceError(self._fault)
        self._player = self._spare

    def write(self, audio: Audio) -> None:
        if self._player and (pipe := self._player.stdin) and not pipe.is_closing():
            pipe.write(audio.tobytes())

    async def drain(self) -> None:
        if (player := self._player) and player.stdin:
            player.stdin.close()
            if await player.wait():
                raise DeviceError(f"The speaker {self._device} failed: {await _last_words(player)}")

    def close(self) -> None:
        if self._player:
            _kill(self._player)
            self._player = None
            self._replace()

    def _replace(self) -> None:
        self._ready.clear()
        self._used.set()
