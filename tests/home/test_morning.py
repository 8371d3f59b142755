"""The whole morning, by voice, through every real program."""

import asyncio
from difflib import get_close_matches

import numpy as np
import pytest
import soxr

from robot_agent.whisper import RATE, Whisper, fetch_whisper
from stage.morning import SENTENCES, Morning

STEPS = [
    ("Get up", "floor"),
    ("Toilet", "toilet"),
    ("Get dressed", "clothes"),
    ("Breakfast", "Breakfast"),
    ("Brush teeth", "toothbrush"),
    ("Shoes on", "puzzle"),
    ("School bag", "bag"),
]
KILLED_AT = 3


def words_in(sound, whisper):
    audio = soxr.resample(sound.audio.astype(np.float32) / 32768, sound.rate, RATE)
    return whisper.guesses(whisper.encode(audio), len(audio) / RATE, "en", "", 1)[0].text


async def crash_and_return_silently(home, morning):
    async with home.robot.room() as room:
        await home.hass.kill()
        await home.hass.start()
        await morning.until_listening()
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(room.next_sound(), 2)


@pytest.mark.timeout(400)
async def test_a_morning_by_voice_survives_a_crash_of_home_assistant(home):
    morning = await Morning.set_up(home)
    tablet = (await home.hass.add_user("Tablet")).client
    step_sensor = await morning.entity("sensor", "step")

    replies = [await morning.ring_alarm()]
    for number, (sentence, (label, _)) in enumerate(zip(SENTENCES, STEPS, strict=True)):
        if number == KILLED_AT - 1:
            await home.hass.until_saved()
        if number == KILLED_AT:
            await crash_and_return_silently(home, morning)
        status = await morning.status()
        assert (status["routine"], status["step"]) == ("morning", number), replies[-1]
        assert (await tablet.state(step_sensor))["state"] == label
        replies.append(await morning.finish_step(sentence))

    assert (await morning.status())["routine"] is None
    assert sum(reply.repeats for reply in replies) <= 2
    assert all(reply.head_moved for reply in replies[1:])
    assert home.hass.complaints() == []
    whisper = Whisper(fetch_whisper("base.en"), threads=2)
    lines = [reply.words for reply in replies]
    assert all(word in line for line, (_, word) in zip(lines, STEPS, strict=False))
    for reply in replies:
        assert get_close_matches(words_in(reply.sound, whisper), lines, n=1) == [reply.words]
