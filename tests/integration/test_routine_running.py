"""A routine on a bad morning."""

from datetime import timedelta

import probatio
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from homeassistant.setup import async_setup_component
from tests.integration.calendars import history

GET_UP = "Good morning. Our day starts with two feet on the floor."


async def step_of(child):
    return (await child.status())["step"]


@pytest.fixture
async def morning(child):
    await child.do("start_routine", routine="morning")
    return child


async def test_a_double_tap_finishes_one_step(family, morning, hass_read_only_user):
    await morning.press("done")
    await morning.press("done")
    assert await step_of(morning) == 1
    await family.wait(seconds=2)
    await morning.do("complete_step", user=hass_read_only_user)
    await morning.do("complete_step", user=hass_read_only_user)
    assert await step_of(morning) == 2


async def test_voice_and_tablet_together_finish_one_step(morning, satellite):
    await morning.press("done")
    assert await satellite.hear("I'm done") == ""
    assert await step_of(morning) == 1


async def test_two_spoken_turns_and_two_automations_always_count(family, morning, satellite):
    await satellite.hear("I'm done")
    await satellite.hear("I'm done")
    await family.wait(seconds=2)
    await morning.do("complete_step")
    await morning.do("complete_step")
    assert await step_of(morning) == 4


async def test_another_routine_sets_the_first_aside(family, morning, satellite):
    await morning.do("save_routine", name="Plaster", steps=["Plaster on"])
    await family.wait(minutes=1)
    await morning.do("start_routine", routine="plaster")
    assert satellite.said[-1].startswith("Morning can wait for us.")
    await family.restart(down_for=timedelta(minutes=20))
    await morning.do("complete_step", step=0)
    await morning.do("complete_step", step=0)
    assert satellite.said[-1].endswith("Shall we go back to it?")
    assert await satellite.hear("yes") == f"Here we go again. {GET_UP}"
    assert (await morning.status())["step_ends_at"] == "2027-01-04T07:55:00+00:00"


async def test_starting_the_same_routine_keeps_the_place(morning):
    await morning.do("complete_step")
    await morning.do("start_routine", routine="morning")
    assert await step_of(morning) == 1
    assert len(await history(morning, "routine_started")) == 1


async def test_two_reminders_then_a_parent_is_told_and_in_the_end_it_closes(
    family, morning, satellite, phone
):
    for minutes in (5, 3, 3, 3, 60):
        await family.wait(minutes=minutes)
    assert satellite.said[1:] == [
        f"There's no rush. {GET_UP}",
        "This step is still here when you're ready: Get up.",
    ]
    assert [call.data["message"] for call in phone] == [
        "Ada has been on Get up in Morning for a while. Some company might help."
    ]
    assert await step_of(morning) == 0
    await family.wait(hours=2)
    assert await step_of(morning) is None
    assert [row["reason"] for row in await history(morning, "routine_stopped")] == ["abandoned"]
    assert (len(satellite.said), len(phone)) == (3, 1)


async def test_more_time_and_a_pause_hold_off_reminders(family, morning, satellite):
    await morning.do("add_time", minutes=5)
    await family.wait(minutes=9)
    await morning.do("pause_routine")
    await family.wait(minutes=30)
    assert await history(morning, "reminder", "reminder_dropped") == []


@pytest.mark.parametrize("quiet", [False, True])
async def test_a_timer_that_ended_in_an_outage_brings_no_speech(family, morning, satellite, quiet):
    await morning.do("complete_step")
    await family.wait(minutes=2)
    await morning.do("complete_step")
    await family.wait(minutes=8)
    if quiet:
        await morning.do("start_quiet")
    said = list(satellite.said)
    await family.restart(down_for=timedelta(minutes=4))
    await family.wait(minutes=2)
    status = await morning.status()
    assert (status["step"], status["quiet"], satellite.said) == (2, quiet, said)
    assert status["step_ends_at"] == (None if quiet else "2027-01-04T07:42:00+00:00")


async def test_only_a_step_that_says_so_ends_with_its_time(family, child, satellite):
    rest = {"label": "Rest", "minutes": 1, "ends_itself": True, "praise": "Good."}
    await child.do("save_routine", name="Work", steps=[rest, {"label": "Sums", "minutes": 1}])
    await child.do("start_routine", routine="work")
    await family.wait(minutes=1)
    assert satellite.said[-1] == "Now it's time for this: Sums."
    await family.wait(minutes=30)
    assert await step_of(child) == 1


async def test_being_stuck_brings_a_smaller_step_or_company(morning, satellite, phone):
    assert "Wiggling ten toes is a start." in await satellite.hear("I'm stuck")
    assert not phone
    await satellite.hear("yes please")
    assert (await morning.status())["needs_adult"]


async def test_a_late_start_offers_the_essentials_once(child, satellite):
    steps = [
        {"label": "Bed", "minutes": 10},
        {"label": "Clothes", "minutes": 10, "essential": True},
        {"label": "Piano", "minutes": 10},
        {"label": "Shoes", "minutes": 5, "essential": True},
    ]
    await child.do("save_routine", name="Out", steps=steps, schedules={"leave_at": "7:50"})
    await child.do("start_routine", routine="out")
    assert satellite.said[-1].endswith("Shall we take the short way?")
    assert (await child.status())["offers_essentials"]
    assert (await satellite.hear("yes")).endswith("Clothes.")
    assert await satellite.hear("I'm done") == "Now it's time for this: Shoes."


async def test_a_start_in_good_time_offers_nothing(child, satellite):
    await child.do("start_routine", routine="morning", leave_at="08:30")
    assert satellite.said == [GET_UP]


