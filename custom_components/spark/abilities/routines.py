"""Working through a routine."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

import probatio

from homeassistant.util import dt as dt_util

from ..core.gate import Kind
from ..core.run import Run
from ..core.schedule import instant
from ..household.ability import Call, Outcome, Question, RefusedError, ability
from ..household.companion import Companion
from ..household.roles import Way
from ..household.routines import CUE
from .fields import clock, duration, text

DEFAULT_EXTRA_MINUTES = 2


def _running(companion: Companion) -> bool:
    return companion.routines.run is not None


def _can_go_back(companion: Companion) -> bool:
    return _running(companion) or companion.routines.just_finished is not None


_during_routine = partial(ability, kind=Kind.ROUTINE, tool=True, fits=_running)


def _answer_with(name: str) -> Question:
    """A question to which yes means this ability."""

    async def agree(companion: Companion, call: Call) -> Outcome:
        return await companion.async_perform(name, {}, call.caller)

    return Question(on_yes=agree)


def _say(*parts: str, emote: str | None = "curious", question: Question | None = None) -> Outcome:
    return Outcome(" ".join(filter(None, parts)), emote=emote, topic=CUE, question=question)


def _enter(
    companion: Companion, call: Call, run: Run, opening: str = "", emote: str = "curious"
) -> Outcome:
    """Begin the step that the child has come to. Its cue is the same words every day."""
    routines, lines = companion.routines, companion.lines
    if run.finished:
        return _part(companion, opening, lines("routine.finished"), emote="excited")
    companion.step_links.run_script(run, call.caller.context)
    cue = routines.cue(run.step)
    if run.offered_essentials or not (run.can_shorten and run.late(dt_util.utcnow())):
        return _say(opening, cue, emote=emote)
    routines.move(replace(run, offered_essentials=True))
    offer = lines("routine.offer_essentials")
    return _say(opening, cue, offer, emote=emote, question=_answer_with("essentials_only"))


def _part(companion: Companion, *words: str, emote: str | None = None) -> Outcome:
    """Close a routine, and offer one that was set aside for it unless it is time to sleep."""
    waiting = companion.routines.run
    if waiting is None or companion.surroundings.asleep:
        return replace(_say(*words, emote=emote), ends_talk=True)
    offer = companion.lines("routine.waiting", routine=waiting.routine.name)
    return _say(*words, offer, emote=emote, question=_answer_with("resume_routine"))


@ability(
    fields={probatio.Required("routine"): text(100), probatio.Optional("leave_at"): clock},
    kind=Kind.ROUTINE,
    action=True,
    tool=True,
)
async def start_routine(companion: Companion, call: Call) -> Outcome:
    """Start a routine by its id or name. Another that is running waits until this one ends."""
    routines, lines = companion.routines, companion.lines
    routine, before = routines.find(call.args["routine"]), routines.run
    begun = any(run.routine.id == routine.id for run in routines.open_runs)
    leave_at = companion.scheduler.leaving_time(routine)
    if clock := call.args.get("leave_at"):
        leave_at = instant(dt_util.now().date(), clock, dt_util.get_default_time_zone())
    run = routines.start(routine, call.caller, leave_at)
    aside = before and before.routine.id != routine.id and not before.paused
    opening = lines("routine.set_aside", routine=before.routine.name) if before and aside else ""
    if begun:
        return _say(opening, lines("routine.resumed"), routines.full_cue(run.step))
    return _enter(companion, call, run, opening)


@_during_routine(
    fields={probatio.Optional("step"): probatio.All(probatio.Coerce(int), probatio.Range(min=0))},
    action=True,
)
async def complete_step(companion: Companion, call: Call) -> Outcome:
    """Finish the current step. With `step`, a repeat of the call changes nothing."""
    routines = companion.routines
    if routines.is_repeat(call.caller, call.args.get("step")):
        return Outcome()
    # Time running out is nothing to praise.
    praise = "" if call.caller.way is Way.PLAN else routines.current().step.praise
    return _enter(companion, call, routines.advance(call.caller), praise, "happy")


@_during_routine(action=True)
async def skip_step(companion: Companion, call: Call) -> Outcome:
    """Leave the current step out."""
    run = companion.routines.advance(call.caller, skip=True)
    return _enter(companion, call, run, companion.lines("routine.skipped"))


@_during_routine(action=True, fits=_can_go_back)
async def previous_step(companion: Companion, call: Call) -> Outcome:
    """Go back a step, also just after the last one."""
    routines = companion.routines
    if not routines.just_finished and routines.current().index == 0:
        return _say(routines.full_cue(routines.current().step))
    run = routines.go_back(call.caller)
    companion.step_links.run_script(run, call.caller.context)
    return _say(companion.lines("routine.back"), routines.full_cue(run.step))


@_during_routine(
    fields={probatio.Optional("minutes", default=DEFAULT_EXTRA_MINUTES): duration(0.1, 120)},
    action=True,
)
async def add_time(companion: Companion, call: Call) -> Outcome:
    """Give the current step more time."""
    routines, extra = companion.routines, timedelta(minutes=call.args["minutes"])
    run = routines.move(routines.current().add_time(extra, dt_util.utcnow()))
    return Outcome(companion.lines("routine.more_time" if run.due_at else "routine.untimed"))


@_during_routine(action=True)
async def pause_routine(companion: Companion, call: Call) -> Outcome:
    """Stop the step's clock."""
    companion.routines.current()
    companion.routines.pause()
    return Outcome(companion.lines("routine.paused"), topic=CUE, ends_talk=True)


