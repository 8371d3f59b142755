"""What an adult or an automation tells SPARK about the day."""

from datetime import timedelta
from functools import partial
from math import ceil

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util

from ..core import saying
from ..core.transitions import Transition
from ..household.ability import Call, Outcome, ability
from ..household.companion import Companion
from ..household.roles import Role
from ..household.time.buffer import BUFFER_MINUTES
from .fields import duration, text

LONGEST_MINUTES = 240

_for_adults = partial(ability, role=Role.ADULT, action=True)
_BUFFER: VolDictType = {probatio.Optional("minutes"): duration(0, LONGEST_MINUTES)}


@_for_adults(
    fields={
        probatio.Optional("minutes", default=5): duration(0, LONGEST_MINUTES),
        probatio.Optional("activity"): text(100),
        probatio.Optional("leaving", default=False): cv.boolean,
    }
)
async def warn_transition(companion: Companion, call: Call) -> Outcome:
    """Warn of a change that is in no calendar. The later warnings follow by themselves."""
    minutes, activity = ceil(call.args["minutes"]), call.args.get("activity")
    at = dt_util.utcnow() + timedelta(minutes=minutes)
    transition = Transition(at, (activity,) if activity else (), call.args["leaving"])
    hold = companion.transitions.announce(transition, minutes, call.caller.context)
    return Outcome(data={"at": at.isoformat()} | ({"held_back": hold} if hold else {}))


def _begin_buffer(companion: Companion, call: Call, usual: timedelta) -> timedelta:
    minutes = call.args.get("minutes")
    companion.buffer.start(length := usual if minutes is None else timedelta(minutes=minutes))
    return length


@_for_adults(fields={probatio.Optional("place"): text(100), **_BUFFER})
async def announce_arrival(companion: Companion, call: Call) -> Outcome:
    """Welcome the child, and begin the buffer."""
    _begin_buffer(companion, call, companion.buffer.usual)
    place = call.args.get("place")
    words = companion.lines("transition.arrived_at" if place else "transition.arrived", place=place)
    return Outcome(words, data=companion.buffer.status(), personal=bool(place))


@_for_adults(fields=_BUFFER)
async def start_buffer(companion: Companion, call: Call) -> Outcome:
    """Hold back ideas and prompts that can wait, for a while. No minutes at all ends it."""
    usual = companion.buffer.usual or timedelta(minutes=BUFFER_MINUTES)
    length = _begin_buffer(companion, call, usual)
    words = companion.lines("transition.buffer", length=saying.length(companion.lines, length))
    return Outcome(words if length else "", data=companion.buffer.status())


@_for_adults(fields={probatio.Required("on_call"): cv.boolean})
async def set_on_call(companion: Companion, call: Call) -> Outcome:
    """Say that an adult's call has begun or ended."""
    companion.surroundings.set_on_call(on_call=call.args["on_call"])
    return Outcome()
