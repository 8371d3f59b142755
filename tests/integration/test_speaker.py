"""The queue in front of a speaker, and the gate at its end."""

import asyncio

import pytest

from homeassistant.components import persistent_notification
from tests.integration.devices import Player, Satellite, plug_in


async def test_lines_never_overlap(family, child, satellite):
    satellite.free.clear()
    await child.do("say", message="One")
    await child.do("say", message="Two")
    assert satellite.said == ["One"]
    satellite.free.set()
    await family.settle()
    assert satellite.said == ["One", "Two"]


async def test_no_bell_comes_before_speech(child, satellite):
    await child.do("start_routine", routine="bedtime")
    assert [each.preannounce_media_id for each in satellite.announcements] == [None]


async def test_a_child_who_is_talking_is_not_interrupted(family, child, satellite):
    finished = asyncio.Event()
    talking = asyncio.ensure_future(satellite.hear("thank you", until=finished))
    await family.settle()
    await child.do("say", message="Dinner")
    assert satellite.said == []
    finished.set()
    await talking
    await family.settle()
    assert satellite.said == ["You're welcome.", "Dinner"]


async def test_a_line_waits_while_the_robot_is_busy_with_the_child(family, robot_child, robot):
    robot.publish("state", {"busy": True})
    await robot_child.do("say", message="Dinner")
    assert robot.satellite.said == []
    robot.publish("state", {"busy": False})
    await family.settle()
    assert robot.satellite.said == ["Dinner"]


async def test_only_the_latest_cue_is_spoken_after_a_wait(family, child, satellite):
    satellite.free.clear()
    await child.do("say", message="Hello")
    await child.do("start_routine", routine="morning")
    await child.do("skip_step")
    await child.do("complete_step")
    satellite.free.set()
    await family.settle()
    assert satellite.said == ["Hello", "Good. Now it's clothes, one piece at a time."]


async def test_a_hung_speaker_times_out_stale_lines_expire_and_a_parent_is_told_once(
    family, child, satellite, phone
):
    satellite.free.clear()
    for message in ("One", "Two", "Three"):
        await child.do("say", message=message)
    await family.wait(seconds=20)
    await family.wait(seconds=30)
    satellite.free.set()
    await child.do("say", message="Four")
    assert satellite.said == ["One", "Two", "Four"]
    assert [call.data["message"] for call in phone] == [
        "SPARK could not speak on Ada's speaker. It may be unplugged or stuck."
    ]


async def test_the_gate_is_checked_when_a_lines_turn_comes(family, freezer, child, satellite):
    freezer.move_to("2027-01-04 19:29:55+00:00")
    satellite.free.clear()
    await child.do("say", message="In time")
    await child.do("say", message="Too late")
    await family.wait(seconds=10)
    satellite.free.set()
    await family.settle()
    assert satellite.said == ["In time"]


async def test_sleep_hours_hold_back_a_message_but_not_a_routine_or_reply(
    freezer, child, satellite
):
    freezer.move_to("2027-01-04 20:00:00+00:00")
    assert await child.do("say", message="Boo") == {"held_back": "asleep"}
    await child.do("start_routine", routine="bedtime")
    await satellite.hear("thank you")
    assert satellite.said == ["It's evening, and the screens go to sleep first.", "You're welcome."]


async def test_a_media_player_speaks_a_line_at_a_time(home, family, engines):
    player = await plug_in(home, Player(), "media_player.kitchen")
    child = await family.add_child(speaker=player.entity_id)
    await child.do("say", message="One")
    await child.do("say", message="Two")
    assert player.said == ["One"]
    await family.wait(seconds=2)
    assert player.said == ["One", "Two"]


async def test_the_fallback_speaks_while_the_robot_is_unplugged_and_nothing_is_replayed(
    family, robot_child, robot, phone
):
    kitchen = await Satellite.create(family.hass, "kitchen")
    await robot_child.reconfigure(fallback_speaker=kitchen.entity_id)
    robot.publish("availability", "offline")
    await robot_child.do("say", message="Shoes")
    robot.publish("availability", "online")
    await family.wait(seconds=5)
    assert (kitchen.said, robot.satellite.said, len(phone)) == (["Shoes"], [], 1)


@pytest.mark.parametrize("contacts", [[], ["notify.gone"]])
async def test_with_nobody_to_tell_home_assistant_shows_the_notice_as_text(home, family, contacts):
    shown = {}
    persistent_notification.async_register_callback(home, lambda _, new: shown.update(new))
    child = await family.add_child("[Ada](x)", speaker="media_player.gone", notify=contacts)
    await child.do("say", message="Hello")
    assert [r"\[Ada\](x)" in each["message"] for each in shown.values()] == [True]


async def test_a_players_own_error_is_reported_and_quotes_nothing(
    home, family, engines, phone, caplog
):
    class Broken(Player):
        async def async_play_media(self, media_type, media_id, **kwargs):
            raise RuntimeError("zanzibar")

    await plug_in(home, Broken(), "media_player.kitchen")
    child = await family.add_child(speaker="media_player.kitchen", notify=["mobile_app_phone"])
    await child.do("say", message="Hello")
    assert "could not speak" in phone[0].data["message"]
    assert "zanzibar" not in caplog.text
