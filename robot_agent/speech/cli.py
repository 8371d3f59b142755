"""The `spark-speech` command, which is installed even without the `speech` extra."""

import argparse
from contextlib import suppress
from functools import partial
import logging
from pathlib import Path
import sys
from urllib.parse import urlsplit

from robot_agent.downloads import ModelError
from robot_agent.settings import is_host
from robot_agent.voice.options import allowed_address

DEFAULT_MODEL = "spark-base.en"
DEFAULT_PATIENCE = 1.2
DEFAULT_VOICE = "en_US-ljspeech-medium"


def main() -> None:
    """Run the server, or say plainly why it cannot run."""
    options = _parser().parse_args()
    options.voice = options.voice or [DEFAULT_VOICE]
    logging.basicConfig(format="%(levelname)s %(message)s")
    logging.getLogger("robot_agent").setLevel(logging.INFO)
    try:
        from .program import run  # noqa: PLC0415 (it needs the extra)

        run(options)
    except ModuleNotFoundError as err:
        sys.exit(
            f"spark-speech: {err}. Install the speech extra: on a robot with "
            '`sudo spark-robot setup`, or in a clone with `pip install ".[speech]"`.'
        )
    except (ModelError, OSError) as err:
        sys.exit(f"spark-speech: {err}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="spark-speech", description="Whisper and Piper for Home Assistant, over Wyoming."
    )
    add = parser.add_argument
    add(
        "--uri",
        type=_address,
        default="tcp://127.0.0.1:10300",
        help="the address for SPARK robots, where turns can end quickly (default: %(default)s)",
    )
    add("--patient-uri", type=_address, metavar="URI", help="an address for other satellites")
    add(
        "--model",
        default=DEFAULT_MODEL,
        metavar="NAME_OR_FOLDER",
        help="the Whisper model; names without .en know other languages (default: %(default)s)",
    )
    add(
        "--voice",
        action="append",
        metavar="NAME_OR_FILE",
        help=f"a Piper voice; repeat for more, the default first (default: {DEFAULT_VOICE})",
    )
    add(
        "--pace",
        type=partial(_number, 0.5, 2),
        default=0.9,
        help="how fast to speak, where 1 is the voice's own speed (default: %(default)s)",
    )
    add(
        "--patience",
        type=partial(_number, 0.5, 5),
        default=DEFAULT_PATIENCE,
        metavar="SECONDS",
        help="the silence that ends an ordinary sentence (default: %(default)s)",
    )
    add(
        "--allow",
        type=allowed_address,
        action="append",
        default=[],
        metavar="ADDRESS",
        help="let Home Assistant connect from this IP address; may be repeated",
    )
    add(
        "--state-dir",
        type=Path,
        default="/var/lib/spark-robot",
        metavar="DIR",
        help="also let in whoever the robot with this folder is paired with (default: %(default)s)",
    )
    add("--download-only", action="store_true", help="fetch the model and voices, then exit")
    return parser


def _address(uri: str) -> tuple[str, int]:
    with suppress(ValueError):
        parts = urlsplit(uri)
        if parts.scheme == "tcp" and parts.hostname and is_host(parts.hostname) and parts.port:
            return parts.hostname, parts.port
    raise argparse.ArgumentTypeError(f"{uri} is not like tcp://0.0.0.0:10300")


def _number(least: float, most: float, text: str) -> float:
    with suppress(ValueError):
        if least <= (number := float(text)) <= most:
            return number
    raise argparse.ArgumentTypeError(f"{text} is not a number from {least} to {most}, like 1.2")
