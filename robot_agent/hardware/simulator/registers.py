"""The simulated HAT's registers, which latch as the real ones do.

The watchdog imports this module, so it stays small.
"""

from collections.abc import Sequence
import errno
import mmap
import os
from pathlib import Path

from robot_agent.hardware.bus import ADDRESS, CHANNEL_REGISTER

SIZE = 256 * 2
FIRMWARE = (1, 1, 6)


class Registers:
    """A bus with a HAT on it. Kept in a file, its outputs outlive the process that set them."""

    def __init__(self, path: Path | None = None) -> None:
        self._memory: mmap.mmap | bytearray = bytearray(SIZE)
        if path:
            with path.open("a+b") as file:
                file.truncate(SIZE)
                self._memory = mmap.mmap(file.fileno(), SIZE)
        self.words = memoryview(self._memory).cast("H")
        self._reply: list[int] = []

    def duty(self, channel: int) -> float:
        """The share of the time for which an output is on."""
        period = self.words[self._timer_register(channel) + 4]
        return min(self.words[CHANNEL_REGISTER + channel] / period, 1) if period else 0

    def pulse(self, channel: int) -> float:
        """An output's pulse in microseconds, from the 72 MHz clock."""
        prescaler = self.words[self._timer_register(channel)]
        return self.words[CHANNEL_REGISTER + channel] * (prescaler + 1) / 72

    def clear(self) -> None:
        self._memory[:] = bytes(SIZE)

    def write_i2c_block_data(self, address: int, register: int, data: Sequence[int], /) -> None:
        self._begin(address)
        if register < CHANNEL_REGISTER:
            level = self._convert(0x17 - register)
            self._reply = [level & 0xFF, level >> 8]
        else:
            self._latch(register, data[0] << 8 | data[1])

    def read_i2c_block_data(self, address: int, register: int, length: int, /) -> list[int]:
        self._begin(address)
        return list(FIRMWARE[:length])

    def read_byte(self, address: int, /) -> int:
        self._begin(address)
        return self._reply.pop() if self._reply else 0

    def _begin(self, address: int) -> None:
        if address != ADDRESS:
            raise no_answer()

    def _convert(self, channel: int) -> int:
        return 0

    def _latch(self, register: int, value: int) -> None:
        self.words[register] = value

    @staticmethod
    def _timer_register(channel: int) -> int:
        return 0x40 + channel // 4 if channel < 16 else 0x50 + max(channel - 17, 0)


def no_answer() -> OSError:
    """What Linux raises when nothing acknowledges."""
    return OSError(errno.EREMOTEIO, os.strerror(errno.EREMOTEIO))
