"""A process of its own that stops the motors if the agent dies or hangs.

The HAT keeps its outputs as they were last set. While it drives, the agent keeps writing to
this program's standard input; silence, or the end of the input, stops the motors. Run with
no input, as after a service has ended, it stops them once.
"""

import argparse
from contextlib import suppress
import os
from pathlib import Path
import select
import signal
import sys

from .hardware.bus import CHANNEL_REGISTER, I2C_BUS, Bus, TracedBus, write_word

PATIENCE_SECONDS = 0.3
DRIVING, STOPPED, READY = b"1", b"0", b"ready\n"
ATTEMPTS = 4


def stop_motors(bus: Bus, channels: list[int]) -> bool:
    """Zero each channel twice, and say whether the HAT took it."""
    running = set(channels)
    for attempt in range(ATTEMPTS):
        for channel in channels:
            with suppress(OSError):
                write_word(bus, CHANNEL_REGISTER + channel, 0)
                running.discard(channel)
        if attempt and not running:
            return True
    return False


def _reset_hat() -> None:
    # Imported late, to keep an idle watchdog small.
    from .hardware.pins import HeaderPins, find_header, pulse_reset  # noqa: PLC0415

    pulse_reset(HeaderPins(find_header()))


def _open_bus(registers: Path | None) -> Bus:
    if registers:
        from .hardware.simulator.registers import Registers  # noqa: PLC0415 (only one is needed)

        return Registers(registers)
    from smbus2 import SMBus  # noqa: PLC0415

    return SMBus(I2C_BUS)


def main() -> None:
    """Watch until the input ends."""
    parser = argparse.ArgumentParser(description="Stop the motors when the input falls silent.")
    parser.add_argument("channels", type=int, nargs="+", help="the motors' PWM channels")
    parser.add_argument("--registers", type=Path, help="a simulated HAT's file")
    parser.add_argument("--trace", type=Path)
    args = parser.parse_args()
    # Whatever ends the agent may be aimed at this process too, which has to be the last to go.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    bus = _open_bus(args.registers)
    if args.trace:
        bus = TracedBus(bus, args.trace)
    with suppress(BrokenPipeError):
        os.write(sys.stdout.fileno(), READY)
    heard = STOPPED
    while heard:
        patience = PATIENCE_SECONDS if heard.endswith(DRIVING) else None
        spoke = select.select([sys.stdin], [], [], patience)[0]
        # A stalled agent may yet finish powering a motor, so silence does not end the watch.
        heard = os.read(sys.stdin.fileno(), 4096) if spoke else heard
        if not (spoke and heard) and not stop_motors(bus, args.channels):
            _reset_hat()
            heard = heard and STOPPED


if __name__ == "__main__":
    main()
