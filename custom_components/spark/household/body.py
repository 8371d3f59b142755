"""A child's robot, behind the gate."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util import dt as dt_util

from ..core.gate import Kind
from .part import Part
from .robots import SIGNAL_ROBOT, Robot
from .roles import Caller, Way


class Body(Part):
    """Moves the robot when the gate allows, and keeps it told of quiet and sleep hours."""

    _told_quiet: bool | None = None

    @property
    def robot(self) -> Robot | None:
        return self.companion.household.robots.with_satellite(self.companion.voice.speaker_id)

    async def async_start(self) -> None:
        self.on_unload(async_dispatcher_connect(self.hass, SIGNAL_ROBOT, self._robot_spoke))

    @callback
    def express(self, emote: str, kind: Kind) -> None:
        """Move the head along with a line. A child with no robot misses nothing."""
        if (robot := self.robot) and not self.companion.surroundings.hold(kind):
            robot.tell("emote", emote=emote)

    @callback
    def tell_rest(self) -> None:
        if robot := self.robot:
            surroundings = self.companion.surroundings
            self._told_quiet = surroundings.moment().quiet
            robot.tell(
                "rest",
                quiet=self._told_quiet,
                sleep_from=surroundings.sleep_from.isoformat(),
                sleep_until=surroundings.sleep_until.isoformat(),
                now=dt_util.now().time().isoformat("seconds"),
            )

    @callback
    def _robot_spoke(self, robot: Robot, topic: str, payload: Mapping[str, Any]) -> None:
        if robot is not self.robot:
            return
        if topic == "availability" and robot.online:
            self.tell_rest()
        elif topic == "state" and payload.get("quiet_pressed") and not self._told_quiet:
            self.in_background(self.companion.async_do("start_quiet", {}, Caller(Way.BUTTON)))
