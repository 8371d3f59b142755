"""What the robot needs of Raspberry Pi OS: packages, a user and services."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import requires
from importlib.resources import files
from pathlib import Path
from string import Template
import sys

from .pi import CACHE_DIR, STATE_DIR, USER, Pi

ROBOT, SPEECH = "spark-robot.service", "spark-speech.service"
UNITS = "/etc/systemd/system"
SPEECH_FLAGS = "/etc/default/spark-speech"
PROGRAMS = Path(sys.executable).parent
PACKAGES = {
    "arecord": "alsa-utils",
    "espeak-ng": "espeak-ng",
    "pkaction": "polkitd",
    "rpicam-vid": "rpicam-apps-lite",
}
FILES = {
    "alsa.conf": "/etc/alsa/conf.d/60-spark-robot.conf",
    "polkit.rules": "/etc/polkit-1/rules.d/60-spark-robot.rules",
    "wifi.conf": "/etc/NetworkManager/conf.d/60-spark-robot.conf",
}
# On v5 they are those of all four ports, so that calibrating cannot make the unit wrong.
MOTOR_CHANNELS = {"v4": "13 12", "v5": "12 13 14 15 16 17 18 19"}


def prepare(pi: Pi) -> None:
    """Add whatever is missing of the packages, the user, its folders and the command."""
    if missing := [package for program, package in PACKAGES.items() if not pi.find(program)]:
        pi.run("apt-get", "update", show=True)
        pi.run("apt-get", "install", "--yes", "--no-install-recommends", *missing, show=True)
    if not pi.succeeds("id", USER):
        no_login = "--home-dir=/nonexistent", "--shell=/usr/sbin/nologin"
        pi.run("useradd", "--system", "--user-group", *no_login, USER)
    pi.run("usermod", "--append", "--groups=audio,gpio,i2c,video", USER)
    owner = f"--owner={USER}", f"--group={USER}"
    pi.run("install", "--directory", "--mode=700", *owner, STATE_DIR, CACHE_DIR)
    for name, place in FILES.items():
        pi.write(place, _shipped(name))
    pi.run("ln", "--symbolic", "--force", f"{PROGRAMS}/spark-robot", "/usr/local/bin/spark-robot")


def start_robot(pi: Pi, hat: str) -> None:
    """Run the robot now and at every boot."""
    _start(pi, ROBOT, motor_channels=MOTOR_CHANNELS[hat])


def start_speech(pi: Pi, allowed: list[str]) -> None:
    """Fetch the speech server's packages and models, and run it now and at every boot."""
    # The project is not on PyPI, so its extra is installed by what it requires, not by name.
    needs = [line.partition(";") for line in requires("spark-robot") or ()]
    packages = [package for package, _, marker in needs if "speech" in marker]
    pi.run(f"{PROGRAMS}/python", "-m", "pip", "install", *packages, show=True)
    with pi.as_robot():
        pi.run(f"{PROGRAMS}/spark-speech", "--download-only", show=True)
    if not pi.path(SPEECH_FLAGS).exists():  # from then on it is the owner's
        pi.write(SPEECH_FLAGS, _shipped("spark-speech.flags"))
    _start(
        pi,
        SPEECH,
        flags_file=SPEECH_FLAGS,
        allow=" ".join(f"--allow {address}" for address in allowed),
    )


def remove(pi: Pi, unit: str) -> None:
    """Stop a service for good."""
    if is_installed(pi, unit):
        pi.run("systemctl", "disable", "--now", unit)
        pi.path(f"{UNITS}/{unit}").unlink()
        pi.run("systemctl", "daemon-reload")


def is_installed(pi: Pi, unit: str) -> bool:
    """Whether setup has written this service."""
    return pi.path(f"{UNITS}/{unit}").exists()


def is_running(pi: Pi, unit: str) -> bool:
    """False too while it keeps failing and starting again."""
    return pi.succeeds("systemctl", "is-active", "--quiet", unit)


@contextmanager
def robot_paused(pi: Pi) -> Iterator[None]:
    """Only one program at a time can have the pins and the sound card."""
    if not is_installed(pi, ROBOT):
        yield
        return
    wanted = is_running(pi, ROBOT) or pi.succeeds("systemctl", "is-enabled", "--quiet", ROBOT)
    pi.run("systemctl", "stop", ROBOT)
    try:
        yield
    finally:
        if wanted:
            pi.run("systemctl", "start", ROBOT)


def _start(pi: Pi, unit: str, **blanks: str) -> None:
    text = Template(_shipped(unit)).substitute(
        blanks, programs=PROGRAMS, common=_shipped("common.service-part")
    )
    pi.write(f"{UNITS}/{unit}", text)
    pi.run("systemctl", "daemon-reload")
    pi.run("systemctl", "enable", unit)
    pi.run("systemctl", "restart", unit)


def _shipped(name: str) -> str:
    return (files(__package__) / "files" / name).read_text("utf-8")
