"""Answering a sentence that is no known phrase."""

import probatio

from ..household.ability import Call, Outcome, ability
from ..household.companion import Companion


@ability(fields={probatio.Required("text"): str})
async def chat(companion: Companion, call: Call) -> Outcome:
    """Give a kind fixed line."""
    return Outcome(companion.lines("talk.unknown"), ends_talk=True)
