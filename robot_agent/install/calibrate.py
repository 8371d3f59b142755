"""`spark-robot calibrate`: servos, wheel direction and floor."""

import asyncio
from dataclasses import replace
from functools import partial
import re
from statistics import median
import time

from robot_agent.hardware.car import Car
from robot_agent.settings import Calibration, Settings, SettingsError

from .bench import Bench
from .pi import InstallError
from .system import robot_paused
from .terminal import ask, choose, confirm, heading, say

# What straight looks like, and the words for each way that the servo turns.
SERVOS = {
    "steering": ("the front wheels point straight ahead", "left", "right"),
    "pan": ("the head faces straight ahead", "left", "right"),
    "tilt": ("the head is level", "down", "up"),
}
FORWARDS, BACKWARDS, STILL = range(3)
WHEEL_ANSWERS = (
    "One wheel turned as if to drive forwards",
    "One wheel turned as if to reverse",
    "No wheel turned",
)
CLIFF_SHARE = 0.65
SAMPLES = 15


def calibrate(bench: Bench) -> int:
    """Each part is saved as it is finished."""
    with robot_paused(bench.pi), bench.pi.as_robot():
        settings = Settings.load(bench.pi.state_dir)
        with bench.car(settings) as car:
            for title, step in (("Servos", _servos), ("Wheels", _wheels), ("Floor", _floor)):
                heading(title)
                if step is _wheels and settings.on_blocks:
                    say("Left out, because on_blocks keeps the motors off.")
                elif confirm("Calibrate this now?", default=True):
                    calibration = step(bench, Car(car.hat, settings.calibration))
                    settings = replace(settings, calibration=calibration)
                    settings.save(bench.pi.state_dir)
                    say("Saved.")
    return 0


def _servos(bench: Bench, car: Car) -> Calibration:
    say("Left and right are the robot's own. A number moves that many degrees, as in `left 5`.")
    calibration = car.calibration
    for name, (straight, less, more) in SERVOS.items():
        while True:
            servo = getattr(Car(car.hat, calibration), name)
            servo.turn(0)
            question = f"Type {less} or {more} until {straight}, then ok"
            if not (degrees := ask(question, partial(_nudge, less, more), "ok")):
                break
            try:
                calibration = replace(calibration, **{name: servo.offset + servo.sign * degrees})
            except SettingsError:
                say("  That is too far. Unscrew the servo's arm and refit it nearer to straight.")
    return calibration


def _nudge(less: str, more: str, answer: str) -> float:
    """Degrees right or up; none when the servo is straight."""
    if answer.lower() == "ok":
        return 0
    typed = re.fullmatch(r"([a-z]+) *(\d+(?:[.,]\d)?)?", answer.lower())
    for word, sign in ((less, -1), (more, 1)):
        if typed and word.startswith(typed[1]):
            return sign * float((typed[2] or "1").replace(",", "."))
    raise ValueError(f"Please type {less}, {more} or ok.")


def _wheels(bench: Bench, car: Car) -> Calibration:
    """On v5 the motors may be in any two of four ports."""
    bench.put("air")
    before = car.calibration
    is_v5 = car.hat.version == "v5"
    found: dict[int, int] = {}
    for port in dict.fromkeys((*before.motor_ports, 1, 2, 3, 4) if is_v5 else (1, 2)):
        other = next(iter(found), port % 4 + 1)
        ports = (other, port) if found else (port, other)
        trial = Car(car.hat, replace(before, motor_ports=ports, motor_directions=(1, 1)))
        trial.motors.set_timers()
        say(f"Motor {port} is about to run.")
        asyncio.run(bench.spin(trial, len(found)))
        if (answer := choose("What happened?", WHEEL_ANSWERS, default=None)) != STILL:
            found[port] = 1 if answer == FORWARDS else -1
        if len(found) == 2:
            (left, left_way), (right, right_way) = found.items()
            return replace(
                before, motor_ports=(left, right), motor_directions=(left_way, right_way)
            )
    raise InstallError(
        "Both wheels must turn. Check the motors' plugs, and that the battery is charged and the "
        "HAT switched on: USB power alone cannot run them."
    )


def _floor(bench: Bench, car: Car) -> Calibration:
    bench.put("floor")
    floor = floor_levels(car)
    bench.put("air")
    air = floor_levels(car)
    left, middle, right = cliff = [float(round(CLIFF_SHARE * level)) for level in floor]
    say(f"The floor reads {floor}, and thin air {air}.")
    if any(nothing >= limit for nothing, limit in zip(air, cliff, strict=True)):
        raise InstallError(
            "The robot could not tell this floor from a drop, so nothing was changed. Try a "
            "paler floor, out of direct sunlight, and hold the robot higher."
        )
    return replace(car.calibration, cliff=(left, middle, right))


def floor_levels(car: Car) -> list[int]:
    """The median of each floor sensor, since single readings dip."""
    readings = []
    for _ in range(SAMPLES):
        if levels := car.read_floor():
            readings.append(levels)
        time.sleep(0.01)
    if len(readings) < SAMPLES / 2:
        raise InstallError("The floor sensors give nonsense. Check their cable, in A0, A1 and A2.")
    return [round(median(sensor)) for sensor in zip(*readings, strict=True)]
