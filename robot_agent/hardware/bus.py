"""The I2C bus to the Robot HAT's microcontroller.

The watchdog imports this module, so it stays small.
"""

from collections.abc import Sequence
import json
from pathlib import Path
from typing import Protocol

I2C_BUS = 1
ADDRESS = 0x14
CHANNEL_REGISTER = 0x20
RESET_PIN = 5


class Bus(Protocol):
    """The part of `smbus2.SMBus` that the HAT needs."""

    def write_i2c_block_data(self, address: int, register: int, data: Sequence[int], /) -> None: ...

    def read_i2c_block_data(self, address: int, register: int, length: int, /) -> list[int]: ...

    def read_byte(self, address: int, /) -> int: ...


def write_word(bus: Bus, register: int, value: int) -> None:
    """The HAT wants the high byte first, unlike an SMBus word."""
    bus.write_i2c_block_data(ADDRESS, register, (value >> 8, value & 0xFF))


class TracedBus:
    """Appends each transaction that succeeds to a file, as a line of JSON."""

    def __init__(self, bus: Bus, path: Path) -> None:
        self._bus = bus
        self._file = path.open("ab", buffering=0)

    def write_i2c_block_data(self, address: int, register: int, data: Sequence[int], /) -> None:
        self._bus.write_i2c_block_data(address, register, data)
        self._note(address=address, write=[register, *data])

    def read_i2c_block_data(self, address: int, register: int, length: int, /) -> list[int]:
        reply = self._bus.read_i2c_block_data(address, register, length)
        self._note(address=address, write=[register])
        self._note(address=address, read=length)
        return reply

    def read_byte(self, address: int, /) -> int:
        reply = self._bus.read_byte(address)
        self._note(address=address, read=1)
        return reply

    def _note(self, **transaction: object) -> None:
        self._file.write(json.dumps(transaction).encode() + b"\n")
