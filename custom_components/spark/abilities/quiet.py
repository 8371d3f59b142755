"""Starting and ending quiet."""

from ..household.ability import Call, Outcome, Sharing, ability
from ..household.companion import Companion
from ..household.roles import Role


@ability(action=True, tool=True, urgent=True, sharing=Sharing.ALL)
async def start_quiet(companion: Companion, call: Call) -> Outcome:
    """Stop all speech and movement, without a word."""
    companion.quiet.start(call.caller)
    return Outcome()


@ability(action=True, lifeline=True, sharing=Sharing.ALL)
async def end_quiet(companion: Companion, call: Call) -> Outcome:
    """End quiet. The routine stays paused, and only a child who asked hears an answer."""
    was_quiet = companion.quiet.active
    companion.quiet.end(call.caller)
    if not was_quiet or call.caller.role is Role.ADULT:
        return Outcome()
    return Outcome(
        companion.lines("quiet.ended_mid_routine" if companion.routines.run else "quiet.ended")
    )
