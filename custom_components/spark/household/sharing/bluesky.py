"""The three calls of the AT Protocol that posting takes."""

from collections.abc import Mapping
from datetime import datetime
from http import HTTPStatus
from typing import Any

import aiohttp

from homeassistant.const import CONF_PASSWORD, CONF_URL, CONF_USERNAME
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.util import dt as dt_util
from homeassistant.util.json import json_loads_object

from ...core.mind.post import Post

BLUESKY = "https://bsky.social"
POSTS = "app.bsky.feed.post"
TIMEOUT = aiohttp.ClientTimeout(total=30)


class PostError(Exception):
    """The call failed, or its answer was lost. It may work from `retry_at`, or at any time."""

    def __init__(self, reason: str, retry_at: datetime | None = None) -> None:
        super().__init__(reason)
        self.retry_at = retry_at


class LoginError(PostError):
    """The password or token was rejected."""


class Bluesky:
    """One account. Logging in is rate-limited, so a session is refreshed while it lasts."""

    def __init__(self, hass: HomeAssistant, account: Mapping[str, str]) -> None:
        self._hass = hass
        self._account = account
        self._session: Mapping[str, Any] = {}

    async def async_log_in(self) -> None:
        login = {
            "identifier": self._account[CONF_USERNAME],
            "password": self._account.get(CONF_PASSWORD, ""),
        }
        self._session = await self._async_call("server.createSession", login)

    async def async_post(self, post: Post, language: str) -> None:
        """Put the record under its own key, so that doing it again changes nothing."""
        if not self._session:
            await self.async_log_in()
        record = {"$type": POSTS, "text": post.text, "langs": [language]}
        request = {
            "repo": self._session.get("did"),
            "collection": POSTS,
            "rkey": post.id,
            "record": record | {"createdAt": post.at.isoformat(timespec="milliseconds")},
        }
        try:
            await self._async_call("repo.putRecord", request, "accessJwt")
        except LoginError:
            await self._async_refresh()
            await self._async_call("repo.putRecord", request, "accessJwt")

    async def _async_refresh(self) -> None:
        try:
            self._session = await self._async_call("server.refreshSession", None, "refreshJwt")
        except LoginError:
            await self.async_log_in()

    async def _async_call(
        self, method: str, request: Mapping[str, Any] | None, token: str | None = None
    ) -> Mapping[str, Any]:
        try:
            async with async_get_clientsession(self._hass).post(
                f"{self._account[CONF_URL]}/xrpc/com.atproto.{method}",
                json=request,
                headers={"Authorization": f"Bearer {self._session.get(token)}"} if token else None,
                allow_redirects=False,
                timeout=TIMEOUT,
            ) as response:
                if response.status == HTTPStatus.TOO_MANY_REQUESTS:
                    reset = int(response.headers.get("RateLimit-Reset", 0))
                    raise PostError("rate limit", dt_util.utc_from_timestamp(reset))
                answer = json_loads_object(await response.read())
        except (aiohttp.ClientError, OverflowError, TimeoutError, ValueError) as error:
            raise PostError(type(error).__name__) from error
        rejected = answer.get("error") in ("ExpiredToken", "InvalidToken")
        if rejected or response.status == HTTPStatus.UNAUTHORIZED:
            raise LoginError("login")
        if response.status != HTTPStatus.OK:
            raise PostError(f"HTTP {response.status}")
        return answer
