"""One spoken turn: transcribe during each pause, and let the words say how long to wait."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

import numpy as np

from robot_agent.whisper import RATE, Samples

from .vad import FRAME, VoiceDetector

FRAME_SECONDS = FRAME / RATE
SPEECH_STARTS = 0.5
SPEECH_GOES_ON = 0.35
# Soft first sounds come before the detector is sure, and soft last ones after it lets go.
MARGIN_FRAMES = 14
FEWEST_SPOKEN_FRAMES = 3
# Long speech is decoded in pieces, so that the last piece is quick however long the story.
LONGEST_PIECE_FRAMES = int(16 / FRAME_SECONDS)
SILENT_TURN_SECONDS = 10
LONGEST_TURN_SECONDS = 180


@dataclass(frozen=True)
class Words:
    """What was heard, and whether Whisper had little doubt of it."""

    text: str
    is_sure: bool = False


class Turn:
    """Time is counted in audio, so a burst of buffered sound behaves like live sound."""

    def __init__(
        self,
        transcribe: Callable[[Samples], Awaitable[Words]],
        wait_after: Callable[[Words], float],
    ) -> None:
        self._transcribe = transcribe
        self._wait_after = wait_after
        self._detector = VoiceDetector()
        self._leftover = b""
        self._frames: list[Samples] = []
        self._speech: list[float] = []
        self._spoken: list[int] = []
        self._stopped = False
        self._more = asyncio.Event()
        self._guessing: asyncio.Task[Words] | None = None

    def hear(self, pcm: bytes) -> None:
        """Take 16 kHz, 16-bit mono audio."""
        if self._stopped:
            return
        pcm = self._leftover + pcm
        whole = len(pcm) - len(pcm) % (2 * FRAME)
        self._leftover = pcm[whole:]
        samples = np.frombuffer(pcm[:whole], np.int16).astype(np.float32) / np.float32(32768)
        for frame in samples.reshape(-1, FRAME):
            probability = self._detector.probability(frame)
            speaking = self._spoken and not self._pause
            if probability >= (SPEECH_GOES_ON if speaking else SPEECH_STARTS):
                self._spoken.append(len(self._frames))
                if self._guessing:
                    self._guessing.cancel()
            self._frames.append(frame)
            self._speech.append(probability)
            self._more.set()
        if len(self._frames) * FRAME_SECONDS >= LONGEST_TURN_SECONDS:
            self.stop()

    def stop(self) -> None:
        """No more audio will come."""
        self._stopped = True
        self._more.set()

    async def transcript(self) -> str:
        """Everything that was said, once the speaker has finished. Empty if nobody spoke."""
        start, decoded, settled, text = 0, 0, "", ""
        wait: float = SILENT_TURN_SECONDS
        while True:
            self._more.clear()
            spoken = [frame for frame in self._spoken if frame >= start]
            first = max(start, spoken[0] - MARGIN_FRAMES) if spoken else start
            if spoken and spoken[-1] - spoken[0] > LONGEST_PIECE_FRAMES:
                cut = self._quietest_after(spoken[0])
                piece = await self._words(first, cut)
                start, settled = cut, f"{settled} {piece.text}".strip()
            elif spoken and self._needs_decoding(decoded, wait):
                decoded = min(len(self._frames), spoken[-1] + MARGIN_FRAMES)
                latest = await self._words_unless_resumed(first, decoded)
                text = f"{settled} {latest.text}".strip()
                wait = self._wait_after(replace(latest, text=text)) if text else SILENT_TURN_SECONDS
            elif self._stopped or self._pause * FRAME_SECONDS >= wait:
                return text
            else:
                await self._more.wait()

    @property
    def _pause(self) -> int:
        return len(self._frames) - (self._spoken[-1] + 1 if self._spoken else 0)

    def _needs_decoding(self, decoded: int, wait: float) -> bool:
        """Once as a pause begins, and once more if it lasts, for any soft last word."""
        if len(self._spoken) < FEWEST_SPOKEN_FRAMES or not (self._pause or self._stopped):
            return False
        last = self._spoken[-1]
        is_slow_ending = wait > MARGIN_FRAMES * FRAME_SECONDS
        return decoded <= last or (
            is_slow_ending and decoded < last + MARGIN_FRAMES <= len(self._frames)
        )

    def _quietest_after(self, first: int) -> int:
        """The best place to cut a long piece: the likeliest gap between words in its later half."""
        frames = range(first + LONGEST_PIECE_FRAMES // 2, first + LONGEST_PIECE_FRAMES)
        return min(frames, key=lambda frame: sum(self._speech[frame - 2 : frame + 2]))

    async def _words_unless_resumed(self, first: int, end: int) -> Words:
        self._guessing = guessing = asyncio.create_task(self._words(first, end))
        await asyncio.wait([guessing])
        return Words("") if guessing.cancelled() else guessing.result()

    async def _words(self, first: int, end: int) -> Words:
        return await self._transcribe(np.concatenate(self._frames[first:end]))
