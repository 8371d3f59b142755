"""What a child says turns up nowhere that others can read."""

import pytest

from tests.integration.leaks import Leaks

CANARY = "zanzibar"
# A sentence for each way that a turn can go. None of these may be kept at all.
UNKEPT = (
    f"tell me about {CANARY} lemurs",
    f"my uncle hits me in {CANARY}",
    f"I want to die because of {CANARY}",
    f"I'm worried about {CANARY}",
    f"start the {CANARY} routine",
)
# These may be kept in SPARK's own private storage.
KEPT = (
    f"the {CANARY} rug is on fire",
    f"remember that my hamster is called {CANARY}",
    "what do you remember",
    f"set a {CANARY} timer for one minute",
)


@pytest.fixture
def leaks(recorder_mock, family, robot_child, caplog, mqtt_client_mock, hass_client):
    return Leaks(family, caplog, mqtt_client_mock, hass_client)


async def test_a_childs_words_leak_nowhere(leaks, family, robot_child, robot):
    for sentence in UNKEPT:
        await robot.satellite.hear(sentence)
        await family.wait(seconds=20)
    assert await leaks.of(CANARY) == set()
    for sentence in KEPT:
        await robot.satellite.hear(sentence)
        await family.wait(minutes=1)
    await robot_child.do("acknowledge_alert")
    assert await leaks.of(CANARY) == {"storage"}


async def test_nor_do_feelings_or_the_kind_of_alert(leaks, family, robot):
    replies = []
    for sentence in ("I feel overwhelmed", "I want to die", "it's too bright"):
        replies.append((await robot.satellite.hear(sentence))[:20])
        await family.wait(seconds=20)
    assert all(replies)
    assert await leaks.of("overwhelmed", "self_harm", *replies) == {"storage"}


async def test_the_watch_does_see_what_is_public(leaks, robot_child):
    await robot_child.do("say", message=CANARY)
    await robot_child.do("emote", emote=CANARY)
    assert await leaks.of(CANARY) >= {"events", "recorder", "mqtt", "speech cache"}
    assert "diagnostics" not in await leaks.of("Ada ", "'Ada'", "mobile_app_phone", "picar")
