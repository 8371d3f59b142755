"""The SPARK robots on the broker. docs/mqtt.md describes the protocol."""

import asyncio
from collections.abc import Collection, Mapping
from typing import Any

from homeassistant.components import mqtt
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads_object
from homeassistant.util.signal_type import SignalType
from homeassistant.util.ulid import ulid_now

from ...const import DOMAIN, LOGGER
from ..wyoming import robot_behind
from .link import UNREACHABLE, Result

TOPICS = ("hello", "availability", "state", "result", "event")
RESULT_SECONDS = 45  # longer than any command that is not given its own `seconds`

# The robot, the topic's last part or the event's name, and the payload.
SIGNAL_ROBOT: SignalType[Robot, str, Mapping[str, Any]] = SignalType(f"{DOMAIN}_robot")


class Robot:
    """The link to one robot."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, robot_id: str) -> None:
        self._hass = hass
        self._entry = entry
        self.id = robot_id
        self.hello: Mapping[str, Any] = {}
        self.state: Mapping[str, Any] = {}
        self.online = False
        self.signed_off = False
        self._awaited: dict[str, asyncio.Future[Result]] = {}

    @property
    def commands(self) -> Collection[str]:
        commands = self.hello.get("commands")
        return commands if isinstance(commands, dict) else ()

    @callback
    def tell(self, command: str, /, **args: Any) -> None:
        self._entry.async_create_background_task(
            self._hass, self._async_send(ulid_now(), command, args), f"spark {command}"
        )

    async def async_command(self, command: str, args: Mapping[str, Any]) -> Result:
        command_id = ulid_now()
        self._awaited[command_id] = result = self._hass.loop.create_future()
        try:
            async with asyncio.timeout(RESULT_SECONDS + abs(args.get("seconds", 0))):
                sent = self.online and await self._async_send(command_id, command, args)
                return await result if sent else UNREACHABLE
        except TimeoutError:
            return UNREACHABLE
        finally:
            del self._awaited[command_id]

    async def _async_send(self, command_id: str, command: str, args: Mapping[str, Any]) -> bool:
        payload = json_bytes({"id": command_id, "command": command, "args": args})
        try:
            await mqtt.async_publish(self._hass, f"spark/{self.id}/command", payload)
        except HomeAssistantError as error:
            LOGGER.debug("Cannot send %s to robot %s: %s", command, self.id, error)
            return False
        return True

    @callback
    def receive(self, topic: str, text: str) -> None:
        """Take in a message. Raise ValueError if it should be a JSON object and is not."""
        payload = json_loads_object(text) if text and topic != "availability" else {}
        match topic:
            case "availability":
                self.signed_off = text == "offline"
                self.set_online(online=text == "online")
            case "hello":
                self.hello = payload
            case "state":
                self.state = payload
            case "result":
                self._take_result(payload)
            case _:
                topic = str(payload.get("event"))
        async_dispatcher_send(self._hass, SIGNAL_ROBOT, self, topic, payload)

    @callback
    def set_online(self, *, online: bool) -> None:
        if online != self.online:
            LOGGER.info("Robot %s is %s", self.id, "online" if online else "offline")
        self.online = online
        if not online:
            for result in self._awaited.values():
                if not result.done():
                    result.set_result(UNREACHABLE)

    def _take_result(self, payload: Mapping[str, Any]) -> None:
        if (result := self._awaited.get(str(payload.get("id")))) and not result.done():
            status, reason, code = (str(payload.get(k, "")) for k in ("status", "reason", "code"))
            data = payload.get("data")
            result.set_result(Result(status, reason, code, data if isinstance(data, dict) else {}))


class Robots:
    """Listens for robots as soon as there is a broker, which may be never."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self.known: dict[str, Robot] = {}
        self._subscribed = False

    @callback
    def start(self) -> None:
        self._entry.async_on_unload(
            async_dispatcher_connect(self._hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._look_for_broker)
        )
        self._entry.async_on_unload(
            mqtt.async_subscribe_connection_status(self._hass, self._connection_changed)
        )
        self._look_for_broker()

    @property
    def has_broker(self) -> bool:
        return bool(self._hass.config_entries.async_loaded_entries(mqtt.DOMAIN))

    def with_satellite(self, entity_id: str | None) -> Robot | None:
        return self.known.get(robot_behind(self._hass, entity_id) or "")

    @callback
    def _look_for_broker(self, *_change: object) -> None:
        if self.has_broker and not self._subscribed:
            self._subscribed = True
            self._entry.async_create_task(self._hass, self._async_subscribe())

    async def _async_subscribe(self) -> None:
        for topic in TOPICS:
            stop = await mqtt.async_subscribe(self._hass, f"spark/+/{topic}", self._receive)
            self._entry.async_on_unload(stop)

    @callback
    def _connection_changed(self, connected: bool) -> None:  # noqa: FBT001 (MQTT's signature)
        if not connected:
            for robot in self.known.values():
                robot.set_online(online=False)

    @callback
    def _receive(self, message: mqtt.ReceiveMessage) -> None:
        _, robot_id, topic = message.topic.split("/")
        if message.retain and topic in {"event", "result"}:
            return
        if robot_id not in self.known:
            self.known[robot_id] = Robot(self._hass, self._entry, robot_id)
        try:
            self.known[robot_id].receive(topic, str(message.payload))
        except ValueError:
            LOGGER.debug("Ignoring a message on %s that is not a JSON object", message.topic)
