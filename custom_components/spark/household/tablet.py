"""A child's card as a speaker of last resort, and as the place for captions."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from homeassistant.core import CALLBACK_TYPE, callback

from .playback import speaking_seconds


@dataclass(frozen=True, slots=True)
class Caption:
    """Words for the child's card. Empty words mean: stop speaking and clear the screen."""

    words: str
    aloud: bool


class Tablet:
    """The open cards of one child."""

    def __init__(self) -> None:
        self._cards: list[Callable[[Caption], None]] = []
        self._cut_short = asyncio.Event()

    @property
    def online(self) -> bool:
        return bool(self._cards)

    @callback
    def attach(self, card: Callable[[Caption], None]) -> CALLBACK_TYPE:
        self._cards.append(card)
        return lambda: self._cards.remove(card)

    @callback
    def show(self, words: str, *, aloud: bool = False) -> None:
        for card in self._cards:
            card(Caption(words, aloud))

    async def async_play(self, words: str, *, personal: bool, asks: bool) -> None:
        self.show(words, aloud=True)
        self._cut_short.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(speaking_seconds(words)):
                await self._cut_short.wait()

    @callback
    def interrupt(self) -> None:
        self.show("", aloud=True)
        self._cut_short.set()
