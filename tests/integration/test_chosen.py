"""Renaming or removing the entities that a family chose."""

import pytest

from custom_components.spark.const import DOMAIN
from homeassistant.components.assist_pipeline import async_get_pipelines
from homeassistant.helpers import entity_registry as er, issue_registry as ir


@pytest.fixture
def registry(hass):
    return er.async_get(hass)


def register(registry, entity_id):
    domain, name = entity_id.split(".")
    return registry.async_get_or_create(domain, "test", name, suggested_object_id=name).entity_id


def rename(registry, entity_id, suffix="_new"):
    registry.async_update_entity(entity_id, new_entity_id=entity_id + suffix)


def issue(hass, issue_id):
    return ir.async_get(hass).async_get_issue(DOMAIN, issue_id)


async def test_a_renamed_satellite_keeps_its_assistant(hass, registry, family, child, satellite):
    await child.do("start_routine", routine="morning")
    before = {each.id for each in async_get_pipelines(hass)}
    agent = child.entity("conversation", "spark")
    for entity_id in (satellite.entity_id, agent, "stt.ears", "tts.mouth"):
        rename(registry, entity_id)
    await family.wait(seconds=5)
    assert {each.id for each in async_get_pipelines(hass)} == before
    assert family.issues == set()
    await satellite.hear("I'm done")
    assert (await child.status())["step"] == 1
    await child.do("say", message="Still here.")
    assert satellite.said[-1] == "Still here."


async def test_a_satellite_is_handed_back_after_its_select_is_renamed(
    hass, registry, family, child
):
    rename(registry, "select.bedroom_assistant")
    await family.wait(seconds=1)
    await hass.config_entries.async_remove(family.entry.entry_id)
    assert hass.states.get("select.bedroom_assistant_new").state == "preferred"


@pytest.mark.parametrize("running", [True, False])
async def test_renames_are_followed_in_any_setting(hass, registry, family, child, running):
    names = ("calendar.school", "script.lamp", "person.mum", "weather.home", "tag.bag")
    calendar, script, mum, weather, tag = (register(registry, name) for name in names)
    hass.config_entries.async_update_entry(family.entry, options={"adults": [mum]})
    await child.reconfigure(calendars=[calendar], remedies={"light": script}, later={"a": weather})
    steps = [{"label": "Bag", "script": script, "done_when": tag}, "Door"]
    await child.do("save_routine", name="Out", steps=steps)
    await child.do("start_routine", routine="out")
    if not running:
        await hass.config_entries.async_unload(family.entry.entry_id)
    for name in names:
        rename(registry, name)
    if not running:
        await hass.config_entries.async_setup(family.entry.entry_id)
    await family.wait(seconds=5)

    settings = family.entry.subentries[child.id].data
    assert family.entry.options["adults"] == ["person.mum_new"]
    assert settings["calendars"] == ["calendar.school_new"]
    assert settings["remedies"] == {"light": "script.lamp_new"}
    assert settings["later"] == {"a": "weather.home_new"}
    assert "script.lamp_new" in (await child.do("export_routines"))["yaml"]
    for state in ("unknown", "2027-01-04T07:31:00+00:00"):
        hass.states.async_set("tag.bag_new", state)
    await family.settle()
    assert (await child.status())["step"] == 1
    assert family.issues == set()


async def test_two_entities_can_swap_names(registry, family, child):
    one, two = register(registry, "script.one"), register(registry, "script.two")
    await child.reconfigure(remedies={"light": one, "noise": two})
    for old, new in ((one, "script.spare"), (two, one), ("script.spare", two)):
        registry.async_update_entity(old, new_entity_id=new)
    await family.wait(seconds=1)
    assert family.entry.subentries[child.id].data["remedies"] == {"light": two, "noise": one}


async def test_a_removed_entity_is_reported_until_it_is_back(hass, registry, family, child):
    calendar = register(registry, "calendar.school")
    await child.reconfigure(calendars=[calendar], mind={"interests": "node.js"})
    assert family.issues == set()
    registry.async_remove(calendar)
    await family.settle()
    blanks = issue(hass, f"lost_entity_{child.id}").translation_placeholders
    assert blanks == {"name": "Ada", "entities": "`calendar.school`"}
    register(registry, calendar)
    await family.settle()
    assert family.issues == set()
    registry.async_update_entity(calendar, disabled_by=er.RegistryEntryDisabler.USER)
    await family.settle()
    assert family.issues == {f"lost_entity_{child.id}"}
    await child.reconfigure(calendars=[])
    assert family.issues == set()


async def test_a_lost_adult_and_a_lost_script_are_reported(hass, family, child):
    for entity_id in ("person.mum", "script.lamp"):
        hass.states.async_set(entity_id, "off")
    hass.config_entries.async_update_entry(family.entry, options={"adults": ["person.mum"]})
    await family.settle()
    await child.do("save_routine", name="Out", steps=[{"label": "Bag", "script": "script.lamp"}])
    assert family.issues == set()
    for entity_id in ("person.mum", "script.lamp"):
        hass.states.async_remove(entity_id)
    await family.settle()
    assert family.issues == {"lost_adult", f"lost_step_entity_{child.id}"}
    await child.do("save_routine", name="Out", steps=["Bag"])
    assert family.issues == {"lost_adult"}
