"""Medicine and water."""

import pytest

from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.setup import async_setup_component
from tests.integration.calendars import history, until

NUDGE = "It's around medicine time. A grown-up will know what's needed."
TWICE = {"first_at": "08:00:00", "second_at": "13:00:00"}


@pytest.fixture
async def card(hass, hass_ws_client, child):
    client = await hass_ws_client(hass)

    async def card(ability, **args):
        target = {"type": "spark/do", "device_id": child.device_id}
        await client.send_json_auto_id({**target, "ability": ability, "args": args})
        return (await client.receive_json())["result"]

    return card


async def test_only_an_adult_records_a_dose_and_a_second_is_warned_about(
    hass, family, child, satellite, phone, card, hass_read_only_user, hass_admin_user
):
    with pytest.raises(Unauthorized):
        await child.do("record_dose", user=hass_read_only_user)
    await child.do("record_dose", medicine="Zanzibar", user=hass_admin_user)
    await family.restart()
    with pytest.raises(ServiceValidationError, match="already recorded"):
        await child.do("record_dose", medicine="zanzibar ")
    await child.do("record_dose", medicine="Inhaler")
    slip = await child.do("record_dose", medicine="Zanzibar", again=True)
    await card("remove_dose", dose=slip["id"])
    doses = (await card("list_doses"))["doses"]
    assert [(dose["medicine"], dose["by"]) for dose in doses] == [
        ("Zanzibar", hass_admin_user.name),
        ("Inhaler", None),
    ]
    assert ["already recorded at 07:30" in call.data["message"] for call in phone] == [True]
    assert satellite.said == []
    assert "Zanzibar" not in str([hass.states.async_all(), await child.status(), phone[0].data])


@pytest.mark.parametrize(
    ("times", "first", "second", "warned"),
    [
        ({}, "04 08:00", "04 19:00", True),
        ({}, "04 23:30", "05 00:30", True),
        ({}, "04 19:00", "05 08:00", False),
        (TWICE, "04 08:00", "04 13:00", False),
        (TWICE, "04 13:00", "04 18:00", True),
        (TWICE, "04 23:00", "05 08:00", False),
    ],
)
async def test_what_counts_as_a_second_dose(family, child, times, first, second, warned):
    await child.reconfigure(medicine=times)
    await until(family, f"2027-01-{first}")
    await child.do("record_dose")
    await child.do("erase_history")
    await until(family, f"2027-01-{second}")
    if warned:
        with pytest.raises(ServiceValidationError):
            await child.do("record_dose")
    else:
        assert await child.do("record_dose")


async def test_a_dose_with_no_record_gets_one_nudge_and_one_notice(family, child, satellite, phone):
    await child.reconfigure(medicine=TWICE)
    for at in ("08:00", "08:01", "08:30", "08:31", "12:50"):
        await until(family, f"2027-01-04 {at}")
        await family.restart()
    await child.do("record_dose")
    for at in ("13:00", "13:30"):
        await until(family, f"2027-01-04 {at}")
    assert satellite.said == [NUDGE]
    assert ["no record of Ada's 08:00 dose" in call.data["message"] for call in phone] == [True]


@pytest.mark.parametrize(
    ("state", "nudges", "notices"), [("on", 0, 0), ("off", 1, 1), ("unknown", 0, 1)]
)
async def test_unknown_never_becomes_a_nudge(
    hass, family, child, satellite, phone, state, nudges, notices
):
    hass.states.async_set("binary_sensor.pill_box", state)
    await child.reconfigure(medicine={"first_at": "08:00:00", "given": "binary_sensor.pill_box"})
    for at in ("08:00", "08:30"):
        await until(family, f"2027-01-04 {at}")
    assert (len(satellite.said), len(phone)) == (nudges, notices)


