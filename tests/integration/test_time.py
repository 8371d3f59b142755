"""The clock, the weather and timers, by voice and with no model."""

from datetime import timedelta

import pytest

from homeassistant.components.weather import WeatherEntity, WeatherEntityFeature
from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_setup_component
from tests.integration.calendars import until
from tests.integration.devices import plug_in


class Sky(WeatherEntity):
    _attr_condition = "snowy"
    _attr_native_temperature = -1.2
    _attr_native_temperature_unit = "°C"
    _attr_supported_features = WeatherEntityFeature.FORECAST_DAILY

    async def async_forecast_daily(self):
        return [
            {"datetime": f"2027-01-0{day}T12:00:00Z", "condition": sky, "native_temperature": day}
            for day, sky in ((4, "partlycloudy"), (5, "sunny"))
        ]


async def test_the_clock_and_how_long(child):
    answers = {
        "what time is it": "It's half past 7 in the morning.",
        "what day is it": "Today is Monday.",
        "what's the date": "Today is Monday the 4th of January, 2027.",
        "how long is left": "Nothing is counting down just now.",
        "how long until quarter to eight": "15 minutes to go."
        " That's at quarter to 8 in the morning.",
        "how long until bedtime": "12 hours to go. That's at half past 7 in the evening.",
        "how long until the weekend": "5 sleeps to go. That's on Saturday.",
        "how many sleeps until Christmas": "355 sleeps to go."
        " That's on Saturday the 25th of December.",
        "how long until dinner": "I don't know when that is. A grown-up might.",
    }
    assert {asked: await child.types(asked) for asked in answers} == answers
    await child.do("save_routine", name="Bag", steps=[{"label": "Towel", "minutes": 3}])
    await child.do("start_routine", routine="bag", leave_at="08:10")
    assert await child.types("how long is left") == "This step has 3 minutes left."
    assert (await child.types("how long until we leave")).startswith("40 minutes to go.")


async def test_hours_are_true_across_a_clock_change(family, child):
    await until(family, "2027-03-28 00:30")
    assert (await child.types("how long until 7 am")).startswith("5 hours and 30 minutes to go.")


async def test_the_weather_comes_from_the_homes_entity(hass, child):
    assert "can't see the weather" in await child.types("is it raining")
    assert await async_setup_component(hass, "weather", {})
    await plug_in(hass, Sky(), "weather.home")
    assert await child.types("do I need a coat") == (
        "Outside it's snowy, and minus 1 degree."
        " The forecast for today is partly cloudy, with up to 4 degrees."
    )
    assert await child.types("will it rain tomorrow") == (
        "The forecast for tomorrow is sunny, with up to 5 degrees."
    )


async def test_a_named_timer_survives_a_restart_and_rings_once_in_sleep_hours(
    family, child, satellite
):
    await until(family, "2027-01-04 20:00")
    await child.types("set a pasta timer for ten minutes")
    await family.restart(down_for=timedelta(minutes=4))
    assert await child.types("how long is left on the timer") == "pasta: 6 minutes left."
    assert [set(timer) for timer in (await child.status())["timers"]] == [
        {"id", "seconds", "ends_at"}
    ]
    for _ in range(3):
        await family.wait(minutes=6)
    assert satellite.said == ["The timer has finished: pasta."]


async def test_a_timer_is_not_replayed_after_an_outage_or_quiet(family, child, satellite):
    await child.types("set a timer for 2 minutes")
    await child.types("set a timer for 9 minutes")
    await family.restart(down_for=timedelta(minutes=4))
    await child.do("start_quiet")
    await family.wait(minutes=5)
    await child.do("end_quiet")
    await family.wait(minutes=1)
    assert not [line for line in satellite.said if "timer" in line]
    assert (await child.status())["timers"] == []


async def test_a_speaker_unplugged_mid_reminder_returns_silent(hass, family, child, satellite):
    await child.types("set a timer for 1 minute")
    await child.types("set an egg timer for 70 seconds")
    satellite.free.clear()
    await family.wait(minutes=1)
    hass.states.async_set(satellite.entity_id, "unavailable")
    await family.wait(seconds=10)
    await family.wait(seconds=20)
    satellite.free.set()
    hass.states.async_set(satellite.entity_id, "idle")
    await family.wait(seconds=10)
    await family.wait(minutes=5)
    assert satellite.said == ["The timer for 1 minute has finished."]


