"""The shapes that audio takes inside the robot, and what a sound device must do."""

from collections.abc import AsyncGenerator
import math
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
FRAMES_PER_SECOND = 50
FRAME_SAMPLES = RATE // FRAMES_PER_SECOND
FRAME_BYTES = 2 * FRAME_SAMPLES
# Home Assistant sends every reply at this rate, so speech needs no resampling on its way out.
SPEAKER_RATE = 22_050
FULL_SCALE = 32_768

Audio = NDArray[np.int16]
Kind = Literal["speech", "tone"]


class DeviceError(Exception):
    """The microphone or the speaker does not work."""


class Microphone(Protocol):
    """A source of sound."""

    def frames(self) -> AsyncGenerator[Audio]:
        """Record until closed. Raises DeviceError."""


class Output(Protocol):
    """A loudspeaker that plays one sound at a time."""

    async def open(self, kind: Kind) -> None:
        """Get ready for a sound. Raises DeviceError."""

    def write(self, audio: Audio) -> None:
        """Play this after what was written before."""

    async def drain(self) -> None:
        """Wait until everything written has been heard. Raises DeviceError."""

    def close(self) -> None:
        """Fall silent at once."""


def frames_in(seconds: float) -> int:
    """How many microphone frames last this long."""
    return round(seconds * FRAMES_PER_SECOND)


def to_audio(samples: NDArray[np.floating]) -> Audio:
    """Round to 16 bits, clipping what is too loud."""
    audio: Audio = np.clip(np.rint(samples), -FULL_SCALE, FULL_SCALE - 1).astype(np.int16)
    return audio


def power(audio: Audio) -> float:
    """The mean square, where full scale is 1."""
    return float(np.square(audio / FULL_SCALE).mean())


def decibels(mean_square: float) -> float:
    """A power in dBFS, with digital silence at -100."""
    return 10 * math.log10(max(mean_square, 1e-10))


class Track:
    """Audio laid out on the clock at the microphone's rate, to be taken as that time passes."""

    def __init__(self) -> None:
        self._samples: Audio = np.zeros(0, np.int16)
        self._first = 0

    def add(self, audio: Audio, not_before: float = 0) -> float:
        """Append audio, after a silence if it is due later. Returns the time when it ends."""
        due = round(not_before * RATE)
        if not len(self._samples):
            self._first = max(self._first, due)
        gap = np.zeros(max(0, due - self._first - len(self._samples)), np.int16)
        self._samples = np.concatenate([self._samples, gap, audio])
        return (self._first + len(self._samples)) / RATE

    def cut(self, at: float) -> None:
        """Drop whatever comes after this time."""
        self._samples = self._samples[: max(0, round(at * RATE) - self._first)]

    def forget(self, before: float) -> None:
        """Drop whatever comes before this time."""
        count = min(len(self._samples), max(0, round(before * RATE) - self._first))
        self._samples = self._samples[count:]
        self._first += count

    def take(self, until: float) -> Audio:
        """The frame that ends at this time."""
        frame = np.zeros(FRAME_SAMPLES, np.int16)
        self.forget(until - 1 / FRAMES_PER_SECOND)
        silent = min(FRAME_SAMPLES, max(0, self._first - round(until * RATE) + FRAME_SAMPLES))
        part = self._samples[: FRAME_SAMPLES - silent]
        frame[silent : silent + len(part)] = part
        return frame
