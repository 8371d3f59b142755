"""Seeded wanders in cramped rooms, for the tests and the benchmark."""

import asyncio
from random import Random
from typing import NamedTuple

from robot_agent.hardware.simulator.room import HALF_WIDTH, WHEELBASE, Pose, Room
from tests.robot.rig import running


class Wander(NamedTuple):
    seed: int
    ending: str
    crashed: bool
    fell: bool
    overhung: bool
    travelled: float
    hazards: int


def furnish(random):
    """A small room whose table ends short of some walls, and a clear place to start."""
    width, depth = random.uniform(170, 300), random.uniform(170, 300)
    left, top, right, bottom = (random.choice((0, 40)) for _ in range(4))
    table = (left, top, width - right, depth - bottom)
    pose = Pose(
        random.uniform(table[0] + 25, table[2] - 25),
        random.uniform(table[1] + 25, table[3] - 25),
        random.uniform(0, 360),
    )
    return Room(width, depth, table, []), pose


async def _overhangs(world):
    """Finishes if a front wheel is ever past the edge."""
    while True:
        wheels = (world.pose.point(WHEELBASE, side * (HALF_WIDTH - 1)) for side in (-1, 1))
        if not all(map(world.room.has_floor, wheels)):
            return
        await asyncio.sleep(0.25)


async def wander(seeds, seconds):
    results = []
    async with running(wheels=True, only=()) as rig:
        world = rig.world
        for seed in seeds:
            random = Random(seed)
            await asyncio.sleep(1)
            world.advance()
            world.room, world.pose = furnish(random)
            world.crashed, world.fell, world.travelled, world.cells.volts = False, False, 0, 8.2
            world.top_speed = 33 * random.uniform(0.8, 1.2)  # no robot matches its calibration
            world.random.seed(seed)
            rig.body.random.seed(seed)
            rig.events.clear()
            world.writes.clear()
            watcher = asyncio.create_task(_overhangs(world))
            ending = await rig.send("wander", seconds=seconds, narrate=True)
            await asyncio.sleep(0.3)
            world.advance()
            hazards = sum(event["meets"] in {"obstacle", "edge"} for event in rig.events)
            results.append(
                Wander(
                    seed,
                    ending,
                    world.crashed,
                    world.fell,
                    watcher.done(),
                    world.travelled,
                    hazards,
                )
            )
            watcher.cancel()
    return results
