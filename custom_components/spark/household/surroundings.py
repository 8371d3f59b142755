"""Reads the child's world for the gate."""

from datetime import datetime, time
from typing import TYPE_CHECKING, Any

from homeassistant.core import callback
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
            away=companion.days.away,
            idea_due=gate.idea_due(self._ideas.value, dt_util.now()),
        )

    def hold(self, kind: Kind, speaker: str | None = None) -> Hold | None:
        return gate.hold(kind, self.moment(speaker))

    @callback
    def spend_idea(self) -> None:
        self._ideas.set((*self._ideas.value, dt_util.utcnow())[-gate.IDEAS_A_DAY :])

    def status(self) -> dict[str, Any]:
        return {"asleep": self.asleep}
