"""The robot, at its MQTT wire."""

import asyncio
from base64 import b64encode

import pytest

from custom_components.spark.const import DOMAIN
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.service_info.mqtt import MqttServiceInfo

WHEELS_OFF = {"status": "refused", "code": "wheels_not_allowed", "reason": "Not allowed"}


async def discover(hass, robot_id):
    hello = MqttServiceInfo(f"spark/{robot_id}/hello", "{}", 0, True, "spark/+/hello", 0)
    return await hass.config_entries.flow.async_init(DOMAIN, context={"source": "mqtt"}, data=hello)


async def test_an_action_reports_what_the_robot_really_did(robot_child, robot):
    assert (await robot_child.do("look", pan=30))["status"] == "done"
    assert robot.sent("look") == [{"pan": 30}]
    robot.results["drive"] = {"status": "interrupted", "code": "obstacle", "reason": "In the way"}
    assert await robot_child.do("drive", speed=20) == {
        "status": "interrupted",
        "reason": "In the way",
    }
    robot.results["look"] = {"status": "refused", "code": "bad_arguments", "reason": "pan > 90"}
    with pytest.raises(ServiceValidationError, match="pan > 90"):
        await robot_child.do("look", pan=120)


async def test_a_child_hears_why_the_wheels_stay_still(robot_child, robot):
    robot.results["drive"] = WHEELS_OFF
    assert "wheels are switched off" in await robot.satellite.hear("drive forward")
    assert await robot.satellite.hear("look left") == "Looking."
    assert robot.sent("look") == [{"direction": "left"}]


async def test_a_robot_that_drops_out_fails_its_command_at_once(family, robot_child, robot):
    robot.results["wander"] = None
    wandering = asyncio.ensure_future(robot_child.do("wander"))
    await family.settle()
    assert robot.sent("wander")
    robot.publish("availability", "offline")
    with pytest.raises(ServiceValidationError, match="offline"):
        await wandering


async def test_a_child_without_a_robot_is_told_so(child, satellite):
    assert "no robot body" in await satellite.hear("look up")


async def test_quiet_holds_movement_back_but_never_stop(robot_child, robot):
    await robot_child.do("start_quiet")
    assert robot.sent("rest")[-1]["quiet"]
    robot.commands.clear()
    assert (await robot_child.do("drive", speed=20))["held_back"] == "quiet"
    await robot.satellite.hear("stop")
    assert not robot.sent("drive")
    assert robot.sent("stop")


async def test_quiet_begun_on_either_side_while_apart_wins(family, robot_child, robot):
    robot.publish("state", {"quiet": True, "quiet_pressed": True})
    await family.settle()
    assert (await robot_child.status())["quiet"]
    robot.commands.clear()
    robot.publish("availability", "online")
    await family.settle()
    assert robot.sent("rest") == [
        {"quiet": True, "sleep_from": "19:30:00", "sleep_until": "07:00:00", "now": "07:30:00"}
    ]


async def test_a_performance_speaks_and_moves_a_step_at_a_time(robot_child, robot):
    steps = [{"say": "One", "emote": "happy"}, {"pan": 20}, {"say": "Three"}]
    assert (await robot_child.do("perform", steps=steps))["status"] == "done"
    assert robot.sent("perform") == [
        {"steps": [{"emote": "happy"}, {"pan": 20}], "rehearse": True},
        {"steps": [{"emote": "happy"}]},
        {"steps": [{"pan": 20}]},
    ]
    assert robot.satellite.said == ["One", "Three"]


async def test_a_performance_beyond_the_robots_limits_never_begins(robot_child, robot):
    robot.results["perform"] = {"status": "refused", "code": "bad_arguments", "reason": "Too far"}
    with pytest.raises(ServiceValidationError, match="Too far"):
        await robot_child.do("perform", steps=[{"say": "Back", "speed": -60, "seconds": 2}] * 5)
    assert [args.get("rehearse") for args in robot.sent("perform")] == [True]
    assert robot.satellite.said == []


