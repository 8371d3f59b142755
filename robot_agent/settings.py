"""What the owner chose at set-up: `settings.json` in the state directory."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, is_dataclass, replace
import json
import math
from operator import methodcaller
from pathlib import Path
import re
import socket
from typing import Any, Self
from urllib.parse import urlsplit

from .pairing import parse_address
from .store import write_json

FILE = "settings.json"
VERSION = 1
SATELLITE_PORT = 10700
_KINDS = {bool: "true or false", str: "text in quotes", dict: "an object", int: "a whole number"}


class SettingsError(ValueError):
    """The settings cannot be used; the message says how to mend them."""


def _require(holds: object, message: str) -> None:
    if not holds:
        raise SettingsError(message)


def _accepts(parse: Callable[[str], object], text: str) -> bool:
    try:
        parse(text)
    except ValueError:
        return False
    return True


def is_host(text: str) -> bool:
    """Whether it could be a host name or an IP address. A bare number is a misplaced port."""
    is_name = bool(re.fullmatch(r"[\w.-]+", text)) and not text.isdigit()
    return _accepts(parse_address, text) or (
        is_name and _accepts(methodcaller("encode", "idna"), text)
    )


def host_and_port(address: str) -> tuple[str, int]:
    """Split the satellite's HOST:PORT. The port may be left out."""
    parts = urlsplit(f"//{address.strip().removeprefix('tcp://')}")
    if not (parts.hostname and is_host(parts.hostname)):
        raise ValueError(f"{address!r} is not HOST:PORT")
    return parts.hostname, SATELLITE_PORT if parts.port is None else parts.port


def _id_from_hostname() -> str:
    return re.sub(r"[^a-z0-9_-]", "-", socket.gethostname().lower())[:32]


@dataclass(frozen=True)
class Broker:
    """How to reach the MQTT broker."""

    host: str = "homeassistant.local"
    port: int = 1883
    username: str = ""
    password: str = field(default="", repr=False)
    tls: bool = False
    ca_file: str = ""
    discovery_prefix: str = "homeassistant"

    def __post_init__(self) -> None:
        _require(
            is_host(self.host), f"broker.host must be a host name or IP address, not {self.host!r}"
        )
        _require(0 < self.port < 65536, "broker.port must be from 1 to 65535")
        _require(self.tls or not self.ca_file, "broker.ca_file needs broker.tls to be true")
        _require(
            re.fullmatch(r"[^/#+]+(/[^/#+]+)*", self.discovery_prefix),
            "broker.discovery_prefix must be a topic, with no # or + and no / at either end",
        )


@dataclass(frozen=True)
class Calibration:
    """How this particular robot was put together, and the floor that it stands on."""

    pan: float = 0.0
    tilt: float = 0.0
    steering: float = 0.0
    motor_directions: tuple[int, int] = (1, 1)
    motor_ports: tuple[int, int] = (1, 2)  # Robot HAT v5 only
    cliff: tuple[float, float, float] = (500.0, 500.0, 500.0)
    top_speed: float = 33.0  # cm/s at full power

    def __post_init__(self) -> None:
        offsets = self.pan, self.tilt, self.steering
        _require(all(abs(each) <= 30 for each in offsets), "servo offsets must be within ±30")
        _require(set(self.motor_directions) <= {1, -1}, "motor_directions must each be 1 or -1")
        _require(
            len(set(self.motor_ports) & {1, 2, 3, 4}) == 2,
            "motor_ports must be two different ports from 1 to 4",
        )
        _require(all(0 < each < 4095 for each in self.cliff), "cliff must each be from 1 to 4094")
        _require(15 <= self.top_speed <= 100, "top_speed must be from 15 to 100 cm/s")


@dataclass(frozen=True)
class LiveView:
    """The camera's stream, which is served only when it has a password."""

    password: str = field(default="", repr=False)
    port: int = 8480

    def __post_init__(self) -> None:
        _require(0 < self.port < 65536, "live_view.port must be from 1 to 65535")


@dataclass(frozen=True)
class VoiceSettings:
    """What `voice` may hold. It is kept as written, so that defaults stay out of the file."""

    listen: str = f"0.0.0.0:{SATELLITE_PORT}"
    advertise: bool = True
    allow: list[str] = field(default_factory=list)
    microphone: str = "default"
    speaker: str = "default"
    wake: str = "Hey Spark"
    wake_chime: bool = False

    def __post_init__(self) -> None:
        _require(_accepts(host_and_port, self.listen), "voice.listen must be HOST:PORT")
        for address in self.allow:
            _require(
                _accepts(parse_address, address), f"voice.allow: {address!r} is not an IP address"
            )
        for name in ("microphone", "speaker", "wake"):
            _require(getattr(self, name).strip(), f"voice.{name} must not be empty")

    @classmethod
    def read(cls, given: dict[str, Any]) -> Self:
        settings: Self = _overlay(cls(), given, "voice")
        return settings


@dataclass(frozen=True)
class Settings:
    """Everything in the file. Whatever it leaves out has its default."""

    version: int = VERSION
    id: str = field(default_factory=_id_from_hostname)
    hat: str = "auto"
    on_blocks: bool = False
    broker: Broker = Broker()
    calibration: Calibration = Calibration()
    live_view: LiveView = LiveView()
    voice: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        _require(self.version == VERSION, "version is from a newer spark-robot: please upgrade")
        _require(
            re.fullmatch(r"[A-Za-z0-9_-]{1,32}", self.id),
            "id must be 1 to 32 letters, digits, hyphens or underscores",
        )
        _require(self.hat in {"auto", "v4", "v5"}, 'hat must be "auto", "v4" or "v5"')
        VoiceSettings.read(self.voice)

    @classmethod
    def load(cls, state_dir: Path) -> Self:
        path = state_dir / FILE
        try:
            settings: Self = _overlay(cls(), json.loads(path.read_bytes()), "")
        except FileNotFoundError:
            return cls()
        except (OSError, ValueError) as error:
            raise SettingsError(f"{path}: {error}") from None
        return settings

    def save(self, state_dir: Path) -> None:
        write_json(state_dir / FILE, asdict(self))


def _overlay(default: Any, given: Any, name: str) -> Any:
    """The given JSON value in the default's own type."""
    if is_dataclass(default) and not isinstance(default, type):
        _require(isinstance(given, dict), f"{name or 'the file'} must be an object")
        known, changes = vars(default), {}
        for key, value in given.items():
            path = f"{name}.{key}".lstrip(".")
            _require(key in known, f"{path} is not a setting; there are {', '.join(known)}")
            changes[key] = _overlay(known[key], value, path)
        return replace(default, **changes)
    if isinstance(default, tuple):
        fits = isinstance(given, list) and len(given) == len(default)
        _require(fits, f"{name} must be a list of {len(default)} numbers")
        return tuple(_overlay(default[0], item, name) for item in given)
    if isinstance(default, list):
        fits = isinstance(given, list) and all(isinstance(item, str) for item in given)
        _require(fits, f'{name} must be a list of texts in quotes, like ["192.168.1.2"]')
        return given
    if isinstance(default, float):
        _require(type(given) in {int, float} and math.isfinite(given), f"{name} must be a number")
        return float(given)
    _require(type(given) is type(default), f"{name} must be {_KINDS[type(default)]}")
    return given
