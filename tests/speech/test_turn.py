"""When a turn asks Whisper, which is scripted here so that it can be slow or wrong on cue."""

import asyncio

import numpy as np

from robot_agent.speech.recogniser import Recogniser
from robot_agent.speech.turn import Turn, Words
from robot_agent.whisper import Whisper, fetch_whisper
from stage.child_voice import silence
from tests.speech.client import says


async def feed(turn, *sounds):
    turn.hear(np.concatenate(sounds).tobytes())
    for _ in range(10):
        await asyncio.sleep(0)


async def test_a_soft_last_word_is_found_when_the_pause_lasts():
    hearings = iter(["Skip the", "Skip the step."])

    async def whisper(_audio):
        return Words(next(hearings))

    turn = Turn(whisper, lambda words: 0.1 if words.text.endswith(".") else 2)
    transcript = asyncio.create_task(turn.transcript())
    await feed(turn, silence(0.3), says("Hello there."), silence(0.25))
    assert not transcript.done()
    await feed(turn, silence(0.5))
    assert transcript.result() == "Skip the step."


async def test_a_slow_decode_is_dropped_when_the_child_carries_on():
    lengths = []

    async def whisper(audio):
        lengths.append(len(audio))
        if len(lengths) == 1:
            await asyncio.Future()
        return Words("Both parts.")

    turn = Turn(whisper, lambda _words: 0.1)
    transcript = asyncio.create_task(turn.transcript())
    await feed(turn, silence(0.3), says("Hello there."), silence(0.3))
    await feed(turn, says("Hello there."), silence(0.3))
    assert transcript.result() == "Both parts."
    assert lengths[1] >= lengths[0] + len(says("Hello there."))


def test_a_doubtful_known_phrase_waits_longer_than_a_sure_one():
    recogniser = Recogniser(Whisper(fetch_whisper("spark-tiny.en")), patience=1)
    waits = [
        recogniser.wait_after(Words("I'm done.", is_sure), "en", quick=quick)
        for quick in (True, False)
        for is_sure in (True, False)
    ]
    assert waits == [0.1, 0.5, 1, 1]
