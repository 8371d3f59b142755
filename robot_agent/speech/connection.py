"""One Wyoming connection: its events, and what each asks of the engines."""

import asyncio
from dataclasses import dataclass
from functools import partial
import logging
import re

from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioChunkConverter
from wyoming.error import Error
from wyoming.event import Event
from wyoming.info import Info
from wyoming.server import AsyncEventHandler
from wyoming.tts import Synthesize, SynthesizeChunk, SynthesizeStart, SynthesizeStopped

from robot_agent.downloads import ModelError
from robot_agent.whisper import RATE
from robot_agent.wire import MALFORMED, RATES

from .recogniser import Recogniser
from .reply import Reply, Sentences
from .turn import Turn
from .voices import Voices

_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True)
class Service:
    """What one address offers."""

    info: Info
    recogniser: Recogniser
    voices: Voices
    quick: bool


class Connection(AsyncEventHandler):
    """Nothing heard or spoken is logged, not even in an error."""

    def __init__(
        self, service: Service, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        super().__init__(reader, writer)
        self._service = service
        self._language = "en"
        self._converter = AudioChunkConverter(RATE, width=2, channels=1)
        self._turn: Turn | None = None
        self._answering: asyncio.Task[None] | None = None
        self._reply: Reply | None = None
        self._handlers = {
            "describe": self._describe,
            "transcribe": self._transcribe,
            "audio-start": self._audio_start,
            "audio-chunk": self._audio_chunk,
            "audio-stop": self._audio_stop,
            "synthesize": self._synthesize,
            "synthesize-start": self._synthesize_start,
            "synthesize-chunk": self._synthesize_chunk,
            "synthesize-stop": self._synthesize_stop,
            "prepare-speech": self._prepare_speech,
            "expect-phrases": self._expect_phrases,
        }

    async def handle_event(self, event: Event) -> bool:
        if (handler := self._handlers.get(event.type)) is None:
            return True
        try:
            await handler(event)
        except ModelError as err:
            _LOGGER.warning("%s", err)
            await self.write_event(Error(str(err), "bad-model").event())
            return False
        except MALFORMED as err:
            _LOGGER.warning("Refused a %s event (%s)", event.type, type(err).__name__)
            await self.write_event(Error(f"Bad {event.type} event: {err}", "bad-event").event())
            return False
        return True

    async def disconnect(self) -> None:
        if self._answering:
            self._answering.cancel()

    async def _describe(self, _: Event) -> None:
        await self.write_event(self._service.info.event())

    async def _transcribe(self, event: Event) -> None:
        language = re.split("[-_]", Transcribe.from_event(event).language or "en")[0].lower()
        if language not in self._service.recogniser.languages:
            raise ValueError(f"this model does not know the language {language}")
        self._language = language

    async def _audio_start(self, _: Event) -> None:
        service = self._service
        if self._answering:
            self._answering.cancel()
        self._turn = Turn(
            partial(service.recogniser.transcribe, language=self._language),
            partial(service.recogniser.wait_after, language=self._language, quick=service.quick),
        )
        self._answering = asyncio.create_task(self._answer(self._turn))

    async def _audio_chunk(self, event: Event) -> None:
        chunk = AudioChunk.from_event(event)
        if (
            chunk.rate not in RATES
            or chunk.width not in range(1, 5)
            or chunk.channels not in {1, 2}
        ):
            raise ValueError("audio must be 8 to 96 kHz, 8 to 32 bits, and mono or stereo")
        if (chunk.rate, chunk.width, chunk.channels) != (RATE, 2, 1) and len(chunk.audio) % (
            chunk.width * chunk.channels
        ):
            raise ValueError("audio that needs converting must come in whole samples")
        if self._turn:
            self._turn.hear(self._converter.convert(chunk).audio)

    async def _audio_stop(self, _: Event) -> None:
        if self._turn and self._answering:
            self._turn.stop()
            await self._answering

    async def _answer(self, turn: Turn) -> None:
        try:
            answer = Transcript(await turn.transcript(), language=self._language).event()
        except RuntimeError as err:
            _LOGGER.exception("Whisper failed")
            answer = Error(f"Whisper failed: {err}", "transcription-failed").event()
        turn.stop()
        if not self.writer.is_closing():
            await self.write_event(answer)

    async def _synthesize(self, event: Event) -> None:
        # A streaming client repeats its whole text here, for servers that cannot stream.
        if not self._reply:
            request = Synthesize.from_event(event)
            reply = Reply(self._service.voices, request.voice, self.write_event)
            await reply.start()
            await reply.add(request.text, last=True)

    async def _synthesize_start(self, event: Event) -> None:
        voice = SynthesizeStart.from_event(event).voice
        self._reply = Reply(self._service.voices, voice, self.write_event)
        await self._reply.start()

    async def _synthesize_chunk(self, event: Event) -> None:
        if self._reply:
            await self._reply.add(SynthesizeChunk.from_event(event).text)

    async def _synthesize_stop(self, _: Event) -> None:
        if self._reply:
            await self._reply.add("", last=True)
            self._reply = None
            await self.write_event(SynthesizeStopped().event())

    async def _prepare_speech(self, event: Event) -> None:
        voices = self._service.voices
        for sentence in Sentences().add(event.data["text"], last=True):
            await voices.speak(sentence, voices.find(event.data.get("voice")))

    async def _expect_phrases(self, event: Event) -> None:
        self._service.recogniser.expected.replace(event.data["source"], event.data["phrases"])
