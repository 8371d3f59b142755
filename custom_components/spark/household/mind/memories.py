"""A child's memories, kept apart for each persona."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_change
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...core.mind.memory import (
    MOST_MEMORIES,
    Memory,
    Source,
    consolidated,
    relevant,
    stems,
    with_forms,
)
from ..ability import RefusedError
from ..part import Part
from ..storage import Kept

TOPIC_FOR = timedelta(minutes=1)


class Memories(Part):
    """Oldest first."""

    _mentioned: tuple[str, datetime] | None = None

    async def async_open(self) -> None:
        self._shelf = await self.companion.async_open_shelf("memories")
        self._kept: Kept[tuple[Memory, ...]] = self._shelf.keep(
            "memories", tuple[Memory, ...], (), undoable=True
        )
        self._kept.follow(self._changed)
        self._small_words = stems(self.lines("memory.small_words"))
        self._endings = self.lines("memory.endings").split()

    async def async_start(self) -> None:
        self.on_unload(async_track_time_change(self.hass, self._async_consolidate, 3, 10, 0))

    @property
    def all(self) -> tuple[Memory, ...]:
        return self._kept.value

    @property
    def own(self) -> list[Memory]:
        """What the present persona may use."""
        persona = self.companion.personas.current.id
        return [memory for memory in self.all if memory.persona == persona and memory.approved]

    @property
    def topical(self) -> Memory | None:
        """The one that "forget that" would mean."""
        if self._mentioned is None or dt_util.utcnow() - self._mentioned[1] > TOPIC_FOR:
            return None
        return next((memory for memory in self.all if memory.id == self._mentioned[0]), None)

    @callback
    def mention(self, memory: Memory | None) -> None:
        self._mentioned = (memory.id, dt_util.utcnow()) if memory else None

    def about(self, topic: str, most: int, among: Iterable[Memory] | None = None) -> list[Memory]:
        topic = with_forms(topic, self._endings, self._small_words)
        return relevant(self.own if among is None else list(among), topic, self._small_words, most)

    def mentions_child(self, text: str) -> bool:
        names = f"{self.companion.name} {self.lines('memory.child_words')}"
        return bool(stems(text) & stems(with_forms(names, self._endings)))

    @callback
    def add(self, text: str, source: Source, *, approved: bool = True) -> Memory:
        """Remember something. Saying it again only makes it recent."""
        if self.companion.household.language.screen.concern(text) and source is not Source.PARENT:
            raise RefusedError("not_for_memory")
        persona = self.companion.personas.current.id
        new = Memory(ulid_now(), text, source, persona, dt_util.utcnow(), approved)
        same = persona, source, approved, text.casefold()
        others = [
            m for m in self.all if (m.persona, m.source, m.approved, m.text.casefold()) != same
        ]
        if len(others) >= MOST_MEMORIES:
            if not (guess := next((m for m in others if m.may_fade), None)):
                raise RefusedError("memory_full", most=MOST_MEMORIES)
            others.remove(guess)
        self._kept.set((*others, new))
        return new

    def find(self, memory_id: str) -> Memory:
        if found := next((memory for memory in self.all if memory.id == memory_id), None):
            return found
        raise RefusedError("unknown_memory")

    @callback
    def approve(self, memory: Memory, text: str) -> None:
        """An adult vouches for these words, which are theirs if they changed them."""
        source = memory.source if text == memory.text else Source.PARENT
        approved = replace(memory, text=text, source=source, approved=True, vouched=True)
        self._kept.set(tuple(approved if each is memory else each for each in self.all))
        self._shelf.scrub()

    @callback
    def forget(self, memories: Iterable[Memory]) -> None:
        gone = {memory.id for memory in memories}
        self._kept.set(tuple(memory for memory in self.all if memory.id not in gone))
        if not self.all:
            self._shelf.scrub()  # a damaged file may hold what could not be restored

    @callback
    def _changed(self, before: tuple[Memory, ...]) -> None:
        if len(self.all) < len(before):
            self._shelf.scrub()

    async def _async_consolidate(self, now: datetime) -> None:
        personas, before = self.companion.personas.all, self.all
        after = await self.hass.async_add_executor_job(consolidated, before, now)
        staying = {memory.id for memory in after if memory.persona in personas}
        self.forget(memory for memory in before if memory.id not in staying)
