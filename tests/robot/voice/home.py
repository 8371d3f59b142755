"""Home Assistant's side of the Wyoming wire, with the habits of the real one."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.error import Error
from wyoming.event import Event, async_read_event
from wyoming.ping import Ping, Pong

from robot_agent.voice.audio import RATE, SPEAKER_RATE
from robot_agent.voice.link import encode


@dataclass
class Run:
    audio: bytearray = field(default_factory=bytearray)
    stopped: bool = False
    cancelled: bool = False

    @property
    def seconds(self):
        return len(self.audio) / 2 / RATE

    def holds(self, clip):
        """Whether all of the clip arrived, give or take the room's noise."""
        heard, clip = np.frombuffer(bytes(self.audio), np.int16).astype(float), clip.astype(float)
        if len(heard) < len(clip):
            return False
        match = np.fft.irfft(np.fft.rfft(heard) * np.fft.rfft(clip, len(heard)).conj())
        start = match[: len(heard) - len(clip) + 1].argmax()
        return np.std(heard[start : start + len(clip)] - clip) < 0.05 * clip.std()


class Home:
    def __init__(self):
        self.runs = []
        self.played = 0
        self.answers_cancelling = True
        self.reading = asyncio.Event()
        self.reading.set()
        self._running = None
        self._takes_audio = False

    async def connect(self, port):
        reader, self._writer = await asyncio.open_connection("127.0.0.1", port)
        # Events are taken in order, so the answer to the ping shows that the robot is ours.
        self.send(Event("run-satellite"), Ping())
        assert Pong.is_type((await async_read_event(reader)).type)
        self._tasks = [asyncio.create_task(self._read(reader)), asyncio.create_task(self._ping())]
        await asyncio.sleep(0.01)

    def hang(self):
        for task in self._tasks:
            task.cancel()

    def disconnect(self):
        self.hang()
        self._end_run()
        self._writer.close()

    def send(self, *messages):
        for message in messages:
            self._writer.write(encode(message if isinstance(message, Event) else message.event()))

    def transcribe(self):
        self.send(Event("voice-stopped", {"timestamp": 0}), Event("transcript", {"text": "Words"}))

    def fail(self, code):
        self._end_run()
        self.send(Error("It failed", code))

    def reply(self, audio):
        self._end_run()
        self.send(Event("synthesize", {"text": "Words"}), *stream(audio))

    def announce(self, audio):
        self._end_run()
        self.send(*stream(audio)[:-1], AudioStop())

    def _end_run(self):
        self._running, self._takes_audio = None, False

    async def _ping(self):
        while True:
            await asyncio.sleep(2)
            self.send(Ping())

    async def _read(self, reader):
        with suppress(ConnectionError):
            while (event := await async_read_event(reader)) and await self.reading.wait():
                self._receive(event)

    def _receive(self, event):
        if event.type == "ping":
            self.send(Pong(event.data["text"]))
        elif event.type == "played":
            self.played += 1
        elif event.type == "run-pipeline":
            self._start_run(event.data["start_stage"])
        elif event.type == "audio-chunk" and self._takes_audio:
            self._running.audio += event.payload
        elif event.type == "audio-stop" and self._takes_audio:
            self._running.stopped = True

    def _start_run(self, stage):
        if earlier := self._running:
            earlier.cancelled = True
        if stage != "asr":
            self._end_run()
            if self.answers_cancelling:
                self.fail("validation-error")
            return
        self._running = Run()
        self.runs.append(self._running)
        # It takes the end of the run that this cancels for the end of this one.
        self._takes_audio = earlier is None


def stream(audio, rate=SPEAKER_RATE, size=2048):
    """The events that carry some speech."""
    pcm, events, timestamp = audio.tobytes(), [AudioStart(rate, 2, 1, 0)], 0
    for start in range(0, len(pcm), size):
        events.append(AudioChunk(rate, 2, 1, pcm[start : start + size], timestamp))
        timestamp += events[-1].milliseconds
    return [*events, AudioStop(timestamp)]
