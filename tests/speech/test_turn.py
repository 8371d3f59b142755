"""When a turn asks Whisper, which is scripted here so that it can be slow or wrong on cue."""

import asyncio

import numpy as np

from robot_agent.speech.turn import Turn
from stage.child_voice import silence
from tests.speech.client import says


async def feed(turn, *sounds):
    turn.hear(np.concatenate(sounds).tobytes())
    for _ in range(10):
        await asyncio.sleep(0)


async def test_a_soft_last_word_is_found_when_the_pause_lasts():
    hearings = iter(["Skip the", "Skip the step."])

    async def whisper(_audio):
        return next(hearings)

    turn = Turn(whisper, lambda text: 0.1 if text.endswith(".") else 2)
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
        return "Both parts."

    turn = Turn(whisper, lambda _text: 0.1)
    transcript = asyncio.create_task(turn.transcript())
    await feed(turn, silence(0.3), says("Hello there."), silence(0.3))
    await feed(turn, says("Hello there."), silence(0.3))
    assert transcript.result() == "Both parts."
    assert lengths[1] >= lengths[0] + len(says("Hello there."))
