"""Reading the calibration that SunFounder's own software made."""

from dataclasses import replace
import json
from pathlib import Path
from typing import Any

from robot_agent.settings import Calibration

from .pi import Pi

SERVOS = {
    "picarx_dir_servo": "steering",
    "picarx_cam_pan_servo": "pan",
    "picarx_cam_tilt_servo": "tilt",
    # Their names until August 2023.
    "picarx_cam_servo1": "pan",
    "picarx_cam_servo2": "tilt",
}
LISTS = {"picarx_dir_motor": ("motor_directions", int, 2), "cliff_reference": ("cliff", float, 3)}


def find(pi: Pi) -> Path | None:
    """The file in today's place, or else in an older one."""
    older = ".config/picar-x/picar-x.conf"
    places = [
        pi.path("/opt/picar-x/picar-x.conf"),
        *sorted(pi.path("/home").glob(f"*/{older}")),
        pi.path(f"/root/{older}"),
    ]
    return next((place for place in places if place.is_file()), None)


def read(file: Path) -> Calibration:
    """Raises ValueError, naming the line that cannot be used."""
    lines = {}
    for number, line in enumerate(file.read_text("utf-8-sig").splitlines(), start=1):
        key, _, value = line.partition("#")[0].partition("=")
        # As for SunFounder, the last of a repeated key counts.
        lines[key.strip()] = number, value.strip()
    calibration = Calibration()
    for key, (number, value) in lines.items():
        try:
            calibration = replace(calibration, **_setting(key, value))
        except (ValueError, TypeError, OverflowError) as error:
            raise ValueError(f"line {number}, {key} = {value}: {error}") from None
    return calibration


def _setting(key: str, value: str) -> dict[str, Any]:
    if key in SERVOS:
        return {SERVOS[key]: float(value)}
    if key in LISTS:
        name, kind, count = LISTS[key]
        if len(items := json.loads(value)) != count:
            raise ValueError(f"it must be a list of {count} numbers")
        return {name: tuple(map(kind, items))}
    return {}
