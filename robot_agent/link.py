"""The robot's MQTT connection."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
import json
import logging
import math
import socket
import ssl
import sys
from typing import Any

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion
from paho.mqtt.reasoncodes import ReasonCode
from paho.mqtt.subscribeoptions import SubscribeOptions

from . import clock, discovery
from .home_status import HomeStatus
from .inbox import Inbox, Message
from .robot import Robot
from .settings import Broker, SettingsError

_LOGGER = logging.getLogger(__name__)

PULSE_SECONDS = 0.5
LOST_SECONDS = 1.5
KEEPALIVE_SECONDS = 10


def make_client(broker: Broker, client_id: str = "") -> Client:
    """A client with the broker's credentials and TLS, not yet connected."""
    client = Client(CallbackAPIVersion.VERSION2, client_id, protocol=MQTTProtocolVersion.MQTTv5)
    if broker.username:
        client.username_pw_set(broker.username, broker.password)
    if broker.tls:
        try:
            client.tls_set_context(ssl.create_default_context(cafile=broker.ca_file or None))
        except OSError as error:
            raise SettingsError(f"broker.ca_file {broker.ca_file}: {error}") from None
    return client


class Link:
    """Carries commands in and everything else out. paho's thread only passes messages on.

    The robot keeps sending itself its own time through the broker. The pulses come back in the
    same queue as commands, so the last one shows how old a command can be, with no shared clock.
    """

    def __init__(self, robot: Robot) -> None:
        self._robot = robot
        self._base = f"spark/{robot.id}/"
        self._broker = robot.settings.broker
        self._status_topic = f"{self._broker.discovery_prefix}/status"
        self._loop = asyncio.get_running_loop()
        self._inbox = Inbox(robot.commands)
        self._running: set[asyncio.Task[None]] = set()
        self._connected = False
        self._home = HomeStatus()
        self._heard_at = -math.inf
        self._outdated: set[str] = set()
        self._client = make_client(self._broker, f"spark-{robot.id}")
        robot.on("state", lambda: self._outdate("state"))
        robot.on("hello", lambda: self._outdate("hello"))
        robot.on("event", lambda event: self._send("event", json.dumps(event)))
        robot.on("publish", self._send)
        robot.on("greeted", self._home.greeted)

    def is_up(self) -> bool:
        """Whether a `stop` from Home Assistant would arrive."""
        return self._connected and self._home.is_up and clock.now() - self._heard_at < LOST_SECONDS

    async def run(self) -> None:
        """Stay connected until cancelled."""
        client = self._client
        client.on_connect = lambda _, __, ___, reason, ____: self._pass_on(self._on_connect, reason)
        client.on_connect_fail = self._pass_on_failure
        client.on_disconnect = lambda *_: self._pass_on(self._on_disconnect)
        client.on_message = self._pass_on_message
        client.on_socket_open = lambda *_: self._tune(socket.TCP_NODELAY)
        client.will_set(self._base + "availability", "offline", qos=1, retain=True)
        client.reconnect_delay_set(1, 5)
        # A clean start, so that the broker keeps no commands for later.
        client.connect_async(
            self._broker.host, self._broker.port, KEEPALIVE_SECONDS, clean_start=True
        )
        client.loop_start()
        try:
            while True:
                await asyncio.sleep(PULSE_SECONDS)
                self._send("pulse", repr(clock.now()))
        finally:
            await self._leave()

    async def _leave(self) -> None:
        if self._running:
            await asyncio.wait(self._running, timeout=0.2)
        self._send("availability", "offline", retain=True)
        self._connected = False
        self._client.disconnect()
        await asyncio.to_thread(self._client.loop_stop)

    def _tune(self, option: int) -> None:
        with suppress(OSError):  # it may just have closed
            if isinstance(connection := self._client.socket(), socket.socket):
                connection.setsockopt(socket.IPPROTO_TCP, option, 1)

    def _pass_on(self, callback: Callable[..., None], *details: object) -> None:
        self._loop.call_soon_threadsafe(callback, *details)

    def _pass_on_message(self, client: Client, userdata: Any, message: MQTTMessage) -> None:
        # Mosquitto holds each packet until the last is acknowledged, which Linux delays by 40 ms.
        self._tune(socket.TCP_QUICKACK)
        self._pass_on(self._on_message, message)

    def _pass_on_failure(self, *_: object) -> None:
        cause = sys.exception()  # paho calls this while it handles the error
        problem = f"Cannot reach the broker at {self._broker.host}:{self._broker.port}: {cause}"
        self._pass_on(self._robot.report, "mqtt", problem)

    def _on_connect(self, reason: ReasonCode) -> None:
        if reason.is_failure:
            self._robot.report("mqtt", f"The broker refused the connection: {reason}")
            return
        _LOGGER.info("Connected to %s:%s as %s", self._broker.host, self._broker.port, self._base)
        self._connected = True
        self._home.reconnected()
        self._heard_at = clock.now()
        self._robot.report("mqtt")
        # Without this option a broker clears the retain flag for a subscriber that is online.
        options = SubscribeOptions(retainAsPublished=True)
        topics = self._base + "command", self._base + "pulse", self._status_topic
        self._client.subscribe([(topic, options) for topic in topics])
        self._outdated = {"hello", "state"}
        self._send("availability", "online", retain=True)
        self._robot.signal("connected")

    def _on_disconnect(self) -> None:
        if self._connected:
            self._connected = False
            self._robot.report("mqtt", "The connection to the broker was lost")

    def _on_message(self, message: MQTTMessage) -> None:
        if message.topic == self._status_topic:
            self._home.announced(online=message.payload != b"offline")
        elif message.topic == self._base + "pulse":
            with suppress(ValueError):
                if self._heard_at < (sent_at := float(message.payload)) <= clock.now():
                    self._heard_at = sent_at
        elif message.payload:  # an empty one only clears a retained command
            age = clock.now() - self._heard_at
            task = asyncio.create_task(self._obey(Message(message.payload, message.retain, age)))
            self._running.add(task)
            task.add_done_callback(self._running.discard)

    async def _obey(self, message: Message) -> None:
        self._send("result", json.dumps(await self._inbox.handle(message)))

    def _outdate(self, topic: str) -> None:
        if not self._outdated:
            self._loop.call_soon(self._catch_up)
        self._outdated.add(topic)

    def _catch_up(self) -> None:
        outdated, self._outdated = self._outdated, set()
        if "hello" in outdated:
            config = json.dumps(discovery.describe(self._robot))
            topic = f"{self._broker.discovery_prefix}/device/spark_{self._robot.id}/config"
            self._publish(topic, config, retain=True)
            self._publish(self._base + "hello", json.dumps(self._robot.hello), retain=True)
        if "state" in outdated:
            self._publish(self._base + "state", json.dumps(self._robot.state), retain=True)

    def _send(self, topic: str, payload: str | bytes, *, retain: bool = False) -> None:
        """Publish after any change of state, so that a result never outruns its effect."""
        self._catch_up()
        self._publish(self._base + topic, payload, retain=retain)

    def _publish(self, topic: str, payload: str | bytes, *, retain: bool) -> None:
        # What cannot be sent now is dropped: it would be untrue by the time it arrived.
        if self._connected:
            self._client.publish(topic, payload, retain=retain)
