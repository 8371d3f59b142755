"""Batches of spectrograms, each with the tokens that Whisper should give for it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from robot_agent.whisper.spectrogram import RATE, Samples, snug_window, spectrogram

from .clips import Clip
from .rooms import Rooms

BATCH = 8
SHORT_SECONDS = 1.5
BANDS = 80
NOT_TAUGHT = -100


@dataclass(frozen=True)
class Lesson:
    """`wanted` is the token that should follow each of `given`."""

    spectrograms: Samples
    given: NDArray[np.int64]
    wanted: NDArray[np.int64]


class Lessons:
    """Goes through the clips again and again, each time in other rooms."""

    def __init__(self, clips: Sequence[Clip], tokenizer: Tokenizer) -> None:
        self._clips = clips
        self._tokenizer = tokenizer
        self._rng = np.random.default_rng(0)
        self._rooms = Rooms(clips, self._rng)

    def __iter__(self) -> Iterator[Lesson]:
        for _ in count():
            # Clips of about one length share a batch, so that little of it is padding.
            clips = sorted(self._clips, key=lambda it: len(it.audio) * self._rng.uniform(0.9, 1.1))
            for first in self._rng.permutation(range(0, len(clips), BATCH)):
                # Short clips are the hardest to hear and the quickest to learn from.
                if self._rng.random() < (SHORT_SECONDS * RATE / len(clips[first].audio)) ** 1.5:
                    yield self._lesson(clips[first : first + BATCH])
                if self._rng.random() < 0.04:
                    length = int(self._rng.integers(3, 9))
                    yield self._lesson([self._story(length) for _ in range(BATCH // length)])

    def _story(self, length: int) -> Clip:
        """Taught only short clips, Whisper would stop after a child's first sentence."""
        parts = [self._clips[at] for at in self._rng.integers(len(self._clips), size=length)]
        sounds = [np.pad(part.audio, (int(self._rng.integers(RATE // 2)), 0)) for part in parts]
        return Clip(" ".join(part.text for part in parts), np.concatenate(sounds))

    def _lesson(self, clips: list[Clip]) -> Lesson:
        heard = [(clip.text, self._rooms.heard(clip)) for clip in clips]
        longest = max(len(audio) for _, audio in heard)
        if self._rng.random() < 0.3:
            heard.append(("", self._rooms.empty(self._rng.uniform(0.3, longest / RATE))))
        window, is_prompted = snug_window(longest), self._rng.random() < 0.25
        rows = [self._row(text, self._prompt(text) if is_prompted else "") for text, _ in heard]
        width = max(len(given) for given, _ in rows)
        return Lesson(
            np.array([self._damaged(spectrogram(audio, BANDS, window)) for _, audio in heard]),
            np.array([given + [0] * (width - len(given)) for given, _ in rows]),
            np.array([wanted + [NOT_TAUGHT] * (width - len(wanted)) for _, wanted in rows]),
        )

    def _damaged(self, bands: Samples) -> Samples:
        """An echo canceller takes pieces of the child's voice out with the robot's."""
        for _ in range(self._rng.choice([0, 3, 8], p=[0.65, 0.2, 0.15])):
            low, start = self._rng.integers(bands.shape)
            patch = bands[low : low + self._rng.integers(8, 40), start : start + 15]
            patch[:] = np.maximum(patch - self._rng.uniform(0.1, 0.6), bands.min())
        return bands

    def _prompt(self, text: str) -> str:
        """A household's own phrases, among which the one that is said may be."""
        phrases = [self._clips[at].text for at in self._rng.integers(len(self._clips), size=3)]
        if self._rng.random() < 0.3:
            phrases[self._rng.integers(3)] = text
        return f"<|startofprev|> {' '.join(phrases)}"

    def _row(self, text: str, prompt: str) -> tuple[list[int], list[int]]:
        start = self._tokens(f"{prompt}<|startoftranscript|>")
        answer = self._tokens(f"<|notimestamps|> {text}<|endoftext|>" if text else "<|nocaptions|>")
        return start + answer[:-1], [NOT_TAUGHT] * (len(start) - 1) + answer

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)
