"""Passwords, TLS and the camera, with the agent as a process and a real broker."""

import asyncio
from base64 import b64decode
from dataclasses import replace
import json
import subprocess
import urllib.error
import urllib.request

import pytest

from robot_agent.home_status import RESTART_SECONDS, HomeStatus
from robot_agent.settings import LiveView
from tests.robot.live import free_port, live_robot, until
from tests.robot.simulated_time import in_simulated_time


@pytest.fixture(scope="module")
def robot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("secure")
    certificate, key, passwords = folder / "broker.pem", folder / "broker.key", folder / "passwords"
    request = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    )
    names = "-addext", "subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), *names, "-out", certificate, "-keyout", key], check=True)
    subprocess.run(["mosquitto_passwd", "-b", "-c", passwords, "spark", "sesame"], check=True)
    config = f"certfile {certificate}\nkeyfile {key}\npassword_file {passwords}"
    login = {"username": "spark", "password": "sesame", "tls": True, "ca_file": str(certificate)}
    with live_robot(folder, config, login, live_view=LiveView("peek", free_port())) as robot:
        robot.start()
        yield robot


def watch(robot, password="peek"):  # noqa: S107 (a test's own)
    address = f"http://127.0.0.1:{robot.settings.live_view.port}/live.mjpeg"
    login = urllib.request.HTTPBasicAuthHandler()
    login.add_password("SPARK", address, "spark", password)
    return urllib.request.build_opener(urllib.request.ProxyHandler({}), login).open(
        address, timeout=10
    )


def restart(robot):
    robot.messages.clear()
    assert robot.send("restart") == "done"
    until(lambda: ("availability", b"online") in robot.messages)


def size_of(*source, data=None):
    probe = "ffprobe -v error -of csv=p=0 -show_entries stream=codec_name,width,height"
    seen = subprocess.run([*probe.split(), *source], input=data, capture_output=True, check=True)
    assert not seen.stderr
    return seen.stdout.decode().strip()


def test_hello_gives_each_command_with_its_limits(robot):
    hello = json.loads(dict(robot.messages)["hello"])
    assert (hello["protocol"], hello["simulated"]) == (1, True)
    assert hello["commands"]["drive"]["speed"] == {"type": "number", "min": -60, "max": 60}


@pytest.mark.parametrize(
    ("change", "complaint"),
    [({"password": "wrong"}, "Not authorized"), ({"ca_file": ""}, "CERTIFICATE_VERIFY_FAILED")],
)
def test_a_wrong_password_or_an_unknown_certificate_is_explained(
    robot, tmp_path, change, complaint
):
    replace(
        robot.settings, broker=replace(robot.settings.broker, **change), live_view=LiveView()
    ).save(tmp_path)
    with robot.spawn(tmp_path, "other", stderr=subprocess.PIPE, text=True) as process:
        line = process.stderr.readline()
        process.kill()
    assert complaint in line


def test_a_photograph_is_in_its_result_and_nowhere_else(robot):
    robot.send("allow_camera", allowed=True)
    robot.messages.clear()
    jpeg = b64decode(robot.result(robot.begin("photograph"))["data"]["jpeg"])
    assert size_of("-", data=jpeg) == "mjpeg,640,480"
    assert {topic for topic, data in robot.messages if len(data) > 2000} == {"result"}
    robot.messages.clear()
    robot.client.subscribe(f"spark/{robot.id}/+")
    robot.send("stop")
    assert "hello" in dict(robot.messages)
    assert not any(b"jpeg" in data for _, data in robot.messages)


def test_forbidding_the_camera_clears_the_still_and_ends_the_live_view(robot):
    robot.send("allow_camera", allowed=True)
    assert robot.send("snapshot") == "done"
    assert dict(robot.messages)["camera"].startswith(b"\xff\xd8")
    with watch(robot) as stream:
        assert stream.readline() == b"--frame\r\n"
        until(lambda: robot.state["simulation"]["pose"]["led"])
        robot.send("allow_camera", allowed=False)
        stream.read()
    assert dict(robot.messages)["camera"] == b""
    until(lambda: not robot.state["filming"])
    with pytest.raises(urllib.error.HTTPError, match="403"):
        watch(robot)


def test_ffmpeg_reads_the_live_view_but_only_with_the_password(robot):
    robot.send("allow_camera", allowed=True)
    address = f"http://spark:peek@127.0.0.1:{robot.settings.live_view.port}/live.mjpeg"
    assert size_of("-analyzeduration", "1", "-probesize", "32", address) == "mjpeg,640,480"
    with pytest.raises(urllib.error.HTTPError, match="401"):
        watch(robot, "guess")


def test_a_restart_brings_the_robot_back(robot):
    restart(robot)
    assert ("availability", b"offline") in robot.messages


def test_forbidding_the_camera_clears_a_still_from_before_a_restart(robot):
    robot.send("allow_camera", allowed=True)
    robot.send("snapshot")
    restart(robot)
    robot.send("allow_camera", allowed=False)
    assert dict(robot.messages)["camera"] == b""


def test_a_forbidden_still_is_cleared_again_on_connecting(robot):
    robot.send("allow_camera", allowed=False)
    restart(robot)
    until(lambda: ("camera", b"") in robot.messages)


@in_simulated_time
async def test_a_missed_birth_message_holds_the_wheels_only_for_a_while():
    home = HomeStatus()
    home.announced(online=False)
    home.greeted()
    await asyncio.sleep(2 * RESTART_SECONDS)
    for _ in range(2):
        home.reconnected()
        assert not home.is_up
        await asyncio.sleep(0.6 * RESTART_SECONDS)
    assert home.is_up
