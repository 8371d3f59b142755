"""A loopback cable that can be cut."""

import asyncio
from contextlib import suppress

from stage.process import HOST, free_port


class Relay:
    """While it is cut nothing passes and nothing is refused, as when Wi-Fi drops out."""

    def __init__(self, target: int, whole: asyncio.Event) -> None:
        self.port = free_port()
        self._target = target
        self._whole = whole

    async def start(self) -> asyncio.Server:
        return await asyncio.start_server(self._serve, HOST, self.port)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            await self._whole.wait()
            far_reader, far_writer = await asyncio.open_connection(HOST, self._target)
            await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))
        writer.close()

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while data := await reader.read(65536):
                await self._whole.wait()
                writer.write(data)
                await writer.drain()
        await self._whole.wait()
        writer.close()
