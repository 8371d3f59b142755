"""An adult's own words in SPARK's voice."""

import probatio

from ..household.ability import Call, Outcome, ability
from ..household.companion import Companion
from ..household.roles import Role
from .fields import text


@ability(
    fields={probatio.Required("message"): text(1000)}, role=Role.ADULT, action=True, fleeting=True
)
async def say(companion: Companion, call: Call) -> Outcome:
    """Speak a message, if the gate allows it."""
    return Outcome(call.args["message"])
