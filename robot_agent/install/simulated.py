"""`--simulate`: a Pi that is only a folder, and a person who does as asked."""

from collections.abc import AsyncGenerator
from pathlib import Path
import shlex
import shutil

import soxr

from robot_agent.agent import SIMULATED_REGISTERS
from robot_agent.hardware.simulator.hat import SimulatedHat
from robot_agent.hardware.simulator.picture import draw
from robot_agent.hardware.simulator.room import Pose
from robot_agent.settings import Settings
from robot_agent.voice.audio import RATE, SPEAKER_RATE, Microphone, Output
from robot_agent.voice.options import VoiceOptions
from robot_agent.voice.simulated_room import SimulatedRoom

from .bench import Bench, Place
from .boot import CONFIG, I2C
from .pi import Pi
from .system import PACKAGES, PROGRAMS
from .voice_test import synthesise

FILES = {
    "/proc/device-tree/model": "Simulated Raspberry Pi\0",
    "/proc/meminfo": "MemTotal: 3884000 kB\n",
    "/proc/asound/cards": (
        " 0 [sndrpihifiberry]: RPi-simple - snd_rpi_hifiberry_dac\n"
        " 1 [Device         ]: USB-Audio - Simulated USB microphone\n"
    ),
    "/proc/asound/pcm": "00-00: DAC : DAC : playback 1\n01-00: USB Audio : USB Audio : capture 1\n",
    CONFIG: "dtparam=audio=on\n",
    I2C: "",
}
SYSTEM_PROGRAMS = ("apt-get", "id", "install", "ln", "systemctl", "udevadm", "useradd", "usermod")
LOG = "/programs.log"
POSES = {"floor": Pose(), "air": Pose(y=230)}


def stand_in(pi: Pi, program: str, script: str = "") -> None:
    """Put a program on the Pi that notes how it was called, and then only runs `script`."""
    note = f'echo "${{0##*/}} $*" >>{shlex.quote(str(pi.path(LOG)))}'
    pi.write(program, f"#!/bin/sh\n{note}\n{script}\n")
    pi.path(program).chmod(0o755)


def simulated_pi(state_dir: Path) -> Pi:
    """A Pi inside the state directory, as it was left last time."""
    pi = Pi(state_dir.resolve() / "pi", state_dir)
    if not pi.root.exists():
        state_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        for name, text in FILES.items():
            pi.write(name, text)
        for program in (*SYSTEM_PROGRAMS, *PACKAGES):
            stand_in(pi, f"/usr/bin/{program}")
    for program in ("python", "spark-speech"):
        stand_in(pi, f"{PROGRAMS}/{program}")
    espeak = shutil.which("espeak-ng") or "espeak-ng"
    stand_in(pi, "/usr/bin/espeak-ng", f'exec {shlex.quote(espeak)} "$@"')
    return pi


class SimulatedBench(Bench):
    """The simulator's car and room, and nothing beyond loopback."""

    usual_home_assistant = "127.0.0.1"
    world: SimulatedHat

    def __init__(self, pi: Pi) -> None:
        super().__init__(pi)
        self.registers = pi.state_dir / SIMULATED_REGISTERS
        self.world = SimulatedHat(self.hat(Settings()), path=self.registers)
        self.room = SimulatedRoom()

    def interfaces(self) -> list[str]:
        return ["127.0.0.1"]

    def put(self, place: Place) -> None:
        super().put(place)
        self.world.pose = POSES[place]

    def sound(self, options: VoiceOptions) -> tuple[Microphone, Output]:
        return self.room, self.room

    async def film(self) -> AsyncGenerator[bytes]:
        yield draw(self.world.room, self.world.pose, self.world.pan, self.world.tilt)

    async def let_person_say(self, words: str) -> None:
        await self.room.say(soxr.resample(synthesise(self.pi, words), SPEAKER_RATE, RATE))

    def let_person_press(self) -> None:
        self.world.pressed = True
