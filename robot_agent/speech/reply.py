"""Speak text as it arrives, a sentence at a time."""

from collections.abc import Awaitable, Callable
import re
import textwrap

from sentence_stream import SentenceBoundaryDetector
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event
from wyoming.tts import SynthesizeVoice

from .voices import Voices

GAP_SECONDS = 0.25
# Piper's time and memory grow faster than the length of a sentence.
LONGEST_SENTENCE = 300
LONGEST_TEXT = 20_000
# The detector waits for the next capital letter, which may be a model's whole sentence away.
PLAINLY_ENDED = re.compile(r"([.,;:…]\W*\s|[!?]\W*)\Z")


class Sentences:
    """Cuts arriving text into the pieces that are spoken and cached."""

    def __init__(self) -> None:
        self._detector = SentenceBoundaryDetector()
        self._length = 0

    def add(self, text: str, *, last: bool = False) -> list[str]:
        self._length += len(text)
        if self._length > LONGEST_TEXT:
            raise ValueError(f"Text to speak is limited to {LONGEST_TEXT} characters")
        sentences = self._detector.add_chunk(text)
        if last or PLAINLY_ENDED.search(text[-8:]):
            sentences.append(self._detector.finish())
        return [part for whole in sentences for part in textwrap.wrap(whole, LONGEST_SENTENCE)]


class Reply:
    """One stretch of audio, from `audio-start` to `audio-stop`."""

    def __init__(
        self,
        voices: Voices,
        wanted: SynthesizeVoice | None,
        send: Callable[[Event], Awaitable[None]],
    ) -> None:
        self._voices = voices
        self._voice = voices.find(wanted.name if wanted else None)
        self._speaker = wanted.speaker if wanted else None
        self._send = send
        self._sentences = Sentences()
        self._has_spoken = False

    async def start(self) -> None:
        await self._send(AudioStart(self._voice.rate, width=2, channels=1).event())

    async def add(self, text: str, *, last: bool = False) -> None:
        for sentence in self._sentences.add(text, last=last):
            if self._has_spoken:
                await self._play(bytes(2 * int(self._voice.rate * GAP_SECONDS)))
            await self._play(await self._voices.speak(sentence, self._voice, self._speaker))
        if last:
            await self._send(AudioStop().event())

    async def _play(self, audio: bytes) -> None:
        if audio:
            self._has_spoken = True
            await self._send(AudioChunk(self._voice.rate, 2, 1, audio).event())
