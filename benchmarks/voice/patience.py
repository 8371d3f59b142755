"""Whether a child is heard out, and how well real children are transcribed."""

import asyncio
from collections.abc import Sequence
import json
import math
from pathlib import Path
import re

import numpy as np

from robot_agent.voice.room import read_audio
from stage.child_voice import RATE, Pcm

from .material import AFTER_SECONDS, PAUSE_SECONDS, Clip, Material
from .report import note, print_table
from .rig import Rig
from .setups import Answer, Opening, SetUp

STEP = RATE // 100
DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


async def measure(rig: Rig, material: Material, recordings: Path | None) -> None:
    """Nothing is timed here, so the three robots listen at once."""
    sets = {"Pause after a known phrase or an opening": material.by_everyone(material.hesitations)}
    if recordings:
        children = await _children(recordings)
        sets["Real children"] = (_clip(text, audio) for text, audio in children)
        sets["Real children, pause inserted"] = (_clip(t, _paused(audio)) for t, audio in children)
    for title, made in sets.items():
        clips = list(made)
        rows = await asyncio.gather(*(_row(setup, clips) for setup in rig.setups.values()))
        heads = ["Set-up", "Cut off", "Words lost", "Word error rate"]
        words = sum(len(_words(clip.text)) for clip in clips)
        print_table(f"{title} ({len(clips)} utterances, {words} words)", heads, rows)


async def _row(setup: SetUp, clips: Sequence[Clip]) -> list[object]:
    lost, errors = [], 0
    for clip in clips:
        answer = await setup.say(clip, Opening.BUTTON)
        lost.append(_words_lost(clip, answer))
        errors += _edits(_words(clip.text), _words(answer.transcript))
        note(f"{setup.name:12} lost {lost[-1]}  {clip.text} -> {answer.transcript}")
    rate = errors / sum(len(_words(clip.text)) for clip in clips)
    return [setup.name, np.count_nonzero(lost), sum(lost), f"{rate:.1%}"]


def _words_lost(clip: Clip, answer: Answer) -> int:
    """The words, in proportion to the sound that came after the pipeline stopped listening."""
    if "stt-vad-end" not in answer.stages:
        return 0 if answer.transcript else len(_words(clip.text))
    loud = _loud_moments(clip.audio[: int(clip.speech_ends * RATE)]) * STEP / RATE
    unheard = float(np.mean(loud > clip.speech_ends + answer.stages["stt-vad-end"]))
    return math.ceil(unheard * len(_words(clip.text)))


def _words(text: str) -> list[str]:
    """The children read out digits one by one, which Whisper writes as a number."""
    spelt = re.sub(r"\d", lambda digit: f" {DIGITS[int(digit[0])]} ", text.lower())
    return re.findall(r"[a-z']+", spelt)


def _edits(said: list[str], heard: list[str]) -> int:
    """The fewest words to change, add or drop to turn one into the other."""
    row = list(range(len(heard) + 1))
    for word in said:
        above, row = row, [row[0] + 1]
        for at, guess in enumerate(heard):
            row.append(min(above[at] + (word != guess), above[at + 1] + 1, row[at] + 1))
    return row[-1]


async def _children(folder: Path) -> list[tuple[str, Pcm]]:
    rows = map(json.loads, (folder / "transcripts.jsonl").read_text().splitlines())
    return [(row["text"], await read_audio(folder / row["file"])) for row in rows]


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
