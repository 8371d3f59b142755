"""How true breathing keeps to its clock, and how quickly quiet and help act.

It runs real Home Assistant, mosquitto, `spark-speech` and `spark-robot run --simulate`.
"""

import asyncio
from datetime import datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
import time

from stage.household import Household
from stage.morning import Morning

TRIES = 5
STORY = "This is a long sentence, so that there is plenty of it left when quiet begins."


def report(name: str, seconds: list[float]) -> None:
    """Print one line of figures."""
    middle, worst = median(seconds) * 1000, max(seconds) * 1000
    print(f"{name}, {len(seconds)} times: median {middle:.0f} ms, worst {worst:.0f} ms")


async def breathing(home: Household) -> None:
    """Four rounds of box breathing."""
    async with home.robot.room() as room:
        [answer] = (await home.hass.client.ask("spark.breathe", style="box", rounds=4)).values()
        offset = time.time() - time.monotonic()
        sounds: list[float] = []
        ends_at = datetime.fromisoformat(answer["breathing"]["ends_at"]).timestamp()
        while not sounds or sounds[-1] < ends_at:
            sounds.append((await room.next_sound()).started + offset)
    phases = answer["breathing"]["phases"]
    starts = [datetime.fromisoformat(phase["starts_at"]).timestamp() for phase in phases]
    late = [sound - start for start in starts for sound in sounds if 0 <= sound - start < 4]
    report(f"Start of a phase to its word, of {len(starts)} phases", late)


async def help_and_quiet(home: Household) -> None:
    """Quiet in mid-sentence, then a call for help within that quiet."""
    call, silences, replies = home.hass.client.call, [], []
    for _ in range(TRIES):
        async with home.robot.room() as room:
            await call("spark.say", message=STORY)
            await asyncio.sleep(3)
            asked = time.monotonic()
            await call("spark.start_quiet")
            silences.append((await room.next_sound()).ended - asked)
            await asyncio.sleep(1)
            asked = time.monotonic()
            await call("spark.ask_for_help")
            replies.append((await room.next_sound()).started - asked)
            await call("spark.acknowledge_alert")
            await room.next_sound()
            await call("spark.end_quiet")
    report("start_quiet to silence", silences)
    report("ask_for_help to the reply's first sound", replies)


async def main() -> None:
    """Set up a household, and time each in turn."""
    with TemporaryDirectory() as folder:
        async with Household(Path(folder)) as home, asyncio.timeout(300):
            morning = await Morning.set_up(home)
            await breathing(home)
            await help_and_quiet(home)
            for sentence in ("I need Mum.", "My tummy hurts.", "The kitchen is on fire."):
                reply = await morning.say(sentence)
                print(f"{reply.heard!r}, {reply.seconds * 1000:.0f} ms: {reply.words}")
            print(*home.hass.complaints(), sep="\n")


if __name__ == "__main__":
    asyncio.run(main())
