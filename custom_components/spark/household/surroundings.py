"""Reads the child's world for the gate."""

from datetime import datetime, time, timedelta
from typing import TYPE_CHECKING, Any

from homeassistant.const import STATE_HOME, STATE_ON, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event, async_track_time_change
from homeassistant.util import dt as dt_util

from ..core import gate
from ..core.gate import Hold, Kind, Moment
from .part import Part
from .storage import Kept

if TYPE_CHECKING:
    from .companion import Companion

CONF_SLEEP = "sleep"
CONF_SLEEP_FROM = "sleep_from"
CONF_SLEEP_UNTIL = "sleep_until"
SLEEP_DEFAULTS = {CONF_SLEEP_FROM: "19:30:00", CONF_SLEEP_UNTIL: "07:00:00"}
CONF_SURROUNDINGS = "surroundings"
CONF_PRESENCE = "presence"
CONF_CALLS = "calls"
LONGEST_CALL = timedelta(hours=4)
UNREADABLE = {STATE_UNAVAILABLE, STATE_UNKNOWN}


def reading(hass: HomeAssistant, entity_id: str) -> str | None:
    """An entity's state, or None if it is missing or cannot be read."""
    state = hass.states.get(entity_id)
    return state.state if state and state.state not in UNREADABLE else None


class Surroundings(Part):
    """Every sound and movement asks `hold` at the moment of output."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        hours = SLEEP_DEFAULTS | companion.settings.get(CONF_SLEEP, {})
        self.sleep_from = dt_util.parse_time(hours[CONF_SLEEP_FROM]) or time()
        self.sleep_until = dt_util.parse_time(hours[CONF_SLEEP_UNTIL]) or time()
        self._ideas: Kept[tuple[datetime, ...]] = companion.live.keep(
            "ideas", tuple[datetime, ...], ()
        )
        settings = companion.settings.get(CONF_SURROUNDINGS, {})
        self._presence: str | None = settings.get(CONF_PRESENCE)
        self._calls: list[str] = settings.get(CONF_CALLS, [])
        self._left_at: Kept[datetime | None] = companion.live.keep("left_at", datetime | None, None)
        self._call_until: Kept[datetime | None] = companion.live.keep(
            "call_until", datetime | None, None
        )
        self._call_ends = self.alarm(companion.changed)

    async def async_start(self) -> None:
        watched = [*self._calls, self._presence] if self._presence else self._calls
        self.on_unload(async_track_state_change_event(self.hass, watched, self._sensed))
        for at in (self.sleep_from, self.sleep_until):
            self.on_unload(
                async_track_time_change(self.hass, self._sensed, at.hour, at.minute, at.second)
            )
        self._call_ends.set(self._call_until.value)
        if not self.out:
            self._left_at.set(None)  # an arrival while Home Assistant was down is old news
        self._sensed()

    @property
    def away(self) -> bool | None:
        """By the type of day, or else by the child's presence."""
        return self.companion.days.away or self.out

    @property
    def on_call(self) -> bool | None:
        states = {reading(self.hass, entity_id) for entity_id in self._calls}
        until = self._call_until.value
        if STATE_ON in states or (until and dt_util.utcnow() < until):
            return True
        return None if None in states else False

    @property
    def asleep(self) -> bool:
        return gate.within_hours(dt_util.now().time(), self.sleep_from, self.sleep_until)

    def moment(self, speaker: str | None = None) -> Moment:
        """How things stand now. Any child's quiet covers the speaker that they use."""
        companion = self.companion
        in_earshot = companion.household.children_at(speaker or companion.voice.speaker_id)
        return Moment(
            quiet=any(child.quiet.active for child in (companion, *in_earshot)),
            asleep=self.asleep,
            away=self.away,
            on_call=self.on_call,
            idea_due=gate.idea_due(self._ideas.value, dt_util.now()),
            settling=companion.buffer.until is not None,
        )

    def hold(self, kind: Kind, speaker: str | None = None) -> Hold | None:
        return gate.hold(kind, self.moment(speaker))

    @callback
    def spend_idea(self) -> None:
        self._ideas.set((*self._ideas.value, dt_util.utcnow())[-gate.IDEAS_A_DAY :])

    @callback
    def set_on_call(self, *, on_call: bool) -> None:
        """A call that an automation reports. It has a limit, in case its end is never reported."""
        self._call_until.set(dt_util.utcnow() + LONGEST_CALL if on_call else None)
        self._call_ends.set(self._call_until.value)

    def clock_jumped(self, jump: timedelta) -> None:
        until = self._call_until.value
        if until and self.companion.household.clock.was_wrong_at(until - LONGEST_CALL, jump):
            self._call_until.set(until + jump)

    def status(self) -> dict[str, Any]:
        speakers = [each.entity_id for each in self.companion.voice.speakers if each.entity_id]
        return {
            "asleep": self.asleep,
            "away": self.away,
            "on_call": self.on_call,
            "speakers": speakers,
        }

    @property
    def out(self) -> bool | None:
        """By the child's presence alone."""
        if self._presence is None:
            return False
        state = reading(self.hass, self._presence)
        return None if state is None else state not in {STATE_HOME, STATE_ON}

    @callback
    def _sensed(self, _cause: object = None) -> None:
        out, left_at, now = self.out, self._left_at.value, dt_util.utcnow()
        if out is not None:
            self._left_at.set((left_at or now) if out else None)
        if out is False and left_at:
            self.companion.buffer.came_home(now - left_at)
        self.companion.changed()
