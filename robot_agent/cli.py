"""The `spark-robot` command."""

import argparse
import asyncio
from dataclasses import replace
import logging
import os
from pathlib import Path
import sys
from urllib.parse import urlsplit

from .agent import Agent
from .install.commands import add_commands
from .settings import Settings, SettingsError
from .voice.options import add_arguments as add_voice_arguments

SERVICE_STATE_DIR = Path("/var/lib/spark-robot")


def main() -> None:
    """Run the subcommand on the command line."""
    args = _parser().parse_args()
    if args.state_dir is None:
        own = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state") / "spark-robot"
        args.state_dir = own if args.simulate else SERVICE_STATE_DIR
    logging.basicConfig(level=logging.INFO, format="%(levelname)s %(name)s: %(message)s")
    try:
        sys.exit(args.main(args))
    except SettingsError as error:
        sys.exit(f"spark-robot: {error}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="spark-robot", description="SPARK's body, on a PiCar-X.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    run = commands.add_parser("run", help="run the robot")
    run.set_defaults(main=_run)
    run.add_argument("--simulate", action="store_true", help="use a simulated robot in a room")
    run.add_argument("--broker", type=_address, metavar="HOST:PORT", help="the MQTT broker")
    run.add_argument("--id", help="the robot's name in MQTT topics (default: the host name)")
    run.add_argument(
        "--state-dir",
        type=Path,
        metavar="DIR",
        help=f"where settings.json is (default: {SERVICE_STATE_DIR}, "
        "or ~/.local/state/spark-robot when simulating)",
    )
    run.add_argument("--trace", type=Path, metavar="FILE", help="append each bus transaction")
    run.add_argument("--no-voice", action="store_true", help="run without microphone or speaker")
    add_voice_arguments(run)
    add_commands(commands.add_parser)
    return parser


def _address(text: str) -> tuple[str, int | None]:
    try:
        address = urlsplit(f"//{text.strip()}")
        if address.hostname and not address.path and not address.username:
            return address.hostname, address.port
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("must be HOST or HOST:PORT, such as 192.168.1.2:1883")


def _settings(args: argparse.Namespace) -> Settings:
    """The settings file, with the command line on top."""
    settings = Settings.load(args.state_dir)
    if args.broker:
        host, port = args.broker
        broker = replace(settings.broker, host=host, port=port or settings.broker.port)
        settings = replace(settings, broker=broker)
    return settings if args.id is None else replace(settings, id=args.id)


def _run(args: argparse.Namespace) -> None:
    async def live() -> str:
        try:
            args.state_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            agent = Agent(_settings(args), args)
        except OSError as error:
            hint = "" if args.simulate else " Run `spark-robot doctor`, or try --simulate."
            sys.exit(f"spark-robot: {error}.{hint}")
        return await agent.run()

    while asyncio.run(live()) == "reboot":
        pass
