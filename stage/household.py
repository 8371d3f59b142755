"""The programs of one home, started as they are wanted and stopped together."""

from contextlib import AsyncExitStack
from pathlib import Path
from typing import Self

from .broker import Broker
from .client import Json
from .home_assistant import HomeAssistant
from .process import HOST, Process
from .robot import Robot
from .speech import Speech


class Household:
    """Use as `async with Household(folder) as home`, then start only what is needed."""

    broker: Broker
    hass: HomeAssistant
    robot: Robot
    speech: Speech

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._exits = AsyncExitStack()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._exits.aclose()

    async def start[P: Process](self, process: P) -> P:
        """Start any program, and stop it with the household."""
        self._exits.push_async_callback(process.stop)
        await process.start()
        return process

    async def start_broker(self) -> Broker:
        self.broker = Broker(self.folder / "broker")
        return await self.start(self.broker)

    async def start_hass(self, configuration: Json | None = None) -> HomeAssistant:
        self.hass = HomeAssistant(self.folder / "hass", configuration)
        self._exits.push_async_callback(self.hass.close)
        return await self.start(self.hass)

    async def start_speech(self, *options: str) -> Speech:
        self.speech = Speech(self.folder / "speech", *options)
        return await self.start(self.speech)

    async def start_robot(self, *options: str, robot_id: str = "picar") -> Robot:
        """Start a robot on the broker. `robot` is the latest."""
        self.robot = Robot(self.folder / robot_id, self.broker.port, *options)
        return await self.start(self.robot)

    async def add_mqtt(self) -> Json:
        """Connect Home Assistant to the broker."""
        other = {"set_client_cert": False, "set_ca_cert": "off", "transport": "tcp"}
        answer = {"broker": HOST, "port": self.broker.port, "protocol": "5"}
        return await self.hass.client.add_integration("mqtt", answer | {"other_settings": other})

    async def add_wyoming(self, port: int) -> Json:
        """Connect Home Assistant to a speech server or a satellite."""
        return await self.hass.client.add_integration("wyoming", {"host": HOST, "port": port})

    async def add_satellite(self) -> str:
        """Connect Home Assistant to the robot's voice, and give the satellite's entity id."""
        entry = await self.add_wyoming(self.robot.port)
        entity = await self.hass.client.entity(
            "assist_satellite", config_entry_id=entry["entry_id"]
        )
        return str(entity["entity_id"])
