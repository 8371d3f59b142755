"""Commands: what each accepts, and the ways in which one can end."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from datetime import time
from typing import Any, ClassVar

Handler = Callable[..., Awaitable[Mapping[str, Any] | None]]
REQUIRED: Any = object()


class CommandError(Exception):
    """A command did not finish. The reason is for people and the code for programs."""

    status: ClassVar[str]

    def __init__(self, reason: str, code: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.code = code or self.status


class RefusedError(CommandError):
    """The command was never begun."""

    status = "refused"


class StoppedError(CommandError):
    """The command was cut short."""

    status = "interrupted"


class FailedError(CommandError):
    """Something on the robot is broken."""

    status = "failed"


@dataclass
class Argument:
    """One argument of a command. Giving it a default makes it optional."""

    default: Any = field(default=REQUIRED, kw_only=True)

    def parse(self, value: Any) -> Any:
        """The value for the handler; a ValueError says what it must be instead."""
        raise NotImplementedError

    def describe(self) -> dict[str, Any]:
        """The argument as `hello` lists it."""
        limits = {key: value for key, value in vars(self).items() if key != "default"}
        described = {"type": type(self).__name__.lower(), **limits}
        if self.default is REQUIRED:
            return described | {"required": True}
        return described if self.default is None else described | {"default": self.default}


@dataclass
class Number(Argument):
    """A number within limits."""

    min: float
    max: float

    def parse(self, value: Any) -> float:
        # NaN fails every comparison, so it is refused here too.
        if isinstance(value, bool) or not (
            isinstance(value, int | float) and self.min <= value <= self.max
        ):
            raise ValueError(f"must be a number from {self.min:g} to {self.max:g}")
        return value


class Flag(Argument):
    """True or false."""

    def parse(self, value: Any) -> bool:
        if isinstance(value, bool):
            return value
        raise ValueError("must be true or false")


class Choice(Argument):
    """One of a few words."""

    def __init__(self, *options: str, default: Any = REQUIRED) -> None:
        super().__init__(default=default)
        self.options = options

    def parse(self, value: Any) -> Any:
        if value not in self.options:
            raise ValueError(f"must be one of {', '.join(self.options)}")
        return value


class Texts(Argument):
    """A list of strings."""

    def parse(self, value: Any) -> list[str]:
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            return value
        raise ValueError("must be a list of strings")


class Time(Argument):
    """A time of day, which the handler gets as seconds since midnight."""

    def parse(self, value: Any) -> int:
        try:
            moment = time.fromisoformat(value)
        except (TypeError, ValueError):
            raise ValueError("must be a time such as 19:30:00") from None
        return moment.hour * 3600 + moment.minute * 60 + moment.second


@dataclass
class Steps(Argument):
    """A list of objects that share one set of arguments."""

    max: int
    step: Mapping[str, Argument]

    def parse(self, value: Any) -> list[dict[str, Any]]:
        if not (isinstance(value, list) and 1 <= len(value) <= self.max):
            raise ValueError(f"must be a list of 1 to {self.max} steps")
        try:
            return [parse_arguments(self.step, step) for step in value]
        except ValueError as error:
            raise ValueError(f"has a bad step: {error}") from None

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"step": _describe(self.step)}


def parse_arguments(arguments: Mapping[str, Argument], given: Any) -> dict[str, Any]:
    """Check every given value and fill in the defaults."""
    if not isinstance(given, dict):
        raise ValueError("arguments must be an object")  # noqa: TRY004 (bad input, not a bug)
    if unknown := given.keys() - arguments.keys():
        raise ValueError(f"{min(unknown)[:40]!r} is not one of: {', '.join(arguments) or 'none'}")
    parsed = {}
    for name, argument in arguments.items():
        if name not in given and argument.default is REQUIRED:
            raise ValueError(f"{name} is missing")
        try:
            parsed[name] = argument.parse(given[name]) if name in given else argument.default
        except ValueError as error:
            raise ValueError(f"{name} {error}") from None
    return parsed


def _describe(arguments: Mapping[str, Argument]) -> dict[str, Any]:
    return {name: argument.describe() for name, argument in arguments.items()}


class Commands:
    """Every command that the robot's parts have registered."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[Handler, Mapping[str, Argument]]] = {}

    def add(self, name: str, handler: Handler, arguments: Mapping[str, Argument]) -> None:
        self._known[name] = handler, arguments

    def describe(self) -> dict[str, Any]:
        return {name: _describe(arguments) for name, (_, arguments) in self._known.items()}

    async def run(self, name: str, given: Any) -> Mapping[str, Any] | None:
        """Run a command to its end and give whatever it found out."""
        if name not in self._known:
            raise RefusedError(f"There is no command {name[:40]!r}", "unknown_command")
        handler, arguments = self._known[name]
        try:
            parsed = parse_arguments(arguments, given)
        except ValueError as error:
            raise RefusedError(f"Bad arguments: {error}", "bad_arguments") from None
        return await handler(**parsed)
