"""The robot's only clock. A Pi has no clock battery, so its date can jump at any moment."""

import asyncio


def now() -> float:
    """Seconds on the event loop's monotonic clock."""
    return asyncio.get_running_loop().time()
