"""Warnings before a change, the buffer after one, and the preview of tomorrow."""

from datetime import timedelta

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from homeassistant.components.calendar import CalendarEvent
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
from tests.integration.calendars import Calendar, history, local, until

OPENING = "Here's a look at tomorrow, since it's a bit different."


@pytest.fixture
async def calendar(home):
    return await Calendar.create(home)


@pytest.fixture
async def child(family, satellite, calendar):
    return await family.add_child(speaker=satellite.entity_id, calendars=[calendar.entity_id])


async def heard_by(family, satellite, *times):
    """What was said while the clock went to each of these times in January."""
    for at in times:
        await until(family, f"2027-01-{at}")
    said, satellite.said = satellite.said, []
    return said


async def test_a_late_addition_gets_only_true_warnings_until_it_is_deleted(
    family, child, satellite, calendar
):
    await until(family, "2027-01-04 15:01")
    calendar.timed("Piano", "2027-01-04 15:09", "2027-01-04 16:00")
    assert await heard_by(family, satellite, "04 15:02", "04 15:03") == []
    sensor = child.state("sensor", "next_transition")
    assert sensor.state == "2027-01-04T15:09:00+00:00"
    assert "Piano" not in str(sensor)
    assert (await child.status())["next_transition"]["name"] == "Piano"
    assert await heard_by(family, satellite, "04 15:04") == ["In 5 minutes, it's time for Piano."]
    calendar.events.clear()
    assert await heard_by(family, satellite, "04 15:05", "04 15:08", "04 15:09") == []
    assert child.state("sensor", "next_transition").state == "unknown"


async def test_a_moved_swim_is_previewed_and_warned_of_on_its_new_day_only(
    family, child, satellite, calendar
):
    for day in ("07", "14"):
        calendar.timed("Swimming", f"2027-01-{day} 16:00", f"2027-01-{day} 17:00")
    await child.reconfigure(calendars=[])
    await child.reconfigure(calendars=[calendar.entity_id])
    assert await heard_by(family, satellite, "04 07:31") == []
    del calendar.events[0]
    calendar.timed("Swimming", "2027-01-08 16:00", "2027-01-08 17:00")
    assert await heard_by(family, satellite, "05 18:00", "06 17:59", "06 18:00", "06 18:01") == [
        f"{OPENING} Swimming is on Friday instead."
    ]
    assert await heard_by(family, satellite, "07 15:50", "07 15:55", "07 18:00") == [
        f"{OPENING} There's Swimming at 4 o'clock in the afternoon."
    ]
    assert await heard_by(family, satellite, "08 15:50", "08 15:55", "08 15:59", "08 16:00") == [
        f"In {length}, it's time for Swimming."
        for length in ("10 minutes", "5 minutes", "1 minute")
    ]


async def test_minutes_are_counted_when_the_line_is_spoken(family, child, satellite, calendar):
    calendar.timed("School", "2027-01-04 08:00", "2027-01-04 09:00")
    await until(family, "2027-01-04 07:49")
    satellite._set_state("listening")  # noqa: SLF001 (as its pipeline would)
    await until(family, "2027-01-04 07:50")
    await family.wait(seconds=40)
    satellite.tts_response_finished()
    await family.settle()
    assert satellite.said == ["In 9 minutes, it's time for School."]


async def test_travel_time_comes_before_an_outing_and_a_buffer_after(
    family, child, satellite, calendar
):
    start, end = local("2027-01-04 10:00"), local("2027-01-04 11:00")
    calendar.events.append(CalendarEvent(start, end, "Dentist", location="High Street"))
    calendar.timed("Judo (travel 30)", "2027-01-04 16:00", "2027-01-04 17:00")
    await child.reconfigure(transitions={"travel_minutes": 15, "warnings": ["5", "0"]})
    assert await heard_by(family, satellite, "04 09:40", "04 09:45", "04 15:25") == [
        "In 5 minutes, it's time to leave for Dentist.",
        "Now it's time to leave for Dentist.",
        "In 5 minutes, it's time to leave for Judo.",
    ]
    await until(family, "2027-01-04 17:30")
    assert (await child.status())["buffer_until"] == "2027-01-04T17:50:00+00:00"


async def test_a_warning_is_never_repeated_or_replayed(hass, family, child, satellite, calendar):
    fired = async_mock_service(hass, "test", "fired")
    action = {"action": "test.fired", "data": {"minutes": "{{ trigger.minutes }}"}}
    automation = {"triggers": {"trigger": "spark.transition_warning"}, "actions": action}
    assert await async_setup_component(hass, "automation", {"automation": automation})
    calendar.timed("School", "2027-01-04 08:00", "2027-01-04 09:00")
    await until(family, "2027-01-04 07:50")
    await family.restart()
    await family.restart(down_for=timedelta(minutes=7))
    await child.do("start_quiet")
    await until(family, "2027-01-04 07:59")
    await child.do("end_quiet")
    assert [line for line in satellite.said if "School" in line] == [
        "In 10 minutes, it's time for School."
    ]
    assert [call.data for call in fired] == [{"minutes": 10}]
    rows = await history(child, "transition_warning")
    assert [(row["minutes"], row["reason"]) for row in rows] == [("10", "spoken"), ("1", "quiet")]


