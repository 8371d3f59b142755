"""What is said in the benchmark, and who says it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Self
import zlib

import numpy as np
import yaml

from stage import child_voice
from stage.child_voice import RATE, Pcm, child_says, in_a_room, silence

BEFORE_SECONDS = 0.3
# The room's noise goes on for as long as a reply usually takes.
AFTER_SECONDS = 2.0
PAUSE_SECONDS = 0.8


@dataclass(frozen=True)
class Clip:
    """Audio in which the last word ends `speech_ends` seconds in."""

    text: str
    audio: Pcm
    speech_ends: float


def spoken(text: str, speaker: str) -> Clip:
    """A child-pitched voice in a noisy room, which pauses at each "|"."""
    first, *rest = (child_says(part.strip(), speaker) for part in text.split("|"))
    speech = np.concatenate([first, *(np.append(silence(PAUSE_SECONDS), part) for part in rest)])
    seed = zlib.crc32(f"{speaker} {text}".encode())
    audio = in_a_room(speech, seed, before=BEFORE_SECONDS, after=AFTER_SECONDS)
    return Clip(text, audio, BEFORE_SECONDS + len(speech) / RATE)


@dataclass(frozen=True)
class Material:
    """One half of sentences.yaml, and the speakers that go with it."""

    speakers: tuple[str, ...]
    phrases: dict[str, list[str]]
    chat: list[str]
    questions: list[str]
    hesitations: list[str]
    after_waking: list[str]
    near_misses: list[str]

    @classmethod
    def load(cls, *, tuning: bool) -> Self:
        halves = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_bytes())
        if tuning:
            return cls(child_voice.TUNING_SPEAKERS, **halves["tuning"])
        return cls(child_voice.UNSEEN_SPEAKERS, **halves["unseen"])

    def in_turn(self, texts: list[str]) -> list[Clip]:
        """Each text once, with the speakers taking turns."""
        return list(map(spoken, texts, cycle(self.speakers)))

    def by_everyone(self, texts: list[str]) -> Iterator[Clip]:
        return (spoken(text, speaker) for text in texts for speaker in self.speakers)
