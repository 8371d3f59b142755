"""How things stand."""

from ..household.ability import Call, Outcome, ability
from ..household.companion import Companion


@ability(action=True, reads=True, tool=True)
async def get_status(companion: Companion, call: Call) -> Outcome:
    """The routine, its step and quiet."""
    return Outcome(data=companion.status())
