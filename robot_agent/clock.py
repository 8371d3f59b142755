"""The robot's only clock. A Pi has no clock battery, so its date can jump at any moment."""

import asyncio
import time


def now() -> float:
    """Seconds on the event loop's monotonic clock."""
    try:
        return asyncio.get_running_loop().time()
    except RuntimeError:  # calibrating, between prompts; a real loop reads this same clock
        return time.monotonic()