async def test_stop_silences_a_timer_that_is_waiting_to_ring(family, child, satellite):
    await child.types("set a timer for 1 minute")
    await child.types("set an egg timer for 1 minute")
    satellite.free.clear()
    await family.wait(minutes=1)
    await child.do("stop")
    satellite.free.set()
    await family.wait(seconds=5)
    assert len(satellite.said) == 1


async def test_cancelling_takes_the_right_timer_and_asks_before_taking_all(child):
    for name, seconds in (("Pasta", 600), ("egg", 300), ("feed the cat", 60), ("tea", 90)):
        await child.do("start_timer", name=name, seconds=seconds)
    assert await child.types("cancel the rice timer") == "I can't find that timer."
    await child.types("cancel the cat timer")
    await child.types("cancel the five minute timer")
    assert [timer["seconds"] for timer in (await child.status())["timers"]] == [90, 600]
    assert "Shall I" in await child.types("cancel the timer")
    assert await child.types("yes") == "Okay, 2 timers are off."


async def test_timers_have_limits(child):
    assert "One day is the most" in await child.types("set a timer for 900 hours")
    for seconds in range(1, 11):
        await child.do("start_timer", seconds=seconds)
    with pytest.raises(ServiceValidationError, match="10 timers"):
        await child.do("start_timer", seconds=60)
    assert await child.do("cancel_timer") == {"cancelled": 10}


async def test_presence_and_calls_hold_speech_but_a_broken_sensor_does_not(hass, family, child):
    async def hold_when(person, call):
        hass.states.async_set("person.ada", person)
        hass.states.async_set("binary_sensor.webcam", call)
        return (await child.do("start_routine", routine="morning")).get("held_back")

    watched = {"presence": "person.ada", "calls": ["binary_sensor.webcam"]}
    await child.reconfigure(surroundings=watched)
    assert await hold_when("School", "off") == "away"
    assert await hold_when("home", "on") == "on_call"
    assert await hold_when("unavailable", "unknown") is None
    assert [(await child.status())[key] for key in ("away", "on_call")] == [None, None]
    await child.do("set_on_call", on_call=True)
    await family.wait(hours=4)
    assert await hold_when("home", "off") is None


async def test_coming_home_starts_a_buffer_but_a_wifi_blip_does_not(hass, family, child, satellite):
    await child.reconfigure(surroundings={"presence": "person.ada"})
    for minutes, welcomes in ((2, 0), (90, 1)):
        hass.states.async_set("person.ada", "not_home")
        await family.settle()
        await family.wait(minutes=minutes)
        hass.states.async_set("person.ada", "home")
        await family.settle()
        assert len(satellite.said) == bool((await child.status())["buffer_until"]) == welcomes


async def test_the_form_stores_what_the_parts_read(hass, family, child):
    flow = await family.entry.start_subentry_reconfigure_flow(hass, child.id)
    sections = {
        "surroundings": {"presence": "person.ada"},
        "transitions": {"buffer_minutes": 5},
        "water": {"hours": 2},
        "medicine": {"first_at": "8:00"},
    }
    await hass.config_entries.subentries.async_configure(
        flow["flow_id"], {"name": "Ada", **sections}
    )
    await family.settle()
    assert (await child.do("start_buffer"))["buffer_until"] == "2027-01-04T07:35:00+00:00"
    assert (await child.do("start_buffer", minutes=0))["buffer_until"] is None
    assert (await child.status())["away"] is None


async def test_a_shared_speakers_timer_goes_to_a_child_who_is_at_home(family, child, satellite):
    sibling = await family.add_child("Ben", speaker=satellite.entity_id)
    await child.do("set_day_type", day_type="away")
    await satellite.hear("set an egg timer for two minutes")
    assert len((await sibling.status())["timers"]) == 1
    await family.wait(minutes=2)
    assert satellite.said[-1] == "The timer has finished: egg."
