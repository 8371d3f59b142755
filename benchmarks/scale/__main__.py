"""Times every ability, or with --start what SPARK adds to Home Assistant's start."""

import argparse
import asyncio
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
import time

from atomicwrites import atomic_write

from stage.claude import Claude
from stage.client import Json
from stage.home_assistant import HomeAssistant
from stage.household import Household

from .homes import SIZES, furnish, spark_entry
from .robots import stand_ins
from .timing import Timer
from .uses import uses

SETTLE_SECONDS = 4
STARTS = 3


async def start(hass: HomeAssistant) -> Json:
    """Start Home Assistant, let it settle, and say how that went."""
    await hass.start()
    await asyncio.sleep(SETTLE_SECONDS)
    figures: Json = await hass.client.send("probe", about="start")
    stalls = figures["stall"], await hass.client.send("probe", about="stall")
    held = " and ".join(
        f"{1000 * all_:.0f} (collecting {1000 * part:.0f})" for all_, part in stalls
    )
    print(f"started in {figures['seconds']:.2f} s, {figures['cpu_seconds']:.2f} s of CPU; ", end="")
    print(f"loop held {held} ms, before and after")
    return figures


def time_disk(folder: Path) -> None:
    """The least that an ability can take if it saves: a synced file, renamed in a synced folder."""
    took = []
    for _ in range(50):
        began = time.perf_counter()
        with atomic_write(folder / "disk", overwrite=True) as file:
            file.write("x" * 4000)
        took.append(1000 * (time.perf_counter() - began))
    print(f"one synced write: median {median(took):.1f} ms")


async def time_starts(hass: HomeAssistant) -> None:
    """Start with SPARK's entry disabled and enabled, in turn."""
    added = []
    for _ in range(STARTS):
        pair = []
        for disabled_by in ("user", None):
            await hass.stop()
            with spark_entry(hass) as entry:
                entry["disabled_by"] = disabled_by
            print("without SPARK: " if disabled_by else "with SPARK: ", end="")
            pair.append((await start(hass))["seconds"])
        added.append(pair[1] - pair[0])
    print(f"SPARK adds {median(added):.2f} s at the median")


async def time_abilities(hass: HomeAssistant, claude: Claude, size: str, only: list[str]) -> None:
    """Print each timing, and a summary of each way in."""
    agent = await hass.client.entity("conversation", config_subentry_id="child0")
    timer, medians = Timer(hass.client, agent, claude), dict[str, list[float]]()
    for timings in (timer.abilities(uses(SIZES[size]), only), timer.feeds()):
        async for timing in timings:
            print(timing)
            medians.setdefault(timing.way, []).append(median(timing.took))
    for way, each in medians.items():
        print(f"{way}: {len(each)} timed, median {median(each):.1f} ms, slowest {max(each):.1f} ms")


async def main() -> None:
    """Measure one size of household."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scale", description=__doc__)
    parser.add_argument("size", choices=SIZES)
    parser.add_argument("abilities", nargs="*", help="only these")
    parser.add_argument("--start", action="store_true")
    options = parser.parse_args()
    size = SIZES[options.size]
    with TemporaryDirectory() as folder:
        async with Household(Path(folder)) as home, Claude() as claude:
            await home.start_broker()
            async with stand_ins(home, size.robots):
                await furnish(home, size, claude.url)
                await start(home.hass)
                if options.start:
                    await time_starts(home.hass)
                else:
                    await time_abilities(home.hass, claude, options.size, options.abilities)
                    time_disk(home.folder)
            print(*home.hass.complaints(), sep="\n")


asyncio.run(main())
