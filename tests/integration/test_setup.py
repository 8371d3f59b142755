"""Setting SPARK up, changing it and taking it away."""

from pathlib import Path

import pytest
from wyoming.info import AsrProgram, Attribution, Info

from custom_components.spark.const import DOMAIN
from homeassistant.components.assist_pipeline import (
    async_get_pipelines,
    async_update_pipeline,
)
from homeassistant.config_entries import ConfigEntryState
from homeassistant.data_entry_flow import FlowResultType
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr, entity_registry as er
from tests.integration.devices import Ears, Mouth, Satellite, plug_in, wyoming_entry


def pipelines(hass):
    return {each.name: each for each in async_get_pipelines(hass) if each.name.startswith("SPARK")}


def stored(hass):
    return [path.name for path in Path(hass.config.path(".storage")).glob("spark.*")]


async def fill_in(flows, handler, answers, **context):
    flow = await flows.async_init(handler, context={"source": "user"} | context)
    return await flows.async_configure(flow["flow_id"], answers)


async def speech_server(hass, program):
    described = AsrProgram(program, Attribution("", ""), True, None, None, [])
    entry = wyoming_entry(hass, Info(asr=[described]))
    return await plug_in(hass, Ears(), f"stt.{program.replace('-', '_')}", entry)


async def test_a_name_is_enough_and_there_is_one_household(home):
    result = await fill_in(home.config_entries.flow, DOMAIN, {"name": " Zoë "})
    await home.async_block_till_done()
    assert result["result"].state is ConfigEntryState.LOADED
    assert home.states.get("switch.zoe_quiet").name == "Zoë Quiet"
    again = await home.config_entries.flow.async_init(DOMAIN, context={"source": "user"})
    assert again["reason"] == "single_instance_allowed"


@pytest.mark.parametrize(
    ("name", "error"), [("  ", "bad_name"), ("x" * 51, "bad_name"), ("ADA", "name_taken")]
)
async def test_an_unusable_name_is_explained(home, family, name, error):
    await family.add_child("Ada")
    handler = (family.entry.entry_id, "child")
    result = await fill_in(home.config_entries.subentries, handler, {"name": name})
    assert result["errors"] == {"name": error}


async def test_reconfiguring_keeps_the_routine_and_gives_the_old_speaker_back(
    home, family, child, satellite
):
    await child.do("start_routine", routine="morning")
    result = await fill_in(
        home.config_entries.subentries,
        (family.entry.entry_id, "child"),
        {"name": "Adah", "sleep": {"sleep_from": "07:00:00", "sleep_until": "08:00:00"}},
        source="reconfigure",
        subentry_id=child.id,
    )
    await family.settle()
    assert result["type"] is FlowResultType.ABORT
    assert (await child.status()).items() >= {"name": "Adah", "step": 0, "asleep": True}.items()
    assert home.states.get("select.bedroom_assistant").state == "preferred"
    assert not pipelines(home)


async def test_removing_a_child_takes_only_their_things(home, family, child):
    sibling = await family.add_child("Ben")
    for each in (child, sibling):
        await each.do("start_routine", routine="morning")
    home.config_entries.async_remove_subentry(family.entry, child.id)
    await family.settle()
    assert not [name for name in stored(home) if child.id in name]
    assert not pipelines(home)
    assert (await sibling.status())["routine"] == "morning"


async def test_removal_leaves_nothing_behind(home, family, child):
    await child.do("start_routine", routine="morning")
    await home.config_entries.async_remove(family.entry.entry_id)
    await family.wait(minutes=1)
    assert (stored(home), pipelines(home), family.issues) == ([], {}, set())
    assert home.states.get("select.bedroom_assistant").state == "preferred"
    assert not er.async_entries_for_config_entry(er.async_get(home), family.entry.entry_id)
    assert not dr.async_entries_for_config_entry(dr.async_get(home), family.entry.entry_id)


async def test_actions_explain_an_unloaded_household(home, family, child):
    await home.config_entries.async_unload(family.entry.entry_id)
    with pytest.raises(ServiceValidationError, match="not set up"):
        await child.do("start_quiet")


async def test_another_satellite_is_taken_over_only_with_consent(home, family, satellite):
    child = await family.add_child(speaker=satellite.entity_id)
    assert home.states.get("select.bedroom_assistant").state == "preferred"
    await family.accept_take_overs()
    assert home.states.get("select.bedroom_assistant").state == "SPARK Ada"
    assert not [issue for issue in family.issues if issue.startswith("take_over")]
    pipeline = pipelines(home)["SPARK Ada"]
    assert pipeline.conversation_engine == child.entity("conversation", "spark")
    assert not pipeline.prefer_local_intents


async def test_a_robot_gets_its_pipeline_again_after_a_crash(home, family, robot_child):
    assert home.states.get("select.picar_assistant").state == "SPARK Ada"
    forgotten = {"entity_id": "select.picar_assistant", "option": "preferred"}
    await home.services.async_call("select", "select_option", forgotten, blocking=True)
    await family.restart()
    assert home.states.get("select.picar_assistant").state == "SPARK Ada"
    assert len(pipelines(home)) == 1


async def test_missing_engines_are_named_and_picked_up_once_installed(home, family):
    satellite = await Satellite.create(home, "bedroom")
    await family.add_child(speaker=satellite.entity_id)
    assert family.issues >= {"no_ears", "no_voice"}
    await plug_in(home, Ears(), "stt.ears")
    await plug_in(home, Mouth(), "tts.mouth")
    await family.wait(seconds=1)
    assert not family.issues & {"no_ears", "no_voice", "no_broker"}
    assert pipelines(home)["SPARK Ada"].tts_engine == "tts.mouth"


async def test_a_robot_without_a_broker_says_what_to_install(home, family, engines):
    await family.add_child(robot="picar")
    assert "no_broker" in family.issues


async def test_only_a_robot_gets_the_quick_endings(home, family, robot_child, satellite):
    await family.add_child("Ben", speaker=satellite.entity_id)
    await speech_server(home, "spark-speech")
    await family.wait(seconds=1)
    assert pipelines(home)["SPARK Ada"].stt_engine == "stt.spark_speech"
    assert pipelines(home)["SPARK Ben"].stt_engine == "stt.ears"
    await speech_server(home, "spark-speech-patient")
    await family.wait(seconds=1)
    assert pipelines(home)["SPARK Ben"].stt_engine == "stt.spark_speech_patient"


async def test_a_parents_choice_of_voice_stays(home, family, child):
    await async_update_pipeline(home, pipelines(home)["SPARK Ada"], tts_voice="gruff")
    await family.restart()
    assert pipelines(home)["SPARK Ada"].tts_voice == "gruff"
