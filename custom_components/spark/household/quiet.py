"""Quiet: no sound and no movement until a person ends it."""

from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from .part import Part
from .roles import Caller, Way
from .storage import Kept

if TYPE_CHECKING:
    from .companion import Companion


@dataclass(frozen=True, slots=True)
class QuietTime:
    """When a quiet began, and who asked for it."""

    since: datetime
    way: Way
    user_name: str | None


class Quiet(Part):
    """The gate reads `active`; this stops what is already under way."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        self._kept: Kept[QuietTime | None] = companion.live.keep(
            "quiet", QuietTime | None, None, undoable=True
        )
        self._kept.follow(self._changed)

    @property
    def active(self) -> bool:
        return self._kept.value is not None

    @callback
    def start(self, caller: Caller) -> None:
        if not self.active:
            self._kept.set(QuietTime(dt_util.utcnow(), caller.way, caller.user_name))
            self.companion.history.record("quiet_started", way=caller.way, by=caller.user_name)
            self.companion.happened("quiet_started", caller.context)
        self._fall_silent()

    @callback
    def end(self, caller: Caller) -> None:
        if self.active:
            self._kept.set(None)
            self.companion.history.record("quiet_ended", way=caller.way, by=caller.user_name)
            self.companion.happened("quiet_ended", caller.context)

    def status(self) -> dict[str, Any]:
        return {"quiet": self.active}

    @callback
    def _changed(self, _before: QuietTime | None) -> None:
        self.companion.body.tell_rest()

    @callback
    def _fall_silent(self) -> None:
        if speaker := self.companion.voice.speaker:
            speaker.hush()
        self.companion.voice.expect(None)
        self.companion.routines.pause()
