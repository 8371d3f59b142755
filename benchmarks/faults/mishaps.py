"""A cut network, a full disk, damaged files and a clock that jumps."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from pathlib import Path
import subprocess
from tempfile import TemporaryFile
import time

from stage.client import RefusedError
from stage.process import StageError, until

from .family import Family
from .home import WatchedHome

DAMAGE: dict[str, Callable[[bytes], bytes]] = {
    "cut short": lambda whole: whole[: len(whole) // 2],
    "zeroed": lambda whole: bytes(len(whole)),
    "of the wrong shape": lambda _: b'{"version": 1, "data": [], "values": 7}',
}
HOUR = 3600
DISK_BYTES = 64 * 2**20


async def _carry_on(family: Family) -> None:
    """All is as it was acknowledged, and SPARK obeys, speaks and saves."""
    await family.until_online()
    await family.compare()
    await family.until_heard()
    for deed in (family.finish_step, family.remember, family.edit, family.flip_alert):
        await deed()


async def network(folder: Path, seed: int) -> list[str]:
    """Cut the robot off in mid-drive: for less than the broker's patience, and for more."""
    async with WatchedHome(folder, relayed=True) as home:
        family = await Family.move_in(home, seed)
        for seconds, quiet in ((5, False), (40, False), (5, True), (40, True)):
            await family.drive()
            family.expect(home.wheels_turn, "The robot did not set off")
            home.network.clear()
            stopped = await family.until_still()
            await family.finish_step()
            if quiet:
                await family.flip_quiet()
            await asyncio.sleep(seconds)
            home.network.set()
            mended = time.monotonic()
            await family.until_online()
            took = time.monotonic() - mended
            print(f"  {seconds} s: wheels stop in {stopped:.2f} s, obeys {took:.1f} s after")
            if quiet:
                await asyncio.sleep(10)
                await family.flip_quiet()
            await _carry_on(family)
        family.review_speech()
    return family.faults


async def disk(folder: Path, seed: int) -> list[str]:
    """Fill the one disk that every program uses."""
    (small := folder / "small").mkdir(parents=True)
    await asyncio.to_thread(
        subprocess.run,
        ["mount", "-t", "tmpfs", "-o", f"size={DISK_BYTES}", "none", small],
        check=True,
    )
    for name in ("hass/output.log", "picar/output.log", "picar/trace.jsonl"):
        (small / name).parent.mkdir(exist_ok=True)
        (small / name).symlink_to(folder / name.replace("/", "-"))
    try:
        async with WatchedHome(small) as home:
            family = await Family.move_in(home, seed)
            await _carry_on(family)
            await family.flip_alert()
            async with _full(small):
                await _while_full(family)
            await _until_saving(family)
            await home.hass.kill()
            await home.hass.start()
            await _carry_on(family)
            family.review_speech()
    finally:
        await asyncio.to_thread(subprocess.run, ["umount", "--lazy", small], check=True)
    return family.faults


@asynccontextmanager
async def _full(disk: Path) -> AsyncIterator[None]:
    """Take all the space, and any that comes free. An open file cannot stray to another disk."""
    with TemporaryFile(dir=disk, buffering=0) as filler:

        async def keep_full() -> None:
            while True:
                with suppress(OSError):
                    while filler.tell() < DISK_BYTES:
                        filler.write(bytes(65536))
                await asyncio.sleep(0.05)

        filling = asyncio.create_task(keep_full())
        try:
            await asyncio.sleep(1)
            yield
        finally:
            filling.cancel()


async def _while_full(family: Family) -> None:
    for deed in (family.finish_step, family.remember, family.edit):
        with suppress(RefusedError):
            await deed()
            family.expect(holds=False, what=f"{deed.__name__} was acknowledged on a full disk")
    await family.compare()
    await family.until_heard()
    await family.flip_alert()
    await family.flip_quiet()
    await family.compare()
    family.expect("cannot_save" in await family.issues(), "No issue tells of the full disk")


async def _until_saving(family: Family) -> None:
    freed = time.monotonic()

    async def cleared() -> bool:
        return "cannot_save" not in await family.issues()

    await until(cleared, "the issue to clear", 60)
    print(f"  The issue cleared {time.monotonic() - freed:.0f} s after space was freed")


async def damage(folder: Path, seed: int) -> list[str]:
    """Damage one copy of every stored file, each copy in each way."""
    async with WatchedHome(folder) as home:
        family = await Family.move_in(home, seed)
        await _carry_on(family)
        for name, spoil in DAMAGE.items():
            for copy, robots in (("a", "*.json"), ("b", "*.spare")):
                await _write_once_more(family)
                await asyncio.gather(home.hass.stop(), home.robot.kill())
                files = _spoil(folder, spoil, f"hass/.storage/spark.*.{copy}", f"picar/{robots}")
                await asyncio.gather(home.hass.start(), home.robot.start())
                await _carry_on(family)
                await family.drive()
                family.expect(home.wheels_turn, "The robot forgot that it may drive")
                await family.do("stop")
                family.expect(issues := await family.issues(), "No issue tells of the damage")
                print(f"  {files} files {name}; issues: {', '.join(sorted(issues))}")
        family.review_speech()
    return family.faults


def _spoil(folder: Path, spoil: Callable[[bytes], bytes], *patterns: str) -> int:
    files = [file for pattern in patterns for file in folder.glob(pattern)]
    for file in files:
        file.write_bytes(spoil(file.read_bytes()))
    return len(files)


async def _write_once_more(family: Family) -> None:
    """The last write may be lost, so make it one that does not matter."""
    mark = f"Spare {time.monotonic()}"
    await family.do("remember", text=mark)
    await family.do("save_routine", name="Spare", steps=[mark])
    await family.do("add_time")
    await family.do("test_alert")


def _false_clock(offset: Path) -> dict[str, str]:
    """The environment of a program whose wall clock is ahead by the seconds in this file."""
    if not (library := next(Path("/usr/lib").glob("**/faketime/libfaketimeMT.so.1"), None)):
        raise StageError("libfaketime is not installed")
    offset.parent.mkdir(parents=True)
    offset.write_text("+0")
    return {
        "LD_PRELOAD": str(library),
        "FAKETIME_TIMESTAMP_FILE": str(offset),
        "FAKETIME_CACHE_DURATION": "1",
        "FAKETIME_DONT_FAKE_MONOTONIC": "1",
    }


async def clock(folder: Path, seed: int) -> list[str]:
    """Set the clock that Home Assistant sees, in the middle of a timed step."""
    async with WatchedHome(folder) as home:
        home.environment = _false_clock(offset := folder / "offset")
        family = await Family.move_in(home, seed)
        await family.flip_alert()
        was = 0
        for ahead in (5 * HOUR, 4 * HOUR, 200 * 24 * HOUR, 0):
            await family.do("add_time", minutes=10)
            before = await _ends_at(family) - was
            offset.write_text(f"+{ahead}")
            await asyncio.sleep(10)
            await family.until_online()
            error = await _ends_at(family) - ahead - before
            print(f"  {(ahead - was) / HOUR:+.0f} h: the step's end moved by {error:.1f} s")
            family.expect(abs(error) < 2, f"The step's end moved by {error:.0f} s")
            await _carry_on(family)
            was = ahead
        family.review_speech()
    return family.faults


async def _ends_at(family: Family) -> float:
    return datetime.fromisoformat((await family.morning.status())["step_ends_at"]).timestamp()
