"""Whether a child is heard out, and how well real children are transcribed."""

from collections.abc import Mapping, Sequence
from functools import partial
import math
from pathlib import Path
import re

from stage.child_voice import RATE, Pcm

from .listeners import Listener, in_audio_time
from .material import AFTER_SECONDS, Clip, Material
from .recordings import read_children, share_after
from .report import note, print_table
from .rig import SPARK, STOCK, Rig
from .setups import Opening, SetUp

DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


async def hesitations(rig: Rig, material: Material) -> None:
    """Through the robots, since SPARK's mends an early ending by sending the rest."""
    listeners = {name: partial(_robot_hears, rig.setups[name]) for name in (STOCK, SPARK)}
    clips = material.in_turn(material.hesitations)
    await _compare("Pause after a known phrase or a question's opening", clips, listeners)


async def children(rig: Rig, folder: Path | None) -> None:
    """Cut-offs and word errors on recordings."""
    if folder is None:
        note("Real children are left out: there is no --child-speech")
        return
    listeners = in_audio_time(rig)
    recorded, paused = await read_children(folder)
    await _compare("Real children", recorded, listeners)
    await _compare("Real children, with a pause", paused, listeners)


async def _compare(title: str, clips: Sequence[Clip], listeners: Mapping[str, Listener]) -> None:
    total = sum(len(_words(clip.text)) for clip in clips)
    rows = []
    for name, hears in listeners.items():
        lost, errors = [], 0
        for clip in clips:
            transcript, stopped = await hears(clip.audio)
            said = _words(clip.text)
            lost.append(math.ceil(share_after(clip, stopped) * len(said)))
            errors += _edits(said, _words(transcript))
            note(f"{name:12} lost {lost[-1]}  {clip.text} -> {transcript}")
        rows.append([name, sum(map(bool, lost)), sum(lost), f"{errors / total:.1%}"])
    heads = ["Set-up", "Cut off", "Words lost", "Word error rate"]
    print_table(f"{title} ({len(clips)} utterances, {total} words)", heads, rows)


async def _robot_hears(setup: SetUp, audio: Pcm) -> tuple[str, float]:
    ends = len(audio) / RATE - AFTER_SECONDS
    answer = await setup.say(Clip("", audio, ends), Opening.BUTTON)
    return answer.transcript, ends + answer.stages.get("stt-vad-end", -math.inf)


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
