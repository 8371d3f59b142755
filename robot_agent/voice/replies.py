"""Plays the speech that Home Assistant streams, and nothing of a stream that was stopped."""

from collections.abc import Callable
from dataclasses import dataclass

from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.snd import Played

from robot_agent.wire import RATES

from .link import Link
from .speaker import Sound, Speaker


@dataclass
class _Stream:
    """Streams have no names, but each counts its own milliseconds."""

    sound: Sound | None
    milliseconds: int = 0


class Replies:
    """Home Assistant goes on sending a reply after it is interrupted, even into the next one."""

    def __init__(self, link: Link, speaker: Speaker) -> None:
        self._link = link
        self._speaker = speaker
        self._current = _Stream(None)
        self._earlier: _Stream | None = None
        self._arriving = False

    def play(self, start: AudioStart, played: Callable[[], None]) -> None:
        """Play the stream that begins here."""
        if start.rate not in RATES or (start.width, start.channels) != (2, 1):
            raise ValueError("Only mono 16-bit audio can be played")

        def finished() -> None:
            self._done()
            played()

        sound = Sound(start.rate, "speech")
        self._begin(sound)
        self._speaker.start(sound, finished)

    def skip(self) -> None:
        """Ignore the stream that begins here."""
        self._begin(None)
        self._link.send(Played())

    def add(self, chunk: AudioChunk) -> None:
        stream = self._stream_at(chunk.timestamp)
        stream.milliseconds += chunk.milliseconds
        if stream.sound:
            stream.sound.add(chunk.audio)

    def end(self, stop: AudioStop) -> None:
        if self._stream_at(stop.timestamp) is self._earlier:
            self._earlier = None
            return
        self._arriving = False
        if self._current.sound:
            self._current.sound.end()

    def stop(self) -> bool:
        """Silence the speaker, and say whether anything was playing."""
        self._done()
        return self._speaker.stop()

    def _begin(self, sound: Sound | None) -> None:
        if self._arriving:
            self._earlier = _Stream(None, self._current.milliseconds)
        self._current = _Stream(sound)
        self._arriving = True

    def _stream_at(self, timestamp: int | None) -> _Stream:
        earlier = self._earlier
        if earlier and earlier.milliseconds == timestamp != self._current.milliseconds:
            return earlier
        return self._current

    def _done(self) -> None:
        if self._current.sound:
            self._current.sound = None
            self._link.send(Played())
