"""A body that speaks Body Protocol v1. docs/other-bodies.md describes it."""

import asyncio
from base64 import b64decode, b64encode
from collections.abc import Collection, Mapping
from datetime import timedelta
from http import HTTPStatus
import io
from typing import TYPE_CHECKING, Any

import aiohttp
from PIL import Image

from homeassistant.const import CONF_TOKEN, CONF_URL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util.json import json_loads_object

from ...const import LOGGER
from ..playback import speaking_seconds
from .link import UNREACHABLE, UNSUPPORTED, Result

if TYPE_CHECKING:
    from ..companion import Companion

CONF_CAN = "can"
# The command that each endpoint stands for.
COMMANDS = {"speak": "speak", "express": "emote", "look": "photograph"}
EMOTIONS = {"happy": "happy", "excited": "happy", "sad": "sad"}  # the rest are neutral
POLL_EVERY = timedelta(seconds=30)
STATUS_SECONDS = 5
ACT_SECONDS = 60
LONGEST_ANSWER = 8_000_000
MOST_PIXELS = 25_000_000
NO_SUCH_ENDPOINT = {HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED, HTTPStatus.NOT_IMPLEMENTED}


async def async_post(
    hass: HomeAssistant, settings: Mapping[str, Any], endpoint: str, request: Mapping[str, str]
) -> Result:
    """Call one endpoint, once: a retry could say something twice."""
    token = settings.get(CONF_TOKEN)
    seconds = STATUS_SECONDS if endpoint == "status" else ACT_SECONDS
    try:
        async with async_get_clientsession(hass).post(
            f"{settings[CONF_URL]}/{endpoint}",
            json=request,
            headers={"Authorization": f"Bearer {token}"} if token else None,
            allow_redirects=False,
            timeout=aiohttp.ClientTimeout(total=seconds),
        ) as response:
            return await _async_read(response)
    except aiohttp.ClientConnectorError:
        return UNREACHABLE
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        return Result("failed", type(error).__name__)


async def _async_read(response: aiohttp.ClientResponse) -> Result:
    if response.status in NO_SUCH_ENDPOINT:
        return UNSUPPORTED
    if not 200 <= response.status < 300:
        return Result("failed", f"HTTP {response.status}", str(response.status))
    answer = bytearray()
    async for chunk in response.content.iter_any():
        answer += chunk
        if len(answer) > LONGEST_ANSWER:
            return Result("failed", f"more than {LONGEST_ANSWER} bytes")
    return Result("done", data=json_loads_object(answer or b"{}"))


def _as_jpeg(picture: str) -> str:
    with Image.open(io.BytesIO(b64decode(picture)), formats=("JPEG", "PNG", "WEBP")) as image:
        if image.width * image.height > MOST_PIXELS:
            raise ValueError("too many pixels")
        image.thumbnail((1296, 1296))
        image.convert("RGB").save(jpeg := io.BytesIO(), "JPEG")
    return b64encode(jpeg.getvalue()).decode()


class HttpBody:
    """Both a link for Body and an outlet for a speaker's queue."""

    def __init__(self, companion: Companion, settings: Mapping[str, Any]) -> None:
        self._companion = companion
        self._hass = companion.hass
        self._settings = settings
        self._endpoints = set(settings[CONF_CAN])
        self.online = True  # until it says otherwise

    @callback
    def start(self) -> None:
        body = self._companion.body
        body.on_unload(async_track_time_interval(self._hass, self._async_poll, POLL_EVERY))
        body.in_background(self._async_poll())

    @property
    def commands(self) -> Collection[str]:
        return {COMMANDS[endpoint] for endpoint in self._endpoints}

    @callback
    def tell(self, command: str, /, **args: Any) -> None:
        if command in self.commands:
            self._companion.body.in_background(self.async_command(command, args))

    async def async_command(self, command: str, args: Mapping[str, Any]) -> Result:
        if command == "emote":
            return await self._async_act("express", emotion=EMOTIONS.get(args["emote"], "neutral"))
        return await self._async_look() if command == "photograph" else UNSUPPORTED

    async def async_play(self, words: str, *, personal: bool, asks: bool) -> None:
        spoken_by = self._hass.loop.time() + speaking_seconds(words)
        result = await self._async_act("speak", text=words)
        if result in (UNREACHABLE, UNSUPPORTED):
            raise ConnectionError
        if not result.done:
            raise OSError(result.reason)
        await asyncio.sleep(spoken_by - self._hass.loop.time())  # it may only have been queued

    def interrupt(self) -> None:
        """The protocol has no way to stop a sentence."""

    async def _async_look(self) -> Result:
        result = await self._async_act("look", question=self._companion.lines("prompt.scene"))
        if not result.done:
            return result
        if "image" not in result.data:
            return Result(
                "done", "no picture", data={"description": str(result.data.get("text", ""))}
            )
        try:
            jpeg = await self._hass.async_add_executor_job(_as_jpeg, str(result.data["image"]))
        except OSError, ValueError, Image.DecompressionBombError:
            return Result("failed", "not a picture")
        return Result("done", data={"jpeg": jpeg})

    async def _async_act(self, endpoint: str, **request: str) -> Result:
        if endpoint not in self._endpoints:
            return UNSUPPORTED
        if not self.online:
            return UNREACHABLE
        result = await async_post(self._hass, self._settings, endpoint, request)
        if result is UNSUPPORTED:
            self._endpoints.discard(endpoint)
        return result

    async def _async_poll(self, *_now: object) -> None:
        result = await async_post(self._hass, self._settings, "status", {})
        online = result is UNSUPPORTED or result.data.get("online") is True
        if online != self.online:
            self.online = online
            LOGGER.info(
                "The body at %s is %s", self._settings[CONF_URL], "back" if online else "away"
            )
            self._companion.changed()
