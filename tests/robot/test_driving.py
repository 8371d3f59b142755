"""Driving in the simulated room."""

import asyncio
import math

import pytest

from robot_agent import clock
from robot_agent.hardware.simulator.room import Pose
from tests.robot import simulated_time, wanders
from tests.robot.rig import outcome, running
from tests.robot.simulated_time import in_simulated_time

IN_THE_AIR = {"x": 180, "y": 230, "heading": 0}


@pytest.mark.parametrize("hat", ["v4", "v5"])
@pytest.mark.parametrize(
    ("direction", "ahead", "right"),
    [("forward", 1, 0), ("backward", -1, 0), ("left", 1, -1), ("right", 1, 1)],
)
@in_simulated_time
async def test_each_direction_takes_the_robot_that_way(hat, direction, ahead, right):
    async with running(wheels=True, hat=hat) as rig:
        assert await rig.send("drive", direction=direction) == "done"
        moved = rig.world.pose.x - 80, rig.world.pose.y - 100
        assert [(each > 5) - (each < -5) for each in moved] == [ahead, right]
        assert not rig.world.wheel_power


@pytest.mark.parametrize("pattern", ["circle", "figure_of_eight"])
@in_simulated_time
async def test_a_pattern_ends_where_it_began(pattern):
    async with running(wheels=True) as rig:
        assert await rig.send("drive_pattern", pattern=pattern) == "done"
        assert rig.world.travelled > (90 if pattern == "circle" else 180)
        assert math.dist((80, 100), (rig.world.pose.x, rig.world.pose.y)) < 6


@in_simulated_time
async def test_reversing_is_short_because_nothing_looks_behind():
    async with running(wheels=True) as rig:
        rig.world.pose = Pose(200, 100)
        assert await rig.send("drive", speed=-60, seconds=10) == "interrupted blind"
        assert rig.world.travelled < 60


@in_simulated_time
async def test_the_robot_can_back_away_from_an_edge_but_not_go_on():
    async with running(wheels=True) as rig:
        rig.world.pose = Pose(100, 150, 90)
        assert await rig.send("drive", speed=60, seconds=5) == "interrupted edge"
        assert await rig.send("drive", speed=20) == "refused edge"
        assert await rig.send("drive", speed=-20) == "done"
        assert not rig.world.fell


@pytest.mark.parametrize("lifted_after", [0.5, 3, 5, 5.6, 6.2, 7])
@in_simulated_time
async def test_a_wander_ends_soon_after_the_robot_is_picked_up(lifted_after):
    async with running(wheels=True) as rig:
        rig.world.pose = Pose(100, 100, 90)
        wander = rig.start("wander", seconds=60)
        await asyncio.sleep(lifted_after)
        await rig.send("simulate", **IN_THE_AIR)
        lifted_at = clock.now()
        assert outcome(await wander) == "interrupted no_floor"
        assert clock.now() - lifted_at < 1.2
        assert not rig.world.wheel_power


@in_simulated_time
async def test_a_lifted_robot_reverses_once_for_a_moment_and_then_not_until_it_is_put_down():
    async with running(wheels=True) as rig:
        await rig.send("simulate", **IN_THE_AIR)
        assert await rig.send("drive", speed=-60, seconds=2) == "interrupted no_floor"
        assert clock.now() - rig.powered()[0][0] < 0.25
        assert await rig.send("drive", speed=-60, seconds=2) == "refused no_floor"
        await rig.send("simulate", y=100)
        assert await rig.send("drive", speed=-60) == "done"


@in_simulated_time
async def test_a_robot_that_has_backed_onto_the_floor_minds_edges_again():
    async with running(wheels=True) as rig:
        rig.world.pose = Pose(100, 150, 90)
        assert await rig.send("drive", speed=60, seconds=5) == "interrupted edge"
        drive = await rig.start_driving(speed=-20, seconds=2)
        await rig.send("simulate", **IN_THE_AIR)
        assert outcome(await drive) == "interrupted edge"


@pytest.mark.parametrize("rehearse", [False, True])
@pytest.mark.parametrize(
    "steps",
    [
        [{"speed": -60, "seconds": 2}] * 5,
        [{"speed": -9}, {"speed": 9}] * 3,
        [{"speed": 9, "seconds": 9.5}, {"speed": -9}],
        [{"emote": "alert", "pan": 0}],
    ],
)
@in_simulated_time
async def test_a_performance_beyond_the_limits_is_refused_before_anything_moves(steps, rehearse):
    async with running(wheels=True) as rig:
        ending = await rig.send("perform", steps=[{"pan": 30}, *steps], rehearse=rehearse)
        assert (ending, rig.world.writes) == ("refused bad_arguments", [])


