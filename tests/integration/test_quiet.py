"""Quiet silences every source of sound and movement, until a person ends it."""

import asyncio
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

import probatio

from custom_components import spark
from custom_components.spark.abilities import ABILITIES
from custom_components.spark.household.roles import Caller, Role, Way
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.yaml import load_yaml_dict
from tests.integration.devices import Player, Satellite, plug_in

BENS_QUIET = "SPARK is silent for Ada too, because quiet is on for Ben at the same speaker."
CALLS_FOR_HELP = {"ask_for_help", "report_pain", "raise_concern"}
ANSWER_THE_CHILD = CALLS_FOR_HELP | {"breathe", "end_quiet"}
STILL_COMMANDS = {
    *("rest", "stop", "hush", "end_turn", "pair"),
    *("allow_wheels", "allow_camera", "photograph"),
}
CALLERS = (
    Caller(Way.ACTION, Role.ADULT),
    Caller(Way.IDEA, Role.ADULT),
    Caller(Way.CARD),
    Caller(Way.VOICE),
)
DESCRIBED = load_yaml_dict(Path(spark.__file__).parent / "services.yaml")
# A required argument takes its example in services.yaml, or the first of these that it accepts.
SAMPLES = (
    *("morning", "danger", True, 1, 60, "07:45:00", "2027-01-04T07:45:00", {}),
    *([{"say": "Hello", "emote": "happy"}], [{"label": "Socks"}]),
)


def examples(action, name):
    field = DESCRIBED.get(action, {}).get("fields", {}).get(name, {})
    if "example" in field:
        yield field["example"]
    yield from field.get("selector", {}).get("select", {}).get("options", ())


def sample_args(ability):
    def accepts(validator, sample):
        with suppress(probatio.Invalid):
            probatio.Schema(validator)(sample)
            return True
        return False

    args = {}
    for key, validator in ability.fields.items():
        if isinstance(key, probatio.Required):
            samples = (*examples(ability.name, str(key)), *SAMPLES)
            fitting = [sample for sample in samples if accepts(validator, sample)]
            assert fitting, f"No sample suits {key} of {ability.name}"
            args[str(key)] = fitting[0]
    return args


async def use(family, companion, ability, caller):
    work = asyncio.create_task(companion.async_do(ability.name, sample_args(ability), caller))
    await family.settle()
    if not work.done():
        await family.wait(minutes=1)
    with suppress(HomeAssistantError):  # a refusal is silent too
        await work


def noise(robot):
    return robot.satellite.said + [name for name, _ in robot.commands if name not in STILL_COMMANDS]


def test_only_help_breathing_and_ending_quiet_may_answer_in_quiet():
    assert {name for name, each in ABILITIES.items() if each.lifeline} == ANSWER_THE_CHILD


async def test_every_ability_and_all_that_it_sets_going_is_silent_in_quiet(
    family, robot_child, robot
):
    companion, captions = family.entry.runtime_data.companions[robot_child.id], []
    teatime = {"name": "Tea", "steps": [{"label": "Hands"}], "schedules": [{"at": "17:30"}]}
    await robot_child.do("save_routine", **teatime)
    await robot_child.do("start_routine", routine="morning")
    await robot_child.do("breathe")
    await robot_child.do("start_quiet")
    companion.voice.tablet.playback.attach(captions.append)
    robot.commands.clear()
    robot.satellite.said.clear()
    for ability in ABILITIES.values():
        if ability.name in CALLS_FOR_HELP | {"end_quiet"}:
            continue
        for caller in CALLERS:
            if caller.role is Role.ADULT or not ability.lifeline:
                await use(family, companion, ability, caller)
                assert noise(robot) == [], f"{ability.name} by {caller.way}"
    for event in ("done_pressed", "approach", "battery_low", "charge_reminder", "nothing_more"):
        robot.publish("event", {"event": event, "percent": 10})
    for words in ("I'm done", "what time is it", "tell me about sharks", "look left", "I'm sad"):
        await robot.satellite.hear(words)
    for minutes in (1, 1, 3, 5, 20, *[120] * 12):
        await family.wait(minutes=minutes)
    assert noise(robot) == []
    assert [caption.words for caption in captions if caption.words] == []
    assert (await robot_child.status())["quiet"]


async def test_help_pain_worries_and_breathing_get_through_quiet_at_night(
    family, child, satellite, phone
):
    await family.wait(hours=15)
    assert await satellite.hear("quiet please") == ""
    for words in ("I need Mum", "my tummy hurts", "I want to die"):
        assert "trying to reach" in await satellite.hear(words)
    assert len(phone) == 3
    await satellite.hear("let's do some breathing")
    await family.wait(seconds=4)
    assert satellite.said[-1] == "Breathe in."
    assert (await child.status())["quiet"]


async def test_quiet_pauses_survives_a_restart_and_replays_nothing(
    family, child, satellite, hass_admin_user
):
    await child.do("start_routine", routine="morning")
    await child.do("start_quiet", user=hass_admin_user)
    await child.do("say", message="Hurry up")
    await family.restart(down_for=timedelta(minutes=10))
    status = await child.status()
    assert (status["quiet"], status["paused"]) == (True, True)
    assert (status["quiet_way"], status["quiet_by"]) == ("action", hass_admin_user.name)
    await child.do("end_quiet")
    await family.wait(minutes=1)
    assert len(satellite.said) == 1


