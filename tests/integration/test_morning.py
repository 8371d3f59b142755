"""A routine by action, voice and entity."""

from datetime import timedelta

import pytest

from homeassistant.exceptions import ServiceValidationError


async def test_a_morning_by_voice(child, satellite):
    await child.do("start_routine", routine="morning")
    assert satellite.said == ["Good morning. Our day starts with two feet on the floor."]
    assert await satellite.hear("I'm done") == "Lift-off. The next stop is the toilet."
    assert child.state("sensor", "routine").state == "Morning"
    assert child.state("sensor", "step").state == "Toilet"
    assert child.state("sensor", "progress").state == "14"


async def test_the_robot_moves_its_head_and_listens_again(family, robot_child, robot):
    await robot_child.do("start_routine", routine="morning")
    await robot.satellite.hear("I'm done")
    await family.settle()
    assert robot.sent("emote")[-1] == {"emote": "happy"}
    assert robot.sent("listen") == [{}]


@pytest.mark.parametrize("name", ["wind_down", "Wind down", "  WIND DOWN "])
async def test_a_routine_starts_by_id_or_name(child, name):
    await child.do("start_routine", routine=name)
    assert (await child.status())["routine"] == "wind_down"


async def test_an_unknown_routine_is_refused_with_the_known_ones(child):
    with pytest.raises(ServiceValidationError, match="Morning, Homework"):
        await child.do("start_routine", routine="lunch")


async def test_naming_the_step_makes_a_repeat_harmless(child):
    await child.do("start_routine", routine="morning")
    await child.do("complete_step", step=0)
    await child.do("complete_step", step=0)
    assert (await child.status())["step"] == 1


async def test_the_last_step_can_be_undone(child):
    await child.do("start_routine", routine="wind_down")
    for _ in range(3):
        await child.do("skip_step")
    assert (await child.status())["routine"] is None
    await child.do("previous_step")
    assert (await child.status())["step"] == 2


async def test_a_pause_stops_the_clock_and_more_time_adds_to_it(family, child):
    await child.do("start_routine", routine="morning")
    await family.wait(minutes=1)
    await child.do("pause_routine")
    assert (await child.status())["step_ends_at"] is None
    await family.wait(minutes=10)
    await child.do("add_time", minutes=3)
    await child.do("resume_routine")
    assert (await child.status())["step_ends_at"] == "2027-01-04T07:48:00+00:00"


async def test_done_with_no_routine_gets_a_kind_line_not_an_error(child, satellite):
    assert await satellite.hear("I'm done") == "There's no routine running just now."
    with pytest.raises(ServiceValidationError):
        await child.do("complete_step")


async def test_a_restart_resumes_the_step_silently(family, child, satellite):
    await child.do("start_routine", routine="morning")
    await child.do("complete_step")
    before, said = await child.status(), list(satellite.said)
    await family.restart(down_for=timedelta(minutes=1))
    assert await child.status() == before
    assert satellite.said == said


async def test_the_list_ticks_steps_in_order(hass, child):
    await child.do("start_routine", routine="morning")

    async def mark(item, status):
        data = {"entity_id": child.entity("todo", "steps"), "item": item, "status": status}
        await hass.services.async_call("todo", "update_item", data, blocking=True)

    await mark("Get up", "completed")
    assert child.state("todo", "steps").state == "6"
    with pytest.raises(ServiceValidationError):
        await mark("Breakfast", "completed")
    await mark("Get up", "needs_action")
    assert (await child.status())["step"] == 0
