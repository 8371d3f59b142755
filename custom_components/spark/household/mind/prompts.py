"""All that a model is told. What is not gathered here is never sent.

The wording is in language/<lang>/lines/prompts.yaml.
"""

from collections.abc import Iterable
import json
from typing import TYPE_CHECKING, Any

from ...core.mind.memory import Memory
from ...core.mind.spoken import EMOTES
from .allowance import CONF_MIND

if TYPE_CHECKING:
    from ..companion import Companion

PROFILE = ("age", "pronouns", "interests")
MOST_MEMORIES = 4


def quoted(text: object, longest: int = 500) -> str:
    """People's words, marked off so that they cannot pass for part of the prompt."""
    return json.dumps(str(text)[:longest], ensure_ascii=False)


def character(child: Companion) -> str:
    """The persona, under the rules."""
    persona = child.personas.current
    return child.lines(
        "prompt.rules", persona=quoted(persona.name), character=quoted(persona.character, 2000)
    )


def profile(child: Companion) -> list[str]:
    """What a parent entered about the child."""
    given = child.settings.get(CONF_MIND, {})
    facts: dict[str, Any] = {"name": child.name} | {
        key: given[key] for key in PROFILE if key in given
    }
    if "age" in facts:
        facts["age"] = round(facts["age"])
    return [child.lines(f"prompt.child.{key}", it=quoted(value)) for key, value in facts.items()]


def remembered(child: Companion, memories: Iterable[Memory]) -> list[str]:
    """Memories, each with its source."""
    return [child.lines(f"prompt.memory.{m.source}", it=quoted(m.text)) for m in memories]


def chat_system(child: Companion, topic: str, *, known: bool) -> list[dict[str, Any]]:
    """A stable block that the provider can cache, then what changes from turn to turn."""
    lines = child.lines
    emotes = " ".join(f"[{emote}]" for emote in EMOTES)
    stable = [character(child), lines("prompt.chat", emotes=emotes)]
    present = [lines("prompt.mood", mood=child.reflection.mood)]
    if known:
        stable += profile(child)
        present += child.awareness.for_chat()
        present += remembered(child, child.memories.about(topic, MOST_MEMORIES))
    else:
        present.append(lines("prompt.child.unknown"))
    return [
        {"type": "text", "text": "\n".join(stable), "cache_control": {"type": "ephemeral"}},
        {"type": "text", "text": "\n".join(present)},
    ]
