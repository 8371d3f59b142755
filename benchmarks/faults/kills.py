"""`kill -9` at random moments."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
import random
from statistics import median
import time

from .family import BROKEN, STEPS, Family
from .home import WatchedHome

# Home Assistant is slowest to start.
SHARES = {"hass": 12, "broker": 40, "robot": 36, "speech": 12}
HOMES = 4  # most of a recovery is waiting
MOST_IN_A_ROUND = 8

type Timings = defaultdict[tuple[str, str], list[float]]


async def _bustle(family: Family, chance: random.Random, killed: asyncio.Event) -> None:
    """Use SPARK until the kill, or until a request goes unanswered."""
    deeds = {
        family.finish_step: 6,
        family.remember: 3,
        family.edit: 3,
        family.flip_alert: 2,
        family.flip_quiet: 4 if family.sure("quiet") else 1,
        family.say_done: 1,
    }
    with suppress(*BROKEN):
        for deed in chance.choices(list(deeds), list(deeds.values()), k=MOST_IN_A_ROUND):
            if killed.is_set():
                return
            await deed()
            await asyncio.sleep(chance.expovariate(4))


async def _round(family: Family, victim: str, timings: Timings) -> None:
    home, killed = family.home, asyncio.Event()
    chance = random.Random(family.random.random())
    if family.sure("step") >= STEPS - MOST_IN_A_ROUND - 2:
        await family.new_routine()
    await family.drive()
    bustle = asyncio.create_task(_bustle(family, chance, killed))
    await asyncio.sleep(family.random.uniform(0.05, 2))
    was_driving, program = home.wheels_turn, getattr(home, victim)
    killed.set()
    await program.kill()
    began = time.monotonic()
    if was_driving and victim != "speech":
        timings[victim, "wheels stop"].append(await family.until_still())
    await program.start()
    await family.until_online()
    took = time.monotonic() - began
    await bustle
    await family.compare()
    began = time.monotonic()
    await family.until_heard()
    timings[victim, "obeys and speaks again"].append(took + time.monotonic() - began)
    await family.until_understood()


async def _one_home(folder: Path, victims: list[str], seed: int, timings: Timings) -> Family:
    async with WatchedHome(folder) as home:
        family = await Family.move_in(home, seed)
        for number, victim in enumerate(victims, 1):
            print(f"  {folder.name}, kill {number}: {victim}")
            try:
                await _round(family, victim, timings)
            except BROKEN as error:
                family.expect(holds=False, what=f"{folder.name} did not recover: {error!r}")
                return family
        family.review_speech()
        family.expect(not (issues := await family.issues()), f"Issues remain: {issues}")
    return family


async def kills(folder: Path, seed: int, times: int) -> list[str]:
    """Kill a program, start it again as a supervisor would, and check; `times` times."""
    victims = random.Random(seed).sample(
        list(SHARES), times, counts=[n * -(-times // 100) for n in SHARES.values()]
    )
    timings: Timings = defaultdict(list)
    families = await asyncio.gather(
        *(
            _one_home(folder / f"home{n}", victims[n::HOMES], seed + n, timings)
            for n in range(HOMES)
        )
    )
    for (victim, what), took in sorted(timings.items()):
        figures = f"median {median(took):.2f} s, worst {max(took):.2f} s"
        print(f"  {victim}, {what}: {len(took)} times, {figures}")
    print(f"  Acknowledged: {dict(sum((family.tally for family in families), Counter()))}")
    return [fault for family in families for fault in family.faults]
