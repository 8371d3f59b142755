"""What SPARK notices, with no model."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, STATE_ON, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import State, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_state_change_event, async_track_time_change
from homeassistant.util import dt as dt_util

from ..body.robots import SIGNAL_ROBOT, Robot
from ..part import Part
from ..storage import Kept
from .allowance import CONF_MIND
from .prompts import quoted

if TYPE_CHECKING:
    from ..companion import Companion

CONF_ROOM_SENSORS = "room_sensors"
CONF_NOTICED = "noticed"
MOST_NOTICED = 10
PERIODS = {0: "night", 6: "morning", 12: "afternoon", 17: "evening", 21: "night"}
STILL_THERE = timedelta(minutes=10)
LOUD_DBFS = -25
LOW_BATTERY = 25
# These come and go too easily to be worth waking for.
FLEETING = {"near", "loud", "step"}
FOR_CHAT = {"period", "step", "weather"}


class Awareness(Part):
    """Holds each fact as a sentence for the prompt, and wakes reflection when one changes."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        settings = companion.settings.get(CONF_MIND, {})
        self._room_sensors: list[str] = settings.get(CONF_ROOM_SENSORS, [])
        self._noticed: list[str] = settings.get(CONF_NOTICED, [])[:MOST_NOTICED]
        self._last_seen: Kept[datetime | None] = companion.live.keep(
            "last_seen", datetime | None, None
        )
        self._facts: dict[str, str] = {}
        self._out: bool | None = None
        self._occupied = False

    async def async_start(self) -> None:
        self._facts, self._occupied = self.facts(), self._room_occupied
        self._out = self.companion.surroundings.out
        watched = [*self._room_sensors, *self._noticed]
        self.on_unload(async_track_state_change_event(self.hass, watched, self._look))
        self.on_unload(async_track_time_change(self.hass, self._look, list(PERIODS), 0, 0))
        self.on_unload(async_dispatcher_connect(self.hass, SIGNAL_ROBOT, self._robot_spoke))
        self.on_unload(self.companion.watch(self._look))

    @property
    def last_seen(self) -> datetime | None:
        return dt_util.utcnow() if self._occupied else self._last_seen.value

    @property
    def child_there(self) -> bool:
        seen = self.last_seen
        return not self._away and seen is not None and dt_util.utcnow() - seen < STILL_THERE

    @callback
    def saw_child(self) -> None:
        now, last = dt_util.utcnow(), self._last_seen.value
        if last is None or abs(now - last) > timedelta(minutes=1):
            self._last_seen.set(now)

    def facts(self) -> dict[str, str]:
        """What is so just now, by topic."""
        child = self.companion
        moment, run = child.surroundings.moment(), child.routines.run
        robot = child.body.robot.state if child.body.robot and child.body.robot.online else {}
        hour = dt_util.now().hour
        found: dict[str, object] = {
            "period": self.lines(f"period.{PERIODS[max(h for h in PERIODS if h <= hour)]}"),
            "away": moment.away,
            "on_call": moment.on_call,
            "routine": run and quoted(run.routine.name),
            "step": run and quoted(run.step.label),
            "weather": child.weather.condition,
            "event": child.transitions.soon,
            "near": robot.get("someone_near"),
            "loud": _reading(robot, "noise", -100) > LOUD_DBFS,
            "battery": _reading(robot, "battery", 100) < LOW_BATTERY,
        }
        states = filter(None, map(self.hass.states.get, self._noticed))
        return {key: self.lines(f"prompt.fact.{key}", it=it) for key, it in found.items() if it} | {
            state.entity_id: self._about(state)
            for state in states
            if state.state not in {STATE_UNAVAILABLE, STATE_UNKNOWN}
        }

    def for_chat(self) -> list[str]:
        wanted = FOR_CHAT.union(self._noticed)
        return [fact for topic, fact in self.facts().items() if topic in wanted]

    def _about(self, state: State) -> str:
        value = f"{state.state} {state.attributes.get(ATTR_UNIT_OF_MEASUREMENT, '')}".strip()
        return self.lines("prompt.fact.entity", name=quoted(state.name, 60), it=quoted(value, 60))

    @property
    def _away(self) -> bool:
        """By the last reading of their presence that was any good, or by the type of day."""
        return bool(self._out) or self.companion.days.away

    @property
    def _room_occupied(self) -> bool:
        return any(self.hass.states.is_state(sensor, STATE_ON) for sensor in self._room_sensors)

    @callback
    def _robot_spoke(self, robot: Robot, topic: str, _payload: Mapping[str, Any]) -> None:
        if topic in {"approach", "state"} and robot is self.companion.body.robot:
            if topic == "approach":
                self._arrived(unless_there=True)
            self._look()

    @callback
    def _look(self, *_cause: object) -> None:
        out, occupied = self.companion.surroundings.out, self._room_occupied
        came_home = self._out is True and out is False
        came_in, left = occupied and not self._occupied, self._occupied and not occupied
        was_there = self.child_there
        before, self._facts = self._facts, self.facts()
        self._out, self._occupied = self._out if out is None else out, occupied
        if came_home or (came_in and not was_there):
            self._arrived(unless_there=False)
        elif left:
            self.saw_child()
        for topic, fact in self._facts.items():
            if fact != before.get(topic) and topic not in FLEETING and not self._is_number(topic):
                self.companion.reflection.notice(fact)

    @callback
    def _arrived(self, *, unless_there: bool) -> None:
        if self._away:
            return
        news = not (unless_there and self.child_there)
        self.saw_child()
        if news:
            self.companion.happened("arrival")
            self.companion.reflection.notice(self.lines("prompt.fact.arrived"))

    def _is_number(self, topic: str) -> bool:
        """A measurement drifts all day, so it colours a thought but causes none."""
        state = self.hass.states.get(topic) if topic in self._noticed else None
        return state is not None and state.state.lstrip("-").replace(".", "", 1).isdigit()


def _reading(state: Mapping[str, Any], key: str, unknown: float) -> float:
    value = state.get(key)
    return value if isinstance(value, int | float) else unknown
