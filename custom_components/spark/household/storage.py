"""Values that survive a power cut.

A shelf is written to two files in turn, so the previous copy is always whole. Home Assistant's
Store does the rest: atomic, synced, private writes, and setting a corrupt file aside.
"""

import asyncio
from collections.abc import Callable, Collection, Mapping
from datetime import UTC, date, datetime
from functools import cache
from pathlib import Path
import shutil
from threading import Lock
from typing import Any, override

from mashumaro.codecs.basic import BasicDecoder, BasicEncoder
from mashumaro.dialect import Dialect

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, UnsupportedStorageVersionError
from homeassistant.helpers.storage import STORAGE_DIR, Store
from homeassistant.util.file import WriteError
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.json import SerializationError

from ..const import DOMAIN, LOGGER
from ..core.text import whole
from .issues import async_show_issue

FORMAT_VERSION = 1
RETRY_SECONDS = 30
_FAILING: HassKey[int] = HassKey(f"{DOMAIN}_failing_stores")

# What mashumaro and Store raise for well-formed JSON of the wrong shape.
_WRONG_SHAPE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)
# Many threads at once would each build the same encoders, and crowd out the event loop.
_ENCODING = Lock()


def storage_key(owner: str, name: str) -> str:
    """The name in .storage of something that belongs to a child or to the household."""
    return f"{DOMAIN}.{owner}.{name}"


async def async_sweep(hass: HomeAssistant, owners: Collection[str]) -> None:
    """Delete all that was stored for anyone but these owners."""

    def sweep() -> None:
        for path in Path(hass.config.path(STORAGE_DIR)).glob(storage_key("*", "*")):
            if path.name.split(".")[1] in owners:
                continue
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()

    await hass.async_add_executor_job(sweep)


class _Storable(Dialect):
    """Any text can be written, and every instant is in UTC, where sums ignore clock changes."""

    serialization_strategy = {  # noqa: RUF012 (mashumaro declares it without ClassVar)
        datetime: {
            "serialize": lambda at: at.astimezone(UTC).isoformat(),
            "deserialize": lambda text: datetime.fromisoformat(text).astimezone(UTC),
        },
        date: {"serialize": date.isoformat, "deserialize": date.fromisoformat},
        str: {"serialize": whole},
    }


@cache
def _encoder(shape: Any) -> BasicEncoder[Any]:
    return BasicEncoder(shape, default_dialect=_Storable)


@cache
def _decoder(shape: Any) -> BasicDecoder[Any]:
    return BasicDecoder(shape, default_dialect=_Storable)


class ReportingStore(Store[dict[str, Any]]):
    """A private store that raises a repair issue while it cannot be written."""

    failed = False

    def __init__(self, hass: HomeAssistant, key: str) -> None:
        super().__init__(
            hass,
            FORMAT_VERSION,
            key,
            private=True,
            atomic_writes=True,
            serialize_in_event_loop=False,
        )

    async def async_read(self) -> dict[str, Any] | None:
        """Load the file, taking a damaged one for a missing one."""
        try:
            return await self.async_load()
        except UnsupportedStorageVersionError:
            raise
        except (HomeAssistantError, *_WRONG_SHAPE):
            self.report_damage()
            return None

    @callback
    def report_damage(self) -> None:
        """Home Assistant reports a file that is not JSON. This is for all other damage."""
        LOGGER.warning("Cannot read all of %s", self.path)
        async_show_issue(self.hass, "damaged_file", self.key, {"file": self.key}, shown=True)

    def delete_damaged(self) -> None:
        """Delete the copies that Home Assistant set aside. This blocks."""
        for path in Path(self.path).parent.glob(f"{self.key}.corrupt.*"):
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                LOGGER.warning("Cannot delete %s: %s", path, error.strerror)

    @override
    async def _async_write_data(self, data: dict[str, Any]) -> None:
        # Store only logs a failed write, and this is the one place where it can be seen.
        try:
            await super()._async_write_data(data)
        except WriteError, SerializationError, OSError:
            self.note(failed=True)
        else:
            self.note(failed=False)

    @callback
    def note(self, *, failed: bool) -> None:
        """The issue stands until every store has caught up."""
        if failed != self.failed:
            self.failed = failed
            self.hass.data[_FAILING] = self.hass.data.get(_FAILING, 0) + (1 if failed else -1)
            async_show_issue(self.hass, "cannot_save", shown=self.hass.data[_FAILING] > 0)


