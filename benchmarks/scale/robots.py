"""Light stand-ins, each a copy of what one simulated robot told the broker."""

import asyncio
from base64 import b64encode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
import io
import json
import random
import socket

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion
from PIL import Image

from stage.dashboard import VoicelessRobot
from stage.household import Household
from stage.process import HOST, until

ORIGINAL = "original"
RETAINED = [
    *(f"spark/{ORIGINAL}/{topic}" for topic in ("hello", "state", "availability")),
    f"homeassistant/device/spark_{ORIGINAL}/config",
]
STATE_SECONDS = 0.5


def _photo() -> str:
    Image.effect_noise((640, 480), 10).save(jpeg := io.BytesIO(), "JPEG")
    return b64encode(jpeg.getvalue()).decode()


@asynccontextmanager
async def stand_ins(home: Household, count: int) -> AsyncIterator[None]:
    """Robots r0, r1 and so on, which finish each command at once and keep reporting."""
    client, photo = Client(CallbackAPIVersion.VERSION2), _photo()

    def obey(_client: Client, _data: object, message: MQTTMessage) -> None:
        command = json.loads(message.payload)
        data = {"jpeg": photo} if command["command"] == "photograph" else {}
        result = {"id": command["id"], "status": "done", "reason": "", "data": data}
        client.publish(message.topic.replace("/command", "/result"), json.dumps(result))

    client.connect(HOST, home.broker.port)
    client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    client.loop_start()
    told = await _overhear(home, client)
    client.on_message = obey
    client.subscribe("spark/+/command")
    ids = [f"r{number}" for number in range(count)]
    for topic, text in told.items():
        client.publish(topic, "", retain=True)
        for each in ids:
            client.publish(topic.replace(ORIGINAL, each), text.replace(ORIGINAL, each), retain=True)
    chatter = asyncio.create_task(_chatter(client, ids, json.loads(told[RETAINED[1]])))
    try:
        yield
    finally:
        chatter.cancel()
        client.disconnect()
        client.loop_stop()


async def _overhear(home: Household, client: Client) -> dict[str, str]:
    told: dict[str, str] = {}

    async def complete() -> bool:
        return len(told) == len(RETAINED)

    client.on_message = lambda _c, _d, message: told.update(
        {message.topic: message.payload.decode()}
    )
    client.subscribe([(topic, 0) for topic in RETAINED])
    robot = await home.start(VoicelessRobot(home.folder / ORIGINAL, home.broker.port))
    await until(complete, "the simulated robot", 60)
    client.on_message = None
    client.unsubscribe(RETAINED)
    await robot.stop()
    return told


async def _chatter(client: Client, ids: list[str], state: dict[str, object]) -> None:
    while True:
        for each in ids:
            readings = {"distance": random.randint(80, 200), "noise": random.randint(-60, -40)}
            client.publish(f"spark/{each}/state", json.dumps(state | readings))
            await asyncio.sleep(STATE_SECONDS / len(ids))