async def test_quiet_cuts_a_satellite_short_through_its_media_player(hass, family, engines):
    satellite = await Satellite.create(hass, "hall")
    entry = satellite.platform.config_entry
    player = await plug_in(hass, Player(), "media_player.hall", entry)
    child = await family.add_child(speaker=satellite.entity_id)
    satellite.free.clear()
    await child.do("say", message="A long story")
    await child.do("say", message="And another")
    await child.do("start_quiet")
    satellite.free.set()
    await family.settle()
    assert (player.stops, satellite.said) == (1, ["A long story"])


async def test_one_childs_quiet_covers_a_sibling_on_that_speaker(family, child, satellite):
    sibling = await family.add_child("Ben", speaker=satellite.entity_id)
    await satellite.hear("let's do some breathing")
    await sibling.do("start_quiet")
    await child.do("start_routine", routine="morning")
    await family.wait(seconds=4)
    assert len(satellite.said) == 1


async def test_ready_that_turns_out_to_be_half_a_sentence_leaves_quiet_on(
    family, robot_child, robot
):
    await robot_child.do("start_quiet")
    await robot.satellite.hear("I'm ready")
    assert not (await robot_child.status())["quiet"]
    robot.publish("event", {"event": "carried_on"})
    assert await robot.satellite.hear("to throw this stupid thing") == ""
    assert (await robot_child.status())["quiet"]
    assert robot.sent("rest")[-1]["quiet"]


async def test_a_parent_is_reminded_but_left_to_sleep(family, child, phone):
    await family.wait(hours=11)
    await child.do("start_quiet")
    counts = []
    for minutes in (29, 1, 60, 240, 419, 1):  # from 18:30 to 07:00
        await family.wait(minutes=minutes)
        counts.append(len(phone))
    assert counts == [0, 1, 2, 2, 2, 3]
    assert "still quiet for Ada" in phone[0].data["message"]
    await child.do("end_quiet")
    await family.wait(hours=2)
    assert len(phone) == 3


async def test_one_reconnection_follows_a_long_quiet_only(family, child, satellite):
    for minutes, lines in ((1, 0), (10, 1)):
        await child.do("start_quiet")
        await family.wait(minutes=minutes)
        await child.do("end_quiet")
        await family.wait(minutes=20)
        assert not satellite.said  # to a room that may be empty
        await child.types("hello")
        await family.wait(minutes=5)
        await family.wait(minutes=40)
        await child.types("hello")
        await family.wait(minutes=5)
        assert len(satellite.said) == lines


async def test_a_parent_who_switches_quiet_off_at_night_wakes_nobody(
    hass, family, child, satellite, hass_admin_user, hass_read_only_user
):
    hass_read_only_user.mock_policy({"entities": True})
    switch = {"entity_id": child.entity("switch", "quiet")}
    await family.wait(hours=16)
    for user_id, said in ((hass_admin_user.id, 0), (None, 0), (hass_read_only_user.id, 1)):
        await child.do("start_quiet")
        await hass.services.async_call("switch", "turn_off", switch, True, Context(user_id))
        await family.settle()
        assert len(satellite.said) == said


async def test_quiet_asks_no_question_whose_answer_it_would_ignore(hass, child, satellite):
    hass.states.async_set("script.warm_bath", "off")
    await child.reconfigure(remedies={"pain": "script.warm_bath"})
    assert (await satellite.hear("my tummy hurts")).endswith("?")
    await child.do("start_quiet")
    assert (await satellite.hear("my tummy hurts")).endswith("grown-up now.")


async def test_switching_everything_in_the_room_off_does_not_end_quiet(hass, child):
    await child.do("start_quiet")
    await hass.services.async_call("switch", "turn_off", {"device_id": child.device_id}, True)
    assert (await child.status())["quiet"]


async def test_a_siblings_quiet_pauses_a_routine_and_a_parent_is_told_why(
    family, child, satellite, phone
):
    sibling = await family.add_child("Ben", speaker=satellite.entity_id)
    await child.do("start_routine", routine="morning")
    await sibling.do("start_quiet")
    await child.do("complete_step")
    for _ in range(5):
        await family.wait(minutes=4)
    status = await child.status()
    assert (status["paused"], status["quiet"], status["quiet_siblings"]) == (True, False, ["Ben"])
    assert [call.data["message"] for call in phone] == [BENS_QUIET]
    await sibling.do("end_quiet")
    assert (await child.status())["quiet_siblings"] == []


async def test_ending_one_of_two_quiets_leaves_a_silence_that_is_explained(
    family, child, satellite, phone
):
    await family.add_child("Ben", speaker=satellite.entity_id)
    await child.do("start_routine", routine="morning")
    await satellite.hear("be quiet")
    await family.wait(minutes=1)
    assert phone == []
    await child.do("end_quiet")
    assert (await child.do("resume_routine"))["held_back"] == "quiet"
    assert [call.data["message"] for call in phone] == [BENS_QUIET]


async def test_quiet_at_the_fallback_in_use_pauses_the_routine(hass, family, child, satellite):
    other = await Satellite.create(hass, "hall")
    sibling = await family.add_child("Ben", speaker=other.entity_id)
    await child.reconfigure(fallback_speaker=other.entity_id)
    await child.do("start_routine", routine="morning")
    await sibling.do("start_quiet")
    assert not (await child.status())["paused"]
    hass.states.async_set(satellite.entity_id, "unavailable")
    await family.wait(minutes=5)
    assert (await child.status())["paused"]
