"""Triggers and conditions in real automations."""

from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.spark.condition import CONDITIONS
from custom_components.spark.household import parent_sentence
from custom_components.spark.trigger import TRIGGERS
from homeassistant.helpers import area_registry as ar, condition, device_registry as dr, trigger
from homeassistant.helpers.translation import async_get_translations
from homeassistant.setup import async_setup_component


async def automate(hass, triggers, conditions=()):
    """An automation that reports each run."""
    said = "{{ trigger.id }} {{ trigger.child }} {{ trigger.label | default }}"
    automation = {
        "mode": "parallel",
        "triggers": [{"id": name, "trigger": f"spark.{name}", **rest} for name, rest in triggers],
        "conditions": list(conditions),
        "actions": [{"event": "ran", "event_data": {"said": said}}],
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    events = async_capture_events(hass, "ran")
    return lambda: [event.data["said"] for event in events]


async def test_each_trigger_fires_in_order_also_after_a_reload(hass, family, child):
    ran = await automate(hass, [(name, {}) for name in TRIGGERS])
    await family.restart()
    steps = [{"label": "A", "minutes": 1}, "B"]
    await child.do("save_routine", name="Go", steps=steps, reminders=0)
    await child.do("start_routine", routine="go")
    await family.wait(minutes=1)
    for action in ("complete_step", "start_quiet", "end_quiet", "complete_step"):
        await child.do(action)
    await child.do("previous_step")
    await child.do("stop_routine")
    assert ran() == [
        "routine_started Ada",
        "step_changed Ada A",
        "routine_stalled Ada A",
        "step_changed Ada B",
        "quiet_started Ada",
        "quiet_ended Ada",
        "routine_finished Ada",
        "step_changed Ada B",
        "routine_stopped Ada",
    ]


async def test_a_target_and_options_narrow_a_trigger(hass, family, child):
    ben = await family.add_child("Ben")
    attic = ar.async_get(hass).async_create("Attic")
    dr.async_get(hass).async_update_device(ben.device_id, area_id=attic.id)
    toilet = {"target": {"area_id": attic.id}, "options": {"routine": "", "label": "toilet"}}
    evening = {
        "target": {"entity_id": child.entity("sensor", "step")},
        "options": {"routine": "Wind down"},
    }
    ran = await automate(hass, [("step_changed", toilet), ("routine_started", evening)])
    for each in (child, ben):
        await each.do("start_routine", routine="morning")
        await each.do("complete_step")
        await each.do("start_routine", routine="wind_down")
    assert ran() == ["routine_started Ada", "step_changed Ben Toilet"]


async def test_conditions_follow_the_child(hass, family, child):
    async def holds(name, **options):
        config = {"condition": f"spark.{name}", "target": {"device_id": child.device_id}}
        config = await condition.async_validate_condition_config(
            hass, config | {"options": options}
        )
        return (await condition.async_from_config(hass, config)).async_check()

    assert await holds("is_day_type", day_type="school")
    assert not await holds("is_routine_running")
    await child.do("start_routine", routine="morning")
    assert await holds("is_routine_running", routine="Morning", label="Get up")
    assert not await holds("is_routine_running", routine="bedtime")
    assert not await holds("is_routine_stalled")
    for minutes in (5, 3, 3):
        await family.wait(minutes=minutes)
    assert await holds("is_routine_stalled")
    assert not await holds("is_quiet")
    await child.do("start_quiet")
    assert await holds("is_quiet")


async def test_the_visual_editor_has_a_name_and_a_selector_for_everything(hass, child):
    triggers = TRIGGERS | {"parent_sentence": parent_sentence.OPTIONS}
    options = {"triggers": triggers, "conditions": {k: v[0] for k, v in CONDITIONS.items()}}
    for kind, helper in (("triggers", trigger), ("conditions", condition)):
        described = await helper.async_get_all_descriptions(hass)
        words = await async_get_translations(hass, "en", kind, ["spark"])
        for name, fields in options[kind].items():
            description, key = described[f"spark.{name}"], f"component.spark.{kind}.{name}"
            assert description["target"]
            assert words[f"{key}.name"]
            assert set(description["fields"]) == set(map(str, fields))
            assert all(words[f"{key}.fields.{field}.name"] for field in fields)
