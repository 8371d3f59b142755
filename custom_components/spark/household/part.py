"""The base of the parts that make up a companion."""

import asyncio
from collections.abc import Callable, Coroutine
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from .alarm import Alarm

if TYPE_CHECKING:
    from .companion import Companion


class Part:
    """One concern of one child's companion. Its alarms and tasks end when SPARK unloads."""

    def __init__(self, companion: Companion) -> None:
        self.companion = companion
        self.hass = companion.hass
        self.lines = companion.lines
        self.on_unload = companion.household.entry.async_on_unload

    async def async_open(self) -> None:
        """Read this part's own files. Other parts may not be ready yet."""

    async def async_start(self) -> None:
        """Begin work, once every child's parts are open and Home Assistant has started."""

    def status(self) -> dict[str, Any]:
        """The part's share of `get_status` and the cards. Any user can read it."""
        return {}

    def halt(self) -> None:
        """Stop at once whatever this part has set sounding or moving."""

    def clock_jumped(self, jump: timedelta) -> None:
        """Move stored times that stand for a length of time. SPARK then reloads."""

    def alarm(self, ring: Callable[[], object]) -> Alarm:
        alarm = Alarm(self.hass, ring)
        self.on_unload(alarm.clear)
        return alarm

    def in_background[T](self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        entry = self.companion.household.entry
        return entry.async_create_background_task(self.hass, work, f"spark {type(self).__name__}")
