"""A child's routines, and the ones that are under way."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from homeassistant.core import Context, callback
from homeassistant.util import dt as dt_util

from ...core.alert import Alert, Need
from ...core.gate import Kind
from ...core.library import Library, named, with_id
from ...core.routine import Routine, Step, plain
from ...core.run import Run, Tap
from ..ability import RefusedError
from ..part import Part
from ..roles import Caller, Role, Way
from ..storage import Kept
from .view import view

if TYPE_CHECKING:
    from ..companion import Companion

CUE = "cue"  # the topic of every line about the current step
CAN_REOPEN = timedelta(minutes=5)
SAME_TAP = timedelta(seconds=2)
EMERGENCIES = {Need.DANGER, Need.INJURY}
# Any other worry can go unanswered for days, and the child needs their routines meanwhile.
WORRY_HOLDS = timedelta(minutes=30)
# How many times running a step is done without help before its cue shortens, and goes.
SHORT_CUE_AFTER = 5
NO_CUE_AFTER = 10


class Routines(Part):
    """Keeps the library and the runs, and tells automations and history how it goes."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        keep = companion.live.keep
        # The last is the one in hand, or has just finished. Those before it are set aside.
        self.runs: Kept[tuple[Run, ...]] = keep("runs", tuple[Run, ...], (), undoable=True)
        # When each routine was last finished without its schedule having started it.
        self.done_early: Kept[dict[str, datetime]] = keep(
            "done_early", dict[str, datetime], {}, undoable=True
        )
        self._alone: Kept[dict[str, int]] = keep("alone", dict[str, int], {}, undoable=True)
        self._told = self._place
        self.runs.follow(self._runs_changed)

    async def async_open(self) -> None:
        shelf = await self.companion.async_open_shelf("routines")
        starters = self.companion.household.language.starter_routines
        self.library: Kept[Library] = shelf.keep("routines", tuple[Routine, ...], starters)
        self.library.follow(self._library_changed)

    @property
    def open_runs(self) -> list[Run]:
        return [run for run in self.runs.value if not run.finished]

    @property
    def run(self) -> Run | None:
        """The routine in progress."""
        return next(reversed(self.open_runs), None)

    @property
    def just_finished(self) -> Run | None:
        """The run whose last step can still be undone."""
        last = next(reversed(self.runs.value), None)
        recent = last and last.finished and dt_util.utcnow() - last.touched_at < CAN_REOPEN
        return last if recent else None

    @property
    def held_by(self) -> list[Alert]:
        """The open alerts, a sibling's included, that a cue nobody asked for would talk over."""
        lately = dt_util.utcnow() - WORRY_HOLDS
        return [
            alert
            for child in self.companion.voice.sharers
            for alert in child.alerts.waiting
            if alert.need in EMERGENCIES
            or (alert.need is not Need.HELP and alert.asked_at > lately)
        ]

    def current(self) -> Run:
        if (run := self.run) is None:
            raise RefusedError("no_routine", name=self.companion.name)
        return run

    def find(self, id_or_name: str) -> Routine:
        library = self.library.value
        as_id = plain(id_or_name).replace(" ", "_")
        found = with_id(library, id_or_name) or named(library, id_or_name)
        if found := found or with_id(library, as_id):
            return found
        known = ", ".join(routine.name for routine in library)
        raise RefusedError("unknown_routine", routine=id_or_name, known=known)

    def full_cue(self, step: Step) -> str:
        return step.cue or self.lines("routine.cue", label=step.label)

    def cue(self, step: Step) -> str:
        """The words that open a step of the run, faded if the child now does it alone."""
        run = self.run
        alone = self._alone.value.get(_key(run, step), 0) if run and run.routine.fade_cues else 0
        if run is None or alone < SHORT_CUE_AFTER:
            return self.full_cue(step)
        short = alone < NO_CUE_AFTER or step.id == run.routine.steps[0].id
        return self.lines("routine.short_cue" if short else "routine.no_cue", label=step.label)

    def is_repeat(self, caller: Caller, step: int | None) -> bool:
        """Whether a Done only repeats the one before: a double tap, or voice and tablet at once."""
        last = next(reversed(self.runs.value), None)
        tap = last.last_tap if last else None
        if tap and abs(dt_util.utcnow() - tap.at) >= SAME_TAP:
            tap = None
        if step is not None:
            # The repeat of a last step must not fall on a routine that was waiting behind it.
            return self.run is None or self.run.index != step or bool(tap and self.just_finished)
        if tap is None:
            return False
        deliberate = _way(caller) is Way.VOICE or (
            caller.way is Way.ACTION and caller.role is Role.ADULT
        )
        return not deliberate or tap.way != _way(caller)

    @callback
    def start(self, routine: Routine, caller: Caller, leave_at: datetime | None) -> Run:
        """Begin a routine, or return to it, and set aside any other."""
        now, runs = dt_util.utcnow(), self.open_runs
        begun = next((run for run in runs if run.routine.id == routine.id), None)
        run = begun or Run.start(routine, now)
        if caller.way is Way.PLAN:  # a step that was left hours ago gets its whole time again
            run = replace(run.at(run.index, now), scheduled=True)
        run = self._still(replace(run.resume(now), leave_at=leave_at or run.leave_at))
        self.runs.set((*(other.pause(now) for other in runs if other is not begun), run))
        if not begun:
            self._note("routine_started", run, caller.context, way=caller.way)
        self._tell_step(caller.context)
        return run

    @callback
    def advance(self, caller: Caller, *, skip: bool = False) -> Run:
        before, now = self.current(), dt_util.utcnow()
        step, helped = before.step, skip or before.reminders or before.stuck
        self.record(
            "step_skipped" if skip else "step_done",
            before,
            seconds=round(before.time_spent(now).total_seconds()),
            planned_seconds=round(step.minutes * 60) if step.minutes else None,
            reminders=before.reminders,
            stuck=before.stuck,
            way=caller.way,
        )
        if before.routine.fade_cues and caller.way is not Way.PLAN:
            alone, key = self._alone.value, _key(before, step)
            self._alone.set(alone | {key: 0 if helped else alone.get(key, 0) + 1})
        tap = None if skip else Tap(now, _way(caller))
        return self.move(before.advance(now, tap), caller.context)

    @callback
    def restore_cue(self) -> None:
        """A child who asks what the step is still needs its cue."""
        run = self.current()
        if run.routine.fade_cues:
            self._alone.set(self._alone.value | {_key(run, run.step): 0})

    @callback
    def go_back(self, caller: Caller) -> Run:
        now = dt_util.utcnow()
        if finished := self.just_finished:
            run = self._still(finished.go_back(now))
            self.runs.set((*self.open_runs, run))
            self._tell_step(caller.context)
        else:
            run = self.move(self.current().go_back(now), caller.context)
        self.record("step_reopened", run)
        return run

    @callback
    def pause(self) -> None:
        if (run := self.run) and not run.paused:
            self.move(run.pause(dt_util.utcnow()))

    @callback
    def move(self, run: Run, context: Context | None = None) -> Run:
        """Put a changed run in the place of the one in hand."""
        run = self._still(run)
        self.runs.set((*self.open_runs[:-1], run))
        if run.finished:
            if not run.scheduled:
                self.done_early.set(self.done_early.value | {run.routine.id: run.touched_at})
            seconds = round((run.touched_at - run.started_at).total_seconds())
            self._note("routine_finished", run, context, seconds=seconds)
        self._tell_step(context)
        return run

    @callback
    def close(self, run: Run, reason: str, context: Context | None = None) -> None:
        """End a run before its last step."""
        self.runs.set(tuple(other for other in self.open_runs if other is not run))
        self._note("routine_stopped", run, context, reason=reason)
        self._tell_step(context)

    @callback
    def record(self, what: str, run: Run, /, **details: str | float | None) -> None:
        """Put something about a run's step in the history."""
        self.companion.history.record(
            what, **names(run.routine), step=run.step.label, step_id=run.step.id, **details
        )

    @callback
    def step_happened(self, name: str, run: Run, context: Context | None = None) -> None:
        """Fire a trigger that is about a run's step."""
        self.companion.happened(
            name, context, **names(run.routine), step=run.index, label=run.step.label
        )

    @callback
    def clock_jumped(self, jump: timedelta) -> None:
        was_wrong_at = self.companion.household.clock.was_wrong_at
        runs = tuple(
            run.shift(jump) if was_wrong_at(run.touched_at, jump) else run
            for run in self.runs.value
        )
        self.runs.set(runs)
        self._told = self._place  # the child has not moved

    def status(self) -> dict[str, Any]:
        finished = self.just_finished
        undo_until = finished.touched_at + CAN_REOPEN if finished else None
        return view(self.library.value, self.open_runs, undo_until)

    @property
    def _place(self) -> tuple[datetime, str] | None:
        return (run.started_at, _key(run, run.step)) if (run := self.run) else None

    def _still(self, run: Run) -> Run:
        """No clock runs in quiet, whatever an adult does to the routine meanwhile."""
        return run.pause(dt_util.utcnow()) if self.companion.quiet.silenced else run

    def _note(self, what: str, run: Run, context: Context | None, **details: str | int) -> None:
        self.companion.history.record(what, **names(run.routine), **details)
        self.companion.happened(what, context, **names(run.routine), **details)

    @callback
    def _tell_step(self, context: Context | None = None) -> None:
        told, self._told = self._told, self._place
        if (run := self.run) and told != self._told:
            self.step_happened("step_changed", run, context)

    @callback
    def _runs_changed(self, before: tuple[Run, ...]) -> None:
        was_running = any(not (run.paused or run.finished) for run in before)
        if self._told != self._place or (was_running and self.run and self.run.paused):
            self.companion.voice.withdraw(CUE)
        # An undone turn moves the child too, and nothing else would say so.
        self.hass.loop.call_soon(self._tell_step)

    @callback
    def _library_changed(self, before: Library) -> None:
        now, library, place = dt_util.utcnow(), self.library.value, self._place
        for run in self.open_runs:
            routine = with_id(library, run.routine.id)
            if routine == with_id(before, run.routine.id):
                continue
            if routine is None or (revised := run.revise(routine, now)).finished:
                self.close(run, "edited")
            else:
                self.runs.set(tuple(revised if each is run else each for each in self.open_runs))
        if (moved := self.run) and not moved.paused and self._place != place:
            self.companion.voice.say(self.full_cue(moved.step), Kind.ROUTINE, topic=CUE)
        steps = {f"{routine.id}/{step.id}" for routine in library for step in routine.steps}
        self._alone.set({key: times for key, times in self._alone.value.items() if key in steps})


def names(routine: Routine) -> dict[str, str]:
    """How history and triggers name a routine."""
    return {"routine": routine.id, "routine_name": routine.name}


def _key(run: Run, step: Step) -> str:
    return f"{run.routine.id}/{step.id}"


def _way(caller: Caller) -> Way:
    """A model acts on what the child said."""
    return Way.VOICE if caller.way is Way.MODEL else caller.way
