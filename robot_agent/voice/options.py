"""The voice's command-line flags. Importing this loads no audio library."""

import argparse
from dataclasses import replace
from typing import Any, Self

from robot_agent.pairing import parse_address
from robot_agent.settings import VoiceSettings, host_and_port

WAKE_MODEL = "spark-tiny.en"


class VoiceOptions(VoiceSettings):
    """Each comes from its flag, else from `voice` in the settings, else from its default."""

    @classmethod
    def choose(cls, args: argparse.Namespace, settings: dict[str, Any]) -> Self:
        """Combine the flags with the stored settings. Allowed addresses add up."""
        stored = cls.read(settings)
        flags = {
            name: flag for name in vars(stored) if (flag := getattr(args, name, None)) is not None
        }
        flags["allow"] = [*stored.allow, *flags.get("allow", ())]
        return replace(stored, **flags)


def _listen_address(text: str) -> str:
    try:
        host_and_port(text)
    except ValueError as err:
        raise argparse.ArgumentTypeError(f"{text!r} is not HOST:PORT") from err
    return text


def _not_empty(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError(f"{text!r} is empty")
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
        help="let this address connect, besides the paired and the saved ones",
    )
    add("--microphone", type=_not_empty, metavar="DEVICE", help="an ALSA device from `arecord -L`")
    add("--speaker", type=_not_empty, metavar="DEVICE", help="an ALSA device from `aplay -L`")
    add(
        "--wake",
        type=_not_empty,
        metavar="PHRASE",
        help="a typed phrase, a microWakeWord name such as okay_nabu, your own model's .json "
        f"file, or none (default: {VoiceOptions.wake})",
    )
    add(
        "--wake-chime",
        action=argparse.BooleanOptionalAction,
        help="chime when it starts to listen (default: no)",
    )
