"""The Wyoming connection to Home Assistant, and the rules for starting a pipeline over it."""

import asyncio
from collections.abc import Callable
from io import BytesIO
import logging

from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.error import Error
from wyoming.event import Event, Eventable, async_read_event, write_event
from wyoming.info import Attribution, Describe, Info, Satellite
from wyoming.ping import Ping, Pong
from wyoming.pipeline import PipelineStage, RunPipeline
from wyoming.satellite import PauseSatellite, RunSatellite
from wyoming.tts import Synthesize

from robot_agent.pairing import Pairing
from robot_agent.wire import MALFORMED, bounded

from .audio import RATE
from .ears import Frame

_LOGGER = logging.getLogger(__name__)

# Home Assistant pings every two seconds.
SILENT_SECONDS = 10
CANCEL_SECONDS = 5
RUN_EVENTS = frozenset({"error", "transcript", "voice-stopped"})


def encode(event: Event) -> bytes:
    """An event as it goes over the wire."""
    buffer = BytesIO()
    write_event(event, buffer)
    return buffer.getvalue()


class Link:
    """Serves Wyoming. Many may ask who this is; the last to say `run-satellite` has the robot."""

    def __init__(self, name: str, pairing: Pairing) -> None:
        self.on_event: Callable[[Event], None] = lambda _: None
        self.on_lost: Callable[[], None] = lambda: None
        self.received = 0
        """The last frame that Home Assistant is known to have read."""
        self._name = name
        self._pairing = pairing
        self._writers: set[asyncio.StreamWriter] = set()
        self._home: asyncio.StreamWriter | None = None
        self._displaced: list[asyncio.StreamWriter] = []
        self._may_be_running = False
        self._held: list[Eventable] | None = None
        self._held_until: asyncio.TimerHandle | None = None
        self._paused_by: asyncio.StreamWriter | None = None

    @property
    def connected(self) -> bool:
        return self._home is not None

    @property
    def paused(self) -> bool:
        """Whether Home Assistant has muted the satellite."""
        return self._paused_by is not None

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """Handle one connection until it ends."""
        self._writers.add(writer)
        try:
            if self._pairing.allows(writer):
                await self._read(bounded(reader), writer)
                self._hung_up(writer)
            else:
                _LOGGER.info("Refused %s, which is not paired", writer.get_extra_info("peername"))
        except TimeoutError:
            _LOGGER.debug("A connection fell silent")
        except (OSError, EOFError) as err:
            _LOGGER.debug("A connection ended: %r", err)
            self._hung_up(writer)
        except MALFORMED as err:
            _LOGGER.warning("Closed a connection that sent a malformed event: %s", type(err))
        finally:
            self._writers.discard(writer)
            self._leave(writer)
            writer.transport.abort()

    def drop_unpaired(self) -> None:
        """Close the connections that are no longer welcome."""
        for writer in self._writers:
            if not self._pairing.allows(writer):
                writer.transport.abort()

    def close(self) -> None:
        """Close every connection."""
        for writer in self._writers:
            writer.transport.abort()

    def send(self, message: Eventable) -> None:
        """Send at once, without waiting: a connection that stalls is dropped within seconds."""
        if self._home and not self._home.is_closing():
            self._home.write(encode(message.event()))

    def start_run(self, frames: list[Frame]) -> None:
        """Start a pipeline with audio that was heard already."""
        self.cancel_run()
        self._may_be_running = True
        self._send_in_run(RunPipeline(PipelineStage.ASR, PipelineStage.TTS))
        self._send_in_run(AudioStart(RATE, 2, 1))
        if frames:
            self.send_audio(frames)

    def send_audio(self, frames: list[Frame]) -> None:
        """Send audio to the running pipeline."""
        pcm = b"".join(frame.audio.tobytes() for frame in frames)
        self._send_in_run(AudioChunk(RATE, 2, 1, pcm))
        # The answers to these pings arrive in order with the transcript. They show how much
        # audio it can cover, however long the network has held either of them up.
        self._send_in_run(Ping(str(frames[-1].number)))

    def end_audio(self) -> None:
        """Have the speech engine transcribe what it has."""
        self._send_in_run(AudioStop())

    def cancel_run(self) -> None:
        """End any running pipeline without an answer.

        Wyoming has no event for this. A new pipeline does cancel the old one, but Home Assistant
        takes the old one's end for the new one's and ignores its audio. So ask for a pipeline that
        needs no audio and fails at once, and hold the next one back until that failure arrives.
        """
        if self._held is not None:
            self._held.clear()
        elif self._may_be_running:
            self.send(RunPipeline(PipelineStage.HANDLE, PipelineStage.HANDLE))
            self._held = []
            # If that failure never comes, no later turn would reach Home Assistant.
            self._held_until = asyncio.get_running_loop().call_later(
                CANCEL_SECONDS, self._send_held
            )
        self._may_be_running = False

    def _send_in_run(self, message: Eventable) -> None:
        if self._held is None:
            self.send(message)
        else:
            self._held.append(message)

    def _send_held(self) -> None:
        if self._held_until:
            self._held_until.cancel()
        held, self._held = self._held, None
        for message in held or ():
            self.send(message)

    async def _read(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        while True:
            async with asyncio.timeout(SILENT_SECONDS):
                event = await async_read_event(reader)
            if event is None:
                return
            if Ping.is_type(event.type):
                writer.write(encode(Pong(Ping.from_event(event).text).event()))
            elif Describe.is_type(event.type):
                writer.write(encode(self._describe().event()))
            elif RunSatellite.is_type(event.type):
                self._claim(writer)
            elif writer is self._home:
                self._receive(event)

    def _receive(self, event: Event) -> None:
        if PauseSatellite.is_type(event.type):
            self._paused_by = self._home
            self._release(self._home)
        elif Pong.is_type(event.type):
            self.received = int(Pong.from_event(event).text or 0)
        elif self._held is None:
            if Error.is_type(event.type) or Synthesize.is_type(event.type):
                self._may_be_running = False
            self.on_event(event)
        elif Error.is_type(event.type) and Error.from_event(event).code == "validation-error":
            self._send_held()
        elif event.type not in RUN_EVENTS:
            self.on_event(event)

    def _claim(self, writer: asyncio.StreamWriter) -> None:
        if self._home and self._home not in self._displaced:
            self._displaced.append(self._home)
        self._release(self._home)
        self._home, self._paused_by = writer, None

    def _hung_up(self, writer: asyncio.StreamWriter) -> None:
        """Home Assistant pauses as it stops, too. Only its mute switch keeps the connection."""
        if writer is self._paused_by:
            self._paused_by = None
            if not self.connected:
                self.on_lost()

    def _leave(self, writer: asyncio.StreamWriter) -> None:
        """Hand the robot back. Home Assistant asks for it only once on each connection."""
        self._displaced = [each for each in self._displaced if each is not writer]
        if writer is self._home:
            self._release(writer)
            self._home = self._displaced.pop() if self._displaced else None

    def _release(self, writer: asyncio.StreamWriter | None) -> None:
        if writer and writer is self._home:
            self._home = None
            self._send_held()  # to nobody
            self._may_be_running = False
            self.on_lost()

    def _describe(self) -> Info:
        satellite = Satellite(
            name=self._name,
            attribution=Attribution("SPARK", ""),
            installed=True,
            description="SPARK robot",
            version=None,
        )
        return Info(satellite=satellite)
