"""A Pi that is a folder, a real broker, and a person who types what the test says."""

import subprocess

import pytest

from robot_agent.install import network
from robot_agent.install.simulated import LOG, SimulatedBench, simulated_pi
from tests.robot.live import Mosquitto


@pytest.fixture(autouse=True)
def brief_waits(monkeypatch):
    monkeypatch.setattr(network, "SEARCH_SECONDS", 0)


@pytest.fixture
def pi(tmp_path):
    return simulated_pi(tmp_path / "state")


@pytest.fixture
def bench(pi):
    return SimulatedBench(pi)


@pytest.fixture
def calls(pi):
    """Each program that was run on the Pi, with its arguments."""
    return lambda: pi.read(LOG).splitlines()


@pytest.fixture
def person(monkeypatch):
    """Give each answer beside some words of the question that it must meet."""
    script = []

    def answer(question):
        if not script:
            raise EOFError
        expected, reply = script.pop(0)
        assert expected in question
        return reply() if callable(reply) else reply

    monkeypatch.setattr("builtins.input", answer)
    yield lambda *answers: script.extend(answers)
    assert script == []


@pytest.fixture
def start_broker(tmp_path):
    """A broker for the user `spark`, with further lines of configuration."""
    started = []

    def start(config=""):
        passwords = tmp_path / "passwords"
        subprocess.run(
            ["mosquitto_passwd", "-b", "-c", passwords, "spark", "open sésame"], check=True
        )
        started.append(Mosquitto(tmp_path, f"password_file {passwords}\n{config}"))
        return started[-1]

    yield start
    for broker in started:
        broker.stop()
