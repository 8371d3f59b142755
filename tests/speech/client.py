"""Speak Wyoming to the server as Home Assistant does."""

import asyncio
from contextlib import asynccontextmanager

import numpy as np
import soxr
from wyoming.asr import Transcribe
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.event import Event
from wyoming.info import Describe, Info
from wyoming.tts import Synthesize, SynthesizeVoice

from stage.child_voice import RATE, child_says, silence
from stage.process import HOST

# Unlike Piper, this voice says a sentence the same way on every machine.
STEADY = "slt"


def says(text):
    return child_says(text, STEADY)


def connect(port):
    return AsyncTcpClient(HOST, port)


async def send(client, *events):
    for event in events:
        await client.write_event(event if isinstance(event, Event) else event.event())


async def describe(client):
    await send(client, Describe())
    return Info.from_event(await client.read_event())


class Microphone:
    """Audio goes all at once, since the server counts time in audio."""

    def __init__(self, client):
        self.client = client
        self.answer = asyncio.create_task(client.read_event())

    async def hear(self, *sounds):
        audio = np.concatenate([silence(s) if isinstance(s, int | float) else s for s in sounds])
        await send(self.client, AudioChunk(RATE, 2, 1, audio.tobytes()))

    async def transcript(self):
        return (await asyncio.wait_for(self.answer, 30)).data["text"]

    async def is_still_listening(self):
        # One model serves everyone in order, so a later turn's answer means this one was judged.
        await transcribe(self.client.port, says("Hello there."))
        return not self.answer.done()


@asynccontextmanager
async def turn(port):
    async with connect(port) as client:
        await send(client, Transcribe(language="en"), AudioStart(RATE, 2, 1))
        microphone = Microphone(client)
        yield microphone
        microphone.answer.cancel()


async def transcribe(port, *sounds):
    async with turn(port) as microphone:
        await microphone.hear(0.3, *sounds, 0.2)
        await send(microphone.client, AudioStop())
        return await microphone.transcript()


async def audio_until(client, last):
    """The samples that come before an event of type `last`."""
    pcm = b""
    while (event := await client.read_event()).type != last:
        pcm += event.payload or b""
    return np.frombuffer(pcm, np.int16)


async def synthesize(port, text, voice=None):
    """The text as 16 kHz audio."""
    async with connect(port) as client:
        await send(client, Synthesize(text, SynthesizeVoice(name=voice) if voice else None))
        rate = AudioStart.from_event(await client.read_event()).rate
        audio = await audio_until(client, "audio-stop")
    return soxr.resample(audio, rate, RATE)
