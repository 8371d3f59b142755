"""A busy family that keeps its own account of what SPARK has acknowledged."""

import asyncio
from collections import Counter
from collections.abc import Awaitable
from contextlib import suppress
from itertools import count
import math
import random
import re
import time
from typing import Any, Self

import aiohttp

from stage.client import Json
from stage.morning import Morning
from stage.process import StageError, until

from .home import WatchedHome

STEPS = 20
RECOVERY_SECONDS = 180
# A word that had already left Home Assistant is cut off, but it does begin.
HUSH_SECONDS = 1
LIFELINE_SECONDS = 20
BROKEN = (StageError, aiohttp.ClientError, OSError)


class Family:
    """`may_be` holds each value that a fact may have: two, while a request is unanswered."""

    def __init__(self, home: WatchedHome, morning: Morning, seed: int) -> None:
        self.home = home
        self.morning = morning
        self.random = random.Random(seed)
        self.may_be: dict[str, set[Any]] = {"quiet": {False}, "needs_adult": {False}}
        self.tally: Counter[str] = Counter()
        self.faults: list[str] = []
        self._numbers = count(100)
        self._memories: set[str] = set()
        self._routine: Json = {}
        self._quiets: list[list[float]] = []
        self._replies = 0
        self._asked_at = 0.0

    @classmethod
    async def move_in(cls, home: WatchedHome, seed: int) -> Self:
        family = cls(home, await home.set_up(), seed)
        await family.until_online()
        await family.do("allow_wheels", allowed=True)
        await family.new_routine()
        await home.hass.until_saved()
        return family

    async def do(self, ability: str, /, **args: Any) -> Any:
        send = self.home.hass.client.send
        return await send("spark/do", device_id=self.morning.device, ability=ability, args=args)

    def sure(self, fact: str) -> Any:
        [value] = self.may_be[fact]
        return value

    def expect(self, holds: object, what: str) -> None:
        if not holds:
            self.faults.append(what)
            print(f"  FAULT: {what}")

    async def new_routine(self) -> None:
        if self._routine:
            await self.do("delete_routine", routine="Trial")
        steps = [
            {"label": f"Job {(n := next(self._numbers))}", "cue": f"Job {n}."} for _ in range(STEPS)
        ]
        self._routine = await self.do("save_routine", name="Trial", steps=steps)
        await self.do("start_routine", routine="Trial")
        self.may_be |= {"step": {0}, "praise": {""}}

    async def finish_step(self) -> None:
        step = self.sure("step")
        await self._change("step", step + 1, self.do("complete_step", step=step))

    async def say_done(self) -> None:
        """SPARK's acknowledgement is the next cue. Without it, the step may or may not be done."""
        if self.sure("quiet"):
            return
        step = self.sure("step") + 1
        self.may_be["step"].add(step)
        self._replies += 1
        if self._cue(step) not in (await self.morning.say("I'm done.")).words:
            raise StageError("The child was not understood")
        self.may_be["step"] = {step}
        self.tally["spoken step"] += 1

    async def until_understood(self) -> None:
        """Finish a step by voice, repeating as a child would, unless it is quiet."""
        if not self.sure("quiet"):
            await self._change("step", self.sure("step") + 1, self._keep_saying_done())
            self.tally["spoken step"] += 1

    async def _keep_saying_done(self) -> None:
        heard = -1
        while heard != len(self.home.speech_at):  # let SPARK finish
            heard = len(self.home.speech_at)
            await asyncio.sleep(4)
        self._replies += 1 + (await self.morning.finish_step("I'm done.")).repeats

    async def edit(self) -> None:
        self._routine["steps"][-1]["praise"] = praise = f"Hooray {next(self._numbers)}."
        await self._change(
            "praise", praise, self.do("save_routine", name="Trial", steps=self._routine["steps"])
        )

    async def remember(self) -> None:
        await self.do("remember", text=(text := f"Has {next(self._numbers)} marbles"))
        self._memories.add(text)
        self.tally["memory"] += 1

    async def flip_quiet(self) -> None:
        if self.sure("quiet"):
            self._quiets[-1][1] = time.monotonic()
            await self._change("quiet", value=False, request=self.do("end_quiet"))
        else:
            self._quiets.append([math.inf, math.inf])
            await self._change("quiet", value=True, request=self.do("start_quiet"))
            self._quiets[-1][0] = time.monotonic() + HUSH_SECONDS

    async def flip_alert(self) -> None:
        if not (waiting := self.sure("needs_adult")):
            self._asked_at = time.monotonic()
        ability = "acknowledge_alert" if waiting else "ask_for_help"
        await self._change("needs_adult", not waiting, self.do(ability))

    async def drive(self) -> None:
        """Set off slowly for ten seconds, unless it is quiet."""

        async def drive() -> None:
            with suppress(*BROKEN):
                await self.do("drive", speed=1, seconds=10)

        self._driving = asyncio.create_task(drive())
        while not self._driving.done() and not self.home.wheels_turn:  # noqa: ASYNC110 (a file)
            await asyncio.sleep(0.01)

    async def until_still(self) -> float:
        """The seconds until the motors have no power."""
        began = time.monotonic()
        while self.home.wheels_turn and time.monotonic() - began < 10:  # noqa: ASYNC110 (a file)
            await asyncio.sleep(0.005)
        self.expect((took := time.monotonic() - began) < 3, f"The wheels ran on for {took:.1f} s")
        return took

    async def until_online(self) -> None:
        """Until the robot obeys."""

        async def obeys() -> bool:
            with suppress(*BROKEN):
                await self.do("stop")
                await self.do("allow_camera", allowed=False)
                return True
            await asyncio.sleep(0.3)
            return False

        await until(obeys, "the robot to obey", RECOVERY_SECONDS)

    async def until_heard(self) -> None:
        """Until a line comes out of the robot, unless it is quiet."""
        began = time.monotonic()

        async def heard() -> bool:
            await self.do("say", message=f"Test {next(self._numbers)}.")
            for _ in range(25):
                if self.home.speech_at and self.home.speech_at[-1] > began:
                    return True
                await asyncio.sleep(0.1)
            return False

        if not self.sure("quiet"):
            await until(heard, "SPARK to speak", RECOVERY_SECONDS)

    async def compare(self) -> None:
        """Check all that was acknowledged against what SPARK now holds."""
        found = await self.morning.status()
        routines = (await self.do("list_routines"))["routines"]
        found["praise"] = next(r for r in routines if r["name"] == "Trial")["steps"][-1]["praise"]
        for fact, allowed in self.may_be.items():
            self.expect(found[fact] in allowed, f"{fact} is {found[fact]}, not {allowed}")
            self.may_be[fact] = {found[fact]}
        kept = {each["text"] for each in (await self.do("list_memories"))["memories"]}
        self.expect(self._memories <= kept, f"Forgot {self._memories - kept}")
        self._memories &= kept
        if found["needs_adult"]:
            await until(self._pushed, "the alert to reach the phone")

    def review_speech(self) -> None:
        """Check everything that has been said since the start."""
        announced = self.home.announcements
        lines = (re.findall(r"(?:Job|Test) \d+\.", words) for _, words in announced)
        times = Counter(cue for line in lines for cue in line)
        self.expect(max(times.values(), default=0) < 2, f"Said twice: {times.most_common(3)}")
        sounds, asked = len(self.home.speech_at), len(announced) + self._replies
        self.expect(sounds <= asked, f"{sounds} lines were played, but {asked} were sent")
        self.tally["line played"] = sounds
        # The answers to a call for help are the only personal lines here, and may be said in quiet.
        lifelines = [at for at, words in announced if words == "-"]
        for sound in self.home.speech_at:
            quiet = any(start < sound < end for start, end in self._quiets)
            excused = any(-1 < sound - at < LIFELINE_SECONDS for at in lifelines)
            self.expect(excused or not quiet, "SPARK spoke in quiet")

    async def issues(self) -> set[str]:
        """The kinds of repair issue that are about SPARK."""
        issues = (await self.home.hass.client.send("repairs/list_issues"))["issues"]
        ours = (each for each in issues if "spark" in f"{each['domain']} {each['issue_id']}")
        return {each["translation_key"] for each in ours}

    async def _pushed(self) -> bool:
        return any(at > self._asked_at for at in self.home.pushes)

    def _cue(self, step: int) -> str:
        return str(self._routine["steps"][step]["cue"])

    async def _change(self, fact: str, value: object, request: Awaitable[object]) -> None:
        self.may_be[fact].add(value)
        await request
        self.may_be[fact] = {value}
        self.tally[fact] += 1
