"""The simulated robot's microphone and speaker: a quiet room with an echo, in real time."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from wyoming.event import Event, async_read_event, async_write_event

from robot_agent.clock import now

from .audio import (
    FRAME_SAMPLES,
    FULL_SCALE,
    RATE,
    SPEAKER_RATE,
    Audio,
    Kind,
    Track,
    to_audio,
)
from .echo import Playback
from .link import encode
from .room import SOCKET_NAME, Heard, Played


@dataclass(frozen=True)
class Acoustics:
    """How the robot hears itself. The defaults are guesses at a small robot in a bedroom."""

    echo_db: float = -12
    delay: float = 0.03
    jitter: float = 0.005
    """A sound card starts each sound after a slightly different delay."""
    overdrive: float = 1
    """A small loudspeaker flattens the peaks. At 2 it rattles."""
    noise_db: float = -66
    seed: int = 0


class SimulatedRoom:
    """Both a `Microphone` and an `Output`. Other processes join it through `Room`."""

    def __init__(self, acoustics: Acoustics | None = None) -> None:
        self.listeners: set[Callable[[Played], None]] = set()
        self._acoustics = acoustics = acoustics or Acoustics()
        self._random = np.random.default_rng(acoustics.seed)
        self._response = self._impulse_response()
        self._reverberating: NDArray[np.floating] = np.zeros(len(self._response) - 1)
        self._voices = Track()
        self._playback = Playback()
        self._kind: Kind = "speech"
        self._written: list[Audio] = []
        self._started = self._ends = self._delay = 0.0

    async def say(self, audio: Audio) -> Heard:
        """Have someone make this sound, and return when it is over."""
        self._voices.forget(now() - 2)
        ended = self._voices.add(audio, now())
        await asyncio.sleep(ended - now())
        return Heard(ended - len(audio) / RATE, ended)

    async def frames(self) -> AsyncGenerator[Audio]:
        until = round(now() * RATE)
        noise = FULL_SCALE * 10 ** (self._acoustics.noise_db / 20)
        while True:
            until += FRAME_SAMPLES
            await asyncio.sleep(until / RATE - now())
            heard = self._voices.take(until / RATE) + self._echo(until / RATE)
            yield to_audio(heard + self._random.normal(0, noise, FRAME_SAMPLES))

    async def open(self, kind: Kind) -> None:
        self._kind = kind
        self._delay = self._acoustics.delay + self._random.uniform(0, self._acoustics.jitter)

    def write(self, audio: Audio) -> None:
        if not self._written:
            self._started = now()
        self._written.append(audio)
        self._ends = max(self._ends, now()) + len(audio) / SPEAKER_RATE
        self._playback.add(audio, self._delay)

    async def drain(self) -> None:
        await asyncio.sleep(self._ends - now())

    def close(self) -> None:
        if not self._written:
            return
        audio = np.concatenate(self._written)
        unplayed = round(max(0, self._ends - now()) * SPEAKER_RATE)
        self._ends = min(self._ends, now())
        self._written = []
        self._playback.stop(self._delay)
        played = Played(self._started, self._ends, audio[: len(audio) - unplayed], self._kind)
        for listener in self.listeners:
            listener(played)

    async def serve(self, state_dir: Path, press: Callable[[], None]) -> None:
        """Let other processes on this machine speak and listen here."""
        visitors: set[asyncio.StreamWriter] = set()

        async def visit(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            def tell(played: Played) -> None:
                writer.write(encode(played.event()))

            visitors.add(writer)
            self.listeners.add(tell)
            with suppress(OSError, EOFError):
                await async_write_event(Event("welcome"), writer)
                while event := await async_read_event(reader):
                    if event.data.get("press"):
                        press()
                    heard = await self.say(np.frombuffer(event.payload or b"", np.int16))
                    await async_write_event(Event("heard", vars(heard)), writer)
            self.listeners.discard(tell)
            visitors.discard(writer)
            writer.close()

        server = await asyncio.start_unix_server(visit, state_dir / SOCKET_NAME)
        try:
            await asyncio.Event().wait()
        finally:
            server.close()
            for writer in visitors:
                writer.close()

    def _impulse_response(self) -> NDArray[np.floating]:
        """The direct sound, then reflections that die away as in a furnished room."""
        time = np.arange(RATE // 4) / RATE
        response: NDArray[np.floating] = (
            0.03 * self._random.normal(size=len(time)) * np.exp(-time / 0.05)
        )
        response[0] = 1
        return response * float(10 ** (self._acoustics.echo_db / 20) / np.linalg.norm(response))

    def _echo(self, until: float) -> NDArray[np.floating]:
        played = self._playback.track.take(until)
        if not played.any() and not self._reverberating.any():
            return np.zeros(FRAME_SAMPLES)
        limit = FULL_SCALE / self._acoustics.overdrive
        echo = np.convolve(limit * np.tanh(played / limit), self._response)
        echo[: len(self._reverberating)] += self._reverberating
        self._reverberating = echo[FRAME_SAMPLES:]
        return echo[:FRAME_SAMPLES]
