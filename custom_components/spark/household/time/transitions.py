"""Staged warnings before a change."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from heapq import merge
from typing import TYPE_CHECKING, Any

from homeassistant.core import Context, callback
from homeassistant.util import dt as dt_util

from ...core import saying
from ...core.days import DayType
from ...core.gate import Hold, Kind
from ...core.transitions import STILL_WARNS, Transition, stage_due, transitions_of
from ..part import Part
from ..storage import Kept
from .plans import CONF_TRANSITIONS

if TYPE_CHECKING:
    from ..companion import Companion

CONF_WARNINGS = "warnings"
WARNINGS = ["10", "5", "1"]
SOON = timedelta(hours=1)
STAYS_IN = {DayType.AWAY, DayType.SICK}


class Transitions(Part):
    """Remembers each warning that it has dealt with, so that none comes twice."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        chosen = companion.settings.get(CONF_TRANSITIONS, {}).get(CONF_WARNINGS, WARNINGS)
        self._stages = {int(minutes) for minutes in chosen}
        # One that an adult has announced, which is in no calendar.
        self._announced: Kept[Transition | None] = companion.live.keep(
            "transition", Transition | None, None
        )
        self._warned: Kept[tuple[tuple[datetime, int], ...]] = companion.live.keep(
            "warned", tuple[tuple[datetime, int], ...], ()
        )
        self._planned: list[Transition] = []
        self._alarm = self.alarm(self._ring)

    async def async_open(self) -> None:
        self.companion.agenda.follow(lambda _: self._replan())
        self._replan()

    async def async_start(self) -> None:
        self.in_background(self._async_catch_up())

    @property
    def coming(self) -> Iterator[Transition]:
        now = dt_util.utcnow()
        return (each for each in self._current() if each.at > now)

    @property
    def next(self) -> Transition | None:
        return next(self.coming, None)

    @property
    def soon(self) -> bool:
        """Whether a calendar has something within the hour."""
        first = next((each for each in self.coming if each is not self._announced.value), None)
        return first is not None and first.at - dt_util.utcnow() <= SOON

    def status(self) -> dict[str, Any]:
        if (transition := self.next) is None:
            return {"next_transition": None}
        titled = transition.titles and transition is not self._announced.value
        name = saying.listing(self.lines, transition.titles) if titled else None
        at, leaving = transition.at.isoformat(), transition.leaving
        return {"next_transition": {"name": name, "at": at, "leaving": leaving}}

    @callback
    def announce(self, transition: Transition, minutes: int, context: Context) -> Hold | None:
        """Warn now of a change in so many minutes. The later stages follow by themselves."""
        self._announced.set(transition)
        hold = self._warn(transition, minutes, context)
        self._set_alarm()
        return hold

    def clock_jumped(self, jump: timedelta) -> None:
        self._announced.set(None)  # better no further warning than a false one

    def what(self, transition: Transition) -> str:
        return saying.listing(self.lines, transition.titles or [self.lines("transition.something")])

    def _current(self) -> Iterator[Transition]:
        """Those still to come, or so recent that their last warning may be due."""
        oldest, days = dt_util.utcnow() - STILL_WARNS, self.companion.days
        # The day's type just before, since leaving for the other home is itself a transition.
        planned = (
            each
            for each in self._planned
            if each.at > oldest and days.type_at(each.at - STILL_WARNS) not in STAYS_IN
        )
        announced = [each for each in (self._announced.value,) if each and each.at > oldest]
        yield from merge(planned, announced, key=lambda each: each.at)

    async def _async_catch_up(self) -> None:
        await self.companion.agenda.ready.wait()
        self._ring()

    @callback
    def _replan(self) -> None:
        plans = self.companion.plans
        self._planned = transitions_of(map(plans.spoken, plans.all))
        if self.companion.agenda.ready.is_set():
            self._ring()

    @callback
    def _ring(self) -> None:
        now = dt_util.utcnow()
        for transition in self._current():
            stage = stage_due(transition.at, self._stages, now)
            if stage is not None and (transition.at, stage) not in self._warned.value:
                self._warn(transition, stage)
        self._set_alarm()

    @callback
    def _set_alarm(self) -> None:
        now, announced = dt_util.utcnow(), self._announced.value
        leads = {timedelta(), SOON, *(timedelta(minutes=stage) for stage in self._stages)}
        # Not only the current ones, since an adult can change the day's type at any time.
        every = [*self._planned, announced] if announced else self._planned
        marks = (each.at - lead for each in every for lead in leads)
        self._alarm.set(min((mark for mark in marks if mark > now), default=None))
        self.companion.changed()

    @callback
    def _warn(
        self, transition: Transition, stage: int, context: Context | None = None
    ) -> Hold | None:
        child, oldest = self.companion, dt_util.utcnow() - STILL_WARNS
        recent = (each for each in self._warned.value if each[0] > oldest)
        self._warned.set((*recent, (transition.at, stage)))
        hold = child.surroundings.hold(Kind.PLANNED)
        if hold in {None, Hold.ON_CALL}:
            at, leaving = transition.at.isoformat(), transition.leaving
            child.happened("transition_warning", context, minutes=stage, at=at, leaving=leaving)
        self.in_background(self._async_say(transition, stage))
        return hold

    async def _async_say(self, transition: Transition, stage: int) -> None:
        words, topic = partial(self._words, transition.at, stage), f"transition {transition.at}"
        fate = await self.companion.voice.say(words, Kind.PLANNED, topic=topic, personal=True)
        if fate is Hold.ON_CALL:  # a title is personal, so the caption goes without
            self.companion.voice.caption(words(titled=False), Kind.PLANNED)
        self.companion.history.record("transition_warning", minutes=stage, reason=fate.value)

    def _words(self, at: datetime, stage: int, *, titled: bool = True) -> str | None:
        """What is true when the line's turn comes, if the change is still on."""
        transition = next((each for each in self._current() if each.at == at), None)
        left = at - dt_util.utcnow()
        if transition is None or (stage and left <= timedelta()):
            return None
        key = "transition.leave" if transition.leaving else "transition.begin"
        # Even a punctual warning is a moment late, and "59 seconds" would help nobody.
        minutes = timedelta(minutes=saying.whole_minutes(left))
        length = saying.length(self.lines, minutes or left)
        what = self.what(transition if titled else replace(transition, titles=()))
        return self.lines(key if stage else f"{key}_now", length=length, what=what)
