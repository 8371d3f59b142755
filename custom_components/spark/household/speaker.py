"""One queue per speaker: a line at a time, never over the child, and only while it is fresh."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field
from datetime import timedelta
from enum import StrEnum
from typing import TYPE_CHECKING, Protocol

from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from ..const import LOGGER
from ..core.gate import Hold, Kind
from .body.robots import SIGNAL_ROBOT

if TYPE_CHECKING:
    from .companion import Companion
    from .household import Household

FRESH_SECONDS = 45
MOST_WAITING = 20
# Satellites can stay "responding" for good. No real turn lasts this long.
STUCK_AFTER = timedelta(minutes=2)
IN_CONVERSATION = {"listening", "processing", "responding"}


class Fate(StrEnum):
    """What became of a line that the gate did not hold back."""

    SPOKEN = "spoken"
    OVERTAKEN = "overtaken"
    STALE = "stale"
    NO_SPEAKER = "no_speaker"
    OFFLINE = "offline"
    FAILED = "failed"


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """Something waiting to be said."""

    companion: Companion
    words: Callable[[], str | None]
    kind: Kind
    _: KW_ONLY
    topic: str | None
    personal: bool
    asks: bool
    stale_at: float
    fate: asyncio.Future[Hold | Fate] = field(default_factory=asyncio.Future)

    def end(self, fate: Hold | Fate) -> None:
        if not self.fate.done():
            self.fate.set_result(fate)


class Outlet(Protocol):
    """Something that can say words."""

    @property
    def online(self) -> bool: ...

    async def async_play(self, words: str, *, personal: bool, asks: bool) -> None:
        """Return when the words have been heard. ConnectionError means that none were."""

    def interrupt(self) -> None: ...


class Speaker[T: Outlet]:
    """The queue of a satellite, a media player or, with no entity, another outlet."""

    def __init__(self, household: Household, entity_id: str, playback: T) -> None:
        self._household = household
        self._hass = household.hass
        self.entity_id = entity_id
        self.playback = playback
        self._waiting: deque[Line] = deque()
        self._worker: asyncio.Task[None] | None = None

    @property
    def online(self) -> bool:
        return self.playback.online

    @callback
    def queue(self, line: Line) -> None:
        if hold := self._hold(line):
            line.end(hold)
            return
        if line.topic:
            self.withdraw(line.companion, line.topic)
        if not self.online:
            line.end(Fate.OFFLINE)  # behind a hung line, it would greet the speaker's return
        elif line.kind is Kind.LIFELINE:
            self._waiting.appendleft(line)
        elif len(self._waiting) < MOST_WAITING:
            self._waiting.append(line)
        else:
            line.end(Fate.STALE)
        if self._worker is None or self._worker.done():
            self._worker = self._household.entry.async_create_background_task(
                self._hass, self._async_work(), f"spark {self.entity_id}"
            )

    @callback
    def withdraw(self, companion: Companion, topic: str) -> None:
        self._drop(lambda line: (line.companion, line.topic) == (companion, topic), Fate.OVERTAKEN)

    @callback
    def hush(self) -> None:
        """Fall silent, and forget what was waiting."""
        self._drop(lambda line: line.kind is not Kind.LIFELINE, Fate.OVERTAKEN)
        self.playback.interrupt()

    def _drop(self, unwanted: Callable[[Line], bool], fate: Hold | Fate) -> None:
        for line in [line for line in self._waiting if unwanted(line)]:
            self._waiting.remove(line)
            line.end(fate)

    def _hold(self, line: Line) -> Hold | None:
        return line.companion.surroundings.hold(line.kind, self.entity_id)

    async def _async_work(self) -> None:
        while self._waiting:
            self._drop(lambda line: line.stale_at <= self._hass.loop.time(), Fate.STALE)
            if self._waiting and self._in_conversation:
                await self._async_await_change(min(line.stale_at for line in self._waiting))
            elif self._waiting:
                line = self._waiting.popleft()
                line.end(await self._async_speak(line))

    @property
    def _in_conversation(self) -> bool:
        robot = self._household.robots.with_satellite(self.entity_id)
        if robot and robot.online and "busy" in robot.state:
            # Unlike its entity, a robot tells an open microphone from a child who is talking.
            return bool(robot.state["busy"])
        state = self._hass.states.get(self.entity_id)
        return (
            state is not None
            and state.state in IN_CONVERSATION
            and dt_util.utcnow() - state.last_changed < STUCK_AFTER
        )

    async def _async_await_change(self, deadline: float) -> None:
        changed = asyncio.Event()
        wake = callback(lambda *_: changed.set())
        stop_watching_entity = async_track_state_change_event(self._hass, self.entity_id, wake)
        stop_watching_robots = async_dispatcher_connect(self._hass, SIGNAL_ROBOT, wake)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    await changed.wait()
        finally:
            stop_watching_entity()
            stop_watching_robots()

    async def _async_speak(self, line: Line) -> Hold | Fate:
        if hold := self._hold(line):
            return hold
        if line.fate.cancelled() or not (words := line.words()):
            return Fate.OVERTAKEN
        if not self.online:
            return Fate.OFFLINE
        words = line.companion.voice.speaking(line, words, self)
        try:
            await self.playback.async_play(words, personal=line.personal, asks=line.asks)
        except ConnectionError:
            return Fate.OFFLINE
        except Exception as error:  # noqa: BLE001 (each media player lets its own through)
            # The error's own text may quote the line.
            LOGGER.info("%s did not speak: %s", self.entity_id, type(error).__name__)
            return Fate.FAILED
        return Fate.SPOKEN
