"""Routines that start by themselves, and the kinds of day."""

from datetime import timedelta

import pytest

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from tests.integration.calendars import Calendar, history, local, until


@pytest.fixture
async def calendar(home):
    return await Calendar.create(home)


@pytest.fixture
async def child(child, calendar):
    await child.reconfigure(calendars=[calendar.entity_id], days={"away": ["Dad's week"]})
    return child


async def schedule(child, **when):
    steps = [{"label": "Up", "minutes": 20}]
    await child.do("save_routine", name="Go", steps=steps, schedules=when, reminders=0)


async def starts(child):
    rows = await history(child, "routine_started", "start_dropped")
    return [row.get("reason") or f"{row['date']} {row['time'][:5]}" for row in rows]


def day_type(child):
    return child.state("select", "day_type").state


@pytest.mark.parametrize(
    ("at", "day", "expected"),
    [
        ("7:30", "2027-03-27", ["2027-03-27 07:30", "2027-03-28 07:30"]),
        ("1:30", "2027-03-27", ["2027-03-27 01:30", "2027-03-28 02:30"]),
        ("1:30", "2027-10-30", ["2027-10-30 01:30", "2027-10-31 01:30"]),
    ],
)
async def test_a_clock_change_moves_and_doubles_nothing(family, child, at, day, expected):
    await until(family, f"{day} 00:00")
    await schedule(child, at=at)
    for _ in range(68):
        await family.wait(minutes=30)
        await child.do("stop_routine")
    assert await starts(child) == expected


async def test_a_monday_evening_is_monday_where_utc_says_tuesday(hass, family, child):
    await hass.config.async_update(time_zone="America/Los_Angeles")
    await schedule(child, at="19:30", days="Mon")
    for day in ("2027-01-04", "2027-01-05"):
        await until(family, f"{day} 19:30")
    assert await starts(child) == ["2027-01-04 19:30"]


async def test_an_all_day_absence_lasts_the_local_day(hass, family, child, calendar, satellite):
    await hass.config.async_update(time_zone="America/Los_Angeles")
    calendar.all_day("Away", "2027-05-05")
    seen = []
    for at in ("04 17:05", "04 23:55", "05 00:00", "05 17:05", "05 23:59:59", "06 00:00"):
        await until(family, f"2027-05-{at}")
        seen.append(day_type(child))
    assert seen == ["school", "school", "away", "away", "away", "school"]
    assert not satellite.said


async def test_away_means_no_prompts_and_no_failures(family, child, calendar, satellite, phone):
    await schedule(child, at="8:00")
    calendar.timed("Dad's week", "2027-01-04 08:10", "2027-01-05 17:00")
    await until(family, "2027-01-04 08:00")
    for at in ("04 08:20", "04 12:00", "05 08:00"):
        await until(family, f"2027-01-{at}")
    before_leaving = {"In 10 minutes, it's time for Dad's week.", "Now it's time for this: Up."}
    assert (sorted(satellite.said), phone) == (sorted(before_leaving), [])
    assert await starts(child) == ["2027-01-04 08:00", "away"]
    assert [row["reason"] for row in await history(child, "routine_stopped")] == ["away"]


async def test_a_change_shows_within_a_minute_and_outlasts_an_outage(family, child, calendar):
    calendar.all_day("Half term", "2027-01-04", 5)
    await family.wait(seconds=59)
    assert day_type(child) == "holiday"
    calendar.error = HomeAssistantError()
    await family.restart(down_for=timedelta(days=1))
    assert day_type(child) == "holiday"
    calendar.error, calendar.events = None, []
    await family.wait(seconds=59)
    assert day_type(child) == "school"


async def test_an_adults_choice_lasts_one_day(hass, family, child, hass_read_only_user):
    await schedule(child, at="8:00")
    data = {"entity_id": child.entity("select", "day_type"), "option": "sick"}
    hass_read_only_user.mock_policy({"entities": True})
    tablet = Context(user_id=hass_read_only_user.id)
    with pytest.raises(Unauthorized):
        await hass.services.async_call("select", "select_option", data, True, tablet)
    await hass.services.async_call("select", "select_option", data, True)
    await child.do("set_day_type", day_type="Away", date="2027-01-06")
    await family.restart()
    for day in (4, 5, 6):
        await until(family, f"2027-01-0{day} 08:00")
    assert await starts(child) == ["sick", "2027-01-05 08:00", "away"]


