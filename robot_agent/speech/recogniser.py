"""Turn speech into words off the event loop, and refuse the words that Whisper makes of noise."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from robot_agent.whisper import RATE, Encoded, Samples, Whisper

from .knowledge import Ending, ExpectedPhrases, load_knowledge
from .turn import Words

# Anything longer is no known phrase, and Whisper has enough of it to go on.
SHORT_SECONDS = 4
GUESSES_IF_SHORT = 8
GUESSES_IF_LONG = 3
# The log of a 30% chance.
SURE = -1.2


class Recogniser:
    """One model, which serves every connection in turn."""

    def __init__(self, whisper: Whisper, patience: float) -> None:
        self.languages = whisper.languages
        self.expected = ExpectedPhrases()
        self._whisper = whisper
        self._patience = patience
        self._knowledge = load_knowledge(self.languages, self.expected)
        self._worker = ThreadPoolExecutor(1, "whisper")
        # The first decode is slow, and it should not be a child's.
        self._words(whisper.encode(np.zeros(RATE, np.float32)), 1, "en")

    async def transcribe(self, audio: Samples, language: str) -> Words:
        """The words in `audio`, or nothing if it holds none."""
        # In two steps, so that half the work is saved when the speaker carries on and cancels it.
        run = asyncio.get_running_loop().run_in_executor
        encoded = await run(self._worker, self._whisper.encode, audio)
        return await run(self._worker, self._words, encoded, len(audio) / RATE, language)

    def wait_after(self, words: Words, language: str, *, quick: bool) -> float:
        """The seconds of silence that end a turn in which this much has been said."""
        ending = self._knowledge[language].ending(words.text)
        # The first words of a slow sentence can sound somewhat like a known phrase.
        if ending is Ending.KNOWN_PHRASE and not words.is_sure:
            ending = Ending.PERHAPS_WHOLE
        return self._patience * max(ending.value, 0 if quick else Ending.SENTENCE.value)

    def _words(self, encoded: Encoded, seconds: float, language: str) -> Words:
        knowledge = self._knowledge[language]
        prompt, count = "", GUESSES_IF_LONG
        if is_short := seconds <= SHORT_SECONDS:
            # An adapted model has learnt the built-in phrases, and is quicker without them.
            built_in = "" if self._whisper.is_adapted else knowledge.prompt
            prompt, count = f"{self.expected.hint} {built_in}".strip(), GUESSES_IF_SHORT
            (first,) = self._whisper.guesses(encoded, seconds, language, prompt, 1)
            if knowledge.is_plain(first):
                return Words(first.text, first.likelihood > SURE)
        guesses = self._whisper.guesses(encoded, seconds, language, prompt, count)
        if guesses[0].no_speech > 0.3 and guesses[0].log_probability < -1:
            return Words("")
        text = knowledge.choose(guesses) if is_short else guesses[0].text
        is_sure = any(guess.text == text and guess.likelihood > SURE for guess in guesses)
        return Words(text if any(map(str.isalnum, text)) else "", is_sure)
