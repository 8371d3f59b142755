"""Copies SPARK's blueprints to where Home Assistant looks for them.

The digest of each copy is kept as it was written. A file that no longer matches is the family's.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from homeassistant.components import automation
from homeassistant.components.automation.helpers import async_get_blueprints
from homeassistant.const import SERVICE_RELOAD
from homeassistant.core import HomeAssistant
from homeassistant.util.file import WriteError, write_utf8_file_atomic

from ..const import DOMAIN, LOGGER
from .storage import Kept, Shelf

SHIPPED = Path(__file__).parent.parent / "blueprints" / automation.DOMAIN

type Digests = dict[str, str]


def keep_blueprints(shelf: Shelf) -> Kept[Digests]:
    """The digests by file name, also of copies that the family has since edited or deleted."""
    return shelf.keep("blueprints", dict[str, str], {})


async def async_install_blueprints(hass: HomeAssistant, written: Kept[Digests]) -> None:
    """Add the new ones, update the untouched ones and remove those that are no longer shipped."""
    before = written.value
    folder, in_use = _folder(hass), _in_use(hass, before)
    written.set(await hass.async_add_executor_job(_install, folder, before, in_use))
    if written.value != before:
        await async_get_blueprints(hass).async_reset_cache()
    if any(written.value.get(name) != before[name] for name in in_use):
        await hass.services.async_call(automation.DOMAIN, SERVICE_RELOAD)


async def async_remove_blueprints(hass: HomeAssistant, written: Digests) -> None:
    """Remove the copies that are untouched and that no automation uses."""
    await hass.async_add_executor_job(_remove, _folder(hass), written, _in_use(hass, written))
    await async_get_blueprints(hass).async_reset_cache()


def _folder(hass: HomeAssistant) -> Path:
    return async_get_blueprints(hass).blueprint_folder / DOMAIN


def _in_use(hass: HomeAssistant, names: Collection[str]) -> set[str]:
    return {
        each for each in names if automation.automations_with_blueprint(hass, f"{DOMAIN}/{each}")
    }


def _install(folder: Path, before: Digests, in_use: Collection[str]) -> Digests:
    written, shipped = dict(before), {path.name: path for path in SHIPPED.glob("*.yaml")}
    try:
        for name, source in shipped.items():
            found, latest = _digest(folder / name), _digest(source)
            # Both are None for a blueprint that has never been installed.
            if found == before.get(name) != latest:
                folder.mkdir(parents=True, exist_ok=True)
                write_utf8_file_atomic(str(folder / name), source.read_bytes(), mode="wb")
                found = latest
            if found and found == latest:
                written[name] = found
    except (OSError, WriteError) as error:
        LOGGER.warning("Cannot install the blueprints in %s: %s", folder, error)
    _remove(folder, before, {*shipped, *in_use})
    return written


def _remove(folder: Path, written: Mapping[str, str], spared: Collection[str]) -> None:
    with suppress(OSError):  # above all, the folder is not empty
        for name, digest in written.items():
            if name not in spared and _digest(folder / name) == digest:
                (folder / name).unlink()
        folder.rmdir()


def _digest(path: Path) -> str | None:
    return sha256(path.read_bytes()).hexdigest() if path.exists() else None
