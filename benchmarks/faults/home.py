"""A household with what is needed to break it, and to watch it from outside."""

import asyncio
from contextlib import suppress
from pathlib import Path
import time

from aiohttp import web

from robot_agent.agent import SIMULATED_REGISTERS
from robot_agent.hardware.simulator.registers import Registers
from stage.client import Json
from stage.home_assistant import HomeAssistant
from stage.household import Household
from stage.morning import CHILD, Morning
from stage.process import HOST, Process, free_port
from stage.robot import Robot

from .relay import Relay

MOTOR_REGISTERS = range(0x2C, 0x34)
PHONE = dict.fromkeys(
    (
        "app_id",
        "app_name",
        "app_version",
        "device_name",
        "manufacturer",
        "model",
        "os_name",
        "os_version",
        "device_id",
    ),
    "phone",
)
ANNOUNCED = {
    "mode": "parallel",
    "triggers": [
        {"trigger": "event", "event_type": "call_service", "event_data": {"service": "announce"}}
    ],
    "actions": [
        {
            "action": "rest_command.ear",
            "data": {"message": "{{ trigger.event.data.service_data.message | default('-') }}"},
        }
    ],
}


class WatchedHome(Household):
    """With `relayed`, all between the robot and Home Assistant stops while `network` is clear."""

    def __init__(self, folder: Path, *, relayed: bool = False) -> None:
        super().__init__(folder)
        self.environment: dict[str, str] = {}  # for Home Assistant
        self.network = asyncio.Event()
        self.network.set()
        self.pushes: list[float] = []
        self.announcements: list[tuple[float, str]] = []  # "-" for a personal line
        self.speech_at: list[float] = []  # when the robot's loudspeaker began each line
        self._relayed = relayed
        self._port = free_port()

    async def set_up(self) -> Morning:
        app = web.Application()
        app.router.add_post("/{who}", self._notified)
        await (runner := web.AppRunner(app)).setup()
        await web.TCPSite(runner, HOST, self._port).start()
        self._exits.push_async_callback(runner.cleanup)
        morning = await Morning.set_up(self)
        await self.hass.add_automation("Ear", ANNOUNCED)
        await self._choose_phone(morning)
        self._registers = Registers(self.robot.folder / SIMULATED_REGISTERS)
        self._exits.callback(asyncio.create_task(self._listen()).cancel)
        return morning

    @property
    def wheels_turn(self) -> bool:
        return any(self._registers.words[register] for register in MOTOR_REGISTERS)

    async def start[P: Process](self, process: P) -> P:
        if isinstance(process, HomeAssistant):
            process.environment |= self.environment
        return await super().start(process)

    async def start_hass(self, configuration: Json | None = None) -> HomeAssistant:
        ear = {"url": f"http://{HOST}:{self._port}/ear", "method": "post", "payload": "{{message}}"}
        extras = {"mobile_app": None, "rest_command": {"ear": ear}}
        return await super().start_hass({**(configuration or {}), **extras})

    async def start_robot(self, *options: str, robot_id: str = "picar") -> Robot:
        self.robot = Robot(self.folder / robot_id, await self._via(self.broker.port), *options)
        return await self.start(self.robot)

    async def add_wyoming(self, port: int) -> Json:
        return await super().add_wyoming(await self._via(port) if port == self.robot.port else port)

    async def _via(self, port: int) -> int:
        if not self._relayed:
            return port
        relay = Relay(port, self.network)
        self._exits.callback((await relay.start()).close)
        return relay.port

    async def _choose_phone(self, morning: Morning) -> None:
        client, flows = self.hass.client, "/api/config/config_entries/subentries/flow"
        push = {"push_url": f"http://{HOST}:{self._port}/phone", "push_token": "none"}
        await client.rest("POST", "/api/mobile_app/registrations", PHONE | {"app_data": push})
        phone = (await client.entity("notify", platform="mobile_app"))["entity_id"]
        agent = await client.entity("conversation", platform="spark")
        child = {"handler": [agent["config_entry_id"], "child"]}
        flow = await client.rest(
            "POST", flows, child | {"subentry_id": agent["config_subentry_id"]}
        )
        settings = {"name": CHILD, "speaker": morning.satellite, "notify": [phone]}
        await client.rest("POST", f"{flows}/{flow['flow_id']}", settings)

    async def _notified(self, request: web.Request) -> web.Response:
        message = await request.text()
        if request.match_info["who"] == "ear":
            self.announcements.append((time.monotonic(), message))
        elif "needs an adult" in message:
            self.pushes.append(time.monotonic())
        return web.json_response({})

    async def _listen(self) -> None:
        while True:
            with suppress(OSError):
                async with self.robot.room() as room:
                    while True:
                        if (sound := await room.next_sound()).kind == "speech":
                            self.speech_at.append(sound.started)
            await asyncio.sleep(0.1)
