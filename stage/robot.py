"""The simulated robot."""

import json
from pathlib import Path

from robot_agent.voice.room import SOCKET_NAME, Room

from .client import Json
from .process import HOST, Process, program


class Robot(Process):
    """`spark-robot run --simulate`, with its satellite on `port`."""

    name = "spark-robot"

    def __init__(self, folder: Path, broker_port: int, *options: str) -> None:
        super().__init__(folder)
        self.id = folder.name
        self._trace = folder / "trace.jsonl"
        self._options = (f"--broker={HOST}:{broker_port}", *options)

    def command(self) -> list[str]:
        return [
            program(self.name),
            "run",
            "--simulate",
            f"--id={self.id}",
            f"--state-dir={self.folder}",
            f"--trace={self._trace}",
            f"--listen={HOST}:{self.port}",
            "--no-advertise",
            *self._options,
        ]

    async def is_ready(self) -> bool:
        return (self.folder / SOCKET_NAME).exists() and await super().is_ready()

    def room(self) -> Room:
        """Enter with `async with`, to speak to the robot and hear it in real time."""
        return Room(self.folder)

    def bus(self) -> list[Json]:
        """Every transaction with the Robot HAT so far."""
        whole_lines = self._trace.read_text().split("\n")[:-1]
        return [json.loads(line) for line in whole_lines]
