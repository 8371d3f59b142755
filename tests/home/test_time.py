"""A real calendar and an installed blueprint in a real Home Assistant."""

from datetime import UTC, datetime, timedelta

from stage.process import until


async def test_a_new_event_counts_down_and_a_blueprint_starts_a_routine(home):
    await home.start_hass()
    client = home.hass.client
    await client.add_integration("local_calendar", {"calendar_name": "Family"})
    calendar = (await client.entity("calendar", platform="local_calendar"))["entity_id"]
    await client.add_integration("spark", {"name": "Ada", "calendars": [calendar]})
    sensor = await client.entity("sensor", platform="spark", translation_key="next_transition")
    start = datetime.now(UTC).replace(microsecond=0) + timedelta(minutes=30)
    times = {"start_date_time": str(start), "end_date_time": str(start + timedelta(hours=1))}
    await client.call("calendar.create_event", entity_id=calendar, summary="Judo !!20", **times)
    await client.until_state(sensor["entity_id"], (start - timedelta(minutes=20)).isoformat())
    [answer] = (await client.ask("spark.read_calendar", span="next")).values()
    assert [event["name"] for event in answer["events"]] == ["Judo"]

    async def installed():
        return "spark/routine_on_tag.yaml" in await client.send(
            "blueprint/list", domain="automation"
        )

    await until(installed, "the blueprints")
    inputs = {"child": sensor["device_id"], "tag": "door"}
    await home.hass.add_automation(
        "Tag", {"use_blueprint": {"path": "spark/routine_on_tag.yaml", "input": inputs}}
    )
    await client.send("fire_event", event_type="tag_scanned", event_data={"tag_id": "door"})
    routine = await client.entity("sensor", platform="spark", translation_key="routine")
    await client.until_state(routine["entity_id"], "Bedtime")
    assert home.hass.complaints() == []
