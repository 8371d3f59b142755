"""Nonsense over Wyoming costs only its own connection."""

import asyncio
from contextlib import suppress
import random

from stage.process import HOST
from tests import junk
from tests.speech.client import connect, describe

WORST = (
    b"[" * 60_000 + b"\n",
    b'{"type": "audio-chunk", "payload_length": 10000000000}\n',
    *(
        junk.event("audio-start") + junk.event("audio-chunk", junk.FORMAT | odd, bytes(64_001))
        for odd in ({"rate": 1}, {"rate": 22_050}, {"width": 9})
    ),
)


async def test_the_server_outlives_any_events(server):
    chance = random.Random(1)
    nonsense = [junk.events(sound, chance) for sound in junk.TO_SPEECH for _ in range(5)]
    for events in (*WORST, *nonsense):
        reader, writer = await asyncio.open_connection(HOST, server.port)
        with suppress(OSError):
            writer.write(events)
            if events not in WORST:  # those it must hang up on by itself
                writer.write_eof()
            await reader.read()
        writer.close()
    async with connect(server.port) as client:
        assert (await describe(client)).asr
    assert "Traceback" not in server.log
    assert junk.PRIVATE not in server.log
