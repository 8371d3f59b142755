"""Decides whether a message is a command to obey, runs it once, and words its result."""

from collections import deque
import json
import logging
import re
from typing import Any, NamedTuple

from .commands import CommandError, Commands, FailedError, RefusedError

_LOGGER = logging.getLogger(__name__)

MAX_BYTES = 4096
MAX_ID_LENGTH = 64
EXPIRY_SECONDS = 3
REMEMBERED_IDS = 1024


class Message(NamedTuple):
    """A message on the command topic, and the longest that it can have been on its way."""

    payload: bytes
    retained: bool = False
    age: float = 0


class Inbox:
    """The one way in for commands from outside."""

    def __init__(self, commands: Commands) -> None:
        self._commands = commands
        self._seen: deque[str] = deque(maxlen=REMEMBERED_IDS)

    async def handle(self, message: Message) -> dict[str, Any]:
        """Act on a message, and give the result to publish."""
        command_id = None
        try:
            command_id, name, arguments = _read(message.payload)
            # Stopping is always safe, however the request arrived.
            if name != "stop":
                self._admit(command_id, name, message)
            data = await self._run(name, arguments)
        except CommandError as error:
            return {
                "id": command_id or _salvage_id(message.payload),
                "status": error.status,
                "reason": error.reason,
                "code": error.code,
            }
        result: dict[str, Any] = {"id": command_id, "status": "done", "reason": ""}
        return result | {"data": data} if data else result

    def _admit(self, command_id: str, name: str, message: Message) -> None:
        if message.retained:
            raise RefusedError("A retained command is ignored", "retained")
        if command_id in self._seen:
            raise RefusedError("This id was used before, and a command runs once", "repeated")
        self._seen.append(command_id)
        if message.age > EXPIRY_SECONDS and name != "rest":
            raise RefusedError(f"It is stale: a command expires in {EXPIRY_SECONDS} s", "stale")

    async def _run(self, name: str, arguments: Any) -> Any:
        try:
            return await self._commands.run(name, arguments)
        except CommandError:
            raise
        except OSError as error:
            raise FailedError(str(error), "hardware") from error
        except Exception as error:
            # The sender is waiting for a result, whatever went wrong.
            _LOGGER.exception("The command %s failed", name)
            raise FailedError(f"An unexpected {type(error).__name__}; see the log") from error


def _read(payload: bytes) -> tuple[str, str, Any]:
    if len(payload) > MAX_BYTES:
        raise RefusedError(f"It is too large: the limit is {MAX_BYTES} bytes", "oversized")
    try:
        message = json.loads(payload)
    except (ValueError, RecursionError):
        raise RefusedError("It is not valid JSON", "malformed") from None
    match message:
        case {"id": str(command_id), "command": str(name)} if 0 < len(command_id) <= MAX_ID_LENGTH:
            return command_id, name, message.get("args", {})
    raise RefusedError(
        f'It needs a "command" and an "id", a string of up to {MAX_ID_LENGTH} characters',
        "malformed",
    )


def _salvage_id(payload: bytes) -> str | None:
    """The id of a message that could not be read, so that its sender still gets an answer."""
    found = re.search(rb'"id"\s{0,8}:\s{0,8}"([^"\\]{1,%d})"' % MAX_ID_LENGTH, payload)
    return found[1].decode(errors="replace") if found else None
