"""Remembering and forgetting. Memory is an adult's to manage, and the child's by voice."""

from functools import partial
from typing import Any

import probatio

from ..core.mind.memory import LONGEST_MEMORY, Memory, Source
from ..household.ability import Call, Outcome, RefusedError, ability
from ..household.companion import Companion
from ..household.roles import Role, Way
from .fields import text

MOST_SPOKEN = 2
MOST_LISTED = 10

_adults = partial(ability, role=Role.ADULT)
_SHOWN = ("id", "text", "source", "persona", "approved", "vouched")
_SOURCES = {Way.VOICE: Source.CHILD, Way.MODEL: Source.GUESS}


def _listed(memories: list[Memory]) -> dict[str, Any]:
    return {"memories": [_shown(memory) for memory in memories]}


def _shown(memory: Memory) -> dict[str, Any]:
    shown = {field: getattr(memory, field) for field in _SHOWN}
    return shown | {"at": memory.at.isoformat()}


@_adults(
    fields={probatio.Required("text"): text(LONGEST_MEMORY)},
    also=set(_SOURCES),
    action=True,
    tool=True,
)
async def remember(companion: Companion, call: Call) -> Outcome:
    """Note a lasting fact about the child. An adult checks it before it is used."""
    source = _SOURCES.get(call.caller.way, Source.PARENT)
    memory = companion.memories.add(call.args["text"], source, approved=source is not Source.GUESS)
    words = ""
    if source is Source.CHILD:
        companion.memories.mention(memory)
        words = companion.lines("memory.kept")
    return Outcome(
        words, data={"memory": memory.id, "status": "noted"}, emote="happy" if words else None
    )


@_adults(fields={probatio.Optional("about"): text(200)}, also={Way.VOICE}, action=True)
async def recall(companion: Companion, call: Call) -> Outcome:
    """The memories that best match, or the newest."""
    about, memories = call.args.get("about"), companion.memories
    found = memories.about(about, MOST_LISTED) if about else memories.own[::-1][:MOST_LISTED]
    if call.caller.way is not Way.VOICE:
        return Outcome(data=_listed(found))
    memories.mention(found[0] if len(found) == 1 else None)
    said = (
        companion.lines(f"memory.from.{memory.source}", text=memory.text.rstrip(". "))
        for memory in found[:MOST_SPOKEN]
    )
    return Outcome(" ".join(said) or companion.lines("memory.nothing"), personal=True)


@_adults(
    fields={probatio.Optional("about"): text(200), probatio.Optional("memory"): text(26)},
    also={Way.VOICE},
    action=True,
)
async def forget(companion: Companion, call: Call) -> Outcome:
    """Forget one memory: by id, the best match, or the last that a child gave or heard."""
    memories, spoken = companion.memories, call.caller.way is Way.VOICE
    among = [each for each in memories.own if not spoken or each.source is not Source.PARENT]
    if "memory" in call.args:
        found = [memories.find(call.args["memory"])]
    elif "about" in call.args:
        found = memories.about(call.args["about"], 1, among)
    elif spoken and (topical := memories.topical):
        found = [topical] if topical in among else []
    else:
        found = [each for each in among if spoken and each.source is Source.CHILD][-1:]
    if not found:
        raise RefusedError("unknown_memory")
    memories.forget(found)
    companion.chat.clear()  # the recent turns may hold it too
    if spoken:
        words = companion.lines("memory.forgotten", text=found[0].text.rstrip(". "))
        return Outcome(words, personal=True)
    return Outcome(data=_listed(found))


@_adults(reads=True)
async def list_memories(companion: Companion, call: Call) -> Outcome:
    """Every persona's memories, newest first, with those that wait for approval."""
    personas = {each.id: each.name for each in companion.personas.all.values()}
    return Outcome(data=_listed(list(reversed(companion.memories.all))) | {"personas": personas})


@_adults(
    fields={probatio.Required("memory"): text(26), probatio.Optional("text"): text(LONGEST_MEMORY)}
)
async def approve_memory(companion: Companion, call: Call) -> Outcome:
    """Approve a memory as it is, or with new words."""
    memory = companion.memories.find(call.args["memory"])
    companion.memories.approve(memory, call.args.get("text", memory.text))
    return Outcome()


@_adults(action=True)
async def erase_memories(companion: Companion, call: Call) -> Outcome:
    """Erase every persona's memories, the diary and the recent turns."""
    companion.memories.forget(companion.memories.all)
    companion.reflection.erase_diary()
    companion.chat.clear()
    return Outcome()
