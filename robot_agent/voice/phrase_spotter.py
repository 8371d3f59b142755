"""Spots any typed wake phrase, by asking a small Whisper about each piece of speech."""

import asyncio
import re

import numpy as np

from robot_agent.whisper import Whisper, fetch_whisper

from .audio import FULL_SCALE, frames_in
from .ears import Ears, Frame
from .options import WAKE_MODEL
from .wake import Wake


class PhraseSpotter:
    """Costs nothing in a silent room."""

    def __init__(self, phrase: str, ears: Ears, on_wake: Wake) -> None:
        self._phrase = phrase
        self._whisper = Whisper(fetch_whisper(WAKE_MODEL))
        self._ears = ears
        self._on_wake = on_wake
        self._examined = 0
        self._checking: asyncio.Task[None] | None = None

    def hear(self, frame: Frame) -> None:
        speech = self._ears.speech_since(self._examined, frames_in(0.2))
        paused = frame.number - self._ears.silent_since >= frames_in(0.1)
        if speech and paused and not self._checking:
            self._examined = self._ears.next
            self._checking = asyncio.create_task(self._check(speech.lead_in))

    def forget(self) -> None:
        self._examined = self._ears.next
        if self._checking:
            self._checking.cancel()
            self._checking = None

    async def _check(self, start: int) -> None:
        frames = self._ears.since(start)[: frames_in(5)]
        audio = (np.concatenate([frame.audio for frame in frames]) / FULL_SCALE).astype(np.float32)
        heard = await asyncio.to_thread(self._whisper.transcribe, audio, prompt=f"{self._phrase}.")
        self._checking = None
        words, wanted = (re.findall(r"\w+", text.casefold()) for text in (heard.text, self._phrase))
        if words[: len(wanted)] == wanted:
            self._on_wake(self._examined if words == wanted else start)
