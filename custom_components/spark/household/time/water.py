"""Gentle reminders that water exists."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from homeassistant.const import STATE_OFF
from homeassistant.core import Event, EventStateChangedData, callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from ...core.gate import Kind
from ..storage import Kept
from ..surroundings import UNREADABLE, reading
from .patient import PatientPart
from .plans import day_of

if TYPE_CHECKING:
    from ..companion import Companion

CONF_WATER = "water"
CONF_HOURS = "hours"
CONF_SENSOR = "sensor"
HOURS_WITH_SENSOR = 3
NUDGES_A_DAY = 3


class Water(PatientPart):
    """Nudges after some waking hours without a drink or a nudge."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        settings = companion.settings.get(CONF_WATER, {})
        self._sensor: str | None = settings.get(CONF_SENSOR)
        hours = settings.get(CONF_HOURS, HOURS_WITH_SENSOR if self._sensor else 0)
        self._gap = timedelta(hours=hours)
        self.wanted = bool(hours)
        self._drank: Kept[datetime | None] = companion.live.keep(
            "drank", datetime | None, None, undoable=True
        )
        self._nudges: Kept[tuple[datetime, ...]] = companion.live.keep(
            "water_nudges", tuple[datetime, ...], ()
        )

    async def async_start(self) -> None:
        await super().async_start()
        if self._sensor:
            self.on_unload(async_track_state_change_event(self.hass, self._sensor, self._sensed))

    @callback
    def drank(self) -> None:
        self._drank.set(dt_util.utcnow())

    @callback
    def look(self, now: datetime) -> None:
        woke = datetime.combine(now, self.companion.surroundings.sleep_until, now.tzinfo)
        today = [at for at in self._nudges.value if day_of(at) == now.date()]
        last = max([woke, self._drank.value or woke, *today])
        unknown = self._sensor and reading(self.hass, self._sensor) is None
        if now - last < self._gap or len(today) >= NUDGES_A_DAY or unknown or self.bad_moment:
            return
        self._nudges.set((*today, dt_util.utcnow()))
        self.companion.voice.say(self.lines("water.nudge"), Kind.PLANNED)

    @callback
    def _sensed(self, event: Event[EventStateChangedData]) -> None:
        """A total that rises, a button that is pressed or a switch that turns on is a drink."""
        old, new = event.data["old_state"], event.data["new_state"]
        if not old or not new or old.state == new.state or {old.state, new.state} & UNREADABLE:
            return
        try:
            drank = float(new.state) > float(old.state)
        except ValueError:
            drank = new.state != STATE_OFF
        if drank:
            self.drank()
