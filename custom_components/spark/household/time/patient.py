"""The base of prompts that can wait for a good moment."""

from abc import ABC, abstractmethod
from datetime import datetime

from homeassistant.helpers.event import async_track_time_change

from ...core.gate import Hold, Kind
from ..part import Part


class PatientPart(Part, ABC):
    """Looks once a minute, if the family wants it."""

    wanted = False

    async def async_start(self) -> None:
        if self.wanted:
            self.on_unload(async_track_time_change(self.hass, self.look, second=0))

    @abstractmethod
    def look(self, now: datetime) -> None:
        """A `@callback` that prompts if the time has come. `now` is local."""

    @property
    def bad_moment(self) -> bool:
        """Whether to wait. Quiet is not waited out: what falls due in it is dropped."""
        child = self.companion
        if (hold := child.surroundings.hold(Kind.PLANNED)) is Hold.QUIET:
            return False
        run = child.routines.run
        return bool(hold or child.buffer.until or child.alerts.waiting or (run and not run.paused))
