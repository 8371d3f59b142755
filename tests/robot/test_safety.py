"""Each safety rule, with the agent as a process and a real broker."""

from contextlib import contextmanager
import os
from pathlib import Path
import signal
import subprocess
import sys
import time

import pytest

from robot_agent.agent import SIMULATED_REGISTERS
from tests.robot.live import live_robot, until
from tests.robot.rig import DAYTIME

CALM = {"x": 50, "y": 100, "heading": 0, "obstacle": 0, "bus_errors": 0, "sonar_broken": False}


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with live_robot(tmp_path_factory.mktemp("safety"), hat="v5") as robot:
        robot.start()
        yield robot


@pytest.fixture
def robot(shared):
    """One robot serves many tests, since starting it takes a second."""
    if shared.process.poll() is not None:
        shared.start()
    shared.ready_to_drive()
    shared.send("simulate", **CALM, volts=8.2, charging=False)
    until(lambda: shared.send("drive", speed=1, seconds=0.1) == "done")
    yield shared
    assert not shared.is_powered()


@pytest.fixture
def fresh(tmp_path):
    with live_robot(tmp_path) as robot:
        yield robot


@contextmanager
def frozen(process):
    process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        process.send_signal(signal.SIGCONT)


def watchdog_of(robot):
    pid = robot.process.pid
    return int(Path(f"/proc/{pid}/task/{pid}/children").read_text())


def test_a_new_robot_zeroes_its_motors_ignores_a_retained_drive_and_allows_nothing(fresh):
    fresh.registers.words[0x2C] = 3000
    retained = fresh.begin("drive", speed=30, retain=True)
    fresh.start()
    assert not fresh.is_powered()
    assert fresh.ending(retained) == "refused retained"
    assert fresh.send("drive", speed=30) == "refused wheels_not_allowed"
    assert fresh.send("photograph") == "refused camera_not_allowed"
    assert all(register < 0x23 for register, *_ in fresh.movements())


def test_a_drive_ends_by_itself(robot):
    assert robot.send("drive", speed=60, seconds=0.3) == "done"
    assert [0x2C, 2, 167] in robot.movements()  # 80 per cent


@pytest.mark.parametrize(
    ("command", "args", "code"),
    [
        ("stop", {}, "stopped"),
        ("allow_wheels", {"allowed": False}, "wheels_not_allowed"),
        ("simulate", {"press": "short"}, "stopped"),
        ("simulate", {"obstacle": 25}, "obstacle"),
        ("simulate", {"y": 180, "heading": 90}, "edge"),
        ("simulate", {"sonar_broken": True}, "sensors"),
        ("simulate", {"charging": True}, "charging"),
    ],
)
def test_trouble_stops_the_wheels(robot, command, args, code):
    drive = robot.start_driving()
    robot.send(command, **args)
    assert robot.ending(drive) == f"interrupted {code}"
    assert not robot.is_powered()
    if code != "stopped":
        assert robot.send("drive", speed=30) == f"refused {code}"


def test_a_dead_bus_stops_the_wheels(robot):
    drive = robot.start_driving()
    robot.send("simulate", bus_errors=1)
    assert robot.ending(drive) == "failed hardware"
    until(lambda: not robot.is_powered(), seconds=2)


def test_losing_home_assistant_stops_the_wheels(robot):
    drive = robot.start_driving()
    robot.client.publish("homeassistant/status", "offline")
    assert robot.ending(drive) == "interrupted link_lost"
    robot.client.publish("homeassistant/status", "online")


def test_home_assistant_still_counts_as_lost_after_the_broker_restarts(fresh):
    fresh.start()
    fresh.ready_to_drive()
    fresh.client.publish("homeassistant/status", "offline")
    assert fresh.send("drive", speed=1) == "refused link_lost"
    fresh.broker.stop()
    fresh.broker.start()
    until(lambda: fresh.messages.count(("availability", b"online")) > 1)
    assert fresh.send("drive", speed=1) == "refused link_lost"
    fresh.ready_to_drive()
    until(lambda: fresh.send("drive", speed=1, seconds=0.1) == "done")


def test_a_silent_broker_stops_the_wheels(robot):
    drive = robot.start_driving()
    with frozen(robot.broker.process):
        until(lambda: not robot.is_powered(), seconds=5)
    assert robot.ending(drive) == "interrupted link_lost"


