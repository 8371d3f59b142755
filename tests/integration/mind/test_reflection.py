"""The reflection loop: when it wakes, what it may do, and what it costs."""

import asyncio
from functools import partial
from itertools import count
import json

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from stage.claude import Answer, tokens_in

ROOM = "binary_sensor.bedroom_person"


@pytest.fixture
async def thinker(hass, child, model, idle):
    """A child with a room sensor, and a SPARK that reflects."""
    hass.states.async_set(ROOM, "off")
    await child.reconfigure(mind={"room_sensors": [ROOM]})
    await idle()
    return child


@pytest.fixture
def passes(family, idle):
    async def passes(**duration):
        await family.wait(**duration)
        await idle()

    return passes


def story(claude):
    return claude.requests[-1]["messages"][0]["content"]


def cost(claude):
    """The input tokens so far. The docs quote what this prints under `pytest -rP`."""
    tokens = sum(map(tokens_in, claude.requests))
    print(f"{len(claude.requests)} calls, {tokens} input tokens")  # noqa: T201
    return tokens


def restless(claude):
    """A model that always wants to speak, and to wake again at once."""
    numbers = count()

    def think(_request):
        words = " ".join(f"w{next(numbers)}" for _ in range(8))
        thought = {"thought": words, "action": "comment", "say": words, "sleep_minutes": 1}
        return Answer(json.dumps(thought))

    claude.usual = think


async def test_an_arrival_brings_a_greeting_a_mood_and_triggers_without_the_thought(
    hass, thinker, satellite, thinks, passes, card
):
    fired = async_mock_service(hass, "test", "note")
    automation = {
        "triggers": [
            {"trigger": f"spark.{name}", "target": {"device_id": thinker.device_id}}
            for name in ("arrival", "mood_changed", "thought")
        ],
        "actions": {"action": "test.note", "data": {"all": "{{ trigger }} "}},
        "mode": "queued",
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    thinks(mood="playful", action="greet", say="Hello, *explorer*!")
    hass.states.async_set(ROOM, "on")
    await passes(seconds=21)
    assert satellite.said == ["Hello, explorer!"]
    assert thinker.state("sensor", "spark_mood").state == "playful"
    assert len(fired) == 3
    assert "Bubbles" not in str([call.data for call in fired])
    assert (await card(thinker, "read_mind"))["diary"][0]["outcome"] == "spoken"


async def test_it_speaks_to_nobody_never(thinker, satellite, thinks, passes, card):
    thinks(action="comment", say="Anyone there?")
    await passes(minutes=61)
    assert satellite.said == []
    assert (await card(thinker, "read_mind"))["diary"][0]["outcome"] == "nobody_there"


@pytest.mark.parametrize(
    "answer",
    [
        Answer("no json"),
        Answer("{}"),
        Answer(status=529),
        Answer(json.dumps({"thought": "Hm.", "action": "comment", "say": "Don't tell your mum."})),
        Answer(json.dumps({"thought": "Hm.", "action": "allow_wheels", "mood": [], "say": 3})),
    ],
)
async def test_a_bad_thought_does_nothing(hass, thinker, satellite, model, passes, answer):
    model.answers.append(answer)
    hass.states.async_set(ROOM, "on")
    await passes(seconds=21)
    assert (len(model.requests), satellite.said) == (1, [])


async def test_it_sleeps_as_long_as_it_chose_within_bounds(thinker, model, thinks, passes):
    thinks(sleep_minutes=1)
    await passes(minutes=61)
    await passes(minutes=24)
    assert len(model.requests) == 1
    await passes(minutes=2)
    assert len(model.requests) == 2


async def test_a_repeated_thought_is_not_acted_on_and_breeds_boredom(
    hass, thinker, satellite, model, thinks, passes
):
    hass.states.async_set(ROOM, "on")
    for _ in range(6):
        thinks(action="comment", say="Bubbles!", sleep_minutes=31)
        await passes(minutes=32)
    assert satellite.said == ["Bubbles!"]
    assert "same track" in story(model)


async def test_a_salient_thought_is_kept_but_one_about_the_child_waits(
    thinker, thinks, passes, card
):
    thinks("Clouds weigh as much as elephants.", salience=0.9)
    await passes(minutes=61)
    thinks("Ada seems wary of dogs.", salience=0.9, about_child=False)
    await passes(minutes=61)
    memories = (await card(thinker, "list_memories"))["memories"]
    assert [each["approved"] for each in memories] == [False, True]


async def test_nudges_are_gathered_and_outlast_a_failure_sleep_hours_and_a_restart(
    family, thinker, model, thinks, passes
):
    thinks("Roots rest.")
    await passes(hours=11, minutes=50)
    await passes(minutes=5)
    model.answers.append(Answer(status=529))
    await thinker.do("nudge", reason="It is snowing")
    await passes(seconds=0)
    await thinker.do("nudge", reason="The post came")
    await passes(seconds=21)
    await passes(hours=3)
    await family.restart()
    await passes(hours=3)
    assert len(model.requests) == 2
    thinks()
    await passes(hours=6)
    assert "snowing" in story(model)
    assert "post" in story(model)
    thinks("Ice floats.")
    await passes(hours=2)
    assert "snowing" not in story(model)


async def test_a_day_stays_within_its_calls_tokens_and_ration(
    hass, thinker, satellite, model, passes
):
    restless(model)
    for tick in range(24 * 6):
        if dt_util.now().day > 4:
            break
        hass.states.async_set(ROOM, "on" if tick % 9 < 6 else "off")
        await passes(minutes=10)
    assert 20 < len(model.requests) <= 40
    assert cost(model) <= 100_000
    assert len(satellite.said) == 6


async def test_a_storm_of_ten_thousand_nudges_stays_within_the_cap(hass, thinker, model, passes):
    restless(model)
    for minute in range(45):
        reasons = ({"reason": f"Reason {minute} {number}"} for number in range(223))
        call = partial(hass.services.async_call, "spark", "nudge", blocking=True)
        await asyncio.gather(*map(call, reasons))
        await passes(minutes=3)
    assert len(model.requests) == 40
    assert cost(model) <= 100_000


async def test_the_end_of_a_day_away_is_no_arrival(hass, family, child):
    fired = async_mock_service(hass, "test", "note")
    automation = {"triggers": {"trigger": "spark.arrival"}, "actions": {"action": "test.note"}}
    assert await async_setup_component(hass, "automation", {"automation": automation})
    hass.states.async_set("person.ada", "home")
    await child.reconfigure(surroundings={"presence": "person.ada"})
    await child.do("set_day_type", day_type="away")
    await family.wait(hours=17)
    assert not fired
    for place in ("school", "home"):
        hass.states.async_set("person.ada", place)
        await family.settle()
    assert len(fired) == 1
