"""Working through a routine."""

from datetime import timedelta
from functools import partial

import probatio

from ..core.gate import Kind
from ..core.run import Run
from ..household.ability import Call, Outcome, ability
from ..household.companion import Companion
from ..household.routines import CUE
from .fields import number, text

DEFAULT_EXTRA_MINUTES = 2


def _running(companion: Companion) -> bool:
    return companion.routines.run is not None


_during_routine = partial(ability, kind=Kind.ROUTINE, tool=True, fits=_running)


def _cue(companion: Companion, run: Run, opening: str = "", emote: str = "curious") -> Outcome:
    """Say where the child now is. A step's cue is the same words every day."""
    if run.finished:
        words, emote = companion.lines("routine.finished"), "excited"
    else:
        words = companion.routines.cue(run.step)
    return Outcome(f"{opening} {words}".strip(), emote=emote, topic=CUE, ends_talk=run.finished)


@ability(
    fields={probatio.Required("routine"): text(100)}, kind=Kind.ROUTINE, action=True, tool=True
)
async def start_routine(companion: Companion, call: Call) -> Outcome:
    """Start a routine by its id or name."""
    routine = companion.routines.find(call.args["routine"])
    return _cue(companion, companion.routines.start(routine, call.caller))


@_during_routine(
    fields={probatio.Optional("step"): probatio.All(probatio.Coerce(int), probatio.Range(min=0))},
    action=True,
)
async def complete_step(companion: Companion, call: Call) -> Outcome:
    """Finish the current step. With `step`, a repeat of the call changes nothing."""
    run = companion.routines.run
    if "step" in call.args and (run is None or run.index != call.args["step"]):
        return Outcome()
    praise = companion.routines.current().step.praise
    return _cue(companion, companion.routines.advance(call.caller), praise, "happy")


@_during_routine(action=True)
async def skip_step(companion: Companion, call: Call) -> Outcome:
    """Leave the current step out."""
    run = companion.routines.advance(call.caller, skip=True)
    return _cue(companion, run, companion.lines("routine.skipped"))


@_during_routine(action=True)
async def previous_step(companion: Companion, call: Call) -> Outcome:
    """Go back a step, also just after the last one."""
    run = companion.routines.go_back(call.caller)
    return _cue(companion, run, companion.lines("routine.back"))


@_during_routine(
    fields={probatio.Optional("minutes", default=DEFAULT_EXTRA_MINUTES): number(0.1, 120)},
    action=True,
)
async def add_time(companion: Companion, call: Call) -> Outcome:
    """Give the current step more time."""
    companion.routines.add_time(timedelta(minutes=call.args["minutes"]))
    return Outcome(companion.lines("routine.more_time"))


@_during_routine(action=True)
async def pause_routine(companion: Companion, call: Call) -> Outcome:
    """Stop the step's clock."""
    companion.routines.current()
    companion.routines.pause()
    return Outcome(companion.lines("routine.paused"), topic=CUE, ends_talk=True)


@_during_routine(action=True)
async def resume_routine(companion: Companion, call: Call) -> Outcome:
    """Carry on where the child left off."""
    return _cue(companion, companion.routines.resume(), companion.lines("routine.resumed"))


@_during_routine(action=True)
async def stop_routine(companion: Companion, call: Call) -> Outcome:
    """Close the routine. With none running there is nothing to do or say."""
    if not _running(companion):
        return Outcome()
    companion.routines.stop(call.caller)
    return Outcome(companion.lines("routine.stopped"), topic=CUE, ends_talk=True)


@_during_routine()
async def repeat_step(companion: Companion, call: Call) -> Outcome:
    """Say the current step again."""
    return _cue(companion, companion.routines.current())


@_during_routine()
async def tell_next_step(companion: Companion, call: Call) -> Outcome:
    """Say what comes after the current step."""
    run = companion.routines.current()
    if following := run.routine.steps[run.index + 1 : run.index + 2]:
        return Outcome(companion.lines("routine.next", now=run.step.label, then=following[0].label))
    return Outcome(companion.lines("routine.last", now=run.step.label))
