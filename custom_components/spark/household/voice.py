"""How SPARK speaks to one child."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ..const import CONF_SPEAKER
from ..core.gate import Hold, Kind
from .ability import Outcome, Question
from .part import Part
from .speaker import FRESH_SECONDS, Fate, Line, Speaker

if TYPE_CHECKING:
    from .companion import Companion

QUESTION_STANDS = timedelta(minutes=1)


@dataclass(frozen=True, slots=True)
class Silence:
    """Why something was not said."""

    at: datetime
    kind: Kind
    reason: Hold | Fate


class Voice(Part):
    """Puts lines in the queue of the child's speaker, and remembers what was asked."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        self.speaker_id: str | None = companion.settings.get(CONF_SPEAKER)
        self.last_silence: Silence | None = None
        self._question: tuple[Question, datetime] | None = None

    @property
    def speaker(self) -> Speaker | None:
        return self.companion.household.speaker(self.speaker_id) if self.speaker_id else None

    @property
    def question(self) -> Question | None:
        if self._question and dt_util.utcnow() < self._question[1]:
            return self._question[0]
        return None

    @callback
    def expect(self, question: Question | None) -> None:
        self._question = (question, dt_util.utcnow() + QUESTION_STANDS) if question else None

    @callback
    def tell(self, outcome: Outcome, kind: Kind) -> Hold | None:
        """Say an ability's outcome, unless the gate is already closed to it."""
        if hold := self.companion.surroundings.hold(kind):
            self.stayed_silent(kind, hold)
            return hold
        self.expect(outcome.question)
        self.say(
            outcome.words,
            kind,
            topic=outcome.topic,
            personal=outcome.personal,
            asks=outcome.question is not None,
        )
        return None

    @callback
    def say(
        self,
        words: str | Callable[[], str | None],
        kind: Kind,
        *,
        topic: str | None = None,
        personal: bool = False,
        asks: bool = False,
        fresh_for: float = FRESH_SECONDS,
    ) -> asyncio.Future[Hold | Fate]:
        """Queue a line. Words given as a function are chosen, or withdrawn, when its turn comes."""
        line = Line(
            self.companion,
            words if callable(words) else lambda: words,
            kind,
            topic=topic,
            personal=personal,
            asks=asks,
            stale_at=self.hass.loop.time() + fresh_for,
            fate=self.hass.loop.create_future(),
        )
        line.fate.add_done_callback(lambda _: self._line_ended(line))
        if speaker := self.speaker:
            speaker.queue(line)
        else:
            line.end(Fate.NO_SPEAKER)
        return line.fate

    @callback
    def withdraw(self, topic: str) -> None:
        """Drop waiting lines on a topic that events have overtaken."""
        for speaker in self.companion.household.speakers.values():
            speaker.withdraw(self.companion, topic)

    @callback
    def stayed_silent(self, kind: Kind, reason: Hold | Fate) -> None:
        self.last_silence = Silence(dt_util.utcnow(), kind, reason)

    @callback
    def _line_ended(self, line: Line) -> None:
        if line.fate.cancelled():
            return
        fate, notices = line.fate.result(), self.companion.notices
        if fate is Fate.SPOKEN:
            notices.settle("speaker_trouble")
        elif fate is not Fate.OVERTAKEN:
            self.stayed_silent(line.kind, fate)
        if fate in {Fate.FAILED, Fate.OFFLINE} and line.kind is not Kind.IDEA:
            notices.tell_once("speaker_trouble")
