"""Check the drivers against the bytes that SunFounder's own library puts on the bus."""

import argparse
import asyncio
from collections.abc import Sequence
import json
from pathlib import Path
import sys
from typing import Any

from robot_agent.hardware.car import Car
from robot_agent.hardware.hat import Hat
from robot_agent.hardware.pins import Pins
from robot_agent.settings import Calibration

# The vendor's start-up writes each timer several times, so only the outcome is compared.
START_UPS = {"init", "v5_motor_init"}


class Recorder(Pins):
    """A bus and pins that write everything down."""

    def __init__(self, reply: list[int]) -> None:
        self.transactions: list[dict[str, Any]] = []
        self.gpio: dict[str, list[int]] = {}
        self._reply = iter(reply)

    def write_i2c_block_data(self, address: int, register: int, data: Sequence[int]) -> None:
        self.transactions.append({"address": address, "write": [register, *data]})

    def read_i2c_block_data(self, address: int, register: int, length: int) -> list[int]:
        self.write_i2c_block_data(address, register, ())
        self.transactions.append({"address": address, "read": length})
        return [next(self._reply) for _ in range(length)]

    def read_byte(self, address: int) -> int:
        self.transactions.append({"address": address, "read": 1})
        return next(self._reply)

    def write(self, pin: int, *, high: bool) -> None:
        self.gpio.setdefault(str(pin), []).append(int(high))


def operate(car: Car, operation: str, args: dict[str, Any]) -> Any:
    """Do with our drivers what the vector did with the vendor's."""
    operations = {
        "reset_mcu": lambda: asyncio.run(car.hat.reset()),
        "init": lambda: asyncio.run(car.start()),
        "steer": lambda: car.steering.turn(args["angle"]),
        "pan": lambda: car.pan.turn(args["angle"]),
        "tilt": lambda: car.tilt.turn(args["angle"]),
        "forward": lambda: car.motors.drive(args["speed"], args["steering"]),
        "backward": lambda: car.motors.drive(-args["speed"], args["steering"]),
        "stop": car.motors.stop,
        "read_grayscale": car.hat.read_floor,
        "read_battery": lambda: round(car.hat.read_volts(), 4),
        "firmware_version": car.hat.read_firmware,
        "v5_motor_init": lambda: car.motors.set_timers() or car.motors.stop(),
        "v5_motor_speed": lambda: car.motors.power(0, args["speed"]),
    }
    return operations[operation]()


def registers(transactions: list[dict[str, Any]]) -> dict[int, list[int]]:
    """What each register holds at the end, leaving out those that hold their initial zero."""
    last = {each["write"][0]: each["write"][1:] for each in transactions}
    return {register: value for register, value in last.items() if any(value)}


def matches(vector: dict[str, Any]) -> bool:
    """Whether the bus, the pins and the result are the vendor's."""
    args = vector["args"]
    wire = Recorder(args.get("reply", []))
    tilt = args.get("calibration", {}).get("picarx_cam_tilt_servo", 0)
    car = Car(Hat(wire, wire, args.get("hat", "v4")), Calibration(tilt=tilt))
    result = operate(car, vector["operation"], args)
    view = registers if vector["operation"] in START_UPS else list
    ours = view(wire.transactions), wire.gpio, result
    return ours == (view(vector["transactions"]), vector["gpio"], vector.get("result"))


def main() -> None:
    """Print a verdict for each vector."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the folder that holds robot-hat-vectors.json")
    vectors = json.loads((parser.parse_args().folder / "robot-hat-vectors.json").read_bytes())
    verdicts = [matches(vector) for vector in vectors]
    for vector, same in zip(vectors, verdicts, strict=True):
        print("same     " if same else "DIFFERENT", vector["operation"], vector["args"])
    print(f"{sum(verdicts)} of {len(verdicts)}")
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
