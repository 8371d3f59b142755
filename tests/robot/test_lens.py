"""The Pi's camera, with a stand-in for rpicam-vid."""

import asyncio
import os
from pathlib import Path

import pytest

from robot_agent.camera import Camera
from robot_agent.commands import FailedError
from robot_agent.hardware import lens
from robot_agent.preferences import offer_preferences
from robot_agent.robot import Robot
from robot_agent.settings import Settings

FILMING = r"""#!/bin/sh
echo $$ > "$0.pid"
for n in 1 2 3 4 5 6 7; do printf '\377\330frame %s\377\331' $n; done
while :; do printf '\377\330later\377\331'; done
"""


@pytest.fixture
async def camera(tmp_path, monkeypatch):
    monkeypatch.setitem(os.environ, "PATH", str(tmp_path))
    (tmp_path / "rpicam-vid").touch(0o755)
    robot = Robot(Settings(id="pi"), tmp_path)
    offer_preferences(robot)
    robot.update(camera_allowed=True)
    camera = Camera(robot, lens.film)
    task = asyncio.create_task(camera.run())
    yield camera
    task.cancel()


async def test_a_picture_skips_the_dark_frames_and_the_camera_then_turns_off(camera, tmp_path):
    (tmp_path / "rpicam-vid").write_text(FILMING)
    assert await camera.frame() == b"\xff\xd8frame 7\xff\xd9"
    process = Path("/proc", (tmp_path / "rpicam-vid.pid").read_text().strip())
    async with asyncio.timeout(10):
        while await asyncio.to_thread(process.exists):  # noqa: ASYNC110 (not ours to await)
            await asyncio.sleep(0.01)


async def test_a_missing_camera_is_a_failure_and_never_a_picture(camera, tmp_path):
    (tmp_path / "rpicam-vid").write_text("#!/bin/sh\nexit 255\n")
    with pytest.raises(FailedError, match="ribbon"):
        await camera.frame()
