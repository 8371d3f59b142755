"""A conversation: the safeguarding screen, then a known phrase, then open chat."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from traceback import format_tb
from typing import TYPE_CHECKING, Any

import probatio

from homeassistant.core import Context, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import LOGGER
from ..core.gate import Kind
from ..core.text import whole
from .ability import Call, Outcome, Question, RefusedError
from .body.robots import SIGNAL_ROBOT, Robot
from .roles import Caller, Way
from .turn import Turn
from .understanding import Request, meaning_for, understand

if TYPE_CHECKING:
    from .companion import Companion

MOST_LETTERS = 10_000  # over ten minutes of speech
MOST_FOLLOW_UPS = 5


@dataclass(frozen=True, slots=True)
class Reply:
    """What the gate lets SPARK answer. `sentences` checks again before each one."""

    sentences: AsyncGenerator[str]
    streamed: bool
    personal: bool
    may_ask: bool  # if it ends in a question, a satellite should listen for the answer


class Talk:
    """The turns at one satellite, or with one child's agent from anywhere else."""

    def __init__(self, children: Sequence[Companion], satellite: str | None) -> None:
        self._children = children
        self._household = household = children[0].household
        self._lines = household.language.lines
        self._speaker = household.speaker(satellite) if satellite else None
        self._last: Turn | None = None
        self._unattributed: Callable[[Companion], Request] | None = None
        self._follow_ups = 0
        household.entry.async_on_unload(
            async_dispatcher_connect(household.hass, SIGNAL_ROBOT, self._robot_spoke)
        )

    async def async_reply(self, text: str, context: Context) -> Reply:
        await self._household.async_learn_phrases()
        text = whole(text[:MOST_LETTERS])
        if self._speaker and self._speaker.playback.is_own_voice(text):
            # Its question still stands, since the child has not had their turn.
            return self._reply(self._children[0], Outcome(), Kind.REPLY)
        earlier, readings = self._last, [text]
        if earlier and (earlier.unfinished or (earlier.recent and not earlier.concerning)):
            # A pause may have split one sentence, which the speech engine then gave a full stop.
            readings.append(f"{earlier.text.rstrip('.!? ')} {text}")
        if earlier and earlier.unfinished:
            earlier.undo()
            text = f"{earlier.text} {text}"[-MOST_LETTERS:]
            readings.insert(0, text)
        self._last = turn = Turn(text, self._children)
        for child in self._children:
            child.breathing.halt()  # a child who speaks up has left it, in whatever words
        try:
            request = self._screen(turn, readings) or self._attribute(text)
            turn.child = (request.children or self._children)[0]
            turn.outcome, kind = await self._async_answer(turn, request, context)
        finally:
            turn.end()
        question = None if turn.child.surroundings.hold(kind) else turn.outcome.question
        for child in self._children:
            child.voice.expect(question if child is turn.child else None)
        return self._reply(turn.child, turn.outcome, kind)

    def ask_who(self, then: Callable[[Companion], Request]) -> Outcome:
        """The question of which child is meant. `then` gives the request once that is known."""
        self._unattributed = then
        names = self._lines("talk.or").join(child.name for child in self._children)
        return Outcome(self._lines("talk.who", names=names), question=Question("child"))

    def _screen(self, turn: Turn, readings: Sequence[str]) -> Request | None:
        for text in readings:
            if concern := self._household.language.screen.concern(text):
                turn.concerning = True
                for child in self._children:
                    child.chat.clear()  # its first half may be among the model's turns
                args = {"concern": concern, "text": text}
                return Request("raise_concern", self._children, args, known=len(self._children) < 2)
        return None

    def _attribute(self, text: str) -> Request:
        """Understand the sentence, which may be the answer to "who was that?"."""
        unattributed, self._unattributed = self._unattributed, None
        if unattributed and self._children[0].voice.question:
            for child in self._children:
                answer = meaning_for(child, text, self._children, asked="child")
                if answer and answer.name == "name_child" and answer.child:
                    self._children[0].voice.expect(None)
                    return unattributed(child)
        return understand(text, self._children)

    async def _async_answer(
        self, turn: Turn, request: Request, context: Context
    ) -> tuple[Outcome, Kind]:
        ability = self._household.abilities[request.ability]
        caller = Caller(Way.VOICE, context=context, known=request.known)
        kind = ability.kind_for(caller)
        held = self._children[0].surroundings.hold(kind if request.sure else Kind.REPLY)
        if held and not ability.urgent:
            return Outcome(), kind
        if not request.children:
            return self.ask_who(turn.said_by), kind
        # A doubtful plea is acted on where SPARK may not ask, or has no question for it.
        may_ask = not held and f"check.{request.ability}" in self._lines
        if not request.sure and (may_ask or not ability.urgent):
            return self._check(request), Kind.REPLY if ability.urgent else kind
        turn.final = ability.urgent
        work = self._async_carry_out(turn, request, caller)
        if not ability.urgent:
            return await work, kind
        # A child who speaks again cancels this pipeline run, which must not cancel an alert.
        household = self._household
        return await asyncio.shield(household.entry.async_create_task(household.hass, work)), kind

    async def _async_carry_out(self, turn: Turn, request: Request, caller: Caller) -> Outcome:
        outcomes = [await self._async_try(child, request, caller) for child in request.children]
        turn.outcome = next((outcome for outcome in outcomes if outcome.words), outcomes[0])
        return turn.outcome

    def _check(self, request: Request) -> Outcome:
        """Ask before acting on a doubtful phrase."""

        async def go_ahead(child: Companion, call: Call) -> Outcome:
            return await self._async_try(child, request, call.caller)

        key = f"check.{request.ability}"
        if key not in self._lines:
            return Outcome(self._lines("talk.again"))
        return Outcome(self._lines(key), question=Question(on_yes=go_ahead))

    async def _async_try(self, child: Companion, request: Request, caller: Caller) -> Outcome:
        """Home Assistant would read an error's text aloud, so none leaves here."""
        try:
            return await child.async_perform(request.ability, request.args, caller)
        except RefusedError as refusal:
            return Outcome(refusal.line(self._lines))
        except (HomeAssistantError, probatio.Invalid) as error:
            LOGGER.debug("Cannot %s: %s", request.ability, type(error).__name__)
        except Exception as error:  # noqa: BLE001 (other integrations let their own through)
            # The message is left out, since it may quote the child.
            where = "".join(format_tb(error.__traceback__))
            LOGGER.error("%s in %s:\n%s", type(error).__name__, request.ability, where)
        return Outcome(self._lines("talk.cannot"))

    def _reply(self, child: Companion, outcome: Outcome, kind: Kind) -> Reply:
        speaks = bool(outcome.words or outcome.stream) and not child.surroundings.hold(kind)
        asks = speaks and bool(outcome.question or outcome.stream)
        self._follow_ups = self._follow_ups + 1 if asks else 0
        if robot := self._robot:
            if not speaks:
                robot.tell("end_turn")
            elif not outcome.ends_talk and not child.surroundings.moment().quiet:
                robot.tell("listen")
        return Reply(
            self._sentences(child, outcome, kind),
            streamed=outcome.stream is not None,
            personal=outcome.personal,
            may_ask=asks and self._follow_ups <= MOST_FOLLOW_UPS,
        )

    async def _sentences(
        self, child: Companion, outcome: Outcome, kind: Kind
    ) -> AsyncGenerator[str]:
        async def at_once() -> AsyncGenerator[str]:
            if outcome.words:
                yield outcome.words

        async with aclosing(outcome.stream or at_once()) as sentences:
            async for sentence in sentences:
                if hold := child.surroundings.hold(kind):
                    child.voice.stayed_silent(kind, hold)
                    return
                if self._speaker:
                    self._speaker.playback.note_spoken(sentence)
                yield sentence

    @property
    def _robot(self) -> Robot | None:
        robots = self._household.robots
        return robots.with_satellite(self._speaker.entity_id) if self._speaker else None

    @callback
    def _robot_spoke(self, robot: Robot, event: str, _payload: Mapping[str, Any]) -> None:
        if (last := self._last) is None or robot is not self._robot:
            return
        if event == "carried_on":
            last.carried_on = last.recent
        elif event == "nothing_more" and last.carried_on:
            # Only a cough: the action stands, but its reply was cut short.
            last.carried_on = False
            if last.outcome.words:
                kind = Kind.LIFELINE if last.final else Kind.REPLY
                last.child.voice.tell(last.outcome, kind)
