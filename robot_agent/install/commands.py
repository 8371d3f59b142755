"""The three subcommands. Importing this loads nothing that `spark-robot run` does not need."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
import logging
import os
from pathlib import Path
import signal
import sys

COMMANDS = {
    "setup": "connect this robot to Home Assistant and start it at every boot",
    "doctor": "try each part, and say how to mend what fails",
    "calibrate": "straighten the servos, set the wheels' direction and learn the floor",
}


def add_commands(add_parser: Callable[..., ArgumentParser]) -> None:
    """Add them to `spark-robot`."""
    for name, purpose in COMMANDS.items():
        parser = add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        parser.set_defaults(main=_main, command=name)
        parser.add_argument(
            "--simulate", action="store_true", help="practise on a simulated robot and Pi"
        )
        parser.add_argument(
            "--state-dir",
            type=Path,
            metavar="DIR",
            help="where the simulated robot and Pi are kept (default: ~/.local/state/spark-robot)",
        )
        if name == "doctor":
            parser.add_argument("--quick", action="store_true", help="ask no questions")


def _main(args: Namespace) -> int | str:
    # These load numpy and the audio libraries, which the robot's body does without.
    from . import bench, calibrate, doctor, pi, setup, simulated  # noqa: PLC0415

    logging.getLogger().setLevel(logging.WARNING)
    # A dropped SSH connection must still stop the motors and start the service again.
    for number in (signal.SIGHUP, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    # What is installed has to be readable by the robot's user.
    os.umask(0o022)
    try:
        workbench = (
            simulated.SimulatedBench(simulated.simulated_pi(args.state_dir))
            if args.simulate
            else bench.Bench(pi.this_pi(args.state_dir))
        )
        if args.command == "doctor":
            return doctor.doctor(workbench, quick=args.quick)
        return {"setup": setup.setup, "calibrate": calibrate.calibrate}[args.command](workbench)
    except pi.InstallError as error:
        return f"spark-robot: {error}"
    except OSError as error:
        return f"spark-robot: {error}. For advice, run: sudo spark-robot doctor"
    except (KeyboardInterrupt, EOFError):
        sys.stderr.write("\nStopped. The parts that were finished are saved.\n")
        return 130
