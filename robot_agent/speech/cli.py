"""The `spark-speech` command."""

import argparse
import asyncio
from contextlib import suppress
from functools import partial
import logging
import os
from pathlib import Path
import signal
import sys
from urllib.parse import urlsplit

from robot_agent.downloads import ModelError
from robot_agent.pairing import FILE_NAME, Pairing
from robot_agent.voice.options import allowed_address
from robot_agent.whisper import Whisper, fetch_whisper

from .connection import Service
from .description import describe
from .recogniser import Recogniser
from .server import serve
from .voices import Voices, fetch_voice, installed_voices

DEFAULT_MODEL = "spark-base.en"
DEFAULT_PATIENCE = 1.2
DEFAULT_VOICE = "en_US-ljspeech-medium"


def main() -> None:
    """Fetch what is missing, then serve until stopped."""
    options = _parser().parse_args()
    logging.basicConfig(format="%(levelname)s %(message)s")
    logging.getLogger("robot_agent").setLevel(logging.INFO)
    try:
        model = fetch_whisper(options.model)
        chosen = [fetch_voice(voice) for voice in options.voice or [DEFAULT_VOICE]]
        if options.download_only:
            return
        whisper = Whisper(model, threads=min(4, len(os.sched_getaffinity(0))))
        recogniser = Recogniser(whisper, options.patience)
        voices = Voices(chosen + installed_voices(), options.pace)
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_serve(options, recogniser, voices))
    except (ModelError, OSError) as err:
        sys.exit(f"spark-speech: {err}")


async def _serve(options: argparse.Namespace, recogniser: Recogniser, voices: Voices) -> None:
    pairing = Pairing(options.state_dir / FILE_NAME, options.allow)

    def service(name: str, *, quick: bool) -> Service:
        info = describe(name, recogniser.languages, voices)
        return Service(info, recogniser, voices, quick)

    servers = [serve(service("spark-speech", quick=True), pairing, *options.uri)]
    if options.patient_uri:
        patient = service("spark-speech-patient", quick=False)
        servers.append(serve(patient, pairing, *options.patient_uri))
    serving = asyncio.gather(*servers)
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    await serving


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
        if parts.scheme == "tcp" and parts.hostname and parts.port:
            return parts.hostname, parts.port
    raise argparse.ArgumentTypeError(f"{uri} is not like tcp://0.0.0.0:10300")


def _number(least: float, most: float, text: str) -> float:
    with suppress(ValueError):
        if least <= (number := float(text)) <= most:
            return number
    raise argparse.ArgumentTypeError(f"{text} is not a number from {least} to {most}, like 1.2")
