"""How long a child waits, with the set-ups taking turns on each clip."""

import asyncio
from collections.abc import Callable, Sequence
import math
import os

import numpy as np

from .material import Clip, Material, spoken
from .report import note, print_table
from .rig import SPARK, Rig
from .setups import Answer, Opening

# The others end the routine or leave SPARK silent, which would spoil the next turn.
TIMED_MEANINGS = (
    *("complete_step", "skip_step", "previous_step", "add_time", "repeat_step", "get_unstuck"),
    *("tell_next_step", "tell_time", "tell_day", "tell_how_long"),
)
STAGES = {"stt-end": "transcript", "intent-end": "reply written"}

type Answers = dict[str, list[Answer]]


async def warm_up(rig: Rig) -> None:
    """The stock servers load their models on first use."""
    await interleave(rig, [spoken("What time is it?", "linda")], Opening.BUTTON)


async def known_phrases(rig: Rig, material: Material) -> None:
    """Time follow-up turns that hold a known phrase."""
    answers = await interleave(rig, material.in_turn(_timed(material)), Opening.FOLLOW_UP)
    compare("Known phrase, last word to first sound", answers, lambda each: each.first_sound)
    profile(answers)


async def questions(rig: Rig, material: Material) -> None:
    """Time follow-up turns that hold a finished question."""
    answers = await interleave(rig, material.in_turn(material.questions), Opening.FOLLOW_UP)
    compare("Finished question, last word to transcript", answers, _stage("stt-end"))


async def wakes(rig: Rig, material: Material) -> None:
    """Time a wake phrase and a known phrase said in one breath."""
    clips = material.in_turn([f"Hey Spark, {text}" for text in _timed(material)[::2]])
    answers = await interleave(rig, clips, Opening.WAKE_PHRASE)
    compare("One breath, last word to first sound", answers, lambda each: each.first_sound)


def _timed(material: Material) -> list[str]:
    return [text for meaning in TIMED_MEANINGS for text in material.phrases[meaning]]


async def interleave(rig: Rig, clips: Sequence[Clip], opening: Opening) -> Answers:
    """Say each clip to every set-up, in an order that rotates."""
    answers: Answers = {name: [] for name in rig.setups}
    names = list(rig.setups)
    for clip in clips:
        await _keep_routine_running(rig)
        names.append(names.pop(0))
        for name in names:
            answers[name].append(answer := await rig.setups[name].say(clip, opening))
            note(f"{name:12} {answer.first_sound:6.3f} s  {clip.text} -> {answer.transcript}")
    return answers


def compare(title: str, answers: Answers, seconds: Callable[[Answer], float]) -> None:
    """Print each set-up's times, and how many times longer than SPARK's they are."""
    times = {name: [seconds(each) for each in turns] for name, turns in answers.items()}
    ours = _percentiles(times[SPARK])
    rows = []
    for name, all_times in times.items():
        theirs = _percentiles(all_times)
        answered = f"{sum(map(math.isfinite, all_times))}/{len(all_times)}"
        milliseconds = (f"{1000 * each:.0f}" for each in theirs)
        rows.append([name, answered, *milliseconds, *(f"{each:.1f}" for each in theirs / ours)])
    heads = ["Set-up", "Answered", "Median ms", "p90 ms", "Median / SPARK", "p90 / SPARK"]
    print_table(f"{title} (load average {os.getloadavg()[0]:.1f})", heads, rows)


def _percentiles(times: list[float]) -> np.ndarray:
    return np.percentile([each for each in times if math.isfinite(each)] or [math.nan], [50, 90])


def _stage(name: str) -> Callable[[Answer], float]:
    return lambda answer: answer.stages.get(name, math.inf)


def profile(answers: Answers) -> None:
    """Print where the time goes."""
    rows = [
        [name, *(f"{1000 * _percentiles(list(map(_stage(s), turns)))[0]:.0f}" for s in STAGES)]
        for name, turns in answers.items()
    ]
    print_table("On the way there, median ms", ["Set-up", *STAGES.values()], rows)


async def _keep_routine_running(rig: Rig) -> None:
    """Each of SPARK's turns then changes a real routine, and waits for the real save."""
    client = rig.home.hass.client
    (status,) = (await client.ask("spark.get_status", **rig.child)).values()
    if status["quiet"]:
        await client.call("spark.end_quiet", **rig.child)
    if status["routine"] is None or status["step"] > 5:
        if status["routine"]:
            await client.call("spark.stop_routine", **rig.child)
        await client.call("spark.start_routine", routine="morning", **rig.child)
        # Its first cue must not land in the next turn.
        await client.until_state(rig.setups[SPARK].satellite, "responding")
        await asyncio.sleep(1)
        await rig.setups[SPARK].hush()
