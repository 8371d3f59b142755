"""Breathing, feelings, senses, activities and celebration."""

import probatio
import pytest

from custom_components.spark.abilities.calming import FEELINGS
from custom_components.spark.household.care.senses import SENSES
from homeassistant.setup import async_setup_component


async def pass_seconds(family, seconds):
    for _ in range(seconds):
        await family.wait(seconds=1)


async def history(family, child, what):
    records = await family.entry.runtime_data.companions[child.id].history.async_records()
    return [record for record in records if record["what"] == what]


async def test_simple_breathing_has_no_holding_and_the_head_follows(family, robot_child, robot):
    plan = (await robot_child.do("breathe", rounds=2))["breathing"]
    assert [(each["phase"], each["starts_at"][14:19]) for each in plan["phases"]] == [
        ("in", "30:04"),
        ("out", "30:08"),
        ("in", "30:13"),
        ("out", "30:17"),
    ]
    assert (await robot_child.status())["breathing"] == plan
    await pass_seconds(family, 22)
    breaths = ["Breathe in.", "And slowly out."] * 2
    assert robot.satellite.said[1:] == [*breaths, "That's all of them."]
    assert robot.sent("look") == [{"tilt": 25, "seconds": 4}, {"tilt": 0, "seconds": 5}] * 2
    assert (await robot_child.status())["breathing"] is None


async def test_slow_speech_stretches_no_phase_and_late_words_are_dropped(
    family, robot_child, robot
):
    robot.satellite.free.clear()
    await robot_child.do("breathe", style="4-7-8", rounds=1)
    await pass_seconds(family, 14)
    robot.satellite.free.set()
    await pass_seconds(family, 4)
    assert robot.satellite.said[1:] == ["And slowly out."]
    assert robot.sent("look") == [{"tilt": 25, "seconds": 4}, {"tilt": 0, "seconds": 8}]


@pytest.mark.parametrize("words", ["stop", "no more", "quiet please", None])
async def test_breathing_ends_when_asked_or_restarted(family, child, satellite, words):
    await satellite.hear("let's do some breathing")
    await family.wait(seconds=4)
    assert satellite.said[-1] == "Breathe in."
    await (satellite.hear(words) if words else family.restart())
    said = list(satellite.said)
    await family.wait(seconds=4)
    assert (satellite.said, (await child.status())["breathing"]) == (said, None)


async def test_impossible_requests_are_refused(child):
    for bad in ({"rounds": 0}, {"rounds": 5}, {"style": "fast"}):
        with pytest.raises(probatio.Invalid):
            await child.do("breathe", **bad)


async def test_not_good_is_not_good_and_silence_is_an_answer(family, child, satellite):
    await child.do("check_in")
    await family.wait(minutes=10)
    assert (len(satellite.said), await history(family, child, "check_in")) == (1, [])
    await child.do("check_in")
    assert "Not good is hard" in await satellite.hear("not good")
    await child.do("check_in", feeling=" Not good")
    feelings = [record["feeling"] for record in await history(family, child, "check_in")]
    assert feelings == ["not_good", "not_good"]


async def test_a_big_feeling_is_offered_breathing(child, satellite):
    assert (await satellite.hear("I'm really angry")).endswith("Would some slow breaths help?")
    await satellite.hear("yes")
    assert (await child.status())["breathing"]["style"] == "simple"


async def test_every_feeling_and_sense_has_its_own_answer(child, satellite):
    for feeling in FEELINGS:
        await child.do("check_in", feeling=feeling)
    for sense in SENSES:
        await child.do("sensory_check", sense=sense)
    assert len(set(satellite.said)) == len(FEELINGS) + len(SENSES)


async def test_a_tapped_yes_runs_the_remedy_and_no_does_not(
    hass, family, child, satellite, hass_ws_client, hass_read_only_access_token
):
    script = {"hush": {"alias": "Radio off", "sequence": [{"event": "radio_off"}]}}
    assert await async_setup_component(hass, "script", {"script": script})
    await child.reconfigure(remedies={"noise": "script.hush", "light": "script.deleted"})
    tablet = await hass_ws_client(hass, hass_read_only_access_token)

    async def tap(ability, **args):
        message = {"type": "spark/do", "device_id": child.device_id, "ability": ability}
        await tablet.send_json_auto_id(message | {"args": args})
        answer = await tablet.receive_json()
        await family.settle()
        return answer["result"]

    assert await tap("sensory_check", sense="light") == {}
    assert await tap("sensory_check", sense="noise") == {"asks": True, "remedy": "Radio off"}
    await tap("no")
    assert hass.states.get("script.hush").attributes["last_triggered"] is None
    await tap("sensory_check", sense="noise")
    await tap("yes")
    assert hass.states.get("script.hush").attributes["last_triggered"]
    assert satellite.said[-1] == "I've started it."


async def test_activities_come_from_the_parents_list_and_fit_the_hour(family, child, satellite):
    menu = {"free_high": ["swing", "scooter", "ball", "chase"], "wind_down_low": ["book", " "]}
    await child.reconfigure(activities=menu)
    first = (await child.do("suggest_activity", energy="high"))["choices"]
    second = (await child.do("suggest_activity", energy="high"))["choices"]
    assert sorted(first + second) == sorted(menu["free_high"])
    assert satellite.said[0] == "Two ideas: {}, or {}.".format(*first)
    await family.wait(hours=11, minutes=30)
    assert (await child.do("suggest_activity"))["choices"] == ["book"]


async def test_a_celebration_names_what_was_done(child, satellite):
    await child.do("celebrate", what="Shoes {on}.")
    assert satellite.said[0].startswith("Shoes {on}! ")
    await child.do("start_routine", routine="morning")
    await child.do("complete_step")
    await child.do("celebrate")
    assert satellite.said[-1].startswith("Get up! ")


async def test_the_child_is_told_what_parents_see(child):
    answer = await child.types("what can my parents see")
    assert "feelings" in answer
    assert "another computer" not in answer
