"""How SPARK speaks to one child."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ..const import CONF_FALLBACK_SPEAKER, CONF_SPEAKER
from ..core import gate
from ..core.gate import Hold, Kind
from .ability import Outcome, Question
from .body.http import HttpBody
from .part import Part
from .playback import Playback
from .routines import CUE
from .speaker import FRESH_SECONDS, Fate, Line, Speaker
from .tablet import Tablet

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
        self.tablet = Speaker(companion.household, "", Tablet())
        self.last_silence: Silence | None = None
        self._question: tuple[Question, datetime] | None = None

    @property
    def speaker(self) -> Speaker[Playback] | None:
        return self.companion.household.speaker(self.speaker_id) if self.speaker_id else None

    @property
    def stand_in(self) -> str | None:
        """The fallback speaker, while it is the one that speaks to this child."""
        if not (fallback := self.companion.settings.get(CONF_FALLBACK_SPEAKER)):
            return None
        in_use = next((each.entity_id for each in self.speakers if each.online), None)
        return in_use if in_use == fallback else None

    @property
    def sharers(self) -> list[Companion]:
        """The children at this child's speaker or its stand-in, this one included."""
        household = self.companion.household
        return household.children_at(self.speaker_id, self.stand_in) or [self.companion]

    @property
    def speakers(self) -> list[Speaker[Any]]:
        """Where the child can be spoken to, the best first."""
        chosen = self.speaker_id, self.companion.settings.get(CONF_FALLBACK_SPEAKER)
        first, fallback = (each and self.companion.household.speaker(each) for each in chosen)
        return [each for each in (first, self._other_body, fallback, self.tablet) if each]

    @cached_property
    def _other_body(self) -> Speaker[HttpBody] | None:
        body = self.companion.body.http
        speaks = body is not None and "speak" in body.commands
        return Speaker(self.companion.household, "", body) if body and speaks else None

    @property
    def question(self) -> Question | None:
        if self._question and dt_util.utcnow() < self._question[1]:
            return self._question[0]
        return None

    @callback
    def expect(self, question: Question | None) -> None:
        if question or self._question:
            self._question = (question, dt_util.utcnow() + QUESTION_STANDS) if question else None
            self.companion.changed()  # a card shows the answers as pictures

    @callback
    def tell(self, outcome: Outcome, kind: Kind) -> Hold | None:
        """Say an ability's outcome, unless the gate is already closed to it."""
        if hold := self.companion.surroundings.hold(kind):
            self._held(kind, hold, "" if outcome.personal else outcome.words)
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
        )
        return self.in_background(self._async_deliver(line))

    async def _async_deliver(self, line: Line) -> Hold | Fate:
        """Try each speaker until one is there. A line that may have been heard is not repeated."""
        fate: Hold | Fate = Fate.NO_SPEAKER
        for speaker in self.speakers:
            if speaker is self.tablet and not speaker.online:
                break
            attempt = replace(line, fate=self.hass.loop.create_future())
            speaker.queue(attempt)
            fate = await attempt.fate
            if speaker is self.speakers[0]:
                self._report(line, fate)
            if fate is not Fate.OFFLINE:
                break
        if isinstance(fate, Hold):
            self._held(line.kind, fate, "" if line.personal else line.words() or "")
        elif fate not in {Fate.SPOKEN, Fate.OVERTAKEN}:
            self.stayed_silent(line.kind, fate)
        return fate

    @callback
    def speaking(self, line: Line, words: str, speaker: Speaker[Any]) -> str:
        """A line's turn has come. Give its words, with the name if a sibling could mistake them."""
        if line.kind is Kind.IDEA:
            self.companion.surroundings.spend_idea()
        if speaker is not self.tablet and not line.personal:
            self.tablet.playback.show(words)
        prompt = (line.kind is Kind.PLANNED and line.personal) or (
            line.kind is Kind.ROUTINE and line.topic == CUE
        )
        listeners = self.companion.household.children_at(speaker.entity_id)
        if prompt and any(child is not self.companion for child in listeners):
            return self.lines("talk.by_name", name=self.companion.name, words=words)
        return words

    @callback
    def halt(self) -> None:
        self.expect(None)
        for speaker in self.speakers:
            speaker.hush()

    @callback
    def withdraw(self, topic: str) -> None:
        """Drop waiting lines on a topic that events have overtaken."""
        for speaker in self.speakers:
            speaker.withdraw(self.companion, topic)

    @callback
    def stayed_silent(self, kind: Kind, reason: Hold | Fate) -> None:
        self.last_silence = Silence(dt_util.utcnow(), kind, reason)

    @callback
    def caption(self, words: str | None, kind: Kind) -> None:
        """Show words that are not personal, if nothing but a call keeps them from being said."""
        moment = replace(self.companion.surroundings.moment(), on_call=False)
        if words and gate.hold(kind, moment) is None:
            self.tablet.playback.show(words)

    @callback
    def _held(self, kind: Kind, hold: Hold, words: str) -> None:
        self.stayed_silent(kind, hold)
        if hold is Hold.ON_CALL and kind is not Kind.IDEA:
            self.caption(words, kind)
        elif hold is Hold.QUIET and kind in {Kind.ROUTINE, Kind.PLANNED}:
            self.companion.quiet.explain_silence()

    @callback
    def _report(self, line: Line, fate: Hold | Fate) -> None:
        if fate is Fate.SPOKEN:
            self.companion.notices.settle("speaker_trouble")
        elif fate in {Fate.FAILED, Fate.OFFLINE} and line.kind is not Kind.IDEA:
            self.companion.notices.tell_once("speaker_trouble")
