"""What time does to a run: a few reminders, a word to an adult, and closing it in the end."""

from dataclasses import replace

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ...core.gate import Kind
from ...core.run import Run
from ..part import Part
from ..roles import Caller, Role, Way
from .runner import CUE


class Reminders(Part):
    """Its one alarm follows the stored runs, so an undo or a restart cannot leave it wrong."""

    async def async_start(self) -> None:
        self._routines = routines = self.companion.routines
        self._alarm = self.alarm(self._ring)
        self._close_abandoned()
        if run := self._overdue():
            routines.record("reminder_dropped", run, reason="restart")
            routines.move(run.put_off(dt_util.utcnow()))
        routines.runs.follow(lambda _: self._set_alarm())
        self._set_alarm()

    def _overdue(self) -> Run | None:
        run = self._routines.run
        due = run and not run.paused and run.nudge_at and run.nudge_at <= dt_util.utcnow()
        return run if due else None

    @callback
    def _set_alarm(self) -> None:
        runs = self._routines.open_runs
        nudges = [run.nudge_at for run in runs if run.nudge_at and not run.paused]
        self._alarm.set(min([*nudges, *(run.closes_at for run in runs)], default=None))

    @callback
    def _ring(self) -> None:
        self._close_abandoned()
        if run := self._overdue():
            self._nudge(run)
        else:
            self._set_alarm()

    @callback
    def _close_abandoned(self) -> None:
        for run in self._routines.open_runs:
            if run.closes_at <= dt_util.utcnow():
                away = self.companion.surroundings.moment().away
                self._routines.close(run, "away" if away else "abandoned")

    @callback
    def _nudge(self, run: Run) -> None:
        companion, routines = self.companion, self._routines
        if (away := companion.surroundings.away) or companion.quiet.silenced:
            routines.record("reminder_dropped", run, reason="away" if away else "quiet")
            routines.move(run.put_off(dt_util.utcnow()).pause(dt_util.utcnow()))
        elif routines.held_by:
            routines.record("reminder_dropped", run, reason="alert")
            routines.move(run.put_off(dt_util.utcnow()))
        elif run.step.ends_itself:
            caller = Caller(Way.PLAN, Role.ADULT)
            self.in_background(companion.async_do("complete_step", {"step": run.index}, caller))
        elif (run := run.nudge(dt_util.utcnow())).stalled:
            self._stall(run)
        else:
            routines.move(run)
            self.in_background(self._async_remind(run))

    async def _async_remind(self, run: Run) -> None:
        key = "routine.reminder" if run.nudges == 1 else "routine.later_reminder"
        words = self.lines(key, cue=self._routines.full_cue(run.step), label=run.step.label)
        fate = await self.companion.voice.say(words, Kind.ROUTINE, topic=CUE)
        if fate == "spoken":
            self._routines.record("reminder", run)
        else:
            self._routines.record("reminder_dropped", run, reason=fate)

    @callback
    def _stall(self, run: Run) -> None:
        """The child hears nothing of this, and an adult hears of it once in a run."""
        self._routines.move(replace(run, told_adult=True))
        self._routines.record("routine_stalled", run)
        self._routines.step_happened("routine_stalled", run)
        if not run.told_adult:
            self.companion.notices.tell("stalled", routine=run.routine.name, label=run.step.label)
