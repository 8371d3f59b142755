"""Who may connect over Wyoming, which has no authentication of its own."""

import asyncio
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address
import json
import logging
from pathlib import Path

from .store import write_json

_LOGGER = logging.getLogger(__name__)

FILE_NAME = "paired.json"
VERSION = 1


def parse_address(text: str) -> IPv4Address | IPv6Address:
    """An IP address in the one form that compares equal, however a socket or person wrote it."""
    address = ip_address(text.strip().partition("%")[0])
    return getattr(address, "ipv4_mapped", None) or address


class Pairing:
    """Lets in this machine, the addresses in `always` and the paired Home Assistant."""

    def __init__(self, path: Path, always: Iterable[str] = ()) -> None:
        self._path = path
        self._always = {parse_address(address) for address in always}

    @property
    def addresses(self) -> list[str]:
        """The paired addresses, read afresh because the robot and speech server share the file."""
        try:
            stored = json.loads(self._path.read_bytes())["addresses"]
            return [str(parse_address(address)) for address in stored]
        except FileNotFoundError:
            return []
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as err:
            _LOGGER.warning("Nobody is paired, because %s is unreadable: %s", self._path, err)
            return []

    def pair(self, addresses: Iterable[str]) -> bool:
        """Replace the paired addresses, and say whether they changed. Raises ValueError."""
        paired = sorted({str(parse_address(address)) for address in addresses})
        if paired == self.addresses:
            return False
        write_json(self._path, {"version": VERSION, "addresses": paired})
        return True

    def allows(self, writer: asyncio.StreamWriter) -> bool:
        """Whether the other end of this connection is welcome."""
        if not (peer := writer.get_extra_info("peername")):
            return False
        address = parse_address(peer[0])
        return address.is_loopback or address in self._always or str(address) in self.addresses