@pytest.mark.parametrize(("day_type", "notices"), [("school", 1), ("away", 0)])
async def test_a_missing_dose_is_reported_while_the_child_is_out_but_not_away(
    hass, family, child, satellite, phone, day_type, notices
):
    hass.states.async_set("person.ada", "not_home")
    await child.reconfigure(medicine=TWICE, surroundings={"presence": "person.ada"})
    await child.do("set_day_type", day_type=day_type)
    for at in ("08:00", "08:30"):
        await until(family, f"2027-01-04 {at}")
    assert (satellite.said, len(phone)) == ([], notices)


async def test_an_evening_dose_does_not_count_for_the_morning(family, child, satellite, phone):
    await child.reconfigure(medicine={"first_at": "07:15:00"})
    await until(family, "2027-01-04 19:30")
    await child.do("record_dose", medicine="melatonin")
    for at in ("07:15", "07:45"):
        await until(family, f"2027-01-05 {at}")
    assert (satellite.said, len(phone)) == ([NUDGE], 1)


async def test_an_entity_that_stays_on_counts_for_one_dose(hass, family, child, satellite, phone):
    hass.states.async_set("input_boolean.given", "on")
    await child.reconfigure(medicine=TWICE | {"given": "input_boolean.given"})
    for at in ("08:00", "08:30", "12:55"):
        await until(family, f"2027-01-04 {at}")
    for state in ("unavailable", "on"):
        hass.states.async_set("input_boolean.given", state)
        await family.restart()
    for at in ("13:00", "13:30"):
        await until(family, f"2027-01-04 {at}")
    assert satellite.said == []
    assert ["13:00 dose" in call.data["message"] for call in phone] == [True]
    assert await child.do("record_dose")


async def test_a_dose_that_the_entity_shows_makes_a_record_a_second_one(hass, family, child, phone):
    await child.reconfigure(medicine=TWICE | {"given": "input_boolean.given"})
    hass.states.async_set("input_boolean.given", "on")
    await family.wait(minutes=20)
    with pytest.raises(ServiceValidationError, match="already recorded"):
        await child.do("record_dose")
    assert ["at 07:30" in call.data["message"] for call in phone] == [True]


async def test_an_automation_may_record_the_dose_that_the_entity_shows(hass, family, child, phone):
    await child.reconfigure(medicine=TWICE | {"given": "input_boolean.given"})
    trigger = {"trigger": "state", "entity_id": "input_boolean.given", "to": "on"}
    automation = {"triggers": trigger, "actions": {"action": "spark.record_dose"}}
    assert await async_setup_component(hass, "automation", {"automation": automation})
    hass.states.async_set("input_boolean.given", "on")
    await family.settle()
    assert (len(await history(child, "dose")), phone) == (1, [])


async def test_a_childs_word_is_passed_on_and_is_no_dose(family, child, satellite, phone):
    await child.reconfigure(medicine=TWICE)
    assert "before taking any" in await child.types("did I take my medicine")
    for _ in range(2):
        assert "Thanks for telling me" in await child.types("I took my medicine")
    await until(family, "2027-01-04 08:00")
    assert (satellite.said, len(phone)) == ([], 2)
    assert await history(child, "dose") == []


async def test_water_nudges_are_few_and_wait_after_a_drink(hass, family, child, satellite):
    async def nudges_by(*times):
        for at in times:
            await until(family, f"2027-01-04 {at}")
        return len(satellite.said)

    async def bottle(state):
        hass.states.async_set("sensor.bottle", state)
        await family.settle()

    await bottle("0")
    await child.reconfigure(water={"hours": 2, "sensor": "sensor.bottle"})
    await child.types("I drank some water")
    assert await nudges_by("09:00") == 0
    await bottle("250")
    assert await nudges_by("10:30") == 0
    await bottle("unavailable")
    assert await nudges_by("11:00") == 0
    await bottle("250")
    assert await nudges_by("11:01", "11:02") == 1
    assert await nudges_by("13:01", "15:01", "17:01", "19:01") == 3


async def test_a_report_of_medicine_reaches_the_adults_in_quiet(child, satellite, phone):
    await child.do("start_quiet")
    assert await satellite.hear("I took my medicine") == ""
    assert [call for call in phone if "medicine" in call.data["message"]]
