"""Fetching an adult."""

from functools import partial

import probatio

from ..core.gate import Kind
from ..core.safeguarding import Concern
from ..household.ability import Call, Outcome, Sharing, ability
from ..household.companion import Companion
from .fields import text

_always = partial(ability, kind=Kind.LIFELINE, lifeline=True, urgent=True, sharing=Sharing.ALL)


def _fetch(companion: Companion) -> Outcome:
    companion.notices.tell("needs_adult")
    return Outcome(companion.lines("help.find_adult"), personal=True)


@_always(fields={probatio.Optional("who"): text(100)})
async def ask_for_help(companion: Companion, call: Call) -> Outcome:
    """Tell the child's adults that they are wanted."""
    return _fetch(companion)


@_always(
    fields={probatio.Required("concern"): probatio.Coerce(Concern), probatio.Required("text"): str}
)
async def raise_concern(companion: Companion, call: Call) -> Outcome:
    """Act on a sentence that the safeguarding screen caught."""
    return _fetch(companion)
