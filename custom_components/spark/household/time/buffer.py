"""Time to settle after an arrival, with nothing asked of the child."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ..part import Part
from ..roles import Caller, Role, Way
from ..storage import Kept
from .plans import CONF_TRANSITIONS

if TYPE_CHECKING:
    from ..companion import Companion

CONF_BUFFER = "buffer_minutes"
BUFFER_MINUTES = 20
# A phone that drops off the Wi-Fi for a moment has not been anywhere.
SHORTEST_OUTING = timedelta(minutes=15)


class Buffer(Part):
    """Begins when an adult asks, when the child comes home, or when an outing should be over."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        minutes = companion.settings.get(CONF_TRANSITIONS, {}).get(CONF_BUFFER, BUFFER_MINUTES)
        self.usual = timedelta(minutes=minutes)
        # Its start and its end.
        self._kept: Kept[tuple[datetime, datetime] | None] = companion.live.keep(
            "buffer", tuple[datetime, datetime] | None, None
        )
        self._alarm = self.alarm(self._set_alarm)

    async def async_start(self) -> None:
        self.companion.agenda.follow(lambda _: self._set_alarm())
        self._set_alarm()

    @property
    def until(self) -> datetime | None:
        """When the present buffer ends. The one that began last decides."""
        now = dt_util.utcnow()
        _, end = max((span for span in self._spans() if span[0] <= now), default=(now, now))
        return end if end > now else None

    def status(self) -> dict[str, Any]:
        return {"buffer_until": until.isoformat() if (until := self.until) else None}

    @callback
    def start(self, length: timedelta) -> None:
        now = dt_util.utcnow()
        self._kept.set((now, now + length))
        self._set_alarm()

    @callback
    def came_home(self, away_for: timedelta) -> None:
        if self.usual and away_for >= SHORTEST_OUTING:
            caller = Caller(Way.PLAN, Role.ADULT)
            self.in_background(self.companion.async_do("announce_arrival", {}, caller))

    def clock_jumped(self, jump: timedelta) -> None:
        span = self._kept.value
        if span and self.companion.household.clock.was_wrong_at(span[0], jump):
            self._kept.set((span[0] + jump, span[1] + jump))

    def _spans(self) -> list[tuple[datetime, datetime]]:
        outings = (plan for plan in self.companion.plans.all if plan.travel and not plan.all_day)
        spans = [(p.end + p.travel, p.end + p.travel + self.usual) for p in outings]
        return [*spans, self._kept.value] if self._kept.value else spans

    @callback
    def _set_alarm(self) -> None:
        now, edges = dt_util.utcnow(), (edge for span in self._spans() for edge in span)
        self._alarm.set(min((edge for edge in edges if edge > now), default=None))
        self.companion.changed()
