"""The real SDK, talking to a stand-in on loopback."""

import asyncio
import json

import pytest
from pytest_homeassistant_custom_component.common import CLIENT_ID

from stage.claude import KEY, MODEL, Answer, Claude


@pytest.fixture
async def claude(socket_enabled):
    async with Claude() as claude:
        yield claude


@pytest.fixture
def idle(family):
    """Wait for requests to the model, which take real time though the clock stands still."""

    async def idle():
        await family.settle()
        names = {"spark model", "spark Reflection", "spark Feed", "spark Body"}
        while busy := [task for task in asyncio.all_tasks() if task.get_name().endswith((*names,))]:
            await asyncio.wait(busy)
            await family.settle()

    return idle


@pytest.fixture
async def model(family, claude, idle):
    """The household has a model. Request this after the child."""
    options = {"api_key": KEY, "base_url": claude.url, "model": MODEL}
    family.hass.config_entries.async_update_entry(family.entry, options=options)
    await idle()
    return claude


@pytest.fixture
async def robot_model(robot_child, robot, model):
    """A robot's child and a model. The mock broker retains nothing over the reload."""
    robot.publish("availability", "online")
    return model


@pytest.fixture
def thinks(claude):
    """Queue the model's next thought."""

    def thinks(thought="Bubbles wear rainbows.", **rest):
        usual = {"mood": "calm", "salience": 0.2, "about_child": False, "action": "nothing"}
        claude.answers.append(Answer(json.dumps({"thought": thought, **usual, **rest})))

    return thinks


@pytest.fixture
async def card(hass, hass_ws_client, hass_admin_user):
    """Use an ability as a parent's card does."""

    async def card(child, ability, **args):
        login = await hass.auth.async_create_refresh_token(hass_admin_user, CLIENT_ID)
        client = await hass_ws_client(hass, hass.auth.async_create_access_token(login))
        target = {"type": "spark/do", "device_id": child.device_id}
        await client.send_json_auto_id({**target, "ability": ability, "args": args})
        answer = await client.receive_json()
        await client.close()
        assert answer["success"], answer
        return answer["result"]

    return card
