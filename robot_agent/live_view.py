"""The camera as an MJPEG stream behind a password, which Frigate and go2rtc can read."""

import asyncio
from base64 import b64encode
from contextlib import closing, suppress
from hmac import compare_digest
import re

from .camera import Camera
from .commands import CommandError, RefusedError
from .settings import LiveView

USER = "spark"
PATH = b"/live.mjpeg"
PATIENCE_SECONDS = 10


async def serve_live_view(camera: Camera, settings: LiveView, host: str | None) -> None:
    """Answer viewers until cancelled."""
    secret = b64encode(f"{USER}:{settings.password}".encode())

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        gone = OSError, EOFError, asyncio.LimitOverrunError
        with closing(writer), suppress(*gone):
            request = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), PATIENCE_SECONDS)
            offered = re.search(rb"(?im)^authorization: *basic +(\S+)", request)
            if not (offered and compare_digest(offered[1], secret)):
                writer.write(_head("401 Unauthorized", 'WWW-Authenticate: Basic realm="SPARK"'))
            elif request.split()[:2] != [b"GET", PATH]:
                writer.write(_head("404 Not Found"))
            else:
                await _stream(camera, writer)

    # Leaving an `async with` would wait for every viewer to hang up.
    with closing(await asyncio.start_server(answer, host, settings.port)):
        await asyncio.Future()


async def _stream(camera: Camera, writer: asyncio.StreamWriter) -> None:
    with camera.viewing():
        try:
            frame = await camera.frame()
        except CommandError as error:
            status = "403 Forbidden" if isinstance(error, RefusedError) else "503 Unavailable"
            writer.write(_head(status, "Content-Type: text/plain") + error.reason.encode())
            return
        writer.write(_head("200 OK", "Content-Type: multipart/x-mixed-replace; boundary=frame"))
        with suppress(CommandError):
            while True:
                part = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n"
                writer.write(part % (len(frame), frame))
                await asyncio.wait_for(writer.drain(), PATIENCE_SECONDS)
                frame = await camera.frame()


def _head(status: str, *headers: str) -> bytes:
    lines = (f"HTTP/1.1 {status}", "Connection: close", "Cache-Control: no-store", *headers)
    return "\r\n".join(lines).encode() + b"\r\n\r\n"
