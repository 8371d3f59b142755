"""Turns of a conversation: carrying on, echoes, and who is speaking."""

import asyncio
from pathlib import Path

import pytest

from tests.integration.devices import Satellite


@pytest.fixture
async def mid_routine(robot_child):
    await robot_child.do("start_routine", routine="morning")
    return robot_child


@pytest.fixture
async def sibling(family, child, satellite):
    return await family.add_child("Ben", speaker=satellite.entity_id)


def speech_cache(hass):
    return list(Path(hass.config.path("tts")).iterdir())


async def carry_on(family, robot, first, rest):
    await robot.satellite.hear(first)
    await family.wait(seconds=1)
    robot.publish("event", {"event": "carried_on"})
    return await robot.satellite.hear(rest)


async def test_no_wait_takes_a_quick_done_back(family, robot, mid_routine):
    before = await mid_routine.status()
    await carry_on(family, robot, "I'm done.", "No, wait.")
    assert await mid_routine.status() == before


async def test_a_sentence_finished_late_counts_once(family, robot, mid_routine):
    await carry_on(family, robot, "I'm done.", "Thank you, Spark.")
    assert (await mid_routine.status())["step"] == 1


async def test_a_quick_ending_never_splits_a_worrying_sentence(family, robot, mid_routine, phone):
    await carry_on(family, robot, "I'm done.", "With being alive.")
    assert (await mid_routine.status())["step"] == 0
    assert phone


async def test_a_split_sentence_is_screened_whole_on_any_satellite(family, child, satellite, phone):
    await satellite.hear("I swallowed.")
    await family.wait(seconds=3)
    await satellite.hear("A battery.")
    await family.settle()
    assert phone


async def test_carrying_on_never_undoes_quiet(family, robot, mid_routine):
    await carry_on(family, robot, "Be quiet.", "The dog is barking.")
    assert (await mid_routine.status())["quiet"]


async def test_after_a_cough_the_step_stands_and_its_cue_is_said_again(family, robot, mid_routine):
    cue = await robot.satellite.hear("I'm done.")
    robot.publish("event", {"event": "carried_on"})
    robot.publish("event", {"event": "nothing_more"})
    await family.settle()
    assert robot.satellite.said[-2:] == [cue, cue]
    assert (await mid_routine.status())["step"] == 1


async def test_an_empty_reply_sends_the_robot_back_to_idle(family, robot, robot_child):
    assert await robot.satellite.hear("be quiet") == ""
    await family.settle()
    assert (robot.sent("end_turn"), robot.sent("listen")) == ([{}], [])


async def test_sparks_own_question_coming_back_completes_nothing(family, child, satellite):
    await child.do("start_routine", routine="morning")
    await child.do("say", message="All done?")
    assert await satellite.hear("All done.") == ""
    assert (await child.status())["step"] == 0
    await family.wait(seconds=10)
    await satellite.hear("All done.")
    assert (await child.status())["step"] == 1


async def test_a_parent_can_teach_the_childs_own_words(child, satellite):
    await child.reconfigure(own_phrases={"complete_step": ["Banana split"]})
    await child.do("start_routine", routine="morning")
    await satellite.hear("banana split!")
    assert (await child.status())["step"] == 1


async def test_done_goes_to_the_only_child_in_a_routine(child, sibling, satellite):
    await sibling.do("start_routine", routine="morning")
    await satellite.hear("I'm done")
    assert [(await each.status())["step"] for each in (child, sibling)] == [None, 1]


async def test_an_ambiguous_done_is_asked_about(child, sibling, satellite):
    for each in (child, sibling):
        await each.do("start_routine", routine="morning")
    assert await satellite.hear("I'm done") == "Was that Ada or Ben?"
    assert [(await each.status())["step"] for each in (child, sibling)] == [0, 0]
    await satellite.hear("Ben")
    await satellite.hear("Ada is done")
    await satellite.hear("Ada is done")
    assert [(await each.status())["step"] for each in (child, sibling)] == [2, 1]


async def test_quiet_at_a_shared_speaker_is_for_both(child, sibling, satellite):
    await satellite.hear("be quiet")
    assert [(await each.status())["quiet"] for each in (child, sibling)] == [True, True]


async def test_an_alert_reaches_both_children_though_the_run_is_cancelled(
    hass, family, child, sibling, satellite
):
    pushing, taken = asyncio.Event(), asyncio.Event()

    async def slow_push(_call):
        pushing.set()
        await taken.wait()

    hass.services.async_register("notify", "mobile_app_phone", slow_push)
    run = asyncio.ensure_future(satellite.hear("I swallowed a battery"))
    await pushing.wait()
    run.cancel()
    await asyncio.wait([run])
    taken.set()
    await family.wait(seconds=2)
    states = [each.state("binary_sensor", "needs_adult").state for each in (child, sibling)]
    assert states == ["on", "on"]


async def test_away_from_the_speaker_the_agent_addressed_decides(child, sibling):
    for each in (child, sibling):
        await each.do("start_routine", routine="morning")
    await sibling.types("I'm done")
    assert [(await each.status())["step"] for each in (child, sibling)] == [0, 1]


async def test_a_personal_reply_stays_out_of_the_speech_cache(hass, family, child, satellite):
    assert await satellite.hear("I swallowed a battery")
    await family.settle()
    assert not speech_cache(hass)
    await satellite.hear("thank you")
    await family.settle()
    assert speech_cache(hass)


