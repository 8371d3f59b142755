"""The whole body on the simulated HAT, in one process and with no broker."""

import asyncio
from contextlib import asynccontextmanager
from itertools import count
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from robot_agent import clock
from robot_agent.agent import open_car
from robot_agent.body import Body, keep_running
from robot_agent.camera import Camera
from robot_agent.hardware.simulator.controls import Controls
from robot_agent.hardware.simulator.hat import SimulatedHat
from robot_agent.inbox import Inbox, Message
from robot_agent.robot import Robot
from robot_agent.settings import Settings

MOTOR_REGISTERS = range(0x2C, 0x34)
HEAD_REGISTERS = (0x20, 0x21)
DAYTIME = {"quiet": False, "sleep_from": "19:30:00", "sleep_until": "07:00:00", "now": "12:00:00"}


class RecordingHat(SimulatedHat):
    def __init__(self, *args):
        super().__init__(*args)
        self.writes = []

    def write_i2c_block_data(self, address, register, data, /):
        super().write_i2c_block_data(address, register, data)
        if register >= 0x20:
            self.writes.append((clock.now(), register, data[0] << 8 | data[1]))


class StandInGuard:
    alive = True
    armed = False

    def feed(self):
        self.armed = True

    def stand_down(self):
        self.armed = False


class Rig:
    def __init__(self, state_dir, seed, settings):
        self.robot = robot = Robot(settings, state_dir, simulated=True)
        self.state = robot.state
        self.world = RecordingHat("v5" if settings.hat == "v5" else "v4", seed)
        self.car = open_car(settings, self.world)
        self.guard = StandInGuard()
        self.linked = True
        self.events, self.published, self.sounds, self.power = [], [], [], []
        self.body = Body(robot, self.car, self.guard, lambda: self.linked, self._switch_power)
        self.body.random.seed(seed)
        self.camera = Camera(robot, Controls(robot, self.world).film)
        self.inbox = Inbox(robot.commands)
        self._ids = count()
        robot.speaker = self
        robot.on("event", self.events.append)
        robot.on("publish", lambda *message: self.published.append(message))

    def start(self, command, **args):
        payload = json.dumps({"id": f"c{next(self._ids)}", "command": command, "args": args})
        return asyncio.create_task(self.inbox.handle(Message(payload.encode())))

    async def send(self, command, **args):
        """How the command ended: "done", or its status and code."""
        return outcome(await self.start(command, **args))

    async def start_driving(self, speed=30, seconds=5):
        drive = self.start("drive", speed=speed, seconds=seconds)
        await asyncio.sleep(0.5)
        assert self.world.wheel_power
        return drive

    def powered(self):
        return [write for write in self.world.writes if write[1] in MOTOR_REGISTERS and write[2]]

    def head_writes(self):
        return [write for write in self.world.writes if write[1] in HEAD_REGISTERS]

    def named(self, event):
        return [each for each in self.events if each["event"] == event]

    async def play(self, pcm, rate):
        self.sounds.append(pcm)
        await asyncio.sleep(len(pcm) / 2 / rate)

    async def _switch_power(self, action):
        self.power.append(action)
        await asyncio.Future()


def outcome(result):
    return (
        result["status"] if result["status"] == "done" else f"{result['status']} {result['code']}"
    )


@asynccontextmanager
async def running(state_dir=None, *, wheels=False, seed=0, only=None, told=True, **settings):
    """A started rig. `only` names the services to run, for tests that cover hours."""
    with TemporaryDirectory() as scratch:
        rig = Rig(
            state_dir or Path(scratch), seed, Settings(**{"id": "rig", "hat": "v4"} | settings)
        )
        await rig.body.start()
        services = rig.body.services | {"camera": rig.camera.run}
        tasks = [
            asyncio.create_task(keep_running(rig.robot, name, services[name]))
            for name in (services if only is None else only)
        ]
        if told:
            await rig.send("rest", **DAYTIME)
        if wheels:
            await rig.send("allow_wheels", allowed=True)
        rig.world.writes.clear()
        try:
            yield rig
        finally:
            rig.body.close()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
