"""Nonsense over Wyoming costs only its own connection."""

import asyncio
from contextlib import suppress
import random

from tests import junk
from tests.robot.simulated_time import in_simulated_time
from tests.robot.voice.scene import clip, scene


@in_simulated_time
async def test_home_assistant_has_the_satellite_back_after_any_visitor(caplog):
    chance = random.Random(1)
    nonsense = [junk.events(junk.TO_SATELLITE, chance) for _ in range(100)]
    async with scene() as it:
        for events in (*nonsense, b"[" * 60_000 + b"\n"):
            reader, writer = await asyncio.open_connection("127.0.0.1", it.port)
            with suppress(OSError):
                writer.write(events)
                writer.write_eof()
                await reader.read()
            writer.close()
        await asyncio.sleep(3)  # for any sound that got through
        await it.ask()
        assert it.home.runs[0].holds(clip("done"))
    assert "Traceback" not in caplog.text
    assert junk.PRIVATE not in caplog.text


@in_simulated_time
async def test_a_vast_event_is_refused_by_its_header():
    async with scene() as it:
        reader, writer = await asyncio.open_connection("127.0.0.1", it.port)
        writer.write(b'{"type": "audio-chunk", "payload_length": 10000000000}\n')
        assert await asyncio.wait_for(reader.read(), 1) == b""
        writer.close()