class Kept[T]:
    """One immutable value on a shelf."""

    def __init__(self, value: T, *, undoable: bool, changed: CALLBACK_TYPE) -> None:
        self._value = value
        self.undoable = undoable
        self._changed = changed
        self._listeners: list[Callable[[T], None]] = []

    @property
    def value(self) -> T:
        return self._value

    @callback
    def set(self, value: T) -> None:
        """Take effect now, and reach the disk as soon as possible."""
        if value == self._value:
            return
        before, self._value = self._value, value
        for listener in self._listeners:
            listener(before)
        self._changed()

    @callback
    def follow(self, listener: Callable[[T], None]) -> None:
        """Be called with the old value after every change, an undo included."""
        self._listeners.append(listener)


class Shelf:
    """Named values that are saved together."""

    def __init__(self, hass: HomeAssistant, key: str, changed: CALLBACK_TYPE | None = None) -> None:
        self._hass = hass
        self._changed = changed
        self._files = [ReportingStore(hass, f"{key}.{copy}") for copy in "ab"]
        self._copies: list[Mapping[str, Any]] = []
        self._serial = 0
        self._shapes: dict[str, Any] = {}
        self.kept: dict[str, Kept[Any]] = {}
        self._writes_due = self._writes_begun = self._writes_ended = 0
        self._scrub_due = False
        self.failed = False
        self._progress = asyncio.Event()
        self._writing: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None

    async def async_open(self) -> None:
        """Read both copies, before any value is kept."""
        for file in self._files:
            copy = await file.async_read()
            if isinstance(copy, dict) and isinstance(copy.get("serial"), int):
                self._copies.append(copy)
            elif copy is not None:
                file.report_damage()
        self._copies.sort(key=lambda copy: copy["serial"], reverse=True)
        self._serial = self._copies[0]["serial"] if self._copies else 0

    def keep[T](self, name: str, shape: Any, default: T, *, undoable: bool = False) -> Kept[T]:
        """Restore a value of the given type from the newest copy that holds it whole."""
        value = default
        for copy in self._copies:
            if name not in copy:
                continue
            try:
                value = _decoder(shape).decode(copy[name])
            except _WRONG_SHAPE:
                self._files[copy["serial"] % 2].report_damage()
            else:
                break
        self._shapes[name] = shape
        self.kept[name] = kept = Kept(value, undoable=undoable, changed=self._value_changed)
        return kept

    @callback
    def scrub(self) -> None:
        """Write both files, so that something erased is gone from the previous copy too."""
        self._scrub_due = True
        self._save(writes=2)

    async def async_flush(self) -> bool:
        """Wait for the values as they are now, not for later ones, and say if they are on disk."""
        wanted = self._writes_begun + self._writes_due
        while self._writes_ended < wanted and self._writing and not self._writing.done():
            await self._progress.wait()
        return not self.failed

    async def async_close(self) -> None:
        await self._save(self._writes_due)
        for file in self._files:
            file.note(failed=False)
        if self._retry:
            self._retry.cancel()

    @callback
    def _value_changed(self) -> None:
        self._save(writes=1)
        if self._changed:
            self._changed()

    @callback
    def _save(self, writes: int) -> asyncio.Task[None]:
        self._writes_due = max(self._writes_due, writes)
        if self._writing is None or self._writing.done():
            # Not eager, so that everything one action changes goes into one write.
            self._writing = self._hass.async_create_task(self._async_write(), eager_start=False)
        return self._writing

    def _encode(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """Safe in a thread, since the values are immutable."""
        with _ENCODING:
            return {name: _encoder(self._shapes[name]).encode(it) for name, it in values.items()}

    async def _async_write(self) -> None:
        if self._retry:
            self._retry.cancel()
        while self._writes_due:
            self._writes_due -= 1
            self._writes_begun += 1
            if self._scrub_due:  # as part of a write, so that a flush waits for it
                self._scrub_due = False
                for each in self._files:
                    await self._hass.async_add_executor_job(each.delete_damaged)
            file = self._files[(self._serial + 1) % 2]
            held = {name: kept.value for name, kept in self.kept.items()}
            values = await self._hass.async_add_executor_job(self._encode, held)
            await file.async_save({**values, "serial": self._serial + 1})
            self._writes_ended, self.failed = self._writes_begun, file.failed
            self._progress.set()
            self._progress.clear()
            if file.failed:
                self._writes_due = min(self._writes_due + 1, 2)
                self._retry = self._hass.loop.call_later(RETRY_SECONDS, self._save, 1)
                return
            self._serial += 1
            self._copies = []
