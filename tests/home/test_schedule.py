"""A parent's own routine, calendar and automation in a real Home Assistant."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

FILE = """\
Name: Swim bag
Schedule: {{leave at: {leave_at:%H.%M}, day types: sick}}
Steps:
- {{label: Towel, minutes: {seconds} s}}
"""


async def test_a_calendar_and_a_typed_file_start_a_routine_and_an_automation(home):
    await home.start_hass({"input_boolean": {"lamp": None}})
    client = home.hass.client
    await client.add_integration("local_calendar", {"calendar_name": "Family"})
    calendar = (await client.entity("calendar", platform="local_calendar"))["entity_id"]
    await client.add_integration("spark", {"name": "Ada", "calendars": [calendar]})
    day_type = await client.entity("select", platform="spark", translation_key="day_type")
    await home.hass.add_automation(
        "Lamp",
        {
            "triggers": {
                "trigger": "spark.routine_started",
                "target": {"device_id": day_type["device_id"]},
                "options": {"routine": "swim bag"},
            },
            "conditions": {"condition": "spark.is_day_type", "options": {"day_type": "sick"}},
            "actions": {"action": "input_boolean.turn_on", "entity_id": "input_boolean.lamp"},
        },
    )
    zone = ZoneInfo((await client.send("get_config"))["time_zone"])
    today = datetime.now(zone).date()
    days = {"start_date": str(today), "end_date": str(today + timedelta(days=2))}
    await client.call("calendar.create_event", entity_id=calendar, summary="Ada off sick", **days)
    await client.until_state(day_type["entity_id"], "sick")

    # Planned back from a whole minute, the routine starts ten seconds from now.
    # A start that has passed by the time it is imported would be left for another day.
    now = datetime.now(zone)
    leave_at = (now + timedelta(minutes=2)).replace(second=0, microsecond=0)
    text = FILE.format(leave_at=leave_at, seconds=(leave_at - now).seconds - 10)
    await client.call("spark.import_routines", yaml=text)
    await client.until_state("input_boolean.lamp", "on", seconds=30)
    await client.call("spark.complete_step")
    [history] = (await client.ask("spark.export_history")).values()
    assert '"step_done","swim_bag","Swim bag","Towel"' in history["csv"]
    assert home.hass.complaints() == []
