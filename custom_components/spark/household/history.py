"""What happened, for adults to look back on."""

import asyncio
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import CALLBACK_TYPE, HassJob, callback
from homeassistant.helpers.event import async_call_later, async_track_time_change
from homeassistant.util import dt as dt_util

from .part import Part
from .storage import Kept, Shelf, storage_key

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
        self._shelf = Shelf(self.hass, storage_key(companion.id, "history"))
        self._kept: Kept[list[Record]] | None = None
        self._records: list[Record] = []
        self._loading = asyncio.Lock()
        self._save_due: CALLBACK_TYPE | None = None

    async def async_start(self) -> None:
        self.on_unload(async_track_time_change(self.hass, self._async_expire, 3, 0, 0))
        self.on_unload(self.hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self.async_close))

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
        oldest = (dt_util.utcnow() - KEPT_FOR).timestamp()
        return [each for each in self._records[-MOST_RECORDS:] if each["at"] >= oldest]

    async def async_erase(self) -> None:
        kept = await self._async_load()
        self._records = []
        kept.set([])
        self._shelf.scrub()
        await self._shelf.async_flush()

    async def async_close(self, *_stopping: object) -> None:
        if self._save_due:
            self._save_due()
            await self._async_save()
        await self._shelf.async_close()

    async def _async_load(self) -> Kept[list[Record]]:
        async with self._loading:
            if self._kept is None:
                await self._shelf.async_open()
                self._kept = self._shelf.keep("records", list[Any], [])
                self._records[:0] = filter(_is_record, self._kept.value)
            return self._kept

    async def _async_expire(self, _now: datetime) -> None:
        """Only at night, so that a clock that is years out for an hour erases nothing."""
        if len(recent := await self.async_records()) < len(self._records):
            self._records = recent
            self._save_soon()

    @callback
    def _save_soon(self) -> None:
        if self._save_due is None:
            job = HassJob(self._async_save, cancel_on_shutdown=True)
            self._save_due = async_call_later(self.hass, SAVE_DELAY, job)

    async def _async_save(self, *_when: object) -> None:
        self._save_due = None
        (await self._async_load()).set(self._records[-MOST_RECORDS:])


def _is_record(stored: object) -> bool:
    return isinstance(stored, dict) and "what" in stored and isinstance(stored.get("at"), float)
