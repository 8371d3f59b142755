"""What is acknowledged is on disk, and a bad disk costs as little as it can."""

import asyncio
import errno
import json
from pathlib import Path
import threading
import time
from unittest.mock import patch

import pytest

from homeassistant.config_entries import ConfigEntryState
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir


def live_files(hass, shelf="live"):
    """Newest first."""
    files = Path(hass.config.path(".storage")).glob(f"spark.*.{shelf}.?")
    return sorted(files, key=lambda file: -json.loads(file.read_bytes())["data"]["serial"])


def full_disk():
    return patch(
        "atomicwrites._proper_fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")
    )


async def test_a_step_is_on_disk_and_private_before_the_action_returns(hass, child):
    await child.do("start_routine", routine="morning")
    await hass.services.async_call("spark", "complete_step", blocking=True)
    newest = live_files(hass)[0]
    assert json.loads(newest.read_bytes())["data"]["runs"][-1]["index"] == 1
    assert newest.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: whole[: len(whole) // 2],
        lambda _: b"",
        lambda _: b"\xff\0" * 99,
        lambda _: b"[]",
        lambda _: b'{"version": 1}',
        lambda whole: whole.replace(b'"started_at"', b'"stXrted_at"'),
    ],
)
async def test_a_damaged_file_costs_only_its_last_write(hass, family, child, damage):
    await child.do("start_routine", routine="morning")
    await child.do("complete_step")
    await child.do("complete_step")
    await hass.config_entries.async_unload(family.entry.entry_id)
    newest = live_files(hass)[0]
    newest.write_bytes(damage(newest.read_bytes()))
    await hass.config_entries.async_setup(family.entry.entry_id)
    assert (await child.status())["step"] == 1
    issues = ir.async_get(hass).issues
    assert any(newest.name in issue_id for _, issue_id in issues)


async def test_a_damaged_history_costs_only_its_last_write(hass, family, child):
    for feeling in ("sad", "tired"):
        await child.do("check_in", feeling=feeling)
        await family.wait(seconds=11)
    live_files(hass, "history")[0].write_bytes(b"{")
    await family.restart()
    assert "sad" in (await child.do("export_history"))["csv"]


async def test_erasing_reaches_a_file_that_was_set_aside(hass, family, child):
    await child.do("remember", text="Fears moths")
    [file] = live_files(hass, "memories")
    file.write_bytes(file.read_bytes()[:-5])
    await family.restart()
    await child.do("erase_memories")
    assert not any(b"moths" in each.read_bytes() for each in file.parent.glob("spark.*"))


async def test_erasing_is_acknowledged_only_once_a_file_that_was_set_aside_is_gone(hass, child):
    await child.do("remember", text="Fears moths")
    [file] = live_files(hass, "memories")
    aside, unlink = file.copy(f"{file}.corrupt.2027"), Path.unlink

    def slowly(path, **options):
        time.sleep(0.3)
        unlink(path, **options)

    with patch.object(Path, "unlink", slowly):
        await hass.services.async_call("spark", "erase_memories", blocking=True)
        assert not aside.exists()


async def test_a_file_that_cannot_be_deleted_does_not_stop_saving(hass, child, caplog):
    await child.do("remember", text="Fears moths")
    [file] = live_files(hass, "memories")
    file.with_name(f"{file.name}.corrupt.2027").mkdir()
    await child.do("erase_memories")
    assert not any(b"moths" in each.read_bytes() for each in live_files(hass, "memories"))
    assert "Cannot delete" in caplog.text


async def test_data_from_a_newer_version_is_left_alone(hass, family, child):
    await child.do("start_routine", routine="morning")
    await hass.config_entries.async_unload(family.entry.entry_id)
    newest = live_files(hass)[0]
    newer = json.dumps(json.loads(newest.read_bytes()) | {"version": 99})
    newest.write_text(newer)
    await hass.config_entries.async_setup(family.entry.entry_id)
    assert family.entry.state is ConfigEntryState.SETUP_ERROR
    assert newest.read_text() == newer


async def test_a_failed_write_is_reported_and_made_good_later(family, child, satellite):
    await child.do("start_routine", routine="morning")
    with full_disk():
        with pytest.raises(HomeAssistantError, match="could not be saved"):
            await child.do("complete_step")
        await family.wait(seconds=5)
        assert "clothes" in await satellite.hear("I'm done")
        assert "cannot_save" in family.issues
        await child.do("say", message="This needs no disk.")
    await family.wait(seconds=31)
    assert "cannot_save" not in family.issues
    assert json.loads(live_files(family.hass)[0].read_bytes())["data"]["runs"][-1]["index"] == 2


async def test_a_full_disk_blocks_neither_quiet_nor_help(child, phone):
    with full_disk():
        await child.do("start_quiet")
        await child.press("help")
    assert child.state("switch", "quiet").state == "on"
    assert phone


async def test_quiet_is_acknowledged_only_once_a_slow_disk_has_it(hass, freezer, child):
    disk_is_free = threading.Event()
    with patch("atomicwrites._proper_fsync", side_effect=lambda _: disk_is_free.wait(5)):
        call = asyncio.create_task(hass.services.async_call("spark", "start_quiet", blocking=True))
        for _ in range(20):
            freezer.tick(0.05)
            await asyncio.sleep(0)
        assert child.state("switch", "quiet").state == "on"
        acknowledged_early = call.done()
        disk_is_free.set()
        await call
    assert not acknowledged_early


async def test_the_issue_stands_until_everything_is_saved(family, child):
    with full_disk():
        with pytest.raises(HomeAssistantError):
            await child.do("remember", text="Likes trains")
        await family.wait(seconds=20)
        await child.do("start_quiet")
    await family.wait(seconds=11)
    assert "cannot_save" in family.issues
    await family.wait(seconds=30)
    assert "cannot_save" not in family.issues
