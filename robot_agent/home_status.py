"""Whether Home Assistant is there, as far as the broker has told."""

import math

from . import clock

RESTART_SECONDS = 300  # time enough for Home Assistant's whole computer to start


class HomeStatus:
    """Home Assistant does not retain its status, so a robot that is disconnected misses it."""

    def __init__(self) -> None:
        self._away_until = -math.inf

    @property
    def is_up(self) -> bool:
        return clock.now() >= self._away_until

    def announced(self, *, online: bool) -> None:
        self._away_until = -math.inf if online else math.inf

    def reconnected(self) -> None:
        """It may have come back unheard, so "offline" now holds only for a while."""
        self._away_until = min(self._away_until, clock.now() + RESTART_SECONDS)

    def greeted(self) -> None:
        """The integration spoke, which settles the doubt that a reconnection left."""
        if self._away_until < math.inf:
            self._away_until = -math.inf
