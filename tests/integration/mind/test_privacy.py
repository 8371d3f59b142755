"""The canary again, with a model that repeats whatever it is told."""

import json

import pytest

from stage.claude import Answer
from tests.integration.leaks import Leaks

CANARY = "zanzibar"


@pytest.fixture
def leaks(recorder_mock, family, robot_model, caplog, mqtt_client_mock, hass_client):
    return Leaks(family, caplog, mqtt_client_mock, hass_client)


async def test_a_model_that_echoes_a_memory_leaks_it_nowhere(leaks, family, robot, model, idle):
    await robot.satellite.hear(f"remember that my hamster is called {CANARY}")
    await family.wait(seconds=20)
    model.answers.append(Answer(f"[happy] {CANARY}!"))
    assert CANARY in await robot.satellite.hear("why does my hamster sleep all day")
    assert CANARY in json.dumps(model.requests[0]["system"]).casefold()
    await family.wait(seconds=20)
    model.answers.append(Answer(tools=[("celebrate", {"what": f"feeding {CANARY}"})]))
    assert CANARY in await robot.satellite.hear("guess what happened with the hamster today")
    thought = {"thought": CANARY, "salience": 1, "action": "comment", "say": f"Hello {CANARY}"}
    model.answers.append(Answer(json.dumps(thought)))
    await family.hass.services.async_call("spark", "nudge", blocking=True)
    await family.wait(seconds=30)
    await idle()
    assert robot.satellite.said[-1] == f"Hello {CANARY}"
    assert await leaks.of(CANARY) == {"storage"}
