"""The installer, and each blueprint as a real automation."""

from pathlib import Path

import probatio
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.spark.household import blueprints
from homeassistant.components import conversation
from homeassistant.components.automation.helpers import async_get_blueprints
from homeassistant.components.blueprint import Blueprint
from homeassistant.core import Context
from homeassistant.helpers import trigger
from homeassistant.setup import async_setup_component
from tests.integration.calendars import until
from tests.integration.devices import Satellite

ROOT = Path(__file__).parents[2]
STEPS = [{"label": label} for label in ("One", "Two")]


async def automate(hass, name, **inputs):
    automation = {"use_blueprint": {"path": f"spark/{name}.yaml", "input": inputs}}
    assert await async_setup_component(hass, "automation", {"automation": automation})
    assert [state.state for state in hass.states.async_all("automation")] == ["on"]


def installed(hass):
    return Path(hass.config.path("blueprints", "automation", "spark"))


def contents(folder):
    return {path.name: path.read_text() for path in folder.glob("*")}


async def test_every_blueprint_is_installed_valid_linked_and_documented(hass, child):
    shipped = contents(ROOT / "blueprints" / "automation")
    assert contents(installed(hass)) == shipped
    found = await async_get_blueprints(hass).async_get_blueprints()
    page = (ROOT / "docs/blueprints.md").read_text()
    for name in shipped:
        assert isinstance(found[f"spark/{name}"], Blueprint)
        assert f"`{name}`" in page


async def test_an_update_respects_what_the_family_did(hass, family, child, monkeypatch, tmp_path):
    folder, release = installed(hass), tmp_path / "release"
    release.mkdir()
    for name, text in contents(folder).items():
        (release / name).write_text(f"{text}# new\n")
    (release / "quiet_media.yaml").unlink()
    (release / "theirs.yaml").write_text("ours")
    (folder / "theirs.yaml").write_text("theirs")
    (folder / "nudge.yaml").write_text("edited")
    (folder / "done_button.yaml").unlink()
    monkeypatch.setattr(blueprints, "SHIPPED", release)
    await automate(hass, "routine_on_tag", child=child.device_id, tag="abc")
    reloads = async_mock_service(hass, "automation", "reload")
    await family.restart()
    await family.restart()
    expected = contents(release) | {"theirs.yaml": "theirs", "nudge.yaml": "edited"}
    del expected["done_button.yaml"]
    assert contents(folder) == expected
    assert len(reloads) == 1
    await hass.config_entries.async_remove(family.entry.entry_id)
    assert set(contents(folder)) == {"theirs.yaml", "nudge.yaml", "routine_on_tag.yaml"}


async def test_an_alarm_starts_a_routine_unless_the_child_is_away(hass, family, child):
    async def ring(at):
        hass.states.async_set("sensor.alarm", f"2027-01-{at}:00Z", {"device_class": "timestamp"})
        await family.settle()
        await until(family, f"2027-01-{at}")
        return (await child.status())["routine"]

    await automate(hass, "routine_on_alarm", child=child.device_id, alarm="sensor.alarm")
    await child.do("set_day_type", day_type="away")
    assert await ring("04 07:40") is None
    assert await ring("05 07:10") == "morning"


async def test_homework_starts_once_the_child_has_settled(hass, family, child):
    hass.states.async_set("person.ada", "School")
    await automate(hass, "routine_on_arrival", child=child.device_id, person="person.ada")
    await until(family, "2027-01-04 15:40")
    hass.states.async_set("person.ada", "home")
    await family.settle()
    for minutes, routine in ((19, None), (1, "homework")):
        await family.wait(minutes=minutes)
        assert (await child.status())["routine"] == routine


async def test_a_tag_starts_a_routine_but_not_in_quiet(hass, family, child):
    await automate(hass, "routine_on_tag", child=child.device_id, tag="abc")
    for action, routine in (("start_quiet", None), ("end_quiet", "bedtime")):
        await child.do(action)
        hass.bus.async_fire("tag_scanned", {"tag_id": "abc"})
        await family.settle()
        assert (await child.status())["routine"] == routine