@pytest.mark.parametrize(
    ("payload", "code"),
    [
        ('{"id": "x", "command": "drive", "args": {"speed": NaN}}', "bad_arguments"),
        ('{"id": "x", "command": "drive", "args": {"speed": 61}}', "bad_arguments"),
        ('{"id": "x", "command": "drive", "args": {"speed": 9, "seconds": 11}}', "bad_arguments"),
        ('{"id": "x", "command": "look", "args": {"pan": "30"}}', "bad_arguments"),
        ('{"id": "x", "command": "fly"}', "unknown_command"),
        ('{"id": "x", "command": "drive", "args": {"speed": 30', "malformed"),
        ('{"id": "x", "command": "drive", "args": {"speed": 30}}' + " " * 5000, "oversized"),
    ],
    ids=lambda value: value[22:70] or value,
)
def test_a_bad_command_moves_nothing_and_says_why(robot, payload, code):
    before, command_id = robot.movements(), f"bad{hash(payload)}"
    robot.publish(payload.replace('"x"', f'"{command_id}"'))
    assert robot.ending(command_id) == f"refused {code}"
    assert robot.movements() == before


def test_a_repeated_or_retained_command_moves_nothing_unless_it_is_stop(robot):
    assert robot.send("steer", angle=5, command_id="once") == "done"
    before = robot.movements()
    assert robot.send("drive", speed=30, command_id="once") == "refused repeated"
    assert robot.send("drive", speed=30, retain=True) == "refused retained"
    assert robot.movements() == before
    drive = robot.start_driving()
    assert robot.send("stop", command_id="once", retain=True) == "done"
    assert robot.ending(drive) == "interrupted stopped"
    robot.publish("", retain=True)


def test_a_hung_agent_is_stopped_from_outside_and_drops_what_waited_for_it(robot):
    drive = robot.start_driving()
    with frozen(robot.process):
        until(lambda: not robot.is_powered(), seconds=2)
        before = robot.movements()
        waited = robot.begin("drive", speed=30)
        time.sleep(3)
    assert robot.ending(drive) in {"interrupted watchdog", "interrupted link_lost"}
    assert robot.ending(waited) == "refused stale"
    assert robot.movements() == before


def test_a_motor_that_a_stalled_agent_powers_late_is_stopped_too(robot):
    drive = robot.start_driving()
    with frozen(robot.process):
        until(lambda: not robot.is_powered(), seconds=2)
        time.sleep(0.1)
        robot.registers.words[0x2F] = 424
        until(lambda: not robot.is_powered(), seconds=2)
    assert robot.ending(drive) in {"interrupted watchdog", "interrupted link_lost"}


def test_a_dead_watchdog_stops_the_wheels(robot):
    drive = robot.start_driving()
    os.kill(watchdog_of(robot), signal.SIGKILL)
    assert robot.ending(drive) == "interrupted watchdog"
    robot.process.terminate()
    robot.process.wait()


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM])
def test_the_motors_stop_however_the_agent_ends(robot, ending):
    robot.start_driving()
    os.killpg(robot.process.pid, ending)
    until(lambda: not robot.is_powered(), seconds=2)
    assert robot.process.wait() == (0 if ending == signal.SIGTERM else -ending)
    until(lambda: not robot.online)


def test_the_watchdog_run_alone_stops_the_motors_once(fresh):
    fresh.registers.words[0x2D] = 3000
    registers = f"--registers={fresh.folder / SIMULATED_REGISTERS}"
    command = [sys.executable, "-m", "robot_agent.watchdog", registers, "13", "12"]
    subprocess.run(command, stdin=subprocess.DEVNULL, check=True)
    assert not fresh.is_powered()


def test_a_long_press_begins_quiet_with_no_broker_and_it_outlasts_a_restart(fresh):
    fresh.start()
    fresh.send("rest", **DAYTIME)
    fresh.send("allow_wheels", allowed=True)
    fresh.start_driving()
    fresh.broker.stop()
    until(lambda: not fresh.is_powered(), seconds=1)
    fresh.broker.start()
    until(lambda: fresh.messages.count(("availability", b"online")) > 1)
    fresh.begin("simulate", press="long")
    fresh.send("mood", mood="excited")
    fresh.broker.stop()
    until(lambda: '"quiet": true' in (fresh.folder / "remembered.json").read_text())
    fresh.process.kill()
    fresh.process.wait()
    fresh.broker.start()
    fresh.start()
    assert fresh.send("rest", **DAYTIME) == "done"
    assert (fresh.state["quiet"], fresh.state["quiet_pressed"]) == (True, True)
    assert fresh.send("emote", emote="alert") == "done"


def test_a_low_battery_stops_the_wheels_and_warns(robot):
    drive = robot.start_driving()
    robot.send("simulate", volts=7.0)
    assert robot.ending(drive) == "interrupted battery_low"
    assert until(robot.events)[0] == "battery_low"
    assert robot.send("shut_down") == "done"
    assert robot.process.wait() == 0


def test_on_blocks_the_motors_never_turn(tmp_path):
    with live_robot(tmp_path, on_blocks=True) as robot:
        robot.start()
        robot.ready_to_drive()
        assert robot.send("drive", speed=30, steering=20, seconds=0.2) == "done"
        assert robot.state["steering"] == 20
        assert all(register < 0x23 for register, *_ in robot.movements())
