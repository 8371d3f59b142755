"""Whether a child is heard out, and how well real children are transcribed."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
import math
from pathlib import Path
import re

from homeassistant.components.assist_pipeline.audio_enhancer import MicroVadSpeexEnhancer
from homeassistant.components.assist_pipeline.vad import VoiceCommandSegmenter

from robot_agent.speech.cli import DEFAULT_MODEL, DEFAULT_PATIENCE
from robot_agent.speech.recogniser import Recogniser
from robot_agent.speech.turn import Turn
from robot_agent.whisper import Samples, Whisper, fetch_whisper
from stage.child_voice import RATE

from .accuracy import transcribe
from .material import Clip, Material
from .recordings import STEP, read_children, share_after
from .report import note, print_table
from .rig import SPARK, STOCK, Rig
from .setups import Opening, SetUp

DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")

# Gives a transcript, and how many seconds into the clip it stopped listening.
type Listener = Callable[[Clip], Awaitable[tuple[str, float]]]


async def hesitations(rig: Rig, material: Material) -> None:
    """Through the robots, since SPARK's mends an early ending by sending the rest."""
    listeners = {name: partial(_robot_hears, rig.setups[name]) for name in (STOCK, SPARK)}
    clips = material.in_turn(material.hesitations)
    await _compare("Pause after a known phrase or a question's opening", clips, listeners)


async def children(rig: Rig, folder: Path | None) -> None:
    """In audio time, which spares a quarter of an hour. SPARK gets no help from its robot here."""
    if folder is None:
        note("Real children are left out: there is no --child-speech")
        return
    recogniser = Recogniser(Whisper(fetch_whisper(DEFAULT_MODEL), 2), DEFAULT_PATIENCE)
    listeners: dict[str, Listener] = {
        STOCK: partial(_stock_hears, rig.setups[STOCK].port),
        SPARK: partial(_spark_hears, recogniser),
    }
    recorded, paused = await read_children(folder)
    await _compare("Real children", recorded, listeners)
    await _compare("Real children, with a pause", paused, listeners)


async def _compare(title: str, clips: Sequence[Clip], listeners: Mapping[str, Listener]) -> None:
    total = sum(len(_words(clip.text)) for clip in clips)
    rows = []
    for name, hears in listeners.items():
        lost, errors = [], 0
        for clip in clips:
            transcript, stopped = await hears(clip)
            said = _words(clip.text)
            lost.append(math.ceil(share_after(clip, stopped) * len(said)))
            errors += _edits(said, _words(transcript))
            note(f"{name:12} lost {lost[-1]}  {clip.text} -> {transcript}")
        rows.append([name, sum(map(bool, lost)), sum(lost), f"{errors / total:.1%}"])
    heads = ["Set-up", "Cut off", "Words lost", "Word error rate"]
    print_table(f"{title} ({len(clips)} utterances, {total} words)", heads, rows)


async def _robot_hears(setup: SetUp, clip: Clip) -> tuple[str, float]:
    answer = await setup.say(clip, Opening.BUTTON)
    return answer.transcript, clip.speech_ends + answer.stages.get("stt-vad-end", -math.inf)


async def _stock_hears(port: int, clip: Clip) -> tuple[str, float]:
    """Home Assistant's own detector, with its default settings, says where the audio ends."""
    detector, segmenter = MicroVadSpeexEnhancer(0, 0, is_vad_enabled=True), VoiceCommandSegmenter()
    for end in range(STEP, len(clip.audio), STEP):
        chunk = detector.enhance_chunk(clip.audio[end - STEP : end].tobytes(), 0)
        if not segmenter.process(STEP / RATE, chunk.speech_probability):
            break
    return await transcribe(port, clip.audio[:end]), end / RATE


async def _spark_hears(recogniser: Recogniser, clip: Clip) -> tuple[str, float]:
    """The audio stands still for each decode, so turns end as early as on any machine."""
    decoding = asyncio.Lock()

    async def decode(audio: Samples) -> str:
        async with decoding:
            return await recogniser.transcribe(audio, "en")

    turn = Turn(decode, partial(recogniser.wait_after, language="en", quick=True))
    transcript = asyncio.create_task(turn.transcript())
    for end in range(STEP, len(clip.audio), STEP):
        async with decoding:
            turn.hear(clip.audio[end - STEP : end].tobytes())
        await asyncio.sleep(0)
        if transcript.done():
            break
    turn.stop()
    return await transcript, end / RATE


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