@in_simulated_time
async def test_a_performance_may_use_all_of_one_drive_and_its_rehearsal_moves_nothing():
    async with running(wheels=True) as rig:
        steps = [{"speed": 9, "seconds": 8}, *[{"speed": -9, "seconds": 0.2}] * 10, {"seconds": 5}]
        assert await rig.send("perform", steps=steps, rehearse=True) == "done"
        assert rig.world.writes == []
        assert await rig.send("perform", steps=steps) == "done"


@in_simulated_time
async def test_a_step_with_steering_alone_turns_the_front_wheels():
    async with running() as rig:
        assert await rig.send("perform", steps=[{"steering": 25}]) == "done"
        assert (rig.state["steering"], rig.powered()) == (25, [])


@in_simulated_time
async def test_motor_noise_and_a_flaky_bus_do_not_end_a_drive():
    async with running(wheels=True) as rig:
        rig.world.bus_errors = 0.005
        for _ in range(20):
            rig.world.pose = Pose()
            assert await rig.send("drive", speed=30, seconds=8) == "done"


@in_simulated_time
async def test_a_dead_bus_mid_drive_resets_the_hat_and_leaves_the_watchdog_armed():
    async with running(wheels=True) as rig:
        drive = await rig.start_driving()
        rig.world.bus_errors = 1
        await asyncio.sleep(0.05)
        assert not rig.world.wheel_power
        assert (await drive)["status"] != "done"
        assert rig.guard.armed
        await asyncio.sleep(1)
        assert not rig.state["health"]["hat"]["ok"]
        rig.world.bus_errors = 0
        await asyncio.sleep(8)
        assert rig.state["health"]["hat"]["ok"]
        assert not rig.guard.armed
        assert await rig.send("drive", speed=30) == "done"


@in_simulated_time
async def test_a_drive_does_not_resume_after_a_stall():
    async with running(wheels=True) as rig:
        drive = await rig.start_driving()
        simulated_time.freeze(0.4)
        assert outcome(await drive) == "interrupted watchdog"


@in_simulated_time
async def test_nothing_drives_without_a_watchdog():
    async with running(wheels=True) as rig:
        rig.guard.alive = False
        assert await rig.send("wander") == "refused watchdog"
        assert not rig.powered()


@in_simulated_time
async def test_a_newer_drive_takes_over_and_a_look_does_not():
    async with running(wheels=True) as rig:
        first = await rig.start_driving()
        second = rig.start("drive", speed=-20, seconds=2)
        assert await rig.send("look", pan=20) == "done"
        assert rig.world.wheel_power < 0
        assert rig.state["driving"]
        assert [outcome(await first), outcome(await second)] == ["interrupted replaced", "done"]


@in_simulated_time
async def test_a_drive_that_is_refused_leaves_the_head_alone():
    async with running() as rig:
        look = rig.start("look", pan=60)
        assert await rig.send("perform", steps=[{"speed": 9}]) == "refused wheels_not_allowed"
        assert outcome(await look) == "done"


@in_simulated_time
async def test_without_wheels_a_scan_admits_that_it_read_only_ahead():
    async with running() as rig:
        await rig.send("simulate", obstacle=80)
        await asyncio.sleep(0.01)
        reading = {"bearing": 0, "distance": pytest.approx(80, abs=1)}
        result = await rig.start("scan")
        assert result["data"] == {"readings": [reading], "nearest": reading, "swept": False}
        assert not rig.powered()


@in_simulated_time
async def test_the_head_faces_the_nearest_thing_that_a_sweep_finds():
    async with running(wheels=True) as rig:
        rig.world.room.obstacles = [(150, 50, 8)]
        data = (await rig.start("face_nearest"))["data"]
        assert len(data["readings"]) == 7
        assert rig.world.pan == pytest.approx(-40, abs=21)
        assert math.dist((80, 100), (rig.world.pose.x, rig.world.pose.y)) < 4


@pytest.mark.parametrize("narrate", [True, False])
@in_simulated_time
async def test_a_wander_keeps_its_time_and_is_narrated_only_on_request(narrate):
    async with running(wheels=True) as rig:
        began = clock.now()
        assert await rig.send("wander", seconds=60, narrate=narrate) == "done"
        assert clock.now() - began == pytest.approx(60, abs=1)
        meets = [event["meets"] for event in rig.named("wandering")]
        assert (meets[:1], meets[-1:]) == ((["start"], ["end"]) if narrate else ([], []))


@pytest.mark.timeout(180)
def test_a_thousand_wanders_never_hit_a_wall_or_leave_the_table():
    results = simulated_time.run(wanders.wander(range(1000), seconds=15))
    assert [each for each in results if each.crashed or each.fell] == []
    # A robot that stayed put would pass that too.
    assert sum(each.travelled > 150 for each in results) > 850
    assert sum(each.hazards for each in results) > 1500