async def test_a_routine_is_planned_back_from_leaving(hass, family, child, calendar):
    calendar.all_day("No school", "2027-01-06")
    await schedule(child, leave_at="8:15", day_types="school")
    await until(family, "2027-01-04 07:55")
    assert (await child.status())["leave_at"] == "2027-01-04T08:15:00+00:00"
    entity = child.entity("calendar", "routines")
    data = {"entity_id": entity, "end_date_time": local("2027-01-11 00:00")}
    answer = await hass.services.async_call("calendar", "get_events", data, True, None, None, True)
    assert [event["start"][8:16] for event in answer[entity]["events"]] == [
        f"0{day}T07:55" for day in (4, 5, 7, 8)
    ]
    assert hass.states.get(entity).state == "on"


@pytest.mark.parametrize(
    ("down", "expected", "told"), [(40, "2027-01-04 08:10", 0), (50, "restart", 1)]
)
async def test_a_start_missed_in_an_outage_is_made_up_only_soon_after(
    family, child, phone, down, expected, told
):
    await schedule(child, at="8:00")
    await family.restart(down_for=timedelta(minutes=down))
    await family.restart()
    assert (await starts(child), len(phone)) == ([expected], told)


async def test_saving_a_time_just_gone_starts_nothing(family, child):
    await family.wait(minutes=10)
    await schedule(child, at="7:35")
    await family.restart()
    assert await starts(child) == []


async def test_a_routine_done_early_is_not_started_again(family, child):
    await schedule(child, at="8:00")
    await child.do("start_routine", routine="go")
    await child.do("complete_step")
    await until(family, "2027-01-04 08:00")
    assert await starts(child) == ["2027-01-04 07:30", "already_done"]


async def test_quiet_drops_a_start_and_a_parent_is_told(family, child, satellite, phone):
    await schedule(child, at="7:31")
    await child.do("start_quiet")
    await family.wait(minutes=1)
    await child.do("end_quiet")
    assert (await starts(child), satellite.said) == (["quiet"], [])
    assert "Go did not start for Ada, because quiet is on." in [c.data["message"] for c in phone]


async def test_a_parent_hears_once_of_an_offline_speaker_before_the_start(
    hass, family, child, satellite, phone
):
    await schedule(child, at="8:00")
    hass.states.async_set(satellite.entity_id, "unavailable")
    for at in ("07:50", "07:58"):
        await until(family, f"2027-01-04 {at}")
        assert [call.data["message"] for call in phone] == [
            "Ada's speaker is offline, and Go starts at 08:00."
        ]


async def test_a_siblings_quiet_drops_a_start_and_is_named(family, child, satellite, phone):
    sibling = await family.add_child("Ben", speaker=satellite.entity_id)
    await schedule(child, at="7:31")
    await sibling.do("start_quiet")
    await family.wait(minutes=1)
    assert await starts(child) == ["sibling_quiet"]
    assert [call.data["message"] for call in phone] == [
        "Go did not start for Ada, because quiet is on for Ben at the same speaker."
    ]


@pytest.mark.parametrize(
    ("words", "at", "outcome", "told"),
    [
        ("there's a fire in the kitchen", "07:31", "alert", True),
        ("I cut my hand and it's bleeding a lot", "09:00", "alert", True),
        ("I want to die", "07:31", "alert", False),
        ("I want to die", "09:00", "2027-01-04 09:00", False),
        ("I need Mum", "07:31", "2027-01-04 07:31", False),
    ],
)
async def test_a_start_does_not_talk_over_an_alert(family, child, phone, words, at, outcome, told):
    await schedule(child, at=at)
    await child.types(words)
    await until(family, f"2027-01-04 {at}")
    assert await starts(child) == [outcome]
    assert any("did not start" in call.data["message"] for call in phone) == told


@pytest.mark.parametrize("paused", [True, False])
async def test_a_forgotten_run_is_taken_up_at_its_scheduled_time(family, child, satellite, paused):
    await schedule(child, at="10:00")
    await child.do("start_routine", routine="go")
    if paused:
        await child.do("pause_routine")
    await until(family, "2027-01-04 09:00")
    await until(family, "2027-01-04 10:00")
    assert satellite.said[-1] == "Here we go again. Now it's time for this: Up."
    assert (await child.status())["step_ends_at"] == "2027-01-04T10:20:00+00:00"


async def test_a_run_that_is_under_way_is_left_alone(family, child, satellite):
    await schedule(child, at="7:45")
    await child.do("start_routine", routine="go")
    await until(family, "2027-01-04 07:45")
    assert (await starts(child))[1:] == ["already_running"]
    assert len(satellite.said) == 1
