"""SPARK's inner life: a thought now and then, a mood and a diary."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ...const import LOGGER
from ...core.mind.memory import Source
from ...core.mind.spoken import UnsafeError, screened
from ...core.mind.thought import MOODS, NOTHING, SALIENT, USUAL_SLEEP, Pace, Thought
from ..ability import RefusedError
from ..history import KEPT_FOR
from ..part import Part
from ..storage import Kept
from .allowance import CONF_MIND, DAILY_REFLECTIONS, CapError
from .expression import REMEMBER, async_express, possible
from .models import Host, ModelError
from .narrative import reflection_request

CONF_REFLECT = "reflect"
DEADLINE_SECONDS = 90
KEPT_FOR_NUDGES = 5  # of the day's reflections
LOOK_AGAIN = timedelta(minutes=15)
DIARY_PAGES = 200
COMPARED = 10


class Reflection(Part):
    """Wakes on a change, on a nudge, or when the sleep that it chose is over."""

    _thinking = False
    _not_before = datetime.min.replace(tzinfo=dt_util.UTC)

    async def async_open(self) -> None:
        live, first = self.companion.live, Pace(dt_util.utcnow() + USUAL_SLEEP)
        self._mood = live.keep("mood", str, MOODS[0])
        pace_shelf = await self.companion.async_open_shelf("pace", shown=False)
        self._pace = pace_shelf.keep("pace", Pace, first)
        self._diary_shelf = await self.companion.async_open_shelf("diary")
        self.diary: Kept[tuple[Thought, ...]] = self._diary_shelf.keep(
            "diary", tuple[Thought, ...], ()
        )
        self._alarm = self.alarm(lambda: self.in_background(self._async_wake()))
        self._pace.follow(lambda _: self._set_alarm())

    async def async_start(self) -> None:
        self._set_alarm()

    @property
    def mood(self) -> str:
        return self._mood.value

    @property
    def host(self) -> Host | None:
        wanted = self.companion.settings.get(CONF_MIND, {}).get(CONF_REFLECT, True)
        return self.companion.household.models.reflection if wanted else None

    @callback
    def notice(self, change: str) -> None:
        if self.host and not self.companion.surroundings.asleep:
            self._pace.set(self._pace.value.noticed(change, dt_util.utcnow()))

    @callback
    def nudge(self, reason: str) -> None:
        if not self.host:
            raise RefusedError("no_model")
        self._pace.set(self._pace.value.nudged(reason, dt_util.utcnow()))

    @callback
    def erase_diary(self) -> None:
        self.diary.set(())
        self._diary_shelf.scrub()

    def status(self) -> dict[str, Any]:
        return {"mood": self.mood}

    @callback
    def _set_alarm(self) -> None:
        if self.host and not self._thinking:
            self._alarm.set(max(self._pace.value.due_at, self._not_before))

    def _may_think(self) -> bool:
        """Whatever cannot be thought about now stays waiting."""
        child, nudged = self.companion, bool(self._pace.value.nudges)
        moment = child.surroundings.moment()
        left = DAILY_REFLECTIONS - child.allowance.today.reflections
        if moment.asleep or left <= (0 if nudged else KEPT_FOR_NUDGES):
            return False
        return nudged or not (moment.quiet or moment.away)

    async def _async_wake(self) -> None:
        self._thinking, thought = True, None
        try:
            if (host := self.host) and self._may_think():
                thought = await self._async_think(host)
        finally:
            self._thinking = False
        if thought is None:
            self._not_before = dt_util.utcnow() + LOOK_AGAIN
        self._set_alarm()

    async def _async_think(self, host: Host) -> Thought | None:
        child, seen = self.companion, self._pace.value
        persona = child.personas.current.id
        recent = [each for each in self.diary.value if each.persona == persona][-COMPARED:]
        if (
            thought := await self._async_ask(host, reflection_request(child, seen, recent))
        ) is None:
            return None
        repeated = thought.repeats(recent)
        dull = repeated or (thought.action == NOTHING and not seen.changes and not seen.nudges)
        self._pace.set(self._pace.value.after(seen, thought, dull=dull))
        self._feel(thought)
        outcome = "repeated" if repeated else await self._async_act(thought)
        pages = (*self.diary.value, replace(thought, outcome=outcome))[-DIARY_PAGES:]
        self.diary.set(tuple(page for page in pages if thought.at - page.at < KEPT_FOR))
        child.happened(
            "thought", mood=thought.mood, salience=thought.salience, action=thought.action
        )
        return thought

    async def async_think_aside(self, request: Mapping[str, Any]) -> Thought | None:
        """A thought from another prompt, which counts against this child's caps and no more."""
        return (
            await self._async_ask(self.host, request) if self.host and self._may_think() else None
        )

    async def _async_ask(self, host: Host, request: Mapping[str, Any]) -> Thought | None:
        child = self.companion
        persona = child.personas.current.id
        child.allowance.count_reflection()
        try:
            async with asyncio.timeout(DEADLINE_SECONDS):
                written = await child.allowance.async_ask(host, request, lambda _: None)
            reply = "".join(block.get("text", "") for block in written.blocks)
            return self._checked(Thought.read(reply, dt_util.utcnow(), persona, self.mood))
        except (CapError, ModelError, TimeoutError, UnsafeError, ValueError) as error:
            LOGGER.debug("No thought this time: %s", type(error).__name__)
            return None

    def _checked(self, thought: Thought) -> Thought:
        child = self.companion
        screen = child.household.language.reply_screen
        return replace(
            thought,
            text=screened(thought.text, screen),
            words=screened(thought.words, screen),
            action=thought.action if thought.action in possible(child) else NOTHING,
        )

    @callback
    def _feel(self, thought: Thought) -> None:
        if thought.mood != self.mood:
            self._mood.set(thought.mood)
            self.companion.happened("mood_changed", mood=thought.mood)
        if link := self.companion.body.link:
            link.tell("mood", mood=thought.mood)  # no movement of itself: it tunes the idle gaze

    async def _async_act(self, thought: Thought) -> str:
        child = self.companion
        if thought.salience >= SALIENT or thought.action == REMEMBER:
            # A model's own word that a thought is not about the child is not enough.
            guess = thought.about_child or child.memories.mentions_child(thought.text)
            with suppress(RefusedError):
                child.memories.add(thought.text, Source.GUESS, approved=not guess)
        return await async_express(child, thought)
