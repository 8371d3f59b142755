"""Lets Home Assistant discover the satellite by zeroconf."""

import asyncio
from ipaddress import ip_address

import ifaddr
from zeroconf import NonUniqueNameException
from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

SERVICE = "_wyoming._tcp.local."


def reachable_addresses(bound: str) -> list[str]:
    """Where a server that is bound to this address can be reached."""
    if not ip_address(bound).is_unspecified:
        return [bound]
    addresses = [
        str(each.ip) for card in ifaddr.get_adapters() for each in card.ips if each.is_IPv4
    ]
    return sorted(each for each in addresses if not ip_address(each).is_loopback) or addresses


async def advertise(name: str, addresses: list[str], port: int) -> None:
    """Answer for this satellite until cancelled. Raises OSError."""
    service = AsyncServiceInfo(
        SERVICE, f"{name}.{SERVICE}", port, parsed_addresses=addresses, server=f"{name}.local."
    )
    async with AsyncZeroconf(interfaces=addresses) as zeroconf:
        try:
            await zeroconf.async_register_service(service)
        except NonUniqueNameException as err:
            raise OSError(f"Another satellite is already called {name}") from err
        await asyncio.Event().wait()
