"""Recordings of real children, as they are and with a pause put in."""

import json
from pathlib import Path

import numpy as np

from robot_agent.voice.room import read_audio
from stage.child_voice import RATE, Pcm

from .material import PAUSE_SECONDS, Clip

STEP = RATE // 100
# Longer than any set-up waits.
AFTER_SECONDS = 3


async def read_children(folder: Path) -> tuple[list[Clip], list[Clip]]:
    """The clips as they were recorded, and the same with a pause."""
    rows = map(json.loads, (folder / "transcripts.jsonl").read_bytes().splitlines())
    said = [(row["text"], await read_audio(folder / row["file"])) for row in rows]
    return [_clip(*each) for each in said], [_clip(text, _paused(audio)) for text, audio in said]


def share_after(clip: Clip, seconds: float) -> float:
    """How much of the speech comes later than this."""
    loud = _loud_moments(clip.audio[: int(clip.speech_ends * RATE)])
    return float(np.mean(loud * STEP / RATE > seconds))


def _levels(audio: Pcm, steps: int) -> np.ndarray:
    """The loudness around each 10 ms, over this many of them."""
    power = audio[: len(audio) // STEP * STEP].reshape(-1, STEP).var(axis=1)
    return np.convolve(power, np.ones(steps), "same")


def _loud_moments(audio: Pcm) -> np.ndarray:
    levels = _levels(audio, 5)
    return np.flatnonzero(levels > levels.max() / 20)


def _background(audio: Pcm, seconds: float) -> Pcm:
    """The recording's quietest 100 ms, played back and forth."""
    quietest = (5 + int(np.argmin(_levels(audio, 10)[5:-5]))) * STEP
    hush = audio[quietest - 5 * STEP : quietest + 5 * STEP]
    return np.resize(np.append(hush, hush[::-1]), int(seconds * RATE))


def _paused(audio: Pcm) -> Pcm:
    """With a pause at the quietest moment in the middle third of the speech."""
    loud = _loud_moments(audio)
    first, last = loud[len(loud) // 3], loud[2 * len(loud) // 3]
    cut = (first + int(np.argmin(_levels(audio, 5)[first:last]))) * STEP
    return np.concatenate([audio[:cut], _background(audio, PAUSE_SECONDS), audio[cut:]])


def _clip(text: str, audio: Pcm) -> Clip:
    ends = (_loud_moments(audio)[-1] + 1) * STEP / RATE
    more = max(0, ends + AFTER_SECONDS - len(audio) / RATE)
    return Clip(text, np.append(audio, _background(audio, more)), ends)
