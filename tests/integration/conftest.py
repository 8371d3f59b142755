"""A Home Assistant with a real config folder, on a Monday morning in London."""

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from homeassistant.config_entries import ConfigEntryState
from homeassistant.setup import async_setup_component
from tests.integration.devices import Ears, Mouth, Robot, Satellite, plug_in
from tests.integration.family import Family


@pytest.fixture
def hass_config_dir(tmp_path):
    return str(tmp_path)


@pytest.fixture(autouse=True)
def enable_event_loop_debug():
    """Leave it off: it takes a stack trace for every future, which makes long days slow."""


@pytest.fixture
def hass_storage():
    """Leave storage unmocked, since what reaches the disk is part of what is tested."""
    return {}


@pytest.fixture
def expected_lingering_timers():
    """Home Assistant's own stores and MQTT client leave timers when storage is real."""
    return True


@pytest.fixture
async def home(freezer, hass, enable_custom_integrations):
    """Home Assistant with Assist, but no speech engine."""
    freezer.move_to("2027-01-04 07:30:00+00:00")
    await hass.config.async_set_time_zone("Europe/London")
    hass.config.internal_url = "http://127.0.0.1:8123"
    for domain in ("homeassistant", "assist_satellite", "media_player", "select", "repairs"):
        assert await async_setup_component(hass, domain, {})
    yield hass
    for entry in hass.config_entries.async_entries("wyoming"):
        entry.mock_state(hass, ConfigEntryState.NOT_LOADED)


@pytest.fixture
async def engines(home):
    await plug_in(home, Ears(), "stt.ears")
    await plug_in(home, Mouth(), "tts.mouth")


@pytest.fixture
def family(home, freezer):
    return Family(home, freezer)


@pytest.fixture
def phone(home):
    """The calls to a parent's phone."""
    return async_mock_service(home, "notify", "mobile_app_phone")


@pytest.fixture
async def satellite(home, engines):
    return await Satellite.create(home, "bedroom")


@pytest.fixture
async def child(family, satellite, phone):
    """A child with a satellite that SPARK answers on."""
    child = await family.add_child(speaker=satellite.entity_id, notify=["notify.mobile_app_phone"])
    await family.accept_take_overs()
    return child


@pytest.fixture
async def robot(home, engines, mqtt_mock, mqtt_client_mock):
    return await Robot.create(home, mqtt_client_mock)


@pytest.fixture
async def robot_child(family, robot, phone):
    """A child whose speaker is a robot that is online."""
    speaker = robot.satellite.entity_id
    child = await family.add_child(speaker=speaker, notify=["notify.mobile_app_phone"])
    robot.publish("availability", "online")
    await family.settle()
    return child
