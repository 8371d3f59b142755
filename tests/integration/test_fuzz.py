"""Nonsense at every way in. `python -m benchmarks.faults fuzz` sends much more of it."""

from contextlib import suppress
import logging
import random

import probatio
import pytest
from pytest_homeassistant_custom_component.common import async_fire_mqtt_message

from custom_components.spark.abilities import ABILITIES
from custom_components.spark.household.roles import Caller, Role, Way
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.json import json_bytes
from tests import junk
from tests.integration.junk_arguments import arguments


@pytest.fixture
async def unharmed(family, robot_child, caplog):
    """After the test, nothing has crashed or leaked, and SPARK still saves."""
    yield
    await family.wait(seconds=11)
    await robot_child.do("erase_memories")
    await robot_child.do("remember", text="Likes trains")
    assert "cannot_save" not in family.issues
    await family.restart()
    assert (await robot_child.do("recall"))["memories"][0]["text"] == "Likes trains"
    records = [each for each in caplog.get_records("call") if each.levelno >= logging.INFO]
    assert [each.exc_info[1] for each in records if each.exc_info] == []
    assert not any(junk.PRIVATE in each.getMessage() for each in records)


@pytest.mark.usefixtures("unharmed")
async def test_any_arguments_are_obeyed_or_refused(family, robot_child):
    """Not over WebSocket, whose JSON cannot carry all that an automation or a model can."""
    chance, caller = random.Random(1), Caller(Way.CARD, Role.ADULT)
    companion = family.entry.runtime_data.companions[robot_child.id]
    names = [
        name for name, ability in ABILITIES.items() for _ in range(1 + 5 * len(ability.fields))
    ]
    for name in chance.sample(names, len(names)):
        if isinstance(args := arguments(name, chance), dict) and name != "perform":
            with suppress(HomeAssistantError, probatio.Invalid):
                json_bytes([await companion.async_do(name, args, caller), companion.status()])


@pytest.mark.usefixtures("unharmed")
async def test_half_an_emoji_in_a_worrying_sentence_still_makes_an_alert(robot_child):
    await robot_child.types(f"The kitchen is on fire {junk.PRIVATE} {junk.HALF_EMOJI}")
    assert junk.PRIVATE.encode() in json_bytes(await robot_child.do("list_alerts"))


@pytest.mark.usefixtures("unharmed")
async def test_any_message_from_a_robot_is_harmless(hass, family, robot, robot_child):
    chance = random.Random(1)
    for _ in range(300):
        topic, message = chance.choice(junk.FROM_ROBOT[1:])  # a hello would open connections
        async_fire_mqtt_message(hass, f"spark/picar/{topic}", junk.payload(message, chance))
    await family.settle()
    json_bytes(await robot_child.status())


@pytest.mark.usefixtures("unharmed")
async def test_a_cards_mistakes_are_answered_and_not_logged(hass_ws_client, robot_child):
    client = await hass_ws_client()
    request = {"type": "spark/do", "device_id": robot_child.device_id, "ability": "start_routine"}
    for args in (junk.PRIVATE, {"routine": junk.PRIVATE}, {junk.PRIVATE: [junk.PRIVATE]}):
        await client.send_json_auto_id(request | {"args": args})
        assert not (await client.receive_json())["success"]


async def test_half_an_emoji_in_a_previewed_cue_is_answered(family, child):
    companion = family.entry.runtime_data.companions[child.id]
    args = {"label": "Shoes", "cue": f"Two shoes {junk.HALF_EMOJI}"}
    answer = await companion.async_do("preview_step", args, Caller(Way.CARD, Role.ADULT))
    assert b"Two shoes" in json_bytes(answer)
