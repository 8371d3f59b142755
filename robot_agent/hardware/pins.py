"""The Pi's GPIO lines, through gpiod."""

from collections.abc import Sequence
from pathlib import Path
import time
from typing import Any, Protocol

import gpiod
from gpiod.line import Bias, Direction, Edge, Value

from .bus import RESET_PIN

# The header's chip number differs between models and kernels; its label does not.
HEADER_LABELS = {"pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835"}


class Pins(Protocol):
    """GPIO lines by BCM number. Each is claimed when first used."""

    def write(self, pin: int, *, high: bool) -> None: ...

    def read(self, pin: int, *, pull_up: bool) -> bool: ...

    def edges(self, pin: int) -> Sequence[tuple[bool, int]]:
        """The edges since the last call: whether each rose, and when, in nanoseconds."""

    def release(self, pin: int) -> None: ...


def pulse_reset(pins: Pins) -> None:
    """Restart the HAT's microcontroller, which turns every output off."""
    for high in (False, True):
        pins.write(RESET_PIN, high=high)
        time.sleep(0.01)
    # The watchdog needs this line while the agent hangs, so nobody keeps it.
    pins.release(RESET_PIN)


def find_header() -> str:
    """The device of the 40-pin header."""
    for path in sorted(Path("/dev").glob("gpiochip*")):
        with gpiod.Chip(str(path)) as chip:
            if chip.get_info().label in HEADER_LABELS:
                return str(path)
    raise FileNotFoundError("This computer has no Raspberry Pi GPIO header")


class HeaderPins:
    """The real lines."""

    def __init__(self, chip: str) -> None:
        self._chip = chip
        self._lines: dict[int, gpiod.LineRequest] = {}

    def write(self, pin: int, *, high: bool) -> None:
        value = Value.ACTIVE if high else Value.INACTIVE
        self._line(pin, direction=Direction.OUTPUT, output_value=value).set_value(pin, value)

    def read(self, pin: int, *, pull_up: bool) -> bool:
        bias = Bias.PULL_UP if pull_up else Bias.PULL_DOWN
        return self._line(pin, direction=Direction.INPUT, bias=bias).get_value(pin) == Value.ACTIVE

    def edges(self, pin: int) -> list[tuple[bool, int]]:
        line = self._line(
            pin, direction=Direction.INPUT, bias=Bias.PULL_DOWN, edge_detection=Edge.BOTH
        )
        events = line.read_edge_events() if line.wait_edge_events(0) else []
        return [(each.event_type == each.Type.RISING_EDGE, each.timestamp_ns) for each in events]

    def release(self, pin: int) -> None:
        self._lines.pop(pin).release()

    def _line(self, pin: int, **settings: Any) -> gpiod.LineRequest:
        if pin not in self._lines:
            self._lines[pin] = gpiod.request_lines(
                self._chip, config={pin: gpiod.LineSettings(**settings)}, consumer="spark-robot"
            )
        return self._lines[pin]
