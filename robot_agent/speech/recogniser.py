"""Turn speech into words off the event loop, and refuse the words that Whisper makes of noise."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from robot_agent.whisper import RATE, Samples, Whisper


class Recogniser:
    """One model, which serves every connection in turn."""

    def __init__(self, whisper: Whisper) -> None:
        self.languages = whisper.languages
        self._whisper = whisper
        self._worker = ThreadPoolExecutor(1, "whisper")
        # The first decode is slow, and it should not be a child's.
        whisper.transcribe(np.zeros(RATE, np.float32))

    async def transcribe(self, audio: Samples, language: str) -> str:
        """The words in `audio`, or nothing if it holds none."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._worker, self._words, audio, language)

    def _words(self, audio: Samples, language: str) -> str:
        heard = self._whisper.transcribe(audio, language)
        return "" if heard.no_speech > 0.6 else heard.text
