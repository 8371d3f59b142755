"""What SPARK needs of any body."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol


@dataclass(frozen=True, slots=True)
class Result:
    """What really happened to a command. The statuses and codes are those of docs/mqtt.md."""

    status: str
    reason: str = ""
    code: str = ""
    data: Mapping[str, Any] = field(default_factory=dict)

    @property
    def done(self) -> bool:
        return self.status == "done"


UNREACHABLE = Result("failed", code="unreachable")
UNSUPPORTED = Result("refused", code="unsupported")


class Link(Protocol):
    """The bare connection to a body. Anything that sounds or moves goes through Body."""

    @property
    def online(self) -> bool: ...

    @property
    def commands(self) -> Collection[str]: ...

    def tell(self, command: str, /, **args: Any) -> None:
        """Send a command whose result does not matter."""

    async def async_command(self, command: str, args: Mapping[str, Any]) -> Result:
        """Send a command and wait until it has ended."""
