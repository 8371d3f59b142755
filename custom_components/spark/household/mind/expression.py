"""Acting on a thought, through the gate and within the ration."""

import random
from typing import TYPE_CHECKING, Any

from homeassistant.exceptions import HomeAssistantError

from ...core.gate import Kind
from ...core.mind.thought import NOTHING, Thought
from ..roles import Caller, Way

if TYPE_CHECKING:
    from ..companion import Companion

SPOKEN = ("greet", "comment")
REMEMBER = "remember"
# The model picks an action, but never its arguments.
ABILITIES: dict[str, tuple[str, list[dict[str, Any]]]] = {
    "look": ("look", [{"direction": each} for each in ("left", "right", "up", "ahead")]),
    "emote": ("emote", [{"emote": each} for each in ("curious", "happy", "thinking")]),
    "sound": ("play_sound", [{"sound": "hello"}]),
    "scan": ("scan", [{}]),
    "explore": ("wander", [{"seconds": 20}]),
    "weather": ("tell_weather", [{}]),
    "time": ("tell_time", [{}]),
    "calendar": ("read_calendar", [{"span": "next"}]),
}


def possible(child: Companion) -> list[str]:
    """The actions that this child's SPARK has the means for."""
    abilities, commands = child.household.abilities, {None, *child.body.commands}
    able = (
        action
        for action, (name, _) in ABILITIES.items()
        if name in abilities and abilities[name].needs in commands
    )
    return [NOTHING, *SPOKEN, REMEMBER, *able]


async def async_express(child: Companion, thought: Thought) -> str:
    """Carry out a thought's action, and say what came of it."""
    if thought.action in {NOTHING, REMEMBER}:
        return ""
    if hold := child.surroundings.hold(Kind.IDEA):
        child.voice.stayed_silent(Kind.IDEA, hold)
        return hold
    bad_moments = {
        "nobody_there": not child.awareness.child_there,
        "in_a_routine": child.routines.run,
        "adult_needed": child.alerts.waiting,
    }
    if reason := next((reason for reason, applies in bad_moments.items() if applies), None):
        return reason
    if thought.action in SPOKEN:
        words = thought.words or (child.lines("mind.greeting") if thought.action == "greet" else "")
        return await child.voice.say(words, Kind.IDEA, personal=True)
    name, choices = ABILITIES[thought.action]
    try:
        data = await child.async_do(name, random.choice(choices), Caller(Way.IDEA))
    except HomeAssistantError:
        return "refused"
    if child.household.abilities[name].needs:
        child.surroundings.spend_idea()  # speech spends the ration when it is spoken
    return str(data.get("held_back", "done"))
