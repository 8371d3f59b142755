"""A child's routines, and the one that is running."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ..core.routine import Routine, Step
from ..core.run import Run
from .ability import RefusedError
from .part import Part
from .roles import Caller
from .storage import Kept

if TYPE_CHECKING:
    from .companion import Companion

CUE = "cue"  # the topic of every line about the current step
CAN_REOPEN = timedelta(minutes=5)


class Routines(Part):
    """Keeps the library and the run, and tells automations and history how it goes."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        self._run: Kept[Run | None] = companion.live.keep("run", Run | None, None, undoable=True)
        self._run.follow(lambda _: companion.voice.withdraw(CUE))

    async def async_open(self) -> None:
        shelf = await self.companion.async_open_shelf("routines")
        starters = self.companion.household.language.starter_routines
        self.library = shelf.keep("routines", tuple[Routine, ...], starters)

    @property
    def run(self) -> Run | None:
        """The routine in progress."""
        run = self._run.value
        return None if run is None or run.finished else run

    def current(self) -> Run:
        if (run := self.run) is None:
            raise RefusedError("no_routine", name=self.companion.name)
        return run

    def find(self, id_or_name: str) -> Routine:
        wanted = id_or_name.strip().casefold()
        routines = self.library.value
        named = {routine.name.casefold(): routine for routine in routines}
        if found := (named | {routine.id: routine for routine in routines}).get(wanted):
            return found
        known = ", ".join(routine.name for routine in routines)
        raise RefusedError("unknown_routine", routine=id_or_name, known=known)

    def cue(self, step: Step) -> str:
        return step.cue or self.lines("routine.cue", label=step.label)

    @callback
    def start(self, routine: Routine, caller: Caller) -> Run:
        run = self._move(Run.start(routine, dt_util.utcnow()))
        self._note("routine_started", run, caller)
        self._tell_step(run, caller)
        return run

    @callback
    def advance(self, caller: Caller, *, skip: bool = False) -> Run:
        before, now = self.current(), dt_util.utcnow()
        run = self._move(before.skip(now) if skip else before.complete(now))
        self.companion.history.record(
            "step_skipped" if skip else "step_done",
            routine=run.routine.id,
            step=before.step.label,
            seconds=_seconds(before.resume(now).step_started_at, now),
        )
        if run.finished:
            self._note("routine_finished", run, caller)
        else:
            self._tell_step(run, caller)
        return run

    @callback
    def go_back(self, caller: Caller) -> Run:
        last, now = self._run.value, dt_util.utcnow()
        just_finished = last and last.finished and now - last.step_started_at < CAN_REOPEN
        run = self._move((last if last and just_finished else self.current()).go_back(now))
        self._tell_step(run, caller)
        return run

    @callback
    def add_time(self, extra: timedelta) -> None:
        self._run.set(self.current().add_time(extra, dt_util.utcnow()))

    @callback
    def pause(self) -> None:
        if run := self.run:
            self._run.set(run.pause(dt_util.utcnow()))

    @callback
    def resume(self) -> Run:
        return self._move(self.current().resume(dt_util.utcnow()))

    @callback
    def stop(self, caller: Caller) -> None:
        if run := self.run:
            self._run.set(None)
            self._note("routine_stopped", run, caller)

    def status(self) -> dict[str, Any]:
        run = self.run
        return {
            "routine": run and run.routine.id,
            "routine_name": run and run.routine.name,
            "step": run and run.index,
            "step_label": run and run.step.label,
            "steps": len(run.routine.steps) if run else 0,
            "paused": bool(run and run.paused),
            "step_ends_at": run.ends_at.isoformat() if run and run.ends_at else None,
        }

    def _move(self, run: Run) -> Run:
        """No clock runs in quiet, whatever an adult does to the routine meanwhile."""
        if self.companion.quiet.active:
            run = run.pause(dt_util.utcnow())
        self._run.set(run)
        return run

    def _note(self, what: str, run: Run, caller: Caller) -> None:
        self.companion.history.record(what, routine=run.routine.id)
        self.companion.happened(what, caller.context, routine=run.routine.id)

    def _tell_step(self, run: Run, caller: Caller) -> None:
        details = {"routine": run.routine.id, "step": run.index, "label": run.step.label}
        self.companion.happened("step_changed", caller.context, **details)


def _seconds(start: datetime, end: datetime) -> int:
    return max(round((end - start).total_seconds()), 0)
