"""Stock's and SPARK's hearing in audio time, which is quick and does not depend on the load."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import numpy as np
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient

from homeassistant.components.assist_pipeline.audio_enhancer import MicroVadSpeexEnhancer
from homeassistant.components.assist_pipeline.vad import VoiceCommandSegmenter
from robot_agent.speech.cli import DEFAULT_PATIENCE
from robot_agent.speech.recogniser import Recogniser
from robot_agent.speech.turn import Turn, Words
from robot_agent.whisper import Samples, Whisper, fetch_whisper
from stage.child_voice import RATE, Pcm
from stage.process import HOST, StageError

from .recordings import STEP
from .rig import SPARK, STOCK, Rig

# Gives a transcript, and how many seconds into the audio it stopped listening.
type Listener = Callable[[Pcm], Awaitable[tuple[str, float]]]


def in_audio_time(rig: Rig) -> dict[str, Listener]:
    """SPARK gets no help from its robot here, so an early ending loses the rest."""
    recogniser = Recogniser(Whisper(fetch_whisper(rig.model), threads=2), DEFAULT_PATIENCE)
    return {
        STOCK: partial(_stock_hears, rig.setups[STOCK].port),
        SPARK: partial(_spark_hears, recogniser),
    }


async def _stock_hears(port: int, audio: Pcm) -> tuple[str, float]:
    """Home Assistant's own detector, with its default settings, says where the audio ends."""
    detector, segmenter = MicroVadSpeexEnhancer(0, 0, is_vad_enabled=True), VoiceCommandSegmenter()
    for end in range(STEP, len(audio), STEP):
        chunk = detector.enhance_chunk(audio[end - STEP : end].tobytes(), 0)
        if not segmenter.process(STEP / RATE, chunk.speech_probability):
            break
    return await _transcribe(port, audio[:end]), end / RATE


async def _spark_hears(recogniser: Recogniser, audio: Pcm) -> tuple[str, float]:
    """The audio stands still for each decode, so turns end as early as on any machine."""
    decoding = asyncio.Lock()

    async def decode(speech: Samples) -> Words:
        async with decoding:
            return await recogniser.transcribe(speech, "en")

    turn = Turn(decode, partial(recogniser.wait_after, language="en", quick=True))
    transcript = asyncio.create_task(turn.transcript())
    for end in range(STEP, len(audio), STEP):
        async with decoding:
            turn.hear(audio[end - STEP : end].tobytes())
        await asyncio.sleep(0)
        if transcript.done():
            break
    turn.stop()
    return await transcript, end / RATE


async def _transcribe(port: int, audio: Pcm) -> str:
    """What the server on `port` makes of audio that is sent all at once."""
    async with AsyncTcpClient(HOST, port) as client:
        chunk = AudioChunk(RATE, 2, 1, np.ascontiguousarray(audio).tobytes())
        for event in (Transcribe(language="en"), AudioStart(RATE, 2, 1), chunk, AudioStop()):
            await client.write_event(event.event())
        while answer := await client.read_event():
            if Transcript.is_type(answer.type):
                return Transcript.from_event(answer).text.strip()
    raise StageError(f"The server on port {port} gave no transcript")