async def test_only_the_childs_own_timed_events_count(family, child, satellite, calendar):
    await family.add_child("Ben")
    calendar.all_day("Pyjama day", "2027-01-05")
    for title in ("Ben: judo", "Mum: therapy", "Gran visits", "Ada and Ben at the park"):
        calendar.timed(title, "2027-01-04 08:00", "2027-01-04 09:00")
    assert await heard_by(family, satellite, "04 07:50") == [
        "In 10 minutes, it's time for Ada and Ben at the park and Gran visits."
    ]
    await child.do("set_day_type", day_type="sick")
    assert await heard_by(family, satellite, "04 07:55") == []
    assert (await child.status())["next_transition"] is None


async def test_an_adults_warning_counts_down_by_itself(family, child, satellite):
    await child.do("warn_transition", minutes=7, activity="dinner")
    await family.restart()
    assert (await child.status())["next_transition"]["name"] is None
    assert await heard_by(family, satellite, "04 07:32", "04 07:36", "04 07:37") == [
        f"In {length}, it's time for dinner." for length in ("7 minutes", "5 minutes", "1 minute")
    ]


async def test_a_buffer_delays_small_prompts_but_not_routines_and_ends_by_itself(
    family, child, satellite
):
    await child.reconfigure(water={"hours": 1})
    await until(family, "2027-01-04 07:55")
    await child.do("announce_arrival")
    await family.restart()
    assert await heard_by(family, satellite, "04 08:05") == [
        "Here you are. There's time to settle in first."
    ]
    assert "held_back" not in await child.do("start_routine", routine="morning")
    await child.do("stop_routine")
    assert not (await child.status())["quiet"]
    assert "water" in (await heard_by(family, satellite, "04 08:15"))[-1]
    assert (await child.status())["buffer_until"] is None


async def test_a_handover_is_previewed_once_and_waits_for_a_call_to_end(
    family, child, satellite, calendar
):
    calendar.timed("Away at Dad's", "2027-01-05 16:00", "2027-01-08 08:00")
    await until(family, "2027-01-04 17:00")
    await child.do("set_on_call", on_call=True)
    assert await heard_by(family, satellite, "04 18:00") == []
    await child.do("set_on_call", on_call=False)
    assert await heard_by(family, satellite, "04 18:10") == [
        f"{OPENING} There's your stay at Dad's at 4 o'clock in the afternoon."
    ]
    await family.restart()
    assert await heard_by(family, satellite, "04 18:20") == []
    calendar.events.clear()
    calendar.timed("Away at Dad's", "2027-01-05 17:30", "2027-01-08 08:00")
    assert await heard_by(family, satellite, "04 18:21", "04 18:22", "05 17:20") == [
        f"{OPENING} your stay at Dad's has moved to half past 5 in the evening.",
        "In 10 minutes, it's time for your stay at Dad's.",
    ]


async def test_the_calendar_is_read_out_and_a_broken_one_is_not_called_empty(
    family, child, calendar
):
    calendar.timed("Piano", "2027-01-04 16:15", "2027-01-04 17:00")
    calendar.all_day("Ada's birthday", "2027-01-07")
    calendar.timed("Swimming !!20", "2027-01-04 09:05", "2027-01-04 10:00")
    await family.wait(minutes=1)
    answers = {
        "what's on today": "Today there's Swimming at 9 oh 5 in the morning"
        " and Piano at quarter past 4 in the afternoon.",
        "what's on tomorrow": "There's nothing on the calendar tomorrow.",
        "what's on this week": "In the next seven days there's Swimming today, Piano today"
        " and Ada's birthday on Thursday.",
        "what's my next event": "Next there's Swimming today at 9 oh 5 in the morning.",
        "how long until my birthday": "3 sleeps to go. That's on Thursday.",
        "how long until swimming": "1 hour and 34 minutes to go. That's at 9 oh 5 in the morning.",
        "when do we leave": "1 hour and 14 minutes to go. That's at quarter to 9 in the morning.",
        "how much longer": "1 hour and 14 minutes until it's time to leave.",
    }
    assert {asked: await child.types(asked) for asked in answers} == answers
    calendar.error = HomeAssistantError()
    await family.wait(minutes=1)
    assert "can't see the calendar" in await child.types("what's on tomorrow")
    assert "may have changed" in await child.types("what's on today")


async def test_a_handover_called_away_is_spoken_as_a_trip(family, child, satellite, calendar):
    calendar.timed("Away", "2027-01-04 08:00", "2027-01-11 08:00")
    assert await heard_by(family, satellite, "04 07:50") == [
        "In 10 minutes, it's time for your trip."
    ]


async def test_a_warning_during_a_call_is_captioned_without_its_title(family, child, satellite):
    captions = []
    family.entry.runtime_data.companions[child.id].voice.tablet.playback.attach(captions.append)
    for at in ("04 12:00", "04 21:00"):  # sleep hours are stricter than a call
        await heard_by(family, satellite, at)
        await child.do("set_on_call", on_call=True)
        await child.do("warn_transition", minutes=1, activity="therapy")
    assert [(caption.words, caption.aloud) for caption in captions] == [
        ("In 1 minute, it's time for something different.", False)
    ]
    assert satellite.said == []
