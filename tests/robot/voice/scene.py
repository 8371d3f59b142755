"""The whole voice in a simulated room, connected to a stand-in for Home Assistant."""

from argparse import Namespace
import asyncio
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
import tempfile
import wave

import numpy as np

from robot_agent.clock import now
from robot_agent.robot import Robot
from robot_agent.settings import Settings
from robot_agent.voice.part import Voice
from robot_agent.voice.simulated_room import SimulatedRoom
from tests.robot.voice.home import Home

CLIPS = Path(__file__).parent / "clips"


@cache
def clip(name):
    with wave.open(str(CLIPS / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16)


class Scene:
    def __init__(self, state_dir, room, options):
        self.robot = Robot(Settings(id="test"), state_dir)
        self.room = room
        self.home = Home()
        self.sounds, self.events, self.activities, self.amplifier = [], [], [], []
        self.robot.on("event", lambda event: self.events.append(event["event"]))
        self.robot.on("activity", self.activities.append)
        self.robot.on("amplifier", self.amplifier.append)
        if room:
            room.listeners.add(self.sounds.append)
        defaults = {"listen": "127.0.0.1:0", "advertise": False, "wake": "none"}
        self.voice = Voice(self.robot, Namespace(**defaults | options), room)

    @property
    def activity(self):
        return self.robot.activity

    @property
    def port(self):
        return self.robot.hello["satellite"]["port"]

    @property
    def tones(self):
        return [sound for sound in self.sounds if sound.kind == "tone"]

    def press(self):
        self.robot.signal("talk")

    async def command(self, name, **arguments):
        await self.robot.commands.run(name, arguments)

    async def rest(self, *, quiet=False, at="12:00:00"):
        await self.command("rest", quiet=quiet, now=at)

    async def say(self, name, then=0.25):
        await self.room.say(clip(name))
        await asyncio.sleep(then)

    async def ask(self, name="done"):
        """A turn by button, up to just after its transcript."""
        self.press()
        await self.say(name)
        self.home.transcribe()
        await asyncio.sleep(0.01)

    async def until(self, activity, within=30):
        """Wait for this activity, and say how long that took."""
        began = now()
        await asyncio.sleep(0.001)
        while self.activity != activity:
            assert now() - began < within, f"Still {self.activity}, not {activity}"
            await asyncio.sleep(0.01)
        return now() - began


@asynccontextmanager
async def scene(state_dir=None, acoustics=None, *, alsa=False, **options):
    with tempfile.TemporaryDirectory() as folder:
        it = Scene(state_dir or Path(folder), None if alsa else SimulatedRoom(acoustics), options)
        await it.rest()
        running = asyncio.create_task(it.voice.run())
        try:
            while "wake_phrase" not in it.robot.state["health"]:
                assert not running.done(), running.exception()
                await asyncio.sleep(0.05)
            await it.home.connect(it.port)
            yield it
            assert not running.done(), running.exception()
        finally:
            it.home.disconnect()
            running.cancel()
            await asyncio.wait([running])
