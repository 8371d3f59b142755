"""The settings file, what the robot remembers, and the Pi's own readings."""

import asyncio
import os
import sys

import pytest

from robot_agent import cli
from robot_agent.commands import FailedError
from robot_agent.robot import Robot
from robot_agent.settings import Broker, Calibration, Settings, SettingsError
from robot_agent.system import Vitals, switch_power
from tests.robot.rig import running
from tests.robot.simulated_time import in_simulated_time


def test_settings_come_back_as_saved_and_only_their_owner_can_read_them(tmp_path):
    settings = Settings(
        id="zoe",
        broker=Broker("pi", 1883, "spark", "pässword"),
        calibration=Calibration(motor_directions=(1, -1)),
    )
    settings.save(tmp_path)
    assert Settings.load(tmp_path) == settings
    assert (tmp_path / "settings.json").stat().st_mode & 0o077 == 0
    assert "pässword" not in repr(settings)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_from_any_editor_is_read(tmp_path, encoding):
    (tmp_path / "settings.json").write_text('{\r\n"calibration": {"pan": 3}}', encoding)
    assert Settings.load(tmp_path).calibration.pan == 3


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('{"on_blocks": "false"}', "on_blocks must be true or false"),
        ('{"on_block": true}', "on_block is not a setting"),
        ('{"broker": {"port": "1883"}}', "broker.port must be a whole number"),
        ('{"broker": {"ca_file": "ca.pem"}}', "needs broker.tls"),
        ('{"calibration": {"pan": NaN}}', "calibration.pan must be a number"),
        ('{"calibration": {"motor_directions": [1, 0]}}', "1 or -1"),
        ('{"calibration": {"cliff": [1, 2]}}', "list of 3"),
        ('{"broker": {"host": "192.168.1..2"}}', "broker.host must be a host name"),
        ('{"broker": {"host": "pi:1883"}}', "broker.host must be a host name"),
        ('{"broker": {"discovery_prefix": "homeassistant/#"}}', "broker.discovery_prefix"),
        ('{"voice": {"wake_chime": "true"}}', "voice.wake_chime must be true or false"),
        ('{"voice": {"wake_word": "Hi"}}', "voice.wake_word is not a setting"),
        ('{"voice": {"wake": " "}}', "voice.wake must not be empty"),
        ('{"voice": {"allow": "127.0.0.1"}}', "voice.allow must be a list"),
        ('{"voice": {"allow": [1]}}', "voice.allow must be a list"),
        ('{"voice": {"allow": ["homeassistant.local"]}}', "voice.allow: .* not an IP address"),
        ('{"voice": {"listen": "10700"}}', "voice.listen must be HOST:PORT"),
        ('{"id": "a/#"}', "letters, digits"),
        ('{"version": 2}', "upgrade"),
        ('{"hat": "v4"\n"id": "a"}', "line 2"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, text, complaint):
    (tmp_path / "settings.json").write_text(text)
    with pytest.raises(SettingsError, match=complaint):
        Settings.load(tmp_path)


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--broker", "pi:port"], "HOST:PORT"),
        (["--broker", "192.168.1..2"], "host name"),
        (["--id", "a+b"], "letters"),
    ],
)
def test_a_bad_flag_is_explained(tmp_path, monkeypatch, capsys, flags, complaint):
    command = ["spark-robot", "run", "--simulate", "--no-voice", "--state-dir", str(tmp_path)]
    monkeypatch.setattr(sys, "argv", [*command, "--broker", "127.0.0.1:1", *flags])
    with pytest.raises(SystemExit) as ending:
        cli.main()
    assert complaint in f"{ending.value.code} {capsys.readouterr().err}"


@in_simulated_time
async def test_permissions_survive_a_restart_but_not_a_damaged_file(tmp_path):
    async with running(tmp_path, wheels=True):
        pass
    async with running(tmp_path) as rig:
        assert rig.state["wheels_allowed"]
    (tmp_path / "remembered.spare").write_text("")
    async with running(tmp_path, wheels=True):
        pass
    (tmp_path / "remembered.json").write_text('{"values": {"wheels_allowed": tr')
    async with running(tmp_path) as rig:
        assert rig.state["wheels_allowed"]
        assert "unreadable" in rig.state["last_error"]
    (tmp_path / "remembered.spare").write_text("[" * 100_000)
    (tmp_path / "remembered.json").write_text("")
    async with running(tmp_path) as rig:
        assert not rig.state["wheels_allowed"]
    (tmp_path / "remembered.json").write_text('{"values": {"wheels_allowed": "no", "sleep": 7}}')
    async with running(tmp_path) as rig:
        assert not rig.state["wheels_allowed"]


@in_simulated_time
async def test_a_failing_disk_is_reported_and_never_blocks_quiet_or_a_ban(tmp_path):
    async with running(tmp_path, wheels=True) as rig:
        (tmp_path / "remembered.new").mkdir()
        assert await rig.send("allow_wheels", allowed=False) == "failed storage"
        assert await rig.send("rest", quiet=True) == "done"
        assert rig.state["quiet"]
        assert not rig.state["wheels_allowed"]
        assert not rig.state["health"]["storage"]["ok"]


@in_simulated_time
async def test_the_vitals_are_read_from_the_kernel(tmp_path):
    for name, text in {
        "sys/class/thermal/thermal_zone0/temp": "61322\n",
        "proc/meminfo": "MemTotal: 4000 kB\nMemFree: 10 kB\nMemAvailable: 3000 kB\n",
        "sys/class/hwmon/hwmon1/name": "rpi_volt\n",
        "sys/class/hwmon/hwmon1/in0_lcrit_alarm": "1\n",
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    robot = Robot(Settings(id="pi"), tmp_path)
    await asyncio.wait([asyncio.create_task(Vitals(robot, tmp_path).run())], timeout=1)
    assert [robot.state[key] for key in ("cpu_temperature", "memory", "undervoltage")] == [
        61,
        25,
        True,
    ]


async def test_a_shutdown_that_systemd_refuses_is_not_called_done(tmp_path, monkeypatch):
    (tmp_path / "systemctl").write_text('#!/bin/sh\necho "denied: $2" >&2\nexit 1\n')
    (tmp_path / "systemctl").chmod(0o755)
    monkeypatch.setitem(os.environ, "PATH", str(tmp_path))
    with pytest.raises(FailedError, match="denied: poweroff"):
        await switch_power("poweroff")
