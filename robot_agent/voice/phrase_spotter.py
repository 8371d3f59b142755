"""Spots any typed wake phrase, by asking a small Whisper how likely it is.

A transcript would often miss it, because a child's phrase can come out as other words. Whisper
still rates the phrase far higher there than in other speech, and rating needs less CPU.
"""

import asyncio
import re

import numpy as np
from numpy.typing import NDArray

from robot_agent.downloads import ModelError
from robot_agent.whisper import RATE, Encoded, Samples, Whisper, fetch_whisper

from .audio import FULL_SCALE, frames_in, power
from .ears import Ears, Frame
from .options import WAKE_MODEL
from .wake import Wake

MOST_WORDS = 4
SHORTEST = frames_in(0.5)
LONGEST = frames_in(1.7)
# In a noisy room no pause comes before the phrase, so look for it at every step of the way.
STEP = frames_in(0.5)
STALE = frames_in(5)
# Whisper thinks rare words unlikely whatever it hears, so part of their rarity is forgiven.
FORGIVEN = 0.7
# The adapter has met these so often that they are far less rare than hiss makes them seem.
TAUGHT = {"Hey": -1.5, "Spark": -2.5}
PHRASE_EVIDENCE = 0.5
NAME_EVIDENCE = 0.0
HOPELESS = -8
# Cutting early leaves a scrap of the name. Cutting late could turn "not done" into "done".
EARLIEST_CUT = frames_in(0.16)
LATEST_CUT = frames_in(0.04)
# What tells a short request from the end of the name.
LAST_CONSONANT = frames_in(0.04)
SYLLABLE = frames_in(0.1)
VOICED = 10 ** (-19 / 10)


class PhraseJudge:
    """Decides whether audio opens with the phrase."""

    def __init__(self, phrase: str) -> None:
        words = re.findall(r"\w[\w']*", phrase.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
        if not 2 <= len(words) <= MOST_WORDS:
            raise ModelError(f"A wake phrase needs 2 to {MOST_WORDS} words, unlike {phrase!r}")
        self._titled = [word.capitalize() for word in words]
        self._plain = [self._titled[0], *(word.lower() for word in words[1:])]
        self._whisper = Whisper(fetch_whisper(WAKE_MODEL))
        hiss = np.random.default_rng(0).normal(0, 0.01, RATE).astype(np.float32)
        encoded = self._whisper.encode(hiss)
        in_hiss = np.maximum(self._rate(encoded, self._titled), self._rate(encoded, self._plain))
        rarities = [TAUGHT.get(*each) for each in zip(self._titled, in_hiss, strict=True)]
        self._forgiven = FORGIVEN * np.array(rarities)

    def judge(self, audio: Samples) -> float | None:
        """The second at which the phrase ends, if it is there."""
        encoded = self._whisper.encode(audio)
        evidence = self._rate(encoded, self._titled) - self._forgiven
        if evidence.sum() < HOPELESS:
            return None
        evidence = np.maximum(evidence, self._rate(encoded, self._plain) - self._forgiven)
        # A clear "hey" must not carry a "Mark".
        if evidence.sum() < PHRASE_EVIDENCE or evidence[-1] < NAME_EVIDENCE:
            return None
        return self._whisper.end_of(encoded, " ".join(self._titled), len(audio) / RATE)

    def _rate(self, encoded: Encoded, words: list[str]) -> NDArray[np.float64]:
        return np.array(self._whisper.log_probabilities(encoded, words))


class PhraseSpotter:
    """Picks the pieces of speech to judge. It costs nothing in a silent room."""

    def __init__(self, phrase: str, ears: Ears, on_wake: Wake) -> None:
        self._judge = PhraseJudge(phrase)
        self._ears = ears
        self._on_wake = on_wake
        # Where the phrase might begin, and how much had been heard when each was last judged.
        self._starts: dict[int, int] = {}
        self._next_step = 0
        self._in_speech = False
        self._judging: asyncio.Task[None] | None = None

    def hear(self, frame: Frame) -> None:
        if frame.speech and not self._in_speech:
            speech = self._ears.speech_since(frame.number)
            start = speech.lead_in if speech else frame.number
            # The likeliest start goes first: judged from an earlier one, the phrase is still
            # found, but its end is misplaced.
            self._starts = {start: start + SHORTEST} | self._starts
            self._next_step = start + STEP
        elif frame.speech and frame.number >= self._next_step:
            self._starts[frame.number] = frame.number + SHORTEST
            self._next_step = frame.number + STEP
        self._in_speech = frame.speech
        if self._starts and not self._judging and (due := self._next_due()) is not None:
            self._judging = asyncio.create_task(self._consider(due))

    def forget(self) -> None:
        self._starts.clear()
        self._in_speech = False
        if self._judging:
            self._judging.cancel()
            self._judging = None

    def _next_due(self) -> int | None:
        """A start is judged at each pause, and for the last time once the phrase must be over."""
        now = self._ears.next
        for start, judged in list(self._starts.items()):
            is_over = now - start >= LONGEST
            if is_over:
                del self._starts[start]
            is_new = self._ears.speech_since(judged) is not None
            if is_new and now - start < STALE and (is_over or not self._in_speech):
                if not is_over:
                    self._starts[start] = now
                return start
        return None

    async def _consider(self, start: int) -> None:
        frames = self._ears.since(start)[:LONGEST]
        start = frames[0].number
        audio = (np.concatenate([frame.audio for frame in frames]) / FULL_SCALE).astype(np.float32)
        seconds = await asyncio.to_thread(self._judge.judge, audio)
        self._judging = None
        if seconds is None:
            return
        self.forget()
        self._on_wake(self._request_after(start, start + frames_in(seconds)))

    def _request_after(self, start: int, end: int) -> int:
        """Where the request begins, given roughly where the phrase ended."""
        frames = self._ears.since(start)
        powers = [power(frame.audio) for frame in frames]
        split = min(end - start, len(frames) - 1)
        voiced = sum(each > max(powers) * VOICED for each in powers[split + LAST_CONSONANT :])
        if voiced < SYLLABLE and not frames[-1].speech:
            return self._ears.silent_since
        cuts = range(max(0, split - EARLIEST_CUT), max(1, split - LATEST_CUT))
        return start + min(cuts, key=lambda cut: powers[cut])
