"""A child's body, behind the gate."""

from collections.abc import Collection, Mapping
from datetime import date, datetime
from typing import TYPE_CHECKING, Any

from homeassistant.const import CONF_WEBHOOK_ID
from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ...const import CONF_CHILD, CONF_ROBOT, SUBENTRY_BODY
from ...core.gate import Kind
from ..ability import RefusedError
from ..part import Part
from ..surroundings import Surroundings
from ..wyoming import robot_behind
from .http import HttpBody
from .link import Link, Result
from .nudges import async_take_nudges
from .robots import Robot

if TYPE_CHECKING:
    from ..companion import Companion

# Refusals that have words of their own. The rest quote the robot's reason.
NAMED_REFUSALS = {"wheels_not_allowed", "camera_not_allowed", "unreachable", "unsupported"}


def _sleep_seconds(child: Surroundings) -> int:
    start, end = (datetime.combine(date.min, at) for at in (child.sleep_from, child.sleep_until))
    return (end - start).seconds


class Body(Part):
    """Every movement, and every sound of the robot's own, starts here."""

    halts = 0  # lets a performance of several commands notice that it was stopped

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        bodies = companion.household.entry.get_subentries_of_type(SUBENTRY_BODY)
        self._other = next((b.data for b in bodies if b.data[CONF_CHILD] == companion.id), None)
        self.http = HttpBody(companion, self._other) if self._other else None

    async def async_start(self) -> None:
        if self.http and self._other:
            self.http.start()
            self.on_unload(async_take_nudges(self.companion, self._other[CONF_WEBHOOK_ID]))

    @property
    def robot_id(self) -> str | None:
        given = self.companion.settings.get(CONF_ROBOT)
        return given or robot_behind(self.hass, self.companion.voice.speaker_id)

    @property
    def robot(self) -> Robot | None:
        return self.companion.household.robots.known.get(self.robot_id or "")

    @property
    def link(self) -> Link | None:
        return self.robot or self.http

    @property
    def commands(self) -> Collection[str]:
        """What the body can do just now."""
        return link.commands if (link := self.link) and link.online else ()

    @property
    def sharers(self) -> list[Body]:
        """The bodies of all children who use this robot."""
        bodies = (child.body for child in self.companion.household.companions.values())
        robot_id = self.robot_id
        return [body for body in bodies if body.robot_id == robot_id] if robot_id else [self]

    @callback
    def move(self, command: str, kind: Kind, /, **args: Any) -> None:
        """Move along with something else. A child with no body misses nothing."""
        if (link := self.link) and not self.companion.surroundings.hold(kind):
            link.tell(command, **args)

    async def async_command(
        self, command: str, args: Mapping[str, Any], kind: Kind | None
    ) -> Result:
        """Run a command to its end. No `kind` is for those that neither sound nor move."""
        if (link := self.link) is None:
            raise RefusedError("unreachable" if self.robot_id else "no_body")
        if kind and (hold := self.companion.surroundings.hold(kind)):
            self.companion.voice.stayed_silent(kind, hold)
            return Result("refused", code=hold, data={"held_back": hold})
        result = await link.async_command(command, args)
        if result.status not in {"done", "interrupted"}:
            key = result.code if result.code in NAMED_REFUSALS else "body_refused"
            raise RefusedError(key, reason=result.reason)
        return result

    @callback
    def tell_rest(self, *_when: object) -> None:
        """Tell the robot of quiet and sleep hours: the longest, if children share it."""
        if robot := self.robot:
            children = [body.companion for body in self.sharers]
            sleeper = max((child.surroundings for child in children), key=_sleep_seconds)
            robot.tell(
                "rest",
                quiet=any(child.quiet.active for child in children),
                sleep_from=sleeper.sleep_from.isoformat(),
                sleep_until=sleeper.sleep_until.isoformat(),
                now=dt_util.now().time().isoformat("seconds"),
            )

    @callback
    def halt(self) -> None:
        self.halts += 1
        if link := self.link:
            link.tell("stop")
        if robot := self.robot:
            robot.tell("hush")

    def status(self) -> dict[str, Any]:
        return {"robot": self.robot_id, "body_online": bool(self.link and self.link.online)}
