"""Finding Home Assistant and the broker, and trying the broker's login."""

from dataclasses import dataclass
import time

from zeroconf import IPVersion, ServiceBrowser, Zeroconf

HOME_ASSISTANT = "_home-assistant._tcp.local."
MQTT = "_mqtt._tcp.local."
SEARCH_SECONDS = 2


@dataclass(frozen=True)
class Found:
    """A server that advertises itself."""

    name: str
    address: str
    port: int


def search(interfaces: list[str]) -> dict[str, list[Found]]:
    """The servers of each kind that answer on these of our addresses."""
    names: set[tuple[str, str]] = set()
    found: dict[str, list[Found]] = {HOME_ASSISTANT: [], MQTT: []}

    def note(service_type: str, name: str, **_: object) -> None:
        names.add((service_type, name))

    with Zeroconf(interfaces=interfaces) as zeroconf:
        with ServiceBrowser(zeroconf, list(found), handlers=[note]):
            time.sleep(SEARCH_SECONDS)
        for kind, name in sorted(names):
            info = zeroconf.get_service_info(kind, name)
            if info and info.port and (addresses := info.parsed_addresses(IPVersion.V4Only)):
                found[kind].append(Found(info.get_name(), addresses[0], info.port))
    return found
