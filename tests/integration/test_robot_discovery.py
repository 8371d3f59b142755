"""The real body's discovery message, in Home Assistant's own MQTT integration and without SPARK."""

import asyncio
import json

import pytest
from pytest_homeassistant_custom_component.common import async_fire_mqtt_message

from homeassistant.components.camera import async_get_image
from homeassistant.helpers import entity_registry as er
from robot_agent import discovery
from robot_agent.commands import Flag, Number
from robot_agent.inbox import Message
from robot_agent.system import Vitals
from tests.robot.rig import running


class Body:
    """Carries messages between the mocked MQTT client and a body on the simulated HAT."""

    def __init__(self, hass, mqtt, rig):
        self.hass, self.mqtt, self.rig = hass, mqtt, rig

    async def publish(self, topic, payload):
        async_fire_mqtt_message(self.hass, topic, payload)
        await self.hass.async_block_till_done()

    async def publish_state(self):
        await self.publish("spark/rig/state", json.dumps(self.rig.state))

    async def use(self, entity_id, action, **data):
        domain = entity_id.partition(".")[0]
        await self.hass.services.async_call(
            domain, action, {"entity_id": entity_id, **data}, blocking=True
        )
        topic, payload, _, retain = self.mqtt.async_publish.call_args.args[:4]
        assert (topic, retain) == ("spark/rig/command", False)
        result = await self.rig.inbox.handle(Message(payload.encode()))
        await self.publish_state()
        return result


@pytest.fixture
async def body(hass, mqtt_mock, caplog):
    async with running(only=("sonar", "camera")) as rig:
        robot = rig.robot

        async def set_voice(**values):
            robot.update(**values)

        robot.command("set_volume", set_voice, volume=Number(0, 100))
        robot.command("mute", set_voice, muted=Flag())
        robot.update(volume=80, muted=False, noise=-52)
        robot.introduce(version="1.0")
        vitals = asyncio.create_task(Vitals(robot).run())
        body = Body(hass, mqtt_mock, rig)
        config = json.dumps(discovery.describe(robot))
        await body.publish("homeassistant/device/spark_rig/config", config)
        await body.publish("spark/rig/availability", "online")
        await body.publish_state()
        yield body
        vitals.cancel()
    records = caplog.get_records("setup") + caplog.get_records("call")
    complaints = [each for each in records if each.levelname in {"WARNING", "ERROR"}]
    assert [each.message for each in complaints if each.name.startswith("homeassistant")] == []


async def test_every_entity_appears_and_follows_the_robot(hass, body):
    entries = list(er.async_get(hass).entities.values())
    assert len(entries) == len(discovery.describe(body.rig.robot)["components"])
    assert len({entry.device_id for entry in entries}) == 1
    body.rig.robot.report("sonar", 'No "echo"')
    body.rig.robot.update(distance=None, someone_near=True, cliff=None)
    await body.publish_state()
    expected = {
        "sensor.spark_rig_distance": "unknown",
        "sensor.spark_rig_noise_level": "-52",
        "sensor.spark_rig_last_error": 'sonar: No "echo"',
        "binary_sensor.spark_rig_someone_near": "on",
        "binary_sensor.spark_rig_cliff": "unknown",
        "binary_sensor.spark_rig_wheels_allowed": "off",
        "binary_sensor.spark_rig_sonar_health": "on",
        "binary_sensor.spark_rig_robot_hat_health": "off",
    }
    assert {key: hass.states.get(key).state for key in expected} == expected
    assert 80 < int(hass.states.get("sensor.spark_rig_battery").state) <= 100
    health = hass.states.get("binary_sensor.spark_rig_sonar_health")
    assert health.attributes["last_error"] == 'No "echo"'
    await body.publish("spark/rig/button", '{"event_type": "long_press"}')
    assert hass.states.get("event.spark_rig_button").attributes["event_type"] == "long_press"
    await body.publish("spark/rig/availability", "offline")
    assert {hass.states.get(entry.entity_id).state for entry in entries} == {"unavailable"}


async def test_each_control_sends_a_command_that_the_robot_obeys(hass, body):
    for entity_id, action, data, state in (
        ("number.spark_rig_pan", "set_value", {"value": -20}, "-20.0"),
        ("number.spark_rig_tilt", "set_value", {"value": 10}, "10"),
        ("number.spark_rig_steering", "set_value", {"value": 15}, "15"),
        ("number.spark_rig_speed", "set_value", {"value": 45}, "45"),
        ("number.spark_rig_volume", "set_value", {"value": 30}, "30"),
        ("select.spark_rig_emote", "select_option", {"option": "alert"}, "alert"),
        ("select.spark_rig_short_press", "select_option", {"option": "done"}, "done"),
        ("switch.spark_rig_mute_microphone", "turn_on", {}, "on"),
        ("switch.spark_rig_idle_gaze", "turn_off", {}, "off"),
    ):
        assert (await body.use(entity_id, action, **data))["status"] == "done"
        assert hass.states.get(entity_id).state == state


async def test_no_entity_grants_a_permission(hass, body):
    assert "allow_" not in json.dumps(discovery.describe(body.rig.robot))
    drive, still = "button.spark_rig_drive_left", "button.spark_rig_take_a_still"
    assert (await body.use(drive, "press"))["code"] == "wheels_not_allowed"
    assert (await body.use(still, "press"))["code"] == "camera_not_allowed"
    assert (await body.use("button.spark_rig_stop", "press"))["status"] == "done"


async def test_an_allowed_still_reaches_the_camera_entity(hass, body):
    await body.rig.send("allow_camera", allowed=True)
    await body.use("button.spark_rig_take_a_still", "press")
    ((topic, jpeg),) = body.rig.published
    await body.publish(f"spark/rig/{topic}", jpeg)
    assert (await async_get_image(hass, "camera.spark_rig_camera")).content == jpeg
