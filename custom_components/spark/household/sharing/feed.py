"""The household's feed. Nothing leaves it until an adult approves."""

import asyncio
from dataclasses import replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from homeassistant.const import CONF_USERNAME
from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_change
from homeassistant.util import dt as dt_util

from ...const import LOGGER
from ...core.mind.post import Post, Stage, fit_to_share
from ..ability import RefusedError
from ..alarm import Alarm
from ..issues import async_show_issue
from ..storage import Kept
from .bluesky import Bluesky, LoginError, PostError

if TYPE_CHECKING:
    from ..household import Household

SUBENTRY_FEED = "feed"
WONDERS_AT_HOURS = [10, 16]
MOST_POSTS = 100
RETRY_AFTER = timedelta(minutes=5)


class Feed:
    """Its thoughts have a prompt of their own, so no thought about the home can get here."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self._hass = household.hass
        chosen = household.entry.get_subentries_of_type(SUBENTRY_FEED)
        self.enabled = bool(chosen)
        account = chosen[0].data if chosen else {}
        self._bluesky = Bluesky(self._hass, account) if CONF_USERNAME in account else None
        self.posts: Kept[tuple[Post, ...]] = household.shelf.keep("posts", tuple[Post, ...], ())
        self._retry = Alarm(self._hass, self._send_soon)
        self._sending = asyncio.Lock()
        self._not_before = dt_util.utcnow()

    @callback
    def start(self) -> None:
        if self.enabled:
            on_unload = self._household.entry.async_on_unload
            on_unload(self._retry.clear)
            on_unload(async_track_time_change(self._hass, self._wonder, WONDERS_AT_HOURS, 17, 0))
            self._send_soon()

    async def async_decide(self, post_id: str, *, approved: bool) -> Post | None:
        """Give the post if it was still waiting, so that a repeat does nothing."""
        post = next((each for each in self.posts.value if each.id == post_id), None)
        if post is None or not self.enabled:
            raise RefusedError("unknown_post")
        if post.stage is not Stage.WAITING:
            return None
        onwards = Stage.SENDING if self._bluesky else Stage.SHARED
        self._move(post, onwards if approved else Stage.REJECTED)
        await self._household.shelf.async_flush()
        self._send_soon()
        return post

    def _move(self, post: Post, stage: Stage) -> None:
        posts = (replace(p, stage=stage) if p.id == post.id else p for p in self.posts.value)
        self.posts.set(tuple(posts))

    @callback
    def _wonder(self, now: datetime) -> None:
        work = self._async_wonder(now)
        self._household.entry.async_create_background_task(self._hass, work, "spark Feed")

    async def _async_wonder(self, now: datetime) -> None:
        children, lines = self._household.companions.values(), self._household.language.lines
        if (payer := next((child for child in children if child.reflection.host), None)) is None:
            return
        topics = lines.variants["prompt.reflection.topics"]
        topic = topics[(2 * now.toordinal() + (now.hour > 12)) % len(topics)]
        asked = {"role": "user", "content": lines("prompt.reflection.wonder", topic=topic)}
        request = {"system": lines("prompt.public"), "messages": [asked]}
        thought, earlier = await payer.reflection.async_think_aside(request), self.posts.value
        names = (child.name for child in children)
        if thought and fit_to_share(thought.text, thought.salience, earlier, names):
            self.posts.set((*earlier, Post(thought.text, thought.at))[-MOST_POSTS:])

    @callback
    def _send_soon(self) -> None:
        if self._bluesky:
            work = self._async_send(self._bluesky)
            self._household.entry.async_create_background_task(self._hass, work, "spark Feed")

    async def _async_send(self, bluesky: Bluesky) -> None:
        async with self._sending:
            if dt_util.utcnow() < self._not_before:
                return
            try:
                for post in self.posts.value:
                    if post.stage is Stage.SENDING:
                        await bluesky.async_post(post, self._household.language.code)
                        self._move(post, Stage.SHARED)
            except LoginError:
                async_show_issue(self._hass, "bluesky_login", shown=True)
            except PostError as error:
                LOGGER.info("Bluesky did not take a post: %s", error)
                soonest = dt_util.utcnow() + RETRY_AFTER
                self._not_before = max(soonest, error.retry_at or soonest)
                self._retry.set(self._not_before)