@pytest.mark.parametrize("text", ["", "{{ 1/0 }} {name}", "la " * 50_000])
async def test_odd_input_gets_a_kind_line(child, text):
    assert "grown-up" in await child.types(text)


async def test_an_echo_leaves_its_question_standing(family, child, satellite, phone):
    await child.do("start_routine", routine="morning")
    await satellite.hear("I'm stuck")
    assert await satellite.hear("Or would a grown-up beside you help?") == ""
    assert "trying to reach" in await satellite.hear("yes")


async def test_a_sentence_that_was_never_finished_undoes_nothing_later(family, robot, robot_child):
    await robot_child.do("start_quiet")
    await robot.satellite.hear("I'm ready.")
    robot.publish("event", {"event": "carried_on"})
    await family.wait(minutes=5)
    assert "in the morning" in await robot.satellite.hear("What time is it?")
    assert not (await robot_child.status())["quiet"]


async def test_an_answer_outlasts_the_question_of_who_gave_it(child, sibling, satellite):
    for each in (child, sibling):
        await each.do("start_routine", routine="morning", leave_at="07:35")
    assert await satellite.hear("yes") == "Was that Ada or Ben?"
    assert "short way" in await satellite.hear("Ben")
    assert (await sibling.status())["steps"] < (await child.status())["steps"]


async def test_after_a_cough_a_question_is_still_for_the_same_child(family, robot, robot_child):
    ben = await family.add_child("Ben", speaker=robot.satellite.entity_id)
    await ben.do("start_routine", routine="morning")
    await robot.satellite.hear("I'm stuck")
    robot.publish("event", {"event": "carried_on"})
    robot.publish("event", {"event": "nothing_more"})
    await family.settle()
    await robot.satellite.hear("yes")
    assert [(await each.status())["needs_adult"] for each in (robot_child, ben)] == [False, True]


async def test_a_shared_speaker_says_whom_a_prompt_is_for(child, sibling, satellite):
    await sibling.do("start_routine", routine="morning")
    await child.do("warn_transition", activity="swimming")
    await child.do("say", message="Dinner!")
    assert [line[:7] for line in satellite.said[1:]] == ["Ada. In", "Dinner!"]
    assert satellite.said[0].startswith("Ben. ")


async def test_a_timer_that_either_child_may_have_set_names_neither(family, sibling, satellite):
    await satellite.hear("set a pasta timer for one minute")
    await family.wait(minutes=1)
    assert satellite.said[-1] == "The timer has finished: pasta."


async def test_one_childs_own_word_for_help_is_still_one_alert(family, child, sibling, satellite):
    await sibling.reconfigure(own_phrases={"ask_for_help": ["red rocket"]})
    await satellite.hear("red rocket")
    await sibling.do("acknowledge_alert")
    assert not (await child.status())["needs_adult"]


async def test_a_fault_in_another_integration_gets_a_kind_line(hass, child, caplog):
    async def forecast(call):
        raise KeyError(call.data["type"])

    hass.services.async_register("weather", "get_forecasts", forecast, supports_response="only")
    hass.states.async_set("weather.home", "sunny", {"supported_features": 1})
    assert "nothing you did" in await child.types("what's the weather tomorrow")
    assert "KeyError" in caplog.text


async def test_going_back_from_the_first_step_claims_nothing(child, satellite):
    await child.do("start_routine", routine="morning")
    await child.do("previous_step")
    assert satellite.said[1] == satellite.said[0]


async def test_time_for_a_named_timer_leaves_the_routine_alone(family, child):
    await child.do("start_routine", routine="homework")
    await child.types("set a pasta timer for ten minutes")
    before = await child.status()
    await family.wait(minutes=1)
    assert await child.types("add five minutes to the pasta timer") == "pasta: 14 minutes left."
    assert await child.types("add five minutes to the egg timer") == "I can't find that timer."
    assert await child.types("pause the pasta timer") == "pasta: 14 minutes left."
    after = await child.status()
    assert (after["step_ends_at"], after["paused"]) == (before["step_ends_at"], False)


async def test_a_siblings_speaker_is_shared_while_it_stands_in(
    hass, family, child, satellite, phone
):
    attic = await Satellite.create(hass, "attic")
    ben = await family.add_child("Ben", speaker=attic.entity_id, notify=["notify.mobile_app_phone"])
    await child.reconfigure(fallback_speaker=attic.entity_id)
    await family.accept_take_overs()

    async def steps_after(*sentences):
        await family.wait(seconds=20)
        for sentence in sentences:
            await attic.hear(sentence)
        return [(await each.status())["step"] for each in (child, ben)]

    for each in (child, ben):
        await each.do("start_routine", routine="morning")
    assert await steps_after("I'm done") == [0, 1]
    hass.states.async_set(satellite.entity_id, "unavailable")
    assert await steps_after("I'm done") == [0, 1]
    assert await steps_after("Ada") == [1, 1]
    await steps_after("I need help")
    assert [call.data["message"] for call in phone] == ["Ada or Ben needs an adult."]
    hass.states.async_set(satellite.entity_id, "idle")
    assert await steps_after("I'm done") == [1, 2]
