"""Time, memory and CPU, measured on a real `spark-robot` process with a real broker."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
import json
import os
from pathlib import Path
import re
import tempfile
import time
from uuid import uuid4

import numpy as np
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from robot_agent.voice.room import Room
from stage.household import Household
from stage.process import HOST
from stage.robot import Robot
from tests.robot.voice.home import Home
from tests.robot.voice.scene import clip

TRIALS = 10
IDLE_SECONDS = 40


@asynccontextmanager
async def _robot(*options: str) -> AsyncIterator[tuple[Robot, Home, Client]]:
    with tempfile.TemporaryDirectory() as folder:
        async with Household(Path(folder)) as household:
            broker = await household.start_broker()
            robot = await household.start_robot(*options)
            home, mqtt = Home(), Client(CallbackAPIVersion.VERSION2)
            await home.connect(robot.port)
            mqtt.connect(HOST, broker.port)
            mqtt.loop_start()
            # Let the wake phrase's model load.
            await asyncio.sleep(3)
            try:
                yield robot, home, mqtt
            finally:
                mqtt.disconnect()
                home.disconnect()


async def time_to_silence() -> None:
    """Print how long a reply goes on after each way of stopping it."""
    async with _robot() as (robot, home, mqtt), robot.room() as room:

        def send(command: str, **args: object) -> float:
            message = {"id": uuid4().hex, "command": command, "args": args}
            sent = time.monotonic()
            mqtt.publish(f"spark/{robot.id}/command", json.dumps(message))
            return sent

        for way in ("quiet", "button", "speech"):
            delays = []
            for trial in range(TRIALS):
                send("rest", quiet=False)
                await _start_reply(home, room)
                await asyncio.sleep(0.3 + trial / 7)
                if way == "quiet":
                    began = send("rest", quiet=True)
                elif way == "button":
                    began = time.monotonic()
                    await room.say(clip("no"), press=True)
                else:
                    began = (await room.say(clip("wait"))).started
                delays.append(1000 * ((await room.next_sound()).ended - began))
                await asyncio.sleep(0.3)
                home.transcribe()
                send("end_turn")
                await asyncio.sleep(0.6)
            print(f"{way}: median {np.median(delays):.0f} ms, longest {max(delays):.0f} ms")


async def _start_reply(home: Home, room: Room) -> None:
    await room.say(clip("no"), press=True)
    await asyncio.sleep(0.3)
    home.transcribe()
    home.reply(clip("reply"))


def _cpu_seconds(process: Path) -> float:
    fields = (process / "stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _megabytes(process: Path) -> float:
    return int(re.findall(r"VmRSS:\s*(\d+)", (process / "status").read_text())[0]) * 1024 / 1e6


async def idle(wake: str) -> None:
    """Print what the whole agent, with its helper processes, uses in a silent room."""
    async with _robot(f"--wake={wake}") as (robot, _, _), robot.room() as room:
        # A model takes its working memory only once it has been used.
        await room.say(np.tile(clip("hey_mark"), 4))
        await asyncio.sleep(2)
        children = Path(f"/proc/{robot.pid}/task/{robot.pid}/children").read_text().split()  # noqa: ASYNC240
        processes = [Path(f"/proc/{pid}") for pid in (robot.pid, *children)]
        before = sum(map(_cpu_seconds, processes))
        await asyncio.sleep(IDLE_SECONDS)
        share = (sum(map(_cpu_seconds, processes)) - before) / IDLE_SECONDS
        print(f"{sum(map(_megabytes, processes)):.0f} MB, {share:.1%} of a core")
