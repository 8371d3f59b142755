"""The Robot HAT: PWM outputs and analogue inputs on I2C, and a few GPIO lines."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from .bus import ADDRESS, CHANNEL_REGISTER, Bus, write_word
from .pins import Pins, pulse_reset

V5_UUID = "9daeea78-0000-076e-0032-582369ac3e02"
ATTEMPTS = 3
BOOT_SECONDS = 0.2
FULL_SCALE = 4095

LED_PIN = 26
BUTTON_PIN = 25
CHARGE_PIN = 23  # v5 only: on v4 this line sets a motor's direction
AMPLIFIER_PIN = {"v4": 20, "v5": 12}  # on v5, line 20 is the microphone
FLOOR_INPUTS = (0, 1, 2)
BATTERY_INPUT = 4
VOLTS_PER_COUNT = 3.3 * 3 / FULL_SCALE

_T = TypeVar("_T")


def detect_version(device_tree: Path = Path("/proc/device-tree")) -> str:
    """Only v5 announces itself."""
    uuids = (path.read_text().rstrip("\0") for path in device_tree.glob("*hat*/uuid"))
    return "v5" if V5_UUID in uuids else "v4"


class Hat:
    """One HAT. A transaction that keeps failing raises OSError, and never reads as zero."""

    def __init__(self, bus: Bus, pins: Pins, version: str) -> None:
        self.pins = pins
        self.version = version
        self.fault: OSError | None = None
        self._bus = bus

    async def reset(self) -> None:
        """Restart the microcontroller. Its timers must be set again afterwards."""
        pulse_reset(self.pins)
        await asyncio.sleep(BOOT_SECONDS)
        self.fault = None

    def set_timer(self, timer: int, prescaler: int, period: int) -> None:
        register = 0x40 + timer if timer < 4 else 0x50 + timer - 4
        self._attempt(write_word, self._bus, register, prescaler)
        self._attempt(write_word, self._bus, register + 4, period)

    def set_channel(self, channel: int, ticks: int) -> None:
        self._attempt(write_word, self._bus, CHANNEL_REGISTER + channel, ticks)

    def read_input(self, channel: int) -> int:
        return self._attempt(self._convert, channel)

    def read_floor(self) -> list[int]:
        """How much light the floor returns: left, middle, right."""
        return [self.read_input(channel) for channel in FLOOR_INPUTS]

    def read_volts(self) -> float:
        return self.read_input(BATTERY_INPUT) * VOLTS_PER_COUNT

    def read_firmware(self) -> list[int]:
        return self._attempt(self._bus.read_i2c_block_data, ADDRESS, 0x05, 3)

    def is_charging(self) -> bool | None:
        """None on v4, which has no way to tell."""
        return self.pins.read(CHARGE_PIN, pull_up=False) if self.version == "v5" else None

    def is_pressed(self) -> bool:
        return not self.pins.read(BUTTON_PIN, pull_up=True)

    def set_led(self, on: bool) -> None:  # noqa: FBT001 (a switch)
        self.pins.write(LED_PIN, high=on)

    def set_amplifier(self, on: bool) -> None:  # noqa: FBT001 (a switch)
        self.pins.write(AMPLIFIER_PIN[self.version], high=on)

    def _convert(self, channel: int) -> int:
        write_word(self._bus, 0x17 - channel, 0)
        return self._bus.read_byte(ADDRESS) << 8 | self._bus.read_byte(ADDRESS)

    def _attempt(self, transact: Callable[..., _T], *arguments: object) -> _T:
        for _ in range(ATTEMPTS):
            try:
                return transact(*arguments)
            except OSError as error:
                failure = error
        self.fault = OSError(f"The Robot HAT does not answer; is it switched on? ({failure})")
        raise self.fault
