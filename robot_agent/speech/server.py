"""Listen on an address for the paired Home Assistant, and let it discover that address."""

import asyncio
from contextlib import suppress
from functools import lru_cache, partial
from ipaddress import ip_address
import logging
import socket

from robot_agent.pairing import Pairing
from robot_agent.voice.advert import advertise, reachable_addresses
from robot_agent.wire import MALFORMED, bounded

from .connection import Connection, Service

_LOGGER = logging.getLogger(__name__)

ADVERT_SECONDS = 5


async def serve(service: Service, pairing: Pairing, host: str, port: int) -> None:
    """Answer on `host` and `port` until cancelled."""
    server = await asyncio.start_server(partial(welcome, service, pairing), host, port)
    name = service.info.asr[0].name
    _LOGGER.info("%s is listening on %s, port %d", name, host, port)
    try:
        if not ip_address(bound := server.sockets[0].getsockname()[0]).is_loopback:
            await _keep_advertising(f"{name}-{socket.gethostname()}"[:63], bound, port, pairing)
        await asyncio.Future()
    finally:
        server.close()


async def welcome(
    service: Service, pairing: Pairing, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    """Serve one connection, if its address is allowed."""
    if not pairing.allows(writer):
        _report_refusal(writer.get_extra_info("peername", ("unknown",))[0])
        writer.close()
        return
    try:
        # Home Assistant hangs up as soon as it has what it wants.
        with suppress(ConnectionError, asyncio.IncompleteReadError, asyncio.CancelledError):
            await Connection(service, bounded(reader), writer).run()
    except MALFORMED as err:
        _LOGGER.warning("Closed a connection that sent a malformed event: %s", type(err).__name__)


@lru_cache(maxsize=64)
def _report_refusal(address: str) -> None:
    """Cached, so that each address is reported once."""
    _LOGGER.warning("Refused %s. If that is Home Assistant, add --allow %s", address, address)


async def _keep_advertising(name: str, bound: str, port: int, pairing: Pairing) -> None:
    """Start again with each new address or pairing: Home Assistant tries an advert only once."""

    def situation() -> tuple[list[str], list[str]]:
        return reachable_addresses(bound), pairing.addresses

    async def advertise_at(addresses: list[str]) -> None:
        try:
            await advertise(name.replace(".", "-"), addresses, port)
        except OSError as err:
            _LOGGER.warning("Cannot advertise; add the server to Wyoming by hand: %s", err)

    while True:
        advertised = situation()
        async with asyncio.TaskGroup() as group:
            advert = group.create_task(advertise_at(advertised[0]))
            while situation() == advertised:  # noqa: ASYNC110 - nothing signals these changes
                await asyncio.sleep(ADVERT_SECONDS)
            advert.cancel()
