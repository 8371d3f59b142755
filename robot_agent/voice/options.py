"""The voice's command-line flags. Importing this loads no audio library."""

import argparse
from dataclasses import dataclass, field
import json
from typing import Any, Self
from urllib.parse import urlsplit

from robot_agent.pairing import parse_address
from robot_agent.settings import SettingsError

PORT = 10700
WAKE_MODEL = "spark-tiny.en"


@dataclass(frozen=True)
class VoiceOptions:
    """Each comes from its flag, else from `voice` in the robot's settings, else from here."""

    listen: str = f"0.0.0.0:{PORT}"
    advertise: bool = True
    allow: list[str] = field(default_factory=list)
    microphone: str = "default"
    speaker: str = "default"
    wake: str = "Hey Spark"
    wake_chime: bool = False

    @classmethod
    def choose(cls, args: argparse.Namespace, settings: dict[str, Any]) -> Self:
        """Combine the flags with the stored settings."""
        defaults = vars(cls())
        for name, value in settings.items():
            if name not in defaults:
                raise SettingsError(f"voice.{name} is not one of: {', '.join(defaults)}")
            if type(value) is not type(defaults[name]):
                raise SettingsError(f"voice.{name} must look like {json.dumps(defaults[name])}")
        flags = {name: getattr(args, name, None) for name in defaults}
        return cls(**settings | {name: flag for name, flag in flags.items() if flag is not None})


def host_and_port(address: str) -> tuple[str, int]:
    """Split HOST:PORT. The port may be left out."""
    parts = urlsplit(f"//{address.strip().removeprefix('tcp://')}")
    if not parts.hostname:
        raise ValueError(f"{address!r} is not HOST:PORT")
    return parts.hostname, PORT if parts.port is None else parts.port


def _listen_address(text: str) -> str:
    try:
        host_and_port(text)
    except ValueError as err:
        raise argparse.ArgumentTypeError(f"{text!r} is not HOST:PORT") from err
    return text


def allowed_address(text: str) -> str:
    """The value of `--allow`, which the speech server has too."""
    try:
        return str(parse_address(text))
    except ValueError as err:
        raise argparse.ArgumentTypeError(f"{text!r} is not an IP address") from err


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the flags to `spark-robot run`."""
    add = parser.add_argument_group("listening and speaking").add_argument
    add(
        "--listen",
        type=_listen_address,
        metavar="HOST:PORT",
        help=f"where Home Assistant connects (default: {VoiceOptions.listen})",
    )
    add(
        "--advertise",
        action=argparse.BooleanOptionalAction,
        help="announce the satellite by zeroconf (default: yes, unless it listens on loopback)",
    )
    add(
        "--allow",
        type=allowed_address,
        action="append",
        metavar="ADDRESS",
        help="let this address connect, besides the paired Home Assistant",
    )
    add("--microphone", metavar="DEVICE", help="an ALSA device from `arecord -L`")
    add("--speaker", metavar="DEVICE", help="an ALSA device from `aplay -L`")
    add(
        "--wake",
        metavar="PHRASE",
        help="a typed phrase, a microWakeWord name such as okay_nabu, your own model's .json "
        f"file, or none (default: {VoiceOptions.wake})",
    )
    add(
        "--wake-chime",
        action=argparse.BooleanOptionalAction,
        help="chime when it starts to listen (default: no)",
    )
