"""A parent's scripts as remedies for what bothers the child's body."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from homeassistant.const import ATTR_ENTITY_ID, SERVICE_TURN_ON, STATE_UNAVAILABLE
from homeassistant.core import Context, State

from ..ability import Call, Outcome, Question, RefusedError

if TYPE_CHECKING:
    from ..companion import Companion

CONF_REMEDIES = "remedies"
SENSES = ("noise", "light", "itch", "hunger", "thirst", "heat", "cold", "tiredness", "pain")


def with_remedy(companion: Companion, sense: str, outcome: Outcome) -> Outcome:
    """Add the offer of the script for this sense, if there is one that could run."""
    script = _script(companion, sense)
    if script is None or companion.surroundings.moment().quiet:  # quiet would ignore a yes
        return outcome
    return replace(
        outcome,
        words=f"{outcome.words} {companion.lines('remedy.offer', remedy=script.name)}",
        data={**outcome.data, "asks": True, "remedy": script.name},
        question=Question(on_yes=partial(_async_run, sense)),
    )


def _script(companion: Companion, sense: str) -> State | None:
    script = companion.hass.states.get(companion.settings.get(CONF_REMEDIES, {}).get(sense, ""))
    return script if script and script.state != STATE_UNAVAILABLE else None


async def _async_run(sense: str, companion: Companion, call: Call) -> Outcome:
    if (script := _script(companion, sense)) is None:
        raise RefusedError("no_remedy")
    # The parent chose the script, so it does not run with the rights of the child's tablet.
    await companion.hass.services.async_call(
        "script",
        SERVICE_TURN_ON,
        {ATTR_ENTITY_ID: script.entity_id},
        blocking=True,
        context=Context(parent_id=call.caller.context.id),
    )
    return Outcome(companion.lines("remedy.started"), ends_talk=True)
