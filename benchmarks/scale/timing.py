"""Timing every way in to the first child's abilities."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from dataclasses import dataclass
from functools import partial
from statistics import median
import time
from typing import Any

from stage.claude import Claude
from stage.client import Client, Json
from stage.process import StageError

from .uses import ERASING, Use

TIMES = 7
SLOW_SECONDS = 1  # after so long, three uses are enough
BREATH_SECONDS = 0.005  # for what an untimed call left running
ASK_THE_MODEL = ("chat", "describe_scene")
FEEDS = ("subscribe", "subscribe_captions", "subscribe_robot")


@dataclass(frozen=True)
class Timing:
    """Milliseconds. `stall` is the loop's longest, of which `collecting` was garbage collection."""

    way: str
    name: str
    took: list[float]
    stall: float
    collecting: float

    def __str__(self) -> str:
        return (
            f"{self.way:7}{self.name:20} median {median(self.took):6.1f}  first {self.took[0]:6.1f}"
            f"  loop held {self.stall:5.0f} (collecting {self.collecting:.0f})"
        )


class Timer:
    """Uses SPARK as a parent, with the child's card open."""

    def __init__(self, client: Client, agent: Json, claude: Claude) -> None:
        self._client = client
        self._claude = claude
        self._agent = agent["entity_id"]
        self._device = agent["device_id"]

    async def abilities(self, uses: dict[str, Use], only: Collection[str]) -> AsyncIterator[Timing]:
        """Each ability as an action, as a phrase and from a card, where it is one."""
        abilities = await self._client.send("probe", about="abilities")
        for feed in FEEDS[:2]:
            await self._subscribe(feed)
        for name in sorted(only or abilities, key=lambda name: name in ERASING):
            use, traits = uses.get(name, Use()), abilities[name]
            if traits["action"]:
                yield await self._time("action", name, use, partial(self._act, name))
            if traits["phrase"] or use.phrase:
                await self._check_phrase(name, use)
                yield await self._time("phrase", name, use, partial(self._say, use.phrase))
            if name not in {*ERASING, "chat"}:  # only speech can receive a chat's reply
                yield await self._time("card", name, use, partial(self._do, name))
            for calm in ("end_quiet", "stop"):
                await self._do(calm, {})

    async def feeds(self) -> AsyncIterator[Timing]:
        """From subscribing to the first event. Captions have none until SPARK speaks."""
        for feed in reversed(FEEDS):  # each stays open, and the family's is the costly one
            yield await self._time("feed", feed, Use(), partial(self._first_event, feed))

    async def _time(
        self, way: str, name: str, use: Use, work: Callable[[Json], Awaitable[object]]
    ) -> Timing:
        took: list[float] = []
        await self._client.send("probe", about="stall")
        while len(took) < (1 if name in ERASING else 3 if sum(took) > SLOW_SECONDS else TIMES):
            answer = await self._prepare(use)
            args = use.args(answer) if callable(use.args) else use.args
            await asyncio.sleep(BREATH_SECONDS)
            took.append(await self._seconds(work(args), to_model=name in ASK_THE_MODEL))
        await asyncio.sleep(2 * BREATH_SECONDS)
        stall, collecting = await self._client.send("probe", about="stall")
        return Timing(way, name, [1000 * each for each in took], 1000 * stall, 1000 * collecting)

    async def _seconds(self, work: Awaitable[object], *, to_model: bool) -> float:
        """Until the answer or, if it comes sooner, until the model has been asked."""
        self._claude.asked.clear()
        began, answer = time.perf_counter(), asyncio.ensure_future(work)
        asked = asyncio.create_task(self._claude.asked.wait())
        ends = [answer, asked] if to_model else [answer]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        seconds = time.perf_counter() - began
        asked.cancel()
        await answer
        return seconds

    async def _prepare(self, use: Use) -> Json:
        answers = [
            await (self._say(step, {}) if isinstance(step, str) else self._do(*step))
            for step in use.before
        ]
        return answers[-1] if answers else {}

    async def _check_phrase(self, name: str, use: Use) -> None:
        await self._prepare(use)
        meant = await self._client.send("probe", about="meaning", text=use.phrase)
        if name not in {meant, "raise_concern"}:  # the screen comes before the phrases
            raise StageError(f"{use.phrase!r} means {meant}, and not {name}")

    async def _act(self, name: str, args: Json) -> Any:
        return await self._client.ask(f"spark.{name}", device_id=self._device, **args)

    async def _say(self, text: str, _args: Json) -> Any:
        return await self._client.send("conversation/process", text=text, agent_id=self._agent)

    async def _do(self, name: str, args: Json) -> Any:
        return await self._client.send("spark/do", device_id=self._device, ability=name, args=args)

    async def _subscribe(self, feed: str) -> asyncio.Queue[Json]:
        whose = {} if feed == "subscribe" else {"device_id": self._device}
        return await self._client.subscribe(f"spark/{feed}", **whose)

    async def _first_event(self, feed: str, _args: Json) -> None:
        events = await self._subscribe(feed)
        if feed != "subscribe_captions":
            await events.get()
