"""When a turn ends, and what it holds."""

import numpy as np
import pytest
import soxr
from wyoming.asr import Transcribe
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event

from stage.child_voice import RATE, household_sound, silence
from tests.speech.client import connect, describe, says, send, transcribe, turn


@pytest.mark.parametrize(
    ("text", "pause"),
    [
        ("I need more time.", 0.3),
        ("Why do we go to school?", 0.55),
        ("It was a sunny morning.", 1.5),
    ],
)
async def test_a_turn_ends_by_itself_after_a_pause_that_fits_the_words(server, text, pause):
    async with turn(server.port) as microphone:
        await microphone.hear(0.3, says(text), pause)
        assert await microphone.transcript() == text


@pytest.mark.parametrize(
    ("opening", "pause"), [("I saw a red car.", 0.9), ("I like dogs because", 2)]
)
async def test_a_child_who_stops_to_think_is_heard_out(server, opening, pause):
    async with turn(server.port) as microphone:
        await microphone.hear(0.3, says(opening), pause)
        assert await microphone.is_still_listening()
        await microphone.hear(says("Yesterday morning."), 1.5)
        heard = (await microphone.transcript()).lower()
    assert heard.startswith(opening.lower()[:5])
    assert "yesterday morning" in heard


async def test_other_satellites_get_no_quick_ending(server):
    async with turn(server.patient_port) as microphone:
        await microphone.hear(0.3, says("I need more time."), 0.9)
        assert await microphone.is_still_listening()
        await microphone.hear(0.6)
        assert await microphone.transcript() == "I need more time."


async def test_a_childs_own_phrase_ends_quickly_until_it_is_withdrawn(server):
    async def expect(*phrases):
        async with connect(server.port) as client:
            await send(client, Event("expect-phrases", {"source": "zoe", "phrases": phrases}))
            await describe(client)

    await expect("yellow BANANA")
    async with turn(server.port) as microphone:
        await microphone.hear(0.3, says("Yellow banana."), 0.3)
        assert await microphone.transcript() == "Yellow banana."
    await expect()
    async with turn(server.port) as microphone:
        await microphone.hear(0.3, says("Yellow banana."), 0.6)
        assert await microphone.is_still_listening()


async def test_speech_longer_than_whispers_window_is_transcribed_whole(server):
    things = ["monkey", "rabbit", "lion", "tiger", "horse", "chicken", "spider", "dragon", "mouse"]
    story = np.concatenate(
        [
            np.append(says(f"After that we went outside and saw a {it}."), silence(0.6))
            for it in things
        ]
    )
    assert len(story) > 30 * RATE
    heard = (await transcribe(server.port, story)).lower()
    assert [heard.count(thing) for thing in things] == [1] * len(things)


@pytest.mark.parametrize("kind", ["fan", "motor", "music", "clatter"])
async def test_noise_never_becomes_words(server, kind):
    assert await transcribe(server.port, household_sound(kind, 5, seed=1)) == ""


async def test_a_turn_in_which_nobody_speaks_ends_empty(server):
    async with turn(server.patient_port) as microphone:
        await microphone.hear(10.1)
        assert await microphone.transcript() == ""


async def test_audio_in_another_format_and_in_odd_pieces_is_understood(server):
    mono = soxr.resample(np.append(silence(0.3), says("What time is it?")), RATE, 48_000)
    pieces = np.array_split(np.stack([mono, mono], axis=1) // 2, 37)
    async with connect(server.port) as client:
        await send(client, Transcribe(language="en-GB"), AudioStart(48_000, 2, 2))
        await send(client, *(AudioChunk(48_000, 2, 2, each.tobytes()) for each in pieces))
        await send(client, AudioStop())
        assert (await client.read_event()).data["text"] == "What time is it?"