async def test_a_button_finishes_a_step_only_when_pressed(hass, family, child):
    async def step_after(*states):
        for state, kind in states:
            hass.states.async_set("event.button", state, {"event_type": kind})
            await family.settle()
        await family.wait(seconds=10)
        return (await child.status())["step"]

    await automate(hass, "done_button", child=child.device_id, button="event.button")
    await child.do("start_routine", routine="morning")
    assert await step_after(("1", "press"), ("unavailable", None), ("1", "press")) == 0
    assert await step_after(("2", "initial_press"), ("3", "short_release")) == 1
    assert await step_after(("4", "long_release")) == 1


async def test_lights_fade_through_a_routine(hass, child):
    calls = async_mock_service(hass, "light", "turn_on")
    await child.do("save_routine", name="Bedtime", steps=STEPS)
    await automate(hass, "routine_lights", child=child.device_id, lights={"entity_id": "light.a"})
    await child.do("start_routine", routine="bedtime")
    for step in (0, 1):
        await child.do("complete_step", step=step)
    await child.do("start_routine", routine="morning")
    assert [call.data["brightness_pct"] for call in calls] == [80, 45, 10]


async def test_silence_lasts_until_the_last_call_ends(hass, family, child):
    phones = ["sensor.mum", "sensor.dad"]
    await automate(hass, "silence_during_calls", children=[child.device_id], watched=phones)
    for states, hold in (
        (("offhook", "In a call"), "on_call"),
        (("idle", "In a call"), "on_call"),
        (("idle", "unavailable"), None),
    ):
        for phone, state in zip(phones, states, strict=True):
            hass.states.async_set(phone, state)
        await family.settle()
        assert (await child.do("say", message="Hello")).get("held_back") == hold


async def test_a_parents_sentence_does_nothing_at_a_childs_satellite(
    hass, family, child, satellite
):
    sentence = "start the bedtime routine for Ada"
    siblings = await Satellite.create(hass, "attic")
    await family.add_child("Ben", speaker=siblings.entity_id)
    await family.accept_take_overs()
    await automate(
        hass,
        "parent_sentence",
    )
    assert [await satellite.hear(sentence), await siblings.hear(sentence)] == ["", ""]
    assert (await child.status())["routine"] is None
    result = await conversation.async_converse(hass, sentence, None, Context())
    assert result.response.speech["plain"]["speech"] == "The routine has started."
    assert (await child.status())["routine"] == "bedtime"


@pytest.mark.parametrize(
    ("action", "outcome", "minutes"),
    [("complete_step", "finished", 1.5), ("stop_routine", "stopped", "")],
)
async def test_a_row_for_a_sheet_holds_no_formula(hass, family, child, action, outcome, minutes):
    calls = async_mock_service(hass, "google_sheets", "append_sheet")
    await automate(hass, "log_to_google_sheets", children=[child.device_id], sheet="sheet")
    await child.do("save_routine", name="=1+1", steps=STEPS[:1])
    await child.do("start_routine", routine="=1+1")
    await family.wait(seconds=90)
    await child.do(action)
    assert [call.data["data"] for call in calls] == [
        {"child": "'Ada", "routine": "'=1+1", "outcome": outcome, "minutes": minutes}
    ]


async def test_one_sentence_serves_each_child_and_hides_nothing_from_the_screen(
    hass, family, child, satellite
):
    await automate(hass, "parent_sentence", sentences=["Bedtime for {Child}, please!"])
    late = await family.add_child("Ben (Benny) Smith")
    await conversation.async_converse(hass, "bedtime for Ben please", None, Context())
    assert [(await each.status())["routine"] for each in (child, late)] == [None, "bedtime"]
    assert "grown-up" in await satellite.hear("bedtime for me and I want to die please")
    await family.wait(seconds=5)
    assert not [issue for issue in family.issues if "wildcard" in issue]


@pytest.mark.parametrize("sentence", ["start {routine} for {child}", "?", "start (bedtime"])
async def test_a_sentence_that_cannot_be_used_is_refused(hass, child, sentence):
    config = {"platform": "spark.parent_sentence", "options": {"sentences": sentence}}
    with pytest.raises(probatio.Invalid, match="sentence"):
        await trigger.async_validate_trigger_config(hass, [config])
