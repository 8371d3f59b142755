"""Times routines through a real Home Assistant's WebSocket, for a small and a vast library."""

import asyncio
from collections.abc import Awaitable, Callable
import json
from pathlib import Path
import statistics
import tempfile
import time
from typing import Any

from stage.client import Client
from stage.household import Household

SIZES = {"a family's": (6, 8, 5_000), "vast": (90, 50, 50_000)}  # routines, steps, records


def library(routines: int, steps: int) -> str:
    """A file in which each routine has two schedules."""
    lines = []
    for number in range(routines):
        lines += [f"- name: Routine {number}", "  schedules:"]
        lines += [f"  - {{at: '{hour}:{number % 60:02}', days: Mon-Fri}}" for hour in (2, 3)]
        lines += ["  steps:"]
        step = "  - {{label: Step {0}, cue: Now it is time for step {0}., minutes: 5 min}}"
        lines += [step.format(each) for each in range(steps)]
    return "\n".join(lines)


def write_history(storage: Path, count: int) -> None:
    """Give the only child a history of 89 days."""
    key = next(storage.glob("spark.*.live.?")).name.rsplit(".", 2)[0] + ".history.a"
    step = {"what": "step_done", "routine": "morning", "step": "Brush teeth", "seconds": 180}
    first, apart = time.time() - 89 * 86_400, 89 * 86_400 / count
    records = [{"at": first + number * apart, **step} for number in range(count)]
    data = {"records": records, "serial": 1_000_000}
    (storage / key).write_text(json.dumps({"version": 1, "key": key, "data": data}))


async def report(name: str, times: int, work: Callable[[], Awaitable[Any]]) -> None:
    """Print how long some work takes."""
    took = []
    for _ in range(times):
        began = time.perf_counter()
        await work()
        took.append(1000 * (time.perf_counter() - began))
    print(f"  {name:16} median {statistics.median(took):7.1f} ms, worst {max(took):7.1f} ms")


async def measure(client: Client, text: str) -> None:
    """Time each action."""

    async def there_and_back() -> None:
        await client.call("spark.complete_step")
        await client.call("spark.previous_step")

    await report("import_routines", 3, lambda: client.call("spark.import_routines", yaml=text))
    await report("export_routines", 3, lambda: client.ask("spark.export_routines"))
    await client.call("spark.start_routine", routine="Routine 0")
    await report("Done, then undo", 30, there_and_back)
    await report("get_status", 30, lambda: client.ask("spark.get_status"))
    await report("export_history", 3, lambda: client.ask("spark.export_history"))


async def main() -> None:
    """Measure each size in a home of its own."""
    for name, (routines, steps, records) in SIZES.items():
        with tempfile.TemporaryDirectory() as folder:
            async with Household(Path(folder)) as home:
                await home.start_hass()
                await home.hass.client.add_integration("spark", {"name": "Ada"})
                await home.hass.client.entity("select", platform="spark")
                await home.hass.client.call("spark.set_day_type", day_type="school")
                await home.hass.stop()
                write_history(home.hass.folder / ".storage", records)
                await home.hass.start()
                print(f"{name}: {routines} routines of {steps} steps, {records} records")
                await measure(home.hass.client, library(routines, steps))


if __name__ == "__main__":
    asyncio.run(main())
