"""Keeps a child's robot informed, and passes on what it reports."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_time_change

from ...core.gate import Kind
from ..part import Part
from ..roles import Caller, Way
from ..understanding import Request
from .robots import SIGNAL_ROBOT, Robot

FOR_ADULTS = {"battery_low", "charge_reminder", "shutting_down"}


class Keeper(Part):
    """Where children share a robot, the first one's keeper acts for all."""

    narration: Kind | None = None  # set while this child's wander is narrated

    async def async_start(self) -> None:
        self.on_unload(async_dispatcher_connect(self.hass, SIGNAL_ROBOT, self._robot_spoke))
        # The robot has no clock of its own, and so knows nothing of clock changes.
        self.on_unload(
            async_track_time_change(self.hass, self.companion.body.tell_rest, minute=0, second=1)
        )

    @callback
    def _robot_spoke(self, robot: Robot, topic: str, payload: Mapping[str, Any]) -> None:
        body = self.companion.body
        if topic == "result" or robot.id != body.robot_id:
            return
        if topic == "availability":
            self.companion.changed()
        if topic == "state" and payload.get("quiet_pressed"):
            self.in_background(self._async_take_quiet())
        if topic == "wandering":
            self._narrate(payload.get("meets"))
        if body.sharers[0] is not body:
            return
        if topic == "availability" and robot.online:
            body.tell_rest()
        elif topic == "done_pressed":
            self._take_done()
        elif topic in FOR_ADULTS and payload.get("cause") != "command":
            self.companion.notices.tell(topic, percent=payload.get("percent"))

    async def _async_take_quiet(self) -> None:
        """A long press began quiet on the robot, perhaps while it was offline."""
        if self.companion.quiet.active:
            self.companion.body.tell_rest()
        else:
            await self.companion.async_do("start_quiet", {}, Caller(Way.BUTTON))

    @callback
    def _take_done(self) -> None:
        sharers = (body.companion for body in self.companion.body.sharers)
        busy = [child for child in sharers if child.routines.run and not child.quiet.active]
        if len(busy) == 1:
            self.in_background(busy[0].async_do("complete_step", {}, Caller(Way.BUTTON)))
        elif busy:
            talk = self.companion.household.talk(busy[0], busy[0].voice.speaker_id)
            question = talk.ask_who(lambda child: Request("complete_step", [child]))
            self.companion.voice.tell(question, Kind.REPLY)

    @callback
    def _narrate(self, meets: object) -> None:
        if (key := f"wander.{meets}") in self.lines and self.narration:
            self.companion.voice.say(self.lines(key), self.narration, topic="wander", fresh_for=3)
        if meets == "end":
            self.narration = None
