"""What happened, for adults to look back on."""

import asyncio
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_change
from homeassistant.util import dt as dt_util

from .part import Part
from .storage import ReportingStore, storage_key

if TYPE_CHECKING:
    from .companion import Companion

KEPT_FOR = timedelta(days=90)
MOST_RECORDS = 50_000
SAVE_DELAY = 10

# `at` is a Unix time, `what` names the event, and the other keys depend on it.
type Record = dict[str, Any]


class History(Part):
    """An append-only list. It is large, so nothing waits for it to be read or written."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        self._store = ReportingStore(self.hass, storage_key(companion.id, "history"))
        self._records: list[Record] = []
        self._loaded = False
        self._loading = asyncio.Lock()
        self._unsaved = False

    async def async_start(self) -> None:
        self.on_unload(async_track_time_change(self.hass, self._async_expire, 3, 0, 0))

    @callback
    def record(self, what: str, /, **details: str | float | bool | None) -> None:
        self._records.append({"at": dt_util.utcnow().timestamp(), "what": what, **details})
        self._save_soon()

    @callback
    def take_back(self, start: datetime, end: datetime) -> None:
        """Drop what was recorded for something that has been undone."""
        first, last = start.timestamp(), end.timestamp()
        self._records = [each for each in self._records if not first <= each["at"] <= last]
        self._save_soon()

    async def async_records(self) -> list[Record]:
        """Everything of the last 90 days, oldest first."""
        await self._async_load()
        return self._recent()

    async def async_erase(self) -> None:
        await self._async_load()
        self._records = []
        self._unsaved = False
        await self._store.async_remove()

    async def async_close(self) -> None:
        if self._unsaved:
            await self._async_load()
            await self._store.async_save(self._data())

    async def _async_load(self) -> None:
        async with self._loading:
            if not self._loaded:
                stored = await self._store.async_read() or {}
                self._records[:0] = stored.get("records", ())
                self._loaded = True

    async def _async_expire(self, _now: datetime) -> None:
        if len(recent := await self.async_records()) < len(self._records):
            self._records = recent
            self._save_soon()

    @callback
    def _save_soon(self) -> None:
        self._unsaved = True
        self.in_background(self._async_save_soon())

    async def _async_save_soon(self) -> None:
        await self._async_load()
        self._store.async_delay_save(self._data, SAVE_DELAY)

    def _data(self) -> dict[str, Any]:
        return {"records": self._recent()}

    def _recent(self) -> list[Record]:
        oldest = (dt_util.utcnow() - KEPT_FOR).timestamp()
        return [each for each in self._records[-MOST_RECORDS:] if each["at"] >= oldest]
