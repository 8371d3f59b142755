"""A child's daily caps on chat time and tokens. Every call to a model passes here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
import json
from typing import TYPE_CHECKING, Any

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_change
from homeassistant.util import dt as dt_util

from ..part import Part
from .models import Host, ModelError, Written

if TYPE_CHECKING:
    from ..companion import Companion

CONF_MIND = "mind"
CONF_DAILY_MINUTES = "daily_minutes"
CONF_DAILY_TOKENS = "daily_tokens"
DAILY_MINUTES = 30
DAILY_TOKENS = 500_000
DAILY_REFLECTIONS = 40

SHORTEST_TURN_SECONDS = 15
SAME_CHAT_SECONDS = 60
BREAK_EVERY_SECONDS = 600
PHOTO_TOKENS = 2000


class CapError(Exception):
    """The call would pass the day's cap on tokens."""


@dataclass(frozen=True, slots=True)
class Usage:
    """What one day has used."""

    day: date
    chat_seconds: int = 0
    tokens: int = 0
    reflections: int = 0


class Allowance(Part):
    """A call is charged its worst case first, so that a crash or a broken stream still counts."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        settings = companion.settings.get(CONF_MIND, {})
        self.most_seconds = 60 * settings.get(CONF_DAILY_MINUTES, DAILY_MINUTES)
        self.most_tokens = settings.get(CONF_DAILY_TOKENS, DAILY_TOKENS)
        self._usage = companion.live.keep("usage", Usage, Usage(dt_util.now().date()))
        self._last_turn: datetime | None = None

    async def async_start(self) -> None:
        new_day = callback(lambda _: self.companion.changed())
        self.on_unload(async_track_time_change(self.hass, new_day, 0, 0, 0))

    @property
    def today(self) -> Usage:
        day = dt_util.now().date()
        return self._usage.value if self._usage.value.day == day else Usage(day)

    @property
    def may_chat(self) -> bool:
        return bool(self.today.chat_seconds < self.most_seconds)

    @callback
    def count_turn(self) -> bool:
        """Count the time since the last turn of this chat, and say whether a break is due."""
        now, usage = dt_util.utcnow(), self.today
        gap = round((now - (self._last_turn or now)).total_seconds())
        self._last_turn = now
        total = usage.chat_seconds + max(gap * (gap <= SAME_CHAT_SECONDS), SHORTEST_TURN_SECONDS)
        self._usage.set(replace(usage, chat_seconds=total))
        return total // BREAK_EVERY_SECONDS > usage.chat_seconds // BREAK_EVERY_SECONDS

    @callback
    def count_reflection(self) -> None:
        self._usage.set(replace(self.today, reflections=self.today.reflections + 1))

    async def async_ask(
        self, host: Host, request: Mapping[str, Any], on_text: Callable[[str], None]
    ) -> Written:
        """Have the model write one message. Raise CapError or ModelError."""
        models = self.companion.household.models
        model = await models.async_get(host)
        worst = _most_tokens(request) + model.longest_reply
        if self.today.tokens + worst > self.most_tokens:
            raise CapError
        self._charge(worst)
        try:
            written = await model.async_write(request, on_text)
        except ModelError as error:
            models.report(host, error)
            raise
        if written.tokens > 0:
            self._charge(written.tokens - worst)
        return written

    def _charge(self, tokens: int) -> None:
        self._usage.set(replace(self.today, tokens=max(self.today.tokens + tokens, 0)))


def _most_tokens(part: object) -> int:
    """A generous estimate: text takes about four bytes a token."""
    if isinstance(part, Mapping):
        if part.get("type") == "image":
            return PHOTO_TOKENS
        return sum(1 + _most_tokens(key) + _most_tokens(value) for key, value in part.items())
    if isinstance(part, list):
        return sum(map(_most_tokens, part))
    return len(json.dumps(part, ensure_ascii=False).encode(errors="replace")) // 3
