"""What a home and a cheap microphone do to a voice, differently each time."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
import soxr

from stage.child_voice import HOUSEHOLD_SOUNDS, RATE, household_sound

from .clips import Clip

Wave = NDArray[np.float64]


class Rooms:
    """Puts clips in rooms, where the other clips may be talking in the background."""

    def __init__(self, clips: Sequence[Clip], rng: np.random.Generator) -> None:
        self._clips = clips
        self._rng = rng

    def heard(self, clip: Clip) -> Wave:
        """The clip as a voice detector would cut it out, which may be a little short."""
        rng = self._rng
        speech = soxr.resample(clip.audio / clip.audio.std(), RATE * rng.uniform(0.93, 1.07), RATE)
        before, after = rng.triangular(0.02, 0.3, 0.7), rng.triangular(-0.06, 0.1, 0.5)
        audio = np.pad(speech, (int(before * RATE), RATE))
        audio = self._echoing(audio)[: len(audio) - int((1 - after) * RATE)]
        return self._coloured(audio + self._background(len(audio)), decibels=3)

    def empty(self, seconds: float) -> Wave:
        """A room in which nobody speaks."""
        samples = int(seconds * RATE)
        return self._hiss(samples) + self._household(samples) * self._level(-20, 10)

    def _background(self, samples: int) -> Wave:
        kind = self._rng.random()
        if kind < 0.12:
            return self._hiss(samples) * self._level(30, 60)
        if kind < 0.58:
            return self._hiss(samples) * self._level(1, 24)
        other = self._household(samples) if kind < 0.8 else self._talk(samples)
        return other * self._level(6, 20) + self._hiss(samples) * self._level(15, 40)

    def _level(self, least_db_down: float, most_db_down: float) -> float:
        return 10 ** (-self._rng.uniform(least_db_down, most_db_down) / 20)

    def _hiss(self, samples: int) -> Wave:
        return self._coloured(self._rng.standard_normal(samples), 4, slope=self._rng.uniform(0, 6))

    def _household(self, samples: int) -> Wave:
        kind, seed = self._rng.choice(HOUSEHOLD_SOUNDS), int(self._rng.integers(10**6, 10**9))
        return self._coloured(household_sound(kind, 1 + samples / RATE, seed)[:samples] / 1, 4)

    def _talk(self, samples: int) -> Wave:
        others = (self._clips[at].audio for at in self._rng.integers(len(self._clips), size=4))
        talk = np.roll(np.concatenate(list(others)), self._rng.integers(RATE))
        return self._coloured(self._echoing(np.resize(talk, samples) / 1), 3)

    def _echoing(self, audio: Wave) -> Wave:
        time = np.arange(RATE // 2) / RATE
        echo = self._rng.standard_normal(len(time)) * (time > 0.004)
        echo *= 10 ** (-3 * time / self._rng.uniform(0.1, 0.7))
        echo *= self._level(2, 26) / np.linalg.norm(echo)
        echo[0] = 1
        size = 2 ** (len(audio) + len(echo)).bit_length()
        return np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(echo, size))[: len(audio)]

    def _coloured(self, audio: Wave, decibels: float, slope: float = 0) -> Wave:
        """With each octave up or down by some `decibels`, and `slope` below the one before."""
        size = 2 ** len(audio).bit_length()
        octaves = np.log2(np.maximum(np.fft.rfftfreq(size, 1 / RATE), 62.5) / 62.5)
        gains = np.interp(octaves, range(8), self._rng.normal(0, decibels, 8)) - slope * octaves
        shaped = np.fft.irfft(np.fft.rfft(audio, size) * 10 ** (gains / 20))[: len(audio)]
        return shaped / float(shaped.std())
