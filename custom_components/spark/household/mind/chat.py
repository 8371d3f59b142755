"""Open conversation with one child."""

import asyncio
from base64 import b64encode
from collections import deque
from collections.abc import AsyncGenerator, Callable
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ...core.mind.spoken import MOST_LETTERS, UnsafeError, screened
from ..ability import Call
from ..part import Part
from . import prompts, tools
from .exchange import Exchange
from .models import Host

if TYPE_CHECKING:
    from ..companion import Companion

MOST_TURNS = 8
LONGEST_QUESTION = 1000
FORGOTTEN_AFTER = timedelta(minutes=10)


class Chat(Part):
    """The recent turns live only in memory, and not for long."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        self._turns: deque[tuple[str, str]] = deque(maxlen=MOST_TURNS)
        self._expiry = self.alarm(self.clear)
        self._writing: set[asyncio.Task[None]] = set()

    @property
    def host(self) -> Host | None:
        """The model to talk to."""
        return (
            self.companion.household.models.chat if self.companion.allowance.most_seconds else None
        )

    @callback
    def clear(self) -> None:
        self._turns.clear()

    @callback
    def halt(self) -> None:
        for task in self._writing - {asyncio.current_task()}:
            task.cancel()

    async def async_answer(self, host: Host, text: str, call: Call) -> AsyncGenerator[str]:
        """The reply, a sentence at a time. Closing it early abandons the request."""
        sentences: asyncio.Queue[str | None] = asyncio.Queue()
        # A task of its own, since a deadline cannot span the yields of a generator.
        task = self.in_background(self._async_turn(host, text, call, sentences.put_nowait))
        task.add_done_callback(lambda _: sentences.put_nowait(None))
        self._writing.add(task)
        try:
            while (sentence := await sentences.get()) is not None:
                if sentence:
                    yield sentence
        finally:
            self._writing.discard(task)
            task.cancel()

    async def async_describe(self, host: Host, jpeg: bytes, call: Call) -> str:
        """What is in a photo. Neither the photo nor its description is kept."""
        child, sentences = self.companion, list[str]()
        source = {"type": "base64", "media_type": "image/jpeg", "data": b64encode(jpeg).decode()}
        content = [
            {"type": "image", "source": source},
            {"type": "text", "text": self.lines("prompt.scene")},
        ]
        exchange = Exchange(child, call, {}, sentences.append)
        system = prompts.chat_system(child, "", known=False)[:1]
        await exchange.async_run(host, system, [{"role": "user", "content": content}])
        return " ".join(sentences)

    def retell(self, written: str) -> str:
        """What another body's own model wrote, made fit to speak."""
        try:
            return screened(written[:MOST_LETTERS], self.companion.household.language.reply_screen)
        except UnsafeError:
            return self.lines("chat.withheld")

    async def _async_turn(
        self, host: Host, text: str, call: Call, speak: Callable[[str], object]
    ) -> None:
        child, known, text = self.companion, call.caller.known, text[:LONGEST_QUESTION]
        earlier = list(self._turns) if known else []
        messages: list[dict[str, Any]] = [
            {"role": role, "content": words}
            for turn in earlier
            for role, words in zip(("user", "assistant"), turn, strict=True)
        ]
        topic = " ".join([text, *(asked for asked, _ in earlier[-1:])])
        break_due = child.allowance.count_turn()
        exchange = Exchange(child, call, tools.offered(child, known=known), speak)
        system = prompts.chat_system(child, topic, known=known)
        await exchange.async_run(host, system, [*messages, {"role": "user", "content": text}])
        if exchange.worth_keeping and known:
            self._turns.append((text, exchange.reply))
            self._expiry.set(dt_util.utcnow() + FORGOTTEN_AFTER)
        if exchange.worth_keeping and break_due:
            speak(self.lines("chat.break"))