async def test_a_performance_ends_where_it_is_cut_short(robot_child, robot):
    robot.results["perform"] = {"status": "interrupted", "code": "stopped", "reason": "Stopped"}
    await robot_child.do("perform", steps=[{"speed": 20}, {"say": "Never"}])
    assert robot.satellite.said == []


async def test_a_wander_is_narrated_on_request(family, robot_child, robot):
    for narrate in (False, True):
        await robot_child.do("wander", narrate=narrate)
        robot.publish("event", {"event": "wandering", "meets": "edge"})
        await family.settle()
    assert robot.satellite.said == ["The floor ends here, so I stopped."]


async def test_an_adult_views_and_deletes_a_photo(hass, robot_child, robot, hass_ws_client):
    jpeg = b64encode(b"\xff\xd8 a picture").decode()
    robot.results["photograph"] = {"status": "done", "data": {"jpeg": jpeg}}
    photo = (await robot_child.do("photograph"))["photo"]
    card = await hass_ws_client(hass)

    async def do(ability, **args):
        child = {"type": "spark/do", "device_id": robot_child.device_id}
        await card.send_json_auto_id({**child, "ability": ability, "args": args})
        return await card.receive_json()

    assert [each["id"] for each in (await do("list_photos"))["result"]["photos"]] == [photo]
    assert (await do("view_photo", photo=photo))["result"] == {"jpeg": jpeg}
    assert not (await do("view_photo", photo="../auth"))["success"]
    await do("delete_photo", photo=photo)
    assert (await do("list_photos"))["result"] == {"photos": []}


async def test_the_robots_button_is_done(family, robot_child, robot):
    await robot_child.do("start_routine", routine="morning")
    robot.publish("event", {"event": "done_pressed"})
    await family.settle()
    assert (await robot_child.status())["step"] == 1


async def test_a_low_battery_is_told_to_adults_only(family, robot_child, robot, phone):
    robot.publish("event", {"event": "battery_low", "percent": 20})
    await family.settle()
    assert [call.data["message"] for call in phone] == ["The battery of Ada's robot is at 20%."]
    assert robot.satellite.said == []


@pytest.mark.parametrize("junk", ["", "[]", "nonsense", '{"event": 3, "id": [], "commands": 1}'])
async def test_junk_from_the_broker_changes_nothing(family, robot_child, robot, junk):
    for topic in ("hello", "state", "event", "result"):
        robot.publish(topic, junk)
    await family.settle()
    assert (await robot_child.do("look", pan=0))["status"] == "done"


async def test_a_discovered_robot_is_given_to_a_child_in_one_form(home, family, robot):
    child = await family.add_child("Ada")
    form = await discover(home, robot.id)
    result = await home.config_entries.flow.async_configure(form["flow_id"], {"name": "ada"})
    await family.settle()
    await family.settle()
    assert result["reason"] == "robot_given"
    assert family.entry.subentries[child.id].data["speaker"] == robot.satellite.entity_id
    assert (await discover(home, robot.id))["reason"] == "already_configured"
    robot.publish("hello", {"satellite": {"port": 10700, "addresses": ["127.0.0.1"]}})
    robot.publish("availability", "online")
    await family.settle()
    assert robot.sent("pair")


async def test_a_discovered_robot_can_begin_the_household(home, mqtt_mock):
    form = await discover(home, "rover")
    result = await home.config_entries.flow.async_configure(form["flow_id"], {"name": "Ada"})
    assert [dict(each.data) for each in result["result"].subentries.values()] == [
        {"robot": "rover"}
    ]
    assert (await discover(home, "another"))["step_id"] == "robot"


async def test_a_name_may_be_typed_as_words(robot_child, robot):
    await robot_child.do("drive_pattern", pattern="Figure of eight")
    assert robot.sent("drive_pattern") == [{"pattern": "figure_of_eight"}]


async def test_a_lost_answer_to_pairing_does_not_hold_up_the_voice(
    home, family, robot_child, robot
):
    robot.results["pair"] = None
    for _ in range(2):
        robot.publish("hello", {"satellite": {"port": 10700, "addresses": ["127.0.0.1"]}})
    await family.settle()
    tries = len(robot.sent("pair"))
    await family.wait(seconds=4)
    assert len(robot.sent("pair")) == tries + 1