async def test_cues_fade_while_the_child_manages_and_return_when_not(family, child, satellite):
    steps = ["Up", {"label": "Socks", "cue": "Socks are next.", "minutes": 1}]
    await child.do("save_routine", name="Dress", steps=steps, fade_cues=True)
    cues = []
    for day in range(12):
        await child.do("start_routine", routine="dress")
        await child.do("complete_step")
        cues.append(satellite.said[-1])
        await family.wait(seconds=60 if day == 10 else 1)
        await child.do("complete_step")
    full, short, none = "Socks are next.", "Socks.", "You know what comes next."
    assert cues == [full] * 5 + [short] * 5 + [none, full]


@pytest.mark.parametrize(
    ("link", "states"),
    [
        ({"done_when": "tag.bag"}, ["unknown", "unavailable", "unknown", "2027-01-04T07:31"]),
        ({"done_when": "binary_sensor.door"}, ["on", "off", "on"]),
        (
            {"done_when": "sensor.brush", "done_state": "Idle"},
            ["idle", "unavailable", "idle", "running", "idle"],
        ),
    ],
)
async def test_an_entity_completes_its_step(hass, family, child, link, states):
    hass.states.async_set(link["done_when"], states[0])
    await child.do("save_routine", name="Go", steps=[{"label": "A", **link}, "B", "C"])
    await child.do("start_routine", routine="go")
    await family.restart()
    seen = []
    for state in [*states[1:], *states]:
        hass.states.async_set(link["done_when"], state)
        await family.wait(seconds=3)
        seen.append(await step_of(child))
    assert seen == [0] * (len(states) - 2) + [1] * (len(states) + 1)


async def test_a_step_runs_its_script_for_a_tablet_but_not_in_quiet(
    hass, child, phone, hass_read_only_user
):
    sequence = [{"event": "lit", "event_data": {"label": "{{ label }}"}}]
    assert await async_setup_component(hass, "script", {"script": {"lamp": {"sequence": sequence}}})
    lit = async_capture_events(hass, "lit")
    scripts = {"A": "script.lamp", "B": "script.gone", "C": "script.lamp"}
    steps = [{"label": label, "script": script} for label, script in scripts.items()]
    await child.do("save_routine", name="Go", steps=steps)
    await child.do("start_routine", routine="go", user=hass_read_only_user)
    await child.do("complete_step")
    assert "script.gone" in phone[0].data["message"]
    await child.do("start_quiet")
    await child.do("complete_step")
    assert [event.data for event in lit] == [{"label": "A"}]


async def test_an_undone_turn_brings_its_reminder_back(family, robot_child, robot):
    await robot_child.do("start_routine", routine="morning")
    await family.wait(minutes=4)
    await robot.satellite.hear("I'm done")
    robot.publish("event", {"event": "carried_on"})
    await family.settle()
    await robot.satellite.hear("with this, not yet")
    await family.wait(minutes=1)
    assert robot.satellite.said[-1] == f"There's no rush. {GET_UP}"


async def test_a_shared_speaker_asks_whose_done_it_was(family, morning, satellite):
    ben = await family.add_child("Ben", speaker=satellite.entity_id)
    await ben.do("start_routine", routine="homework")
    assert await satellite.hear("I'm done") == "Was that Ada or Ben?"
    await satellite.hear("Ben")
    assert (await step_of(morning), await step_of(ben)) == (0, 1)


async def test_an_entity_completes_no_step_until_an_injury_is_answered(hass, family, child):
    async def open_door():
        for state in ("off", "on"):
            hass.states.async_set("binary_sensor.door", state)
            await family.settle()

    steps = [{"label": "Bag", "done_when": "binary_sensor.door"}, "Shoes"]
    await child.do("save_routine", name="Go", steps=steps)
    await child.do("start_routine", routine="go")
    await child.types("I cut my hand and it's bleeding a lot")
    await open_door()
    assert ((await child.status())["paused"], await step_of(child)) == (True, 0)
    assert [row["reason"] for row in await history(child, "done_dropped")] == ["alert"]
    await child.do("acknowledge_alert")
    await open_door()
    assert await step_of(child) == 1


async def test_a_reminder_does_not_talk_over_a_siblings_alert(family, morning, satellite):
    ben = await family.add_child("Ben", speaker=satellite.entity_id)
    await ben.types("there's a fire in the kitchen")
    await family.wait(minutes=5)
    rows = await history(morning, "reminder", "reminder_dropped")
    assert [row["reason"] for row in rows] == ["alert"]


async def test_a_child_in_bed_is_left_in_peace(family, child, satellite, phone):
    await child.do("start_routine", routine="bedtime")
    for _ in range(4):
        await child.do("complete_step")
    for _ in range(4):
        await family.wait(minutes=5)
    assert (satellite.said[-1], phone) == ("Good. The bed is our landing place.", [])


async def test_more_time_starts_no_clock_on_an_untimed_step(child, satellite):
    await child.do("save_routine", name="Go", steps=["Read"])
    await child.do("start_routine", routine="go")
    assert "no clock" in await satellite.hear("I need more time")
    assert (await child.status())["step_ends_at"] is None


@pytest.mark.parametrize("leave_at", ["8.15am", "8:15 am", "08:15:00"])
async def test_actions_take_times_and_lengths_as_files_do(child, leave_at):
    await child.do("start_routine", routine="morning", leave_at=leave_at)
    await child.do("add_time", minutes="5 min")
    status = await child.status()
    assert (status["leave_at"][11:16], status["step_ends_at"][11:16]) == ("08:15", "07:40")
    for minutes in ("soon", "0 min", "3 hours", "2:30"):
        with pytest.raises(probatio.Invalid):
            await child.do("add_time", minutes=minutes)
