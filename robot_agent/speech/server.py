"""Listen on an address for Home Assistant."""

import asyncio
from contextlib import suppress

from .connection import Connection, Service


async def serve(service: Service, host: str, port: int) -> None:
    """Answer on `host` and `port` until cancelled."""

    async def welcome(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        # Home Assistant hangs up as soon as it has what it wants.
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            await Connection(service, reader, writer).run()

    server = await asyncio.start_server(welcome, host, port)
    try:
        await asyncio.Future()
    finally:
        server.close()
