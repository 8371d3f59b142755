"""Speak to a simulated robot and hear it answer, from another process on the same machine."""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn, Self

import numpy as np
from wyoming.event import Event, async_read_event, async_write_event

from .audio import RATE, SPEAKER_RATE, Audio, Kind

SOCKET_NAME = "room.sock"


@dataclass(frozen=True)
class Heard:
    """When the first and last samples reached the microphone, by `time.monotonic`."""

    started: float
    ended: float


@dataclass(frozen=True)
class Played:
    """A sound that the speaker made, as far as it got. Times are by `time.monotonic`."""

    started: float
    ended: float
    audio: Audio
    kind: Kind
    rate: int = SPEAKER_RATE

    def event(self) -> Event:
        details = {"started": self.started, "ended": self.ended, "kind": self.kind}
        return Event("played", details, self.audio.tobytes())


async def read_audio(path: Path) -> Audio:
    """Any audio file, as the microphone would hear it."""
    ffmpeg = await asyncio.create_subprocess_exec(
        *("ffmpeg", "-nostdin", "-v", "error", "-i", f"file:{path}"),
        *("-f", "s16le", "-ac", "1", "-ar", str(RATE), "-"),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    pcm, complaint = await ffmpeg.communicate()
    if ffmpeg.returncode:
        raise ValueError(f"Cannot read {path}: {complaint.decode(errors='replace').strip()}")
    return np.frombuffer(pcm, np.int16)


class Room:
    """The room of the simulated robot that runs with this state directory."""

    def __init__(self, state_dir: Path | str) -> None:
        self._socket = Path(state_dir) / SOCKET_NAME
        self._heard: asyncio.Queue[Heard | None] = asyncio.Queue()
        self._played: asyncio.Queue[Played | None] = asyncio.Queue()

    async def __aenter__(self) -> Self:
        reader, self._writer = await asyncio.open_unix_connection(self._socket)
        await async_read_event(reader)
        self._reading = asyncio.create_task(self._read(reader))
        return self

    async def __aexit__(self, *_: object) -> None:
        self._reading.cancel()
        self._writer.close()

    async def say(self, sound: Path | str | Audio, *, press: bool = False) -> Heard:
        """Play a file or 16 kHz samples in the room, and return once it has all been heard."""
        audio = sound if isinstance(sound, np.ndarray) else await read_audio(Path(sound))
        if audio.dtype != np.int16:
            raise ValueError(f"Samples must be int16, not {audio.dtype}")
        await async_write_event(Event("say", {"press": press}, audio.tobytes()), self._writer)
        return await self._heard.get() or self._gone()

    async def next_sound(self) -> Played:
        """The next sound that the robot made since this room was entered, once it is over."""
        return await self._played.get() or self._gone()

    def _gone(self) -> NoReturn:
        self._heard.put_nowait(None)
        self._played.put_nowait(None)
        raise ConnectionError("The simulated robot has stopped")

    async def _read(self, reader: asyncio.StreamReader) -> None:
        try:
            while event := await async_read_event(reader):
                if event.type == "heard":
                    self._heard.put_nowait(Heard(**event.data))
                else:
                    audio = np.frombuffer(event.payload or b"", np.int16)
                    self._played.put_nowait(Played(audio=audio, **event.data))
        finally:
            self._heard.put_nowait(None)
            self._played.put_nowait(None)
