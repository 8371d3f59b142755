"""How quickly the body obeys and stops, and what it costs when idle.

It runs real Home Assistant, mosquitto and `spark-robot run --simulate --no-voice`.
"""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
import signal
from statistics import median, quantiles
from tempfile import TemporaryDirectory
import time

import psutil

from stage.household import Household
from tests.robot.live import LiveRobot, live_robot

PAN_REGISTER = 0x20
MARKER = 1  # no servo is ever set to this, so any write shows
IDLE_SECONDS = 60
random = Random(0)


def summarise(name: str, seconds: list[float]) -> None:
    """Print one line of figures."""
    times = [each * 1000 for each in seconds]
    p99 = quantiles(times, n=100, method="inclusive")[98]
    print(f"{name}, {len(times)} times: ", end="")
    print(f"median {median(times):.1f} ms, p99 {p99:.1f} ms, worst {max(times):.1f} ms")


async def wait_for(condition: Callable[[], object]) -> float:
    """The moment at which the condition came true, to about a millisecond."""
    async with asyncio.timeout(10):
        while not condition():  # noqa: ASYNC110 (another process changes it)
            await asyncio.sleep(0.0005)
    return time.perf_counter()


async def lag(action: Awaitable[object], effect: Callable[[], object]) -> float:
    """Seconds from beginning an action to its effect on the HAT's registers."""
    began = time.perf_counter()
    _, seen = await asyncio.gather(action, wait_for(effect))
    return seen - began


async def drive(robot: LiveRobot) -> None:
    """Get the wheels turning, and wait for a random moment."""
    robot.send("simulate", x=80, y=100, heading=0)
    robot.start_driving()
    await asyncio.sleep(random.uniform(0, 0.1))


async def through_home_assistant(robot: LiveRobot, folder: Path) -> None:
    """Time actions called over Home Assistant's WebSocket API."""
    async with Household(folder) as home:
        home.broker = robot.broker
        await home.start_hass()
        await home.add_mqtt()
        client, words = home.hass.client, robot.registers.words
        pan, stop = f"number.spark_{robot.id}_pan", f"button.spark_{robot.id}_stop"
        await client.until_state(pan, "0")
        await asyncio.sleep(5)
        looks, stops = [], []
        for _ in range(100):
            words[PAN_REGISTER] = MARKER
            action = client.call("number.set_value", entity_id=pan, value=random.randint(-9, 9))
            looks.append(await lag(action, lambda: words[PAN_REGISTER] != MARKER))
            await asyncio.sleep(random.uniform(0.35, 0.45))
        summarise("action to first bus write", looks)
        for _ in range(300):
            await drive(robot)
            action = client.call("button.press", entity_id=stop)
            stops.append(await lag(action, lambda: not robot.is_powered()))
        summarise("stop action to motors at zero", stops)


async def through_the_watchdog(robot: LiveRobot) -> None:
    """Time the rescue of a hung agent and of a killed one."""
    for name, number, count in (("hang", signal.SIGSTOP, 20), ("kill", signal.SIGKILL, 10)):
        times = []
        for _ in range(count):
            await drive(robot)
            began = time.perf_counter()
            robot.process.send_signal(number)
            times.append(await wait_for(lambda: not robot.is_powered()) - began)
            if number == signal.SIGKILL:
                robot.process.wait()
                await wait_for(lambda: not robot.online)
                robot.start()
            else:
                robot.process.send_signal(signal.SIGCONT)
                await wait_for(lambda: not robot.state["driving"])
        summarise(f"{name} to motors at zero", times)


async def at_idle(robot: LiveRobot) -> None:
    """Measure the agent and its watchdog together, with the idle gaze at its liveliest."""
    robot.send("rest", quiet=False, now="12:00:00")
    robot.send("mood", mood="excited")
    await asyncio.sleep(30)
    agent = psutil.Process(robot.process.pid)
    processes = [agent, *agent.children()]
    before = sum(sum(each.cpu_times()[:2]) for each in processes)
    await asyncio.sleep(IDLE_SECONDS)
    used = sum(sum(each.cpu_times()[:2]) for each in processes) - before
    sizes = " + ".join(f"{each.memory_info().rss / 1e6:.1f}" for each in processes)
    print(f"idle: {100 * used / IDLE_SECONDS:.2f}% of a core, {sizes} MB resident")


async def main() -> None:
    """Print every figure."""
    with TemporaryDirectory() as scratch, live_robot(Path(scratch)) as robot:
        robot.start()
        await at_idle(robot)
        robot.ready_to_drive()
        await through_the_watchdog(robot)
        await through_home_assistant(robot, Path(scratch))


if __name__ == "__main__":
    asyncio.run(main())
