"""Parents writing routines, and looking back on them."""

from datetime import timedelta
import json

import pytest

from homeassistant.exceptions import ServiceValidationError, Unauthorized
from tests.integration.calendars import history


async def opened(child, routine_id="morning"):
    routines = (await child.do("list_routines"))["routines"]
    return next(routine for routine in routines if routine["id"] == routine_id)


async def test_a_name_and_steps_are_enough_and_the_name_replaces(family, child, satellite):
    steps = [{"label": "Towel", "cue": "The towel goes in first.", "minutes": 2}]
    await child.do("save_routine", name="Swim bag", steps=["Cap"], schedules={"at": "4.30pm"})
    await child.do("save_routine", name="swim BAG", steps=steps)
    await family.restart()
    saved = await opened(child, "swim_bag")
    assert (saved["revision"], saved["schedules"][0]["at"]) == (2, "16:30")
    assert await satellite.hear("start the swim bag routine") == "The towel goes in first."


async def test_the_second_of_two_parents_is_told_and_overwrites_nothing(child):
    mum, dad = await opened(child), await opened(child)
    await child.do("save_routine", **mum | {"name": "Early"})
    with pytest.raises(ServiceValidationError, match="Someone else has changed"):
        await child.do("save_routine", **dad | {"reminders": 0})
    assert await opened(child) == mum | {"name": "Early", "revision": 2}
    await child.do("delete_routine", routine="Early")
    with pytest.raises(ServiceValidationError, match="Someone else has deleted"):
        await child.do("save_routine", **dad)


async def test_a_new_or_renamed_routine_never_takes_anothers_place(child):
    with pytest.raises(ServiceValidationError, match="already a routine called Bedtime"):
        await child.do("save_routine", name="bedtime", steps=["Bed"], revision=0)
    with pytest.raises(ServiceValidationError, match="already a routine called Bedtime"):
        await child.do("save_routine", **await opened(child) | {"name": "Bedtime"})
    first = await child.do("save_routine", name="🦊", steps=["A"])
    second = await child.do("save_routine", name="🐸", steps=["A"])
    assert first["id"] != second["id"]


async def test_an_edit_keeps_the_childs_place_and_clock(family, child, satellite):
    steps = [{"label": label, "minutes": 5} for label in ("Socks", "Shoes", "Coat")]
    await child.do("save_routine", name="Out", steps=steps)
    await child.do("start_routine", routine="out")
    await child.do("complete_step")
    before = await child.status()
    await family.wait(minutes=1)
    await child.do("save_routine", name="Out", steps=["Hat", *steps])
    after = await child.status()
    assert (after["step"], after["step_ends_at"]) == (2, before["step_ends_at"])
    await child.do("save_routine", name="Out", steps=["Hat", "Socks", "Boots", "Coat"])
    assert (await child.status())["current_step"]["id"] == before["current_step"]["id"]
    await child.do("save_routine", name="Out", steps=["Hat", "Socks", "Coat"])
    assert satellite.said[-1] == "Now it's time for this: Coat."
    await child.do("delete_routine", routine="out")
    assert (await child.status())["routine"] is None


async def test_routines_travel_to_the_other_home(family, child):
    await child.do("save_routine", name="Swim", steps=["No"], schedules={"at": "7:30"})
    exported = await child.do("export_routines")
    other = await family.add_child("Ben")
    assert (await other.do("import_routines", **exported))["added"] == ["Swim"]
    assert await other.do("export_routines") == exported


async def test_a_bad_file_names_the_place_and_changes_nothing(child):
    before = await child.do("list_routines")
    text = "- name: Morning\n  steps: [A]\n- name: B\n  steps:\n  - label: C\n    minutes: {soon}"
    with pytest.raises(ServiceValidationError, match="At line 6, 2 / steps / 1 / minutes: "):
        await child.do("import_routines", yaml=text)
    assert await child.do("list_routines") == before


async def test_a_tablet_cannot_edit_or_look_back(child, hass_read_only_user):
    steps = [{"label": "Treat", "script": "script.unlock"}]
    with pytest.raises(Unauthorized):
        await child.do("save_routine", name="Mine", steps=steps, user=hass_read_only_user)
    with pytest.raises(Unauthorized):
        await child.do("export_history", user=hass_read_only_user)


async def test_a_card_previews_a_cue_and_reads_step_times(
    hass, family, child, satellite, hass_ws_client
):
    await child.do("start_routine", routine="morning")
    await family.wait(minutes=5)
    await child.do("complete_step")
    card = await hass_ws_client(hass)

    async def do(ability, **args):
        message = {"type": "spark/do", "device_id": child.device_id, "ability": ability}
        await card.send_json_auto_id(message | {"args": args})
        return (await card.receive_json())["result"]

    [record] = (await do("get_history", what="step_done"))["records"]
    assert (record["step_id"], record["seconds"], record["reminders"]) == ("get_up", 300, 1)
    await do("preview_step", label="Hat", cue="A hat is next.")
    await family.settle()
    assert satellite.said[-1] == "A hat is next."


async def test_the_export_holds_no_formula_and_erasing_lasts(family, child):
    labels = ['=HYPERLINK("x")', "+1", "-1", "@a", "\uff1d1", 'a;=1,"b"']
    await child.do("save_routine", name="Odd", steps=labels)
    await child.do("start_routine", routine="odd")
    for _ in labels:
        await child.do("complete_step")
    cells = [row["step"] for row in await history(child, "step_done")]
    assert cells == [f"'{label}" for label in labels[:-1]] + labels[-1:]
    await child.do("erase_history")
    await family.restart()
    assert await history(child, "step_done", "routine_started") == []


async def test_attributes_stay_small_as_history_grows_and_expires(hass, family):
    children = [await family.add_child(name) for name in ("Ada", "Ben")]
    for _ in range(10):
        await family.wait(days=10, minutes=1)
        for child in children:
            await child.do("start_routine", routine="wind_down")
            await child.do("complete_step")
    for state in hass.states.async_all():
        assert len(json.dumps(state.attributes, default=str)) < 500
    await family.restart(down_for=timedelta(minutes=1))
    assert len(await history(children[1], "step_done")) == 9


async def test_alike_names_stay_apart_through_a_renaming(hass, family):
    children = [await family.add_child(name) for name in ("Zoë", "Zoe", "小明")]
    sensors = [child.entity("sensor", "step") for child in children]
    await children[0].do("start_routine", routine="morning")
    await children[0].do("complete_step")
    subentry = family.entry.subentries[children[0].id]
    hass.config_entries.async_update_subentry(family.entry, subentry, title="Zoé")
    await family.settle()
    assert len(set(sensors)) == 3
    assert [hass.states.get(sensor).name for sensor in sensors] == [
        "Zoé Step",
        "Zoe Step",
        "小明 Step",
    ]
    assert [(await child.status())["step"] for child in children] == [1, None, None]
    assert [len(await history(child, "step_done")) for child in children] == [1, 0, 0]
