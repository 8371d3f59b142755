"""A model learns that something is coming, and never what."""

import json

from homeassistant.setup import async_setup_component
from stage.claude import Answer
from tests.integration.calendars import Calendar


async def test_the_nudge_blueprint_brings_a_thought_with_no_title_or_dose(
    hass, family, child, satellite, model, thinks, idle
):
    calendar = await Calendar.create(hass)
    calendar.timed("Zanzibar club", "2027-01-04 08:15", "2027-01-04 09:00")
    hass.states.async_set("weather.home", "fog")
    hass.states.async_set("binary_sensor.door", "off")
    await child.reconfigure(calendars=[calendar.entity_id])
    await child.do("record_dose", medicine="Zanzibar")
    inputs = {"child": child.device_id, "watched": "binary_sensor.door", "reason": "The post came"}
    automation = {"use_blueprint": {"path": "spark/nudge.yaml", "input": inputs}}
    assert await async_setup_component(hass, "automation", {"automation": automation})
    thinks()
    hass.states.async_set("binary_sensor.door", "on")
    await family.settle()
    await family.wait(seconds=21)
    await idle()
    for fact in ("The post came", "The weather is foggy", "begins within the hour"):
        assert fact in json.dumps(model.requests[-1])

    model.answers.append(Answer(tools=[("read_calendar", {})]))
    assert "Zanzibar club" in await satellite.hear("I wonder if the day holds anything fun")
    await satellite.hear("why is the sky blue")
    assert "sky blue" in json.dumps(model.requests[-1])
    assert "Zanzibar" not in json.dumps(model.requests)
