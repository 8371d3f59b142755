"""Plays one sound at a time, at the right volume, and can always be stopped."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Self

import numpy as np
import soxr

from robot_agent.clock import now
from robot_agent.robot import Robot

from .audio import SPEAKER_RATE, Audio, DeviceError, Kind, Output, to_audio
from .echo import Echo

DEFAULT_VOLUME = 80
ASLEEP_GAIN = 0.4
LONGEST_SECONDS = 600
# A model may stop mid-reply to use a tool.
STALLED_SECONDS = 20
AHEAD_SECONDS = 1.0
DRAIN_SECONDS = AHEAD_SECONDS + 2
PIECE_BYTES = 8192


class Sound:
    """Mono 16-bit audio that may still be arriving while it plays."""

    def __init__(self, rate: int, kind: Kind) -> None:
        self.rate = rate
        self.kind = kind
        self._pieces: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._space = 2 * rate * LONGEST_SECONDS

    @classmethod
    def tone(cls, pcm: bytes, rate: int) -> Self:
        """One of the robot's own sounds, whole."""
        sound = cls(rate, "tone")
        sound.add(pcm)
        sound.end()
        return sound

    def add(self, pcm: bytes) -> None:
        """Append audio, up to the longest that the robot plays."""
        pcm = pcm[: self._space]
        self._space -= len(pcm)
        for start in range(0, len(pcm), PIECE_BYTES):
            self._pieces.put_nowait(pcm[start : start + PIECE_BYTES])

    def end(self) -> None:
        """Say that no more will come."""
        self._pieces.put_nowait(None)

    async def pieces(self) -> AsyncIterator[Audio]:
        """The audio at the speaker's rate. Raises TimeoutError if it stops arriving."""
        resampler = None
        if self.rate != SPEAKER_RATE:
            resampler = soxr.ResampleStream(self.rate, SPEAKER_RATE, 1, "int16")
        # Home Assistant cuts its stream anywhere, even inside a sample.
        odd_byte = b""
        while True:
            async with asyncio.timeout(STALLED_SECONDS):
                piece = await self._pieces.get()
            pcm = odd_byte + (piece or b"")
            audio = np.frombuffer(pcm, np.int16, len(pcm) // 2)
            odd_byte = pcm[audio.nbytes :]
            if resampler:
                audio = resampler.resample_chunk(audio, last=piece is None)
            if len(audio):
                yield audio
            if piece is None:
                return


class Speaker:
    """The one way to the loudspeaker. Its amplifier is on only while something plays."""

    def __init__(self, robot: Robot, output: Output, echo: Echo) -> None:
        self.volume: float = DEFAULT_VOLUME
        self._robot = robot
        self._output = output
        self._echo = echo
        self._playing: asyncio.Task[None] | None = None

    def start(self, sound: Sound, played: Callable[[], None] | None = None) -> asyncio.Task[None]:
        """Play this instead of anything else. `played` is called unless it gets stopped."""
        self.stop()
        self._playing = asyncio.create_task(self._play(sound, played))
        return self._playing

    def stop(self) -> bool:
        """Fall silent now, and say whether anything was playing."""
        if not self._playing:
            return False
        self._playing.cancel()
        self._close()
        return True

    async def play(self, pcm: bytes, rate: int) -> None:
        """Play one of the body's sounds when the speaker is free."""
        while self._playing:
            await asyncio.wait([self._playing])
        playing = self.start(Sound.tone(pcm, rate))
        try:
            await asyncio.wait([playing])
        finally:
            if self._playing is playing:
                self.stop()

    async def _play(self, sound: Sound, played: Callable[[], None] | None) -> None:
        try:
            await self._write(sound)
            async with asyncio.timeout(DRAIN_SECONDS):
                await self._output.drain()
        except DeviceError as err:
            self._robot.report("speaker", str(err))
        except TimeoutError:
            self._robot.report("speaker", "A sound stalled and was dropped")
        else:
            self._robot.report("speaker", None)
        self._close()
        if played:
            played()

    async def _write(self, sound: Sound) -> None:
        async with asyncio.timeout(DRAIN_SECONDS):
            await self._output.open(sound.kind)
        ends = 0.0
        async for piece in sound.pieces():
            audio = to_audio(piece * self._gain)
            self._output.write(audio)
            if not ends:
                self._robot.amplifier(True)  # noqa: FBT003
            self._echo.expect(audio)
            ends = max(ends, now()) + len(audio) / SPEAKER_RATE
            await asyncio.sleep(ends - now() - AHEAD_SECONDS)

    @property
    def _gain(self) -> float:
        # Squaring makes equal steps of the slider sound about equal.
        return (self.volume / 100) ** 2 * (ASLEEP_GAIN if self._robot.rest.asleep else 1)

    def _close(self) -> None:
        self._playing = None
        self._output.close()
        self._robot.amplifier(False)  # noqa: FBT003
        self._echo.stop()
