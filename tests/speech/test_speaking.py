"""Text to speech."""

import asyncio

import numpy as np
import pytest
from wyoming.event import Event
from wyoming.tts import Synthesize, SynthesizeChunk, SynthesizeStart, SynthesizeStop

from robot_agent.speech import voices
from robot_agent.speech.reply import LONGEST_SENTENCE, Sentences
from tests.speech.client import audio_until, connect, describe, send, synthesize, transcribe

JOHN = "en_US-john-medium"


async def test_a_reply_is_intelligible_and_starts_without_silence(server):
    audio = await synthesize(server.port, "Good morning. Breakfast is next, and then school.")
    assert np.abs(audio[:480]).max() > 100
    # Piper never says it the same way twice, so any one word may be misheard.
    heard = (await transcribe(server.port, audio)).lower()
    assert sum(word in heard for word in ("morning", "breakfast", "next", "school")) >= 3


async def test_a_sentence_is_spoken_before_the_next_is_written_and_only_once(server):
    async with connect(server.port) as client:
        await send(client, SynthesizeStart(), SynthesizeChunk("Good question. "))
        assert (await client.read_event()).type == "audio-start"
        first = await asyncio.wait_for(client.read_event(), 20)
        assert len(first.payload) > 10_000
        await send(client, Synthesize("Good question. "), SynthesizeStop())
        assert len(await audio_until(client, "synthesize-stopped")) == 0


async def test_the_voice_asked_for_speaks_and_a_missing_one_gives_way_to_the_default(server):
    usual, john, gone = [await synthesize(server.port, "Hello.", v) for v in (None, JOHN, "../x")]
    assert len(usual) == len(gone)
    assert np.allclose(usual, gone, atol=4)
    assert not np.allclose(usual[:2000], john[:2000], atol=100)


async def test_preparing_speech_makes_no_sound(server):
    async with connect(server.port) as client:
        await send(client, Event("prepare-speech", {"text": "Shoes on.", "voice": None}))
        assert (await describe(client)).tts


@pytest.mark.parametrize("text", ["", "  \n", "...", "[[ h ]] <b>\x00</b> \U0001f600"])
async def test_text_with_little_to_say_still_ends_its_audio(server, text):
    async with connect(server.port) as client:
        await send(client, Synthesize(text))
        assert len(await audio_until(client, "audio-stop")) < 10 * 22_050


async def test_recent_sentences_are_not_made_again_and_old_ones_are_dropped(monkeypatch):
    monkeypatch.setattr(voices, "CACHE_BYTES", 100_000)
    piper = voices.Voices([voices.fetch_voice(JOHN)], pace=1)
    # Piper never says a sentence the same way twice, so equal audio comes from the cache.
    first = await piper.speak("Shoes on.", piper.default)
    assert await piper.speak("Shoes on.", piper.default) == first
    for filler in ("The bag is by the door.", "The coat is on the hook."):
        await piper.speak(filler, piper.default)
    assert await piper.speak("Shoes on.", piper.default) != first


def test_a_slower_pace_takes_longer():
    quick, slow = (voices.Voices([voices.fetch_voice(JOHN)], pace) for pace in (1.5, 0.6))
    text = "The bag is by the door, and the coat is on the hook beside it."
    assert len(slow.synthesise(text, slow.default)) > 1.3 * len(
        quick.synthesise(text, quick.default)
    )


def test_a_models_tokens_are_cut_where_sentences_end():
    sentences = Sentences()
    tokens = ["Mr", ".", " Fox", " ran", " 3", ".", "5", " miles", ".", " Wow", "!"]
    assert [each for token in tokens for each in sentences.add(token)] == [
        "Mr. Fox ran 3.5 miles.",
        "Wow!",
    ]


def test_an_endless_sentence_is_spoken_in_pieces_with_no_word_lost():
    pieces = Sentences().add("and then " * 200, last=True)
    assert max(map(len, pieces)) <= LONGEST_SENTENCE
    assert " ".join(pieces).split() == ["and", "then"] * 200
