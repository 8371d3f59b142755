"""One turn of the reflection loop, and when the next one is due."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
import json
import math
from typing import Any, Self

from .memory import alike, stems

MOODS = (
    "calm",
    "alert",
    "bored",
    "content",
    "contemplative",
    "curious",
    "excited",
    "mischievous",
    "peaceful",
    "playful",
    "sleepy",
)
NOTHING = "nothing"
SALIENT = 0.8

SHORTEST_SLEEP = timedelta(minutes=25)
USUAL_SLEEP = timedelta(minutes=60)
LONGEST_SLEEP = timedelta(minutes=180)
SETTLE = timedelta(seconds=20)  # lets a burst of changes or nudges arrive together
CHANGES_APART = timedelta(minutes=15)
NUDGES_APART = timedelta(minutes=2)
MOST_REASONS = 10


@dataclass(frozen=True, slots=True)
class Thought:
    """A page of the diary. `outcome` says what really came of the action."""

    at: datetime
    persona: str
    text: str
    mood: str
    salience: float
    action: str = NOTHING
    words: str = ""
    about_child: bool = True
    sleep: timedelta = USUAL_SLEEP
    outcome: str = ""

    @classmethod
    def read(cls, reply: str, at: datetime, persona: str, mood: str) -> Self:
        """Read a model's answer, with the cautious value for anything missing or odd.

        Raise ValueError if it holds no thought.
        """
        answer, _ = json.JSONDecoder().raw_decode(reply, reply.index("{"))
        if not (text := _text(answer.get("thought"))):
            raise ValueError("no thought")
        minutes = _number(answer.get("sleep_minutes"), 0, 1000, USUAL_SLEEP.seconds / 60)
        return cls(
            at,
            persona,
            text,
            answer["mood"] if answer.get("mood") in MOODS else mood,
            _number(answer.get("salience"), 0, 1, 0),
            _text(answer.get("action")) or NOTHING,
            _text(answer.get("say")),
            answer.get("about_child") is not False,
            min(max(timedelta(minutes=minutes), SHORTEST_SLEEP), LONGEST_SLEEP),
        )

    def repeats(self, earlier: Sequence[Thought]) -> bool:
        return any(
            alike(stems(self.text), stems(other.text))
            or (self.words and alike(stems(self.words), stems(other.words)))
            for other in earlier
        )


def _text(value: Any) -> str:
    return value.strip()[:400] if isinstance(value, str) else ""


def _number(value: Any, least: float, most: float, otherwise: float) -> float:
    if not isinstance(value, int | float) or (isinstance(value, float) and math.isnan(value)):
        return otherwise
    return float(min(max(value, least), most))


@dataclass(frozen=True, slots=True)
class Pace:
    """What is waiting for the next reflection. Boredom lives here, where no prompt can reset it."""

    wake_at: datetime
    last_at: datetime | None = None
    waiting_since: datetime | None = None
    changes: tuple[str, ...] = ()
    nudges: tuple[str, ...] = ()
    nudge_count: int = 0  # also counts those whose reasons no longer fit
    boredom: int = 0
    topic: int = 0

    def noticed(self, change: str, now: datetime) -> Self:
        changes = _latest(self.changes, change)
        return replace(self, changes=changes, waiting_since=self.waiting_since or now)

    def nudged(self, reason: str, now: datetime) -> Self:
        return replace(
            self,
            nudges=_latest(self.nudges, reason),
            nudge_count=self.nudge_count + 1,
            waiting_since=self.waiting_since or now,
        )

    @property
    def due_at(self) -> datetime:
        if self.waiting_since is None:
            return self.wake_at
        apart = NUDGES_APART if self.nudges else CHANGES_APART
        rested = self.last_at + apart if self.last_at else self.waiting_since
        return min(self.wake_at, max(self.waiting_since + SETTLE, rested))

    def after(self, seen: Pace, thought: Thought, *, dull: bool) -> Self:
        """The pace after reflecting on `seen`. What arrived meanwhile still waits."""
        count = self.nudge_count - seen.nudge_count
        nudges = tuple(each for each in self.nudges if each not in seen.nudges)
        changes = tuple(each for each in self.changes if each not in seen.changes)
        return replace(
            self,
            wake_at=thought.at + thought.sleep,
            last_at=thought.at,
            waiting_since=thought.at if count or changes else None,
            changes=changes,
            nudges=nudges or (self.nudges[-1:] if count else ()),
            nudge_count=count,
            boredom=self.boredom + 1 if dull else 0,
            topic=self.topic + 1,
        )


def _latest(reasons: tuple[str, ...], new: str) -> tuple[str, ...]:
    return (*(each for each in reasons if each != new), new)[-MOST_REASONS:]
