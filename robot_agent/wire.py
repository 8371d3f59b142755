"""Reading Wyoming events from a peer that may send anything."""

import asyncio
from typing import cast

LARGEST_PART = 8_000_000  # four minutes of speech in one chunk
RATES = range(8_000, 96_001)
# The wyoming package checks nothing, so this is what nonsense makes it raise.
MALFORMED = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)


class _Bounded:
    def __init__(self, reader: asyncio.StreamReader) -> None:
        self._reader = reader
        self.readline = reader.readline

    async def readexactly(self, size: int) -> bytes:
        if size > LARGEST_PART:
            raise OverflowError(f"An event's data and payload are limited to {LARGEST_PART} bytes")
        return await self._reader.readexactly(size)


def bounded(reader: asyncio.StreamReader) -> asyncio.StreamReader:
    """A reader for the wyoming package, which would otherwise buffer whatever a header promises."""
    return cast("asyncio.StreamReader", _Bounded(reader))