@_during_routine(action=True)
async def resume_routine(companion: Companion, call: Call) -> Outcome:
    """Carry on where the child left off."""
    routines = companion.routines
    run = routines.move(routines.current().resume(dt_util.utcnow()))
    return _say(companion.lines("routine.resumed"), routines.full_cue(run.step))


@_during_routine(action=True)
async def stop_routine(companion: Companion, call: Call) -> Outcome:
    """Close the routine. With none running there is nothing to do or say."""
    if (run := companion.routines.run) is None:
        return Outcome()
    companion.routines.close(run, "stopped", call.caller.context)
    return _part(companion, companion.lines("routine.stopped"))


@_during_routine()
async def repeat_step(companion: Companion, call: Call) -> Outcome:
    """Say the current step again."""
    companion.routines.restore_cue()
    return _say(companion.routines.full_cue(companion.routines.current().step))


@_during_routine()
async def tell_next_step(companion: Companion, call: Call) -> Outcome:
    """Say what comes after the current step."""
    run = companion.routines.current()
    if run.following:
        then = run.following[0].label
        return Outcome(companion.lines("routine.next", now=run.step.label, then=then))
    return Outcome(companion.lines("routine.last", now=run.step.label))


@_during_routine()
async def get_unstuck(companion: Companion, call: Call) -> Outcome:
    """Offer a smaller part of the step, or a grown-up's company."""
    routines, lines = companion.routines, companion.lines
    company = _answer_with("ask_for_help")
    if (run := routines.run) is None:
        return Outcome(lines("stuck.without_routine"), question=company)
    routines.record("stuck", routines.move(run.get_stuck(dt_util.utcnow())))
    smaller = run.step.smaller or lines("stuck.smaller")
    words = lines("stuck.again") if run.stuck else lines("stuck.first", smaller=smaller)
    return _say(words, emote="thinking", question=company)


@_during_routine(action=True)
async def essentials_only(companion: Companion, call: Call) -> Outcome:
    """Leave out the remaining steps that are not essential."""
    routines = companion.routines
    if not (before := routines.current()).can_shorten:
        raise RefusedError("nothing_to_leave_out")
    routines.record("essentials_only", before)
    run = routines.move(before.shorten(dt_util.utcnow()), call.caller.context)
    opening = companion.lines("routine.essentials")
    if before.step.essential:
        return _say(opening, routines.full_cue(run.step))
    return _enter(companion, call, run, opening)
