"""Named timers. A name is spoken, and goes nowhere else."""

from functools import partial

import probatio

from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util

from ..core import saying
from ..core.gate import Kind
from ..core.routine import plain
from ..household.ability import Call, Outcome, Question, Sharing, ability
from ..household.companion import Companion
from ..household.roles import Way
from ..household.time.timers import Timer, public
from .fields import text

MOST_TOLD = 3

_SECONDS = probatio.All(probatio.Coerce(float), probatio.Range(min=1))
_NAME: VolDictType = {probatio.Optional("name"): text(200)}
_WHICH: VolDictType = {**_NAME, probatio.Optional("seconds"): _SECONDS}

_timer = partial(ability, kind=Kind.ROUTINE, tool=True, sharing=Sharing.ANY)
_of_running = partial(_timer, fields=_WHICH, fits=lambda child: bool(child.timers.running))


@_timer(
    fields={probatio.Required("seconds"): _SECONDS, **_NAME},
    action=True,
    fits=lambda child: not child.surroundings.away,
)
async def start_timer(companion: Companion, call: Call) -> Outcome:
    """Start a timer of up to a day, perhaps with a name."""
    timer = companion.timers.start(call.args["seconds"], call.args.get("name", ""))
    key = "timer.started_named" if timer.name else "timer.started"
    length = saying.length(companion.lines, timer.length)
    words = companion.lines(key, name=timer.name, length=length)
    return Outcome(words, data=public(timer), personal=bool(timer.name))


@_of_running(fields={probatio.Required("seconds"): _SECONDS, probatio.Required("name"): text(200)})
async def extend_timer(companion: Companion, call: Call) -> Outcome:
    """Add time to the timer with this name."""
    if len(found := _meant(companion, call, seconds=None)) != 1:
        return Outcome(companion.lines("timer.no_such"))
    [(timer, owner)] = found.items()
    left = (timer.ends_at - dt_util.utcnow()).total_seconds()
    longer = owner.timers.start(left + call.args["seconds"], timer.name)
    return Outcome(time_left(companion, longer), personal=True)


@_of_running(action=True)
async def cancel_timer(companion: Companion, call: Call) -> Outcome:
    """Cancel the timer with this name or length, or else every timer."""
    if not (found := _meant(companion, call, call.args.get("seconds"))):
        return Outcome(_not_found(companion, call), data={"cancelled": 0})

    async def cancel(companion: Companion, _call: Call) -> Outcome:
        for timer, owner in found.items():
            owner.timers.cancel(timer)
        words = companion.lines("timer.cancelled", count=len(found))
        return Outcome(words, data={"cancelled": len(found)})

    if len(found) > 1 and call.caller.way in {Way.VOICE, Way.MODEL}:
        words = companion.lines("timer.cancel_all", count=len(found))
        return Outcome(words, question=Question(on_yes=cancel))
    return await cancel(companion, call)


@_of_running()
async def tell_timer(companion: Companion, call: Call) -> Outcome:
    """Say how long is left on the timer with this name or length, or else on each."""
    meant = _meant(companion, call, call.args.get("seconds"))
    found = sorted(meant, key=lambda timer: timer.ends_at)
    words = " ".join(time_left(companion, timer) for timer in found[:MOST_TOLD])
    return Outcome(words or _not_found(companion, call), personal=True)


def time_left(companion: Companion, timer: Timer) -> str:
    """A sentence on a running timer."""
    length = saying.rough_length(companion.lines, timer.ends_at - dt_util.utcnow())
    key = "timer.left_named" if timer.name else "timer.left"
    return companion.lines(key, name=timer.name, length=length)


def _meant(companion: Companion, call: Call, seconds: float | None) -> dict[Timer, Companion]:
    """The timers that a call picks out, each with its child. An exact name wins over a like one."""
    children = [companion] if call.caller.known else companion.voice.sharers
    name = call.args.get("name")
    timers = {
        timer: child
        for child in children
        for timer in child.timers.running
        if seconds in {None, timer.length.total_seconds()}
    }
    if name is None:
        return timers
    names = companion.household.language.moment_words.names
    exact = {timer: child for timer, child in timers.items() if plain(timer.name) == plain(name)}
    return exact or {timer: child for timer, child in timers.items() if names(name, timer.name)}


def _not_found(companion: Companion, call: Call) -> str:
    return companion.lines("timer.no_such" if call.args else "timer.none")
