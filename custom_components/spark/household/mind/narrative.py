"""The story that a reflection starts from."""

from collections.abc import Sequence
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from homeassistant.util import dt as dt_util

from ...core.mind.thought import LONGEST_SLEEP, MOODS, SHORTEST_SLEEP, Pace, Thought
from . import prompts
from .expression import possible
from .prompts import quoted

if TYPE_CHECKING:
    from ..companion import Companion

BORED_AFTER = 4
MINUTE = timedelta(minutes=1)


def reflection_request(child: Companion, pace: Pace, recent: Sequence[Thought]) -> dict[str, Any]:
    """A request of a few hundred tokens, whatever the day has held."""
    task = child.lines(
        "prompt.reflection.task",
        moods=", ".join(MOODS),
        actions=", ".join(possible(child)),
        shortest=SHORTEST_SLEEP // MINUTE,
        longest=LONGEST_SLEEP // MINUTE,
    )
    story = [*_waking(child, pace), *child.awareness.facts().values(), *_inner(child, pace, recent)]
    return {
        "system": "\n".join([prompts.character(child), task, *prompts.profile(child)]),
        "messages": [{"role": "user", "content": " ".join(dict.fromkeys(story))}],
    }


def _waking(child: Companion, pace: Pace) -> list[str]:
    lines, seen = child.lines, child.awareness.last_seen
    story = [lines("prompt.reflection.waking"), *pace.changes]
    if pace.nudges:
        reasons = ", ".join(quoted(reason, 200) for reason in pace.nudges)
        story.append(lines("prompt.reflection.nudged", count=pace.nudge_count, reasons=reasons))
    if child.awareness.child_there:
        story.append(lines("prompt.reflection.child_there"))
    elif seen:
        minutes = (dt_util.utcnow() - seen) // MINUTE
        story.append(lines("prompt.reflection.last_seen", minutes=minutes))
    return story


def _inner(child: Companion, pace: Pace, recent: Sequence[Thought]) -> list[str]:
    lines = child.lines
    topics = lines.variants["prompt.reflection.topics"]
    topic = topics[pace.topic % len(topics)]
    story = prompts.remembered(child, child.memories.about(topic, 2))
    if recent:
        moods = ", ".join(thought.mood for thought in recent[-5:])
        story.append(lines("prompt.reflection.lately", moods=moods, it=quoted(recent[-1].text)))
    if pace.boredom >= BORED_AFTER:
        story.append(lines("prompt.reflection.bored"))
    return [*story, lines("prompt.reflection.wonder", topic=topic)]
