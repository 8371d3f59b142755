"""The real devices' code, against stand-ins for arecord and aplay."""

import asyncio
import os
from pathlib import Path

import numpy as np
import pytest

from robot_agent.voice import part
from tests.robot.voice.scene import clip, scene

# Each notes its process id, and fails as ALSA does while its device is unplugged.
PROGRAM = """#!/bin/sh
cd "$(dirname "$0")"
echo $$ > {name}.pid
plugged() {{ [ ! -e {name}.unplugged ] || {{ echo "{name}: No such device" >&2; exit 1; }}; }}
plugged
{work}
"""
WORK = {
    "arecord": "while head -c 3200 /dev/zero; do sleep 0.1; plugged; done",
    "aplay": "exec cat >> played",
}


@pytest.fixture
def card(tmp_path, monkeypatch):
    for name, work in WORK.items():
        (tmp_path / name).write_text(PROGRAM.format(name=name, work=work))
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(part, "MICROPHONE_RETRY_SECONDS", 0.05)
    return tmp_path


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():  # noqa: ASYNC110 (it watches other processes)
            await asyncio.sleep(0.01)


async def until_healthy(it, device, *, ok=True):
    await until(lambda: it.robot.state["health"].get(device, {}).get("ok") is ok)
    return it.robot.state["health"][device]["error"]


def process_of(card, name):
    return Path("/proc", (card / f"{name}.pid").read_text().strip())


async def test_each_sound_reaches_aplay_whole(card):
    async with scene(alsa=True) as it:
        await it.command("set_volume", volume=100)
        for _ in range(2):
            await it.robot.speaker.play(clip("reply")[:5000].tobytes(), 22_050)
    assert (card / "played").read_bytes() == np.tile(clip("reply")[:5000], 2).tobytes()


async def test_hush_kills_the_player_so_that_its_buffer_is_not_heard(card):
    async with scene(alsa=True) as it:
        it.home.announce(np.tile(clip("reply"), 10))
        await until(lambda: it.amplifier and (card / "played").exists())
        player = process_of(card, "aplay")
        await it.command("hush")
        await until(lambda: not player.exists())
    assert (card / "played").stat().st_size < clip("reply").nbytes * 10


async def test_an_unplugged_speaker_is_reported_and_comes_back_silent(card):
    (card / "aplay.unplugged").touch()
    async with scene(alsa=True) as it:
        it.home.announce(clip("reply")[:5000])
        assert "No such device" in await until_healthy(it, "speaker", ok=False)
        assert it.activity == "idle"

        await asyncio.sleep(0.2)
        (card / "aplay.unplugged").unlink()
        it.home.announce(np.zeros(100, np.int16))
        await until_healthy(it, "speaker")
    assert (card / "played").read_bytes() == bytes(200)


async def test_an_unplugged_microphone_ends_the_turn_and_works_again_when_plugged_in(card):
    async with scene(alsa=True) as it:
        await until_healthy(it, "microphone")
        it.press()
        (card / "arecord.unplugged").touch()
        assert "No such device" in await until_healthy(it, "microphone", ok=False)
        assert it.activity == "idle"
        await until_healthy(it, "speaker")
        assert (card / "played").stat().st_size > 0

        (card / "arecord.unplugged").unlink()
        await until_healthy(it, "microphone")
        it.press()
        await until(lambda: len(it.home.runs) == 2 and it.home.runs[1].audio)


async def test_mute_closes_the_microphone(card):
    async with scene(alsa=True) as it:
        await until_healthy(it, "microphone")
        await it.command("mute", muted=True)
        await until(lambda: not process_of(card, "arecord").exists())
        assert it.robot.state["muted"]


async def test_missing_programs_are_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    async with scene(alsa=True) as it:
        it.home.announce(clip("reply"))
        assert "alsa-utils" in await until_healthy(it, "speaker", ok=False)
        assert "alsa-utils" in await until_healthy(it, "microphone", ok=False)
