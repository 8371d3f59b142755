"""The quiet blueprints, each run as a real automation."""

from pathlib import Path
import shutil

from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components import spark
from homeassistant.setup import async_setup_component

SHIPPED = Path(spark.__file__).parent / "blueprints" / "automation"


async def automate(hass, child, name, **inputs):
    folder = Path(hass.config.path("blueprints", "automation"))
    await hass.async_add_executor_job(lambda: shutil.copytree(SHIPPED, folder / "tested"))
    inputs["quiet"] = child.entity("switch", "quiet")
    automation = {"use_blueprint": {"path": f"tested/{name}.yaml", "input": inputs}}
    assert await async_setup_component(hass, "automation", {"automation": automation})


async def switch(hass, action, calls, count):
    """An automation that waits out the quiet never lets Home Assistant settle."""
    await hass.services.async_call("spark", action, blocking=True)
    for _ in range(50):
        await hass.loop.run_in_executor(None, int)
    assert len(calls) == count


async def test_bright_lights_dim_and_come_back(hass, child):
    calls = async_mock_service(hass, "light", "turn_on")
    lights = {"light.main": 200, "light.desk": 255, "light.night": 10, "light.hall": None}
    for light, brightness in lights.items():
        hass.states.async_set(light, "on" if brightness else "off", {"brightness": brightness})
    await automate(hass, child, "quiet_lights", lights=list(lights))
    await switch(hass, "start_quiet", calls, 2)
    assert {call.data["brightness_pct"] for call in calls} == {20}
    hass.states.async_set("light.main", "on", {"brightness": 51})
    hass.states.async_set("light.desk", "off")
    await switch(hass, "end_quiet", calls, 3)
    assert (calls[2].data["entity_id"], calls[2].data["brightness"]) == (["light.main"], 200)


async def test_only_what_was_playing_pauses_and_plays_again(hass, child):
    pauses = async_mock_service(hass, "media_player", "media_pause")
    plays = async_mock_service(hass, "media_player", "media_play")
    hass.states.async_set("media_player.tv", "playing")
    hass.states.async_set("media_player.radio", "paused")
    await automate(hass, child, "quiet_media", players=["media_player.tv", "media_player.radio"])
    await switch(hass, "start_quiet", pauses, 1)
    hass.states.async_set("media_player.tv", "paused")
    await switch(hass, "end_quiet", plays, 1)
    assert pauses[0].data == plays[0].data == {"entity_id": ["media_player.tv"]}


async def test_a_parent_is_told_once_each_way_whatever_reloads(hass, family, child):
    calls = async_mock_service(hass, "notify", "send_message")
    await automate(hass, child, "quiet_notice", phones=["notify.mum"])
    await child.do("start_quiet")
    await family.restart()
    await child.do("end_quiet")
    messages = [call.data["message"] for call in calls]
    assert messages == ["Quiet has started for Ada.", "Quiet has ended for Ada."]
