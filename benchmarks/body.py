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

from stage.client import Client
from stage.household import Household
from stage.process import until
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


async def time_actions(
    robot: LiveRobot,
    name: str,
    look: Callable[[int], Awaitable[object]],
    stop: Callable[[], Awaitable[object]],
) -> None:
    """Time one pair of actions, called over Home Assistant's WebSocket API."""
    words, looks, stops = robot.registers.words, [], []
    await asyncio.sleep(5)
    for _ in range(100):
        words[PAN_REGISTER] = MARKER
        looks.append(await lag(look(random.randint(-9, 9)), lambda: words[PAN_REGISTER] != MARKER))
        await asyncio.sleep(random.uniform(0.35, 0.45))
    summarise(f"{name}: look to first bus write", looks)
    for _ in range(300):
        await drive(robot)
        stops.append(await lag(stop(), lambda: not robot.is_powered()))
    summarise(f"{name}: stop to motors at zero", stops)


async def through_entities(robot: LiveRobot, client: Client) -> None:
    """The robot's own entities, with no integration."""
    pan, stop = f"number.spark_{robot.id}_pan", f"button.spark_{robot.id}_stop"
    await client.until_state(pan, "0")
    await time_actions(
        robot,
        "entities",
        lambda angle: client.call("number.set_value", entity_id=pan, value=angle),
        lambda: client.call("button.press", entity_id=stop),
    )


async def through_spark(robot: LiveRobot, client: Client) -> None:
    """SPARK's actions, once the robot has been given to a child."""
    robot.send("configure", idle_gaze=False)  # its writes would pass for the look's
    (found,) = await until(lambda: client.send("config_entries/flow/progress"), "discovery")
    await client.rest(
        "POST", f"/api/config/config_entries/flow/{found['flow_id']}", {"name": "Ada"}
    )
    await time_actions(
        robot,
        "SPARK",
        lambda angle: client.call("spark.look", pan=angle, seconds=0.1),
        lambda: client.call("spark.stop"),
    )


async def through_home_assistant(robot: LiveRobot, folder: Path) -> None:
    """Outside sleep hours, in which SPARK would keep the robot still."""
    async with Household(folder) as home:
        home.broker = robot.broker
        await home.start_hass()
        await home.add_mqtt()
        await through_entities(robot, home.hass.client)
        await through_spark(robot, home.hass.client)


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
