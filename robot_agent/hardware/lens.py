"""The Pi's camera, through `rpicam-vid`."""

import asyncio
from collections.abc import AsyncGenerator

COMMAND = (
    *("rpicam-vid", "--nopreview", "--verbose", "0", "--timeout", "0", "--codec", "mjpeg"),
    *("--width", "1296", "--height", "972", "--framerate", "10", "--quality", "70"),
    *("--flush", "--output", "-"),
)
END_OF_IMAGE = b"\xff\xd9"
MAX_FRAME_BYTES = 4 << 20
DARK_FRAMES = 6  # while the exposure settles


async def film() -> AsyncGenerator[bytes]:
    """JPEG frames, with the camera on for just as long as they are wanted."""
    process = await asyncio.create_subprocess_exec(
        *COMMAND,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        limit=MAX_FRAME_BYTES,
    )
    assert process.stdout  # noqa: S101 (it is a pipe)
    try:
        for _ in range(DARK_FRAMES):
            await process.stdout.readuntil(END_OF_IMAGE)
        while True:
            yield await process.stdout.readuntil(END_OF_IMAGE)
    except (asyncio.IncompleteReadError, asyncio.LimitOverrunError):
        raise OSError("rpicam-vid gives no pictures; is the camera's ribbon in?") from None
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()
