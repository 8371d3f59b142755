"""A step's links to the home: the script that it runs, and the entity that completes it."""

from homeassistant.const import STATE_OFF, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import CALLBACK_TYPE, Context, Event, EventStateChangedData, State, callback
from homeassistant.helpers.event import async_track_state_change_event

from ...core.routine import plain
from ...core.run import Run
from ..part import Part
from ..roles import Caller, Way

# Their state is the time of the last press or scan, and unknown before the first.
MOMENTARY = {"button", "event", "input_button", "scene", "tag"}


class StepLinks(Part):
    """Watches only the entity of the step in hand."""

    _watched: str | None = None
    _unwatch: CALLBACK_TYPE | None = None

    async def async_start(self) -> None:
        self.companion.routines.runs.follow(lambda _: self._follow_step())
        self.on_unload(lambda: self._watch(None))
        self._follow_step()

    @callback
    def run_script(self, run: Run, cause: Context) -> None:
        """Start the script of a step that begins. It is an adult's, whoever moved the routine."""
        companion, script = self.companion, run.step.script
        if not script or companion.quiet.silenced or companion.surroundings.away:
            return
        if (state := self.hass.states.get(script)) is None or state.state == STATE_UNAVAILABLE:
            companion.notices.tell_once("no_script", script=script, label=run.step.label)
            return
        variables = {"child": companion.name, "routine": run.routine.id, "label": run.step.label}
        data = {"entity_id": script, "variables": variables}
        context = Context(parent_id=cause.id)
        self.in_background(
            self.hass.services.async_call("script", "turn_on", data, context=context)
        )

    @callback
    def _follow_step(self) -> None:
        run = self.companion.routines.run
        self._watch(run.step.done_when if run else None)

    @callback
    def _watch(self, entity_id: str | None) -> None:
        if entity_id == self._watched:
            return
        if self._unwatch:
            self._unwatch()
        self._watched, self._unwatch = entity_id, None
        if entity_id:
            self._unwatch = async_track_state_change_event(self.hass, entity_id, self._changed)

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        routines = self.companion.routines
        run, old, new = routines.run, event.data["old_state"], event.data["new_state"]
        if not (run and old and new and _means_done(old, new, run.step.done_state)):
            return
        if routines.held_by:  # the door that opens is likelier to be a grown-up's coming
            routines.record("done_dropped", run, reason="alert")
        else:
            caller = Caller(Way.BUTTON, context=Context(parent_id=event.context.id))
            self.in_background(self.companion.async_do("complete_step", {}, caller))


def _means_done(old: State, new: State, wanted: str | None) -> bool:
    """A device that only comes back into range has not been used."""
    unread = {STATE_UNAVAILABLE} if new.domain in MOMENTARY else {STATE_UNAVAILABLE, STATE_UNKNOWN}
    if old.state == new.state or old.state in unread:
        return False
    if wanted:
        return plain(new.state) == plain(wanted)
    return new.state not in {STATE_OFF, STATE_UNAVAILABLE, STATE_UNKNOWN}
