"""The Pi itself: how it is doing, and turning it off."""

import asyncio
from contextlib import suppress
import os
from pathlib import Path
import shutil

from .commands import FailedError
from .robot import Robot
from .steady import Steady

POLL_SECONDS = 30


class Vitals:
    """Temperature, load, memory, disk and power supply."""

    def __init__(self, robot: Robot, root: Path = Path("/")) -> None:
        self._robot = robot
        self._root = root
        self._gauges = (
            (Steady(robot, "cpu_temperature", step=2), self._temperature),
            (Steady(robot, "load", step=0.25), lambda: round(os.getloadavg()[0], 2)),
            (Steady(robot, "memory", step=2), self._memory),
            (Steady(robot, "disk", step=1), self._disk),
        )

    async def run(self) -> None:
        while True:
            for gauge, read in self._gauges:
                gauge.offer(read())
            self._robot.update(undervoltage=has_undervoltage(self._root))
            await asyncio.sleep(POLL_SECONDS)

    def _temperature(self) -> float | None:
        with suppress(OSError, ValueError):
            return round(
                int((self._root / "sys/class/thermal/thermal_zone0/temp").read_text()) / 1000
            )
        return None

    def _memory(self) -> float | None:
        with suppress(OSError):
            lines = (self._root / "proc/meminfo").read_text().splitlines()
            sizes = {line.split(":")[0]: int(line.split()[1]) for line in lines}
            return round(100 - 100 * sizes["MemAvailable"] / sizes["MemTotal"])
        return None

    def _disk(self) -> float:
        usage = shutil.disk_usage(self._root)
        return round(100 * usage.used / (usage.used + usage.free))


def has_undervoltage(root: Path) -> bool | None:
    """None where the computer cannot tell."""
    with suppress(OSError):
        for monitor in root.glob("sys/class/hwmon/*"):
            if (monitor / "name").read_text().strip() == "rpi_volt":
                return (monitor / "in0_lcrit_alarm").read_text().strip() == "1"
    return None


async def switch_power(action: str) -> None:
    """Have systemd `reboot` or `poweroff` the Pi."""
    try:
        process = await asyncio.create_subprocess_exec(
            "systemctl", "--no-ask-password", action, stderr=asyncio.subprocess.PIPE
        )
    except OSError as error:
        raise FailedError(f"Could not run systemctl: {error.strerror}", "power") from error
    _, complaint = await process.communicate()
    if process.returncode:
        raise FailedError(
            f"Could not {action}: {complaint.decode(errors='replace').strip()}", "power"
        )
