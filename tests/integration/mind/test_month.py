"""A month of ordinary days leaves nothing behind in memory."""

from datetime import timedelta
import gc
import logging
import sys

from homeassistant.util import dt as dt_util
from tests.integration.calendars import until

SETTLING_DAYS, DAYS = 10, 30
SENTENCES = ("I'm done", "Set a timer for five minutes", "Why is the sky blue?", "I'm done")
# Libraries' own caches are still filling, at about a third of this.
MOST_BLOCKS_A_DAY = 50


async def live_a_day(family, child, robot, idle):
    await until(family, f"{dt_util.now().date() + timedelta(days=1)} 07:30")
    await child.do("start_routine", routine="morning")
    for distance, sentence in enumerate(SENTENCES):
        robot.publish("state", {"distance": distance})
        await child.types(sentence)
        await family.wait(minutes=3)
        await idle()
    for action in ("start_quiet", "end_quiet", "ask_for_help", "acknowledge_alert", "stop_routine"):
        await child.do(action)
    await family.wait(hours=8)
    await idle()


async def test_memory_is_flat_over_a_month(
    family, robot_child, robot, robot_model, idle, phone, mqtt_mock, mqtt_client_mock, caplog
):
    caplog.set_level(logging.CRITICAL)  # pytest keeps every record
    mqtt_client_mock.publish = mqtt_client_mock.publish.side_effect  # and a mock every call
    noted = (robot.commands, robot.satellite.said, robot.satellite.announcements, phone)

    async def blocks_after(days):
        for _ in range(days):
            await live_a_day(family, robot_child, robot, idle)
        assert robot_model.requests
        await robot_child.do("erase_history")  # it is meant to grow, up to its own limit
        for each in (*noted, robot_model.requests, robot_model.keys):
            each.clear()
        mqtt_mock.reset_mock()
        gc.collect()
        return sys.getallocatedblocks()

    before = await blocks_after(SETTLING_DAYS)
    grown = await blocks_after(DAYS) - before

    assert grown < DAYS * MOST_BLOCKS_A_DAY
