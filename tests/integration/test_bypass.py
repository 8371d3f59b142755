"""A parent is warned of each way in which the child's words could miss the screen."""

import pytest

from homeassistant.components.assist_pipeline import async_get_pipelines, async_update_pipeline
from homeassistant.setup import async_setup_component
from tests.integration.devices import Ears, plug_in


async def warnings(family):
    await family.settle()
    await family.wait(seconds=2)
    return {issue.rpartition("_")[0] for issue in family.issues if issue.startswith("bypass")}


async def test_a_changed_pipeline_is_reported_until_it_is_put_right(hass, family, child):
    await plug_in(hass, Ears(), "stt.speech_to_phrase")
    right = next(each for each in async_get_pipelines(hass) if each.name == "SPARK Ada")
    faults = {
        "bypass_agent": ("conversation_engine", "conversation.home_assistant"),
        "bypass_local_intents": ("prefer_local_intents", True),
        "bypass_fixed_sentences": ("stt_engine", "stt.speech_to_phrase"),
    }
    for issue, (setting, wrong) in faults.items():
        assert await warnings(family) == set()
        await async_update_pipeline(hass, right, **{setting: wrong})
        assert await warnings(family) == {issue}
        await async_update_pipeline(hass, right)
    assert await warnings(family) == set()


async def test_a_satellite_set_to_another_assistant_is_reported(hass, family, child):
    data = {"entity_id": "select.bedroom_assistant", "option": "preferred"}
    await hass.services.async_call("select", "select_option", data, blocking=True)
    assert await warnings(family) == {"bypass_agent"}


@pytest.mark.parametrize(("sentence", "warned"), [("play {song}", True), ("lamp on", False)])
async def test_only_a_wildcard_sentence_trigger_is_reported(hass, family, child, sentence, warned):
    automation = {"triggers": {"trigger": "conversation", "command": sentence}, "actions": []}
    assert await async_setup_component(hass, "automation", {"automation": automation})
    assert await warnings(family) == ({"bypass_wildcard"} if warned else set())
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)
    assert await warnings(family) == set()


@pytest.mark.parametrize("prefer_local", [False, True])
async def test_known_phrases_are_local_whatever_the_preference(
    hass, child, satellite, prefer_local
):
    pipeline = next(each for each in async_get_pipelines(hass) if each.name == "SPARK Ada")
    await async_update_pipeline(hass, pipeline, prefer_local_intents=prefer_local)
    await child.do("start_routine", routine="morning")
    assert "toilet" in (await satellite.hear("what's next")).lower()
    assert await satellite.hear("quiet please") == ""
    assert (await child.status())["quiet"]
