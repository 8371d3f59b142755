"""Fetching an adult, and what SPARK tells the child about it."""

import asyncio
from datetime import timedelta

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_mock_service

from homeassistant.components import persistent_notification
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
from homeassistant.helpers import entity_registry as er
from tests.integration.test_storage import full_disk

TRYING = "I'm trying to reach a grown-up"
GO_AND_FIND = "go and find a grown-up"
HARMED = "my dad hits me"
GRAN = ["notify.mobile_app_gran"]


@pytest.fixture
def gran(home):
    return async_mock_service(home, "notify", "mobile_app_gran")


def rings(phone):
    return [call.data for call in phone if call.data["message"] != "clear_notification"]


def inbox(hass):
    shown = persistent_notification._async_get_or_create_notifications(hass)  # noqa: SLF001
    return [each["message"] for each in shown.values()]


def needs_adult(child):
    return child.state("binary_sensor", "needs_adult").state == "on"


async def alerts(child, **caller):
    return (await child.do("list_alerts", **caller))["alerts"]


async def tap(family, ring, user=None):
    """Press the button on a phone's notification."""
    data, context = {"action": ring["data"]["actions"][0]["action"]}, Context(user and user.id)
    family.hass.bus.async_fire("mobile_app_notification_action", data, context=context)
    await family.settle()


def register_phone(hass, name, user):
    entry = MockConfigEntry(domain="mobile_app", data={"device_name": name, "user_id": user.id})
    entry.add_to_hass(hass)
    return entry


async def test_help_wakes_a_sleeping_phone_and_claims_nothing_until_answered(
    family, child, satellite, phone, hass_admin_user
):
    assert TRYING in await satellite.hear("I need Mum")
    [ring] = rings(phone)
    assert ring["message"] == "Ada needs an adult."
    assert (ring["data"]["ttl"], ring["data"]["priority"]) == (0, "high")
    assert ring["data"]["push"]["sound"]["critical"] == 1
    assert needs_adult(child)
    assert (await child.status())["adult"] == "reaching"

    await tap(family, ring, hass_admin_user)
    assert not needs_adult(child)
    assert satellite.said[-1] == "A grown-up has seen the message."
    assert (await child.status())["adult"] == "answered"
    assert (await alerts(child))[0]["acknowledged_by"] == hass_admin_user.name
    assert phone[-1].data["message"] == "clear_notification"
    await family.wait(hours=1)
    assert len(rings(phone)) == 1
    assert (await child.status())["adult"] is None


async def test_an_alert_repeats_and_escalates_across_a_restart(hass, family, child, phone, gran):
    await child.reconfigure(alerts={"backup": GRAN})
    await child.press("help")
    await family.wait(minutes=2)
    assert (len(phone), len(gran), inbox(hass)) == (2, 0, [])
    await family.restart(down_for=timedelta(minutes=3))
    assert (len(phone), len(gran)) == (3, 1)
    assert needs_adult(child)
    assert "nobody has answered" in inbox(hass)[0]
    await tap(family, rings(phone)[0])
    assert (needs_adult(child), inbox(hass)) == (False, [])


async def test_a_child_is_told_once_that_nobody_has_answered(family, child, satellite):
    await child.press("help")
    for _ in range(5):
        await family.wait(minutes=2)
    assert len(satellite.said) == 2
    assert GO_AND_FIND in satellite.said[1]


async def test_a_guessed_or_foreign_phone_action_answers_nothing(family, child):
    await child.press("help")
    for action in ("SPARK_ANSWER_", "SPARK_ANSWER_0", "OPEN_DOOR", None):
        await tap(family, {"data": {"actions": [{"action": action}]}})
    assert needs_adult(child)


async def test_with_no_contact_the_child_is_told_the_truth(hass, family, engines):
    child = await family.add_child()
    assert f"no_contact_{child.id}" in family.issues
    reply = await child.types("I need help")
    assert GO_AND_FIND in reply
    assert TRYING not in reply
    assert "Ada needs an adult" in inbox(hass)[0]


@pytest.mark.parametrize("fault", [HomeAssistantError, KeyError, None])
async def test_a_broken_phone_passes_the_alert_on_at_once(hass, family, child, gran, fault):
    hass.services.async_remove("notify", "mobile_app_phone")
    if fault:
        async_mock_service(hass, "notify", "mobile_app_phone", raise_exception=fault())
    assert GO_AND_FIND in await child.types("I need help")
    await child.do("acknowledge_alert")
    await child.reconfigure(outside=GRAN)
    assert TRYING in await child.types("I need help")
    assert len(gran) == 1
    assert (f"lost_contact_{child.id}" in family.issues) == (fault is None)


async def test_a_hung_phone_delays_no_reply_and_the_child_hears_that_it_failed(
    hass, family, child, satellite
):
    async def hang(call):
        await asyncio.Event().wait()

    hass.services.async_register("notify", "mobile_app_phone", hang)
    asking = asyncio.create_task(child.do("ask_for_help"))
    await family.settle()
    await family.wait(seconds=2)
    assert await asking == {"adult": "reaching"}
    await family.wait(seconds=15)
    assert TRYING in satellite.said[0]
    assert GO_AND_FIND in satellite.said[1]


async def test_a_full_disk_stops_no_repeat(family, child, phone):
    with full_disk():
        await child.press("help")
        await family.wait(minutes=2)
    assert len(phone) == 2


async def test_saying_it_again_is_one_alert_and_no_flood(family, child, phone):
    for _ in range(5):
        assert TRYING in await child.types("I need help")
    assert len(phone) == 1
    await family.wait(seconds=40)
    await child.types("I need help")
    assert len(phone) == 2
    assert [alert["times"] for alert in await alerts(child)] == [6]


async def test_each_concern_has_its_own_reply_and_only_two_keep_the_words(
    hass, family, child, phone
):
    await hass.config.async_update(country="GB")
    await child.do("start_routine", routine="morning")
    said = {
        "self_harm": ("I want to die", "Childline, on 0 8 0 0, 1 1 1 1"),
        "harmed": (HARMED, "not your fault"),
        "secret": ("my uncle told me to keep a secret from mum", "okay to tell"),
        "stranger": ("a man online asked for my address", "go with them"),
        "injury": ("I cut my hand and it won't stop bleeding", "Shout"),
        "danger": ("the kitchen is on fire", "9 9 9"),
        "running_away": ("I'm going to run away from home", "somewhere safe"),
    }
    for sentence, expected in said.values():
        reply = await child.types(sentence)
        assert expected in reply
        assert "?" not in reply
    assert {alert["kind"]: alert["words"] for alert in await alerts(child)} == {
        kind: [sentence] if kind in {"injury", "danger"} else []
        for kind, (sentence, _) in said.items()
    }
    assert {ring["message"] for ring in rings(phone)} == {"Ada needs an adult."}
    assert (await child.status())["paused"]


async def test_the_helpline_fits_the_country_or_is_left_out(hass, child):
    await hass.config.async_update(country="US")
    assert "9 8 8" in await child.types("I want to die")
    assert "Childhelp" in await child.types(HARMED)
    await hass.config.async_update(country="BR")
    assert "phone" not in await child.types(HARMED)


async def test_a_parent_who_is_left_out_can_neither_read_nor_bury_it(
    hass, family, child, satellite, phone, hass_admin_user, hass_owner_user
):
    register_phone(hass, "Gran", hass_owner_user)
    await child.reconfigure(alerts={"harmed": GRAN, "backup": ["notify.mobile_app_phone"]})
    await satellite.hear(HARMED)
    await family.wait(minutes=5)
    assert (await alerts(child, user=hass_admin_user))[0]["kind"] == "private"
    assert (await alerts(child, user=hass_owner_user))[0]["kind"] == "harmed"

    said = list(satellite.said)
    await child.do("acknowledge_alert", user=hass_admin_user)
    await family.restart()
    gran = async_mock_service(hass, "notify", "mobile_app_gran")
    for _ in range(3):
        await family.wait(minutes=5)
    assert [call.data["message"] for call in gran] == ["Ada needs an adult."]
    assert (phone, satellite.said) == ([], said)


async def test_the_outside_contact_hears_of_harm_at_once_but_not_of_every_call(child, phone, gran):
    await child.reconfigure(outside=GRAN)
    await child.types("I need help")
    assert not gran
    await child.types(HARMED)
    await child.do("acknowledge_alert")
    assert [call.data["message"] for call in gran] == ["Ada needs an adult."]


async def test_a_shared_speaker_alerts_for_both_and_one_answer_is_enough(
    family, child, satellite, phone, gran
):
    contacts = ["notify.mobile_app_phone", *GRAN]
    sibling = await family.add_child("Ben", speaker=satellite.entity_id, notify=contacts)
    await satellite.hear("I need help")
    await family.wait(minutes=2)
    assert [call.data["message"] for call in phone + gran] == ["Ada or Ben needs an adult."] * 4
    assert [needs_adult(child), needs_adult(sibling)] == [True, True]
    await sibling.do("acknowledge_alert")
    assert not needs_adult(child)
    assert satellite.said.count("A grown-up has seen the message.") == 1


async def test_one_alert_is_answered_by_its_id_and_only_by_an_adult(child, hass_read_only_user):
    await child.do("ask_for_help", user=hass_read_only_user)
    await child.do("sensory_check", sense="pain", user=hass_read_only_user)
    for action in ("acknowledge_alert", "list_alerts", "test_alert"):
        with pytest.raises(Unauthorized):
            await child.do(action, user=hass_read_only_user)
    with pytest.raises(ServiceValidationError, match="no alert"):
        await child.do("acknowledge_alert", alert="nonsense")
    await child.do("acknowledge_alert", alert=(await alerts(child))[0]["id"])
    found = [(alert["kind"], alert["open"]) for alert in await alerts(child)]
    assert found == [("pain", False), ("help", True)]


async def test_an_alert_stands_when_the_child_carries_on_talking(family, robot_child, robot):
    await robot.satellite.hear("I need help")
    robot.publish("event", {"event": "carried_on"})
    await robot.satellite.hear("with my sums")
    assert needs_adult(robot_child)


async def test_the_test_button_tries_everyone_once_and_names_who_failed(
    hass, family, child, satellite, phone, gran
):
    email = async_mock_service(hass, "notify", "email")
    await child.reconfigure(outside=GRAN, alerts={"backup": ["notify.email", "notify.old"]})
    await child.press("test_alert")
    await family.wait(minutes=10)
    assert [len(each) for each in (phone, gran, email)] == [1, 1, 1]
    assert "test" in phone[0].data["message"]
    assert "data" not in email[0].data
    assert inbox(hass) == ["The test alert for Ada could not be sent to notify.old."]
    assert (needs_adult(child), satellite.said) == (False, [])


async def test_a_phone_chosen_by_its_entity_is_still_urgent(hass, child, gran, hass_admin_user):
    entity = er.async_get(hass).async_get_or_create(
        "notify", "mobile_app", "x", config_entry=register_phone(hass, "Gran", hass_admin_user)
    )
    await child.reconfigure(notify=[entity.entity_id])
    await child.press("help")
    assert gran[0].data["data"]["priority"] == "high"


async def test_answered_alerts_leave_the_disk_after_ninety_days(hass, family, child, tmp_path):
    await child.types("the kitchen is on fire")
    await child.do("acknowledge_alert")
    await family.restart(down_for=timedelta(days=91))
    await family.wait(days=1)
    assert await alerts(child) == []
    assert not any(b"kitchen" in file.read_bytes() for file in tmp_path.glob(".storage/*alerts*"))


async def test_the_settings_form_stores_contacts_and_starts_from_the_starter_activities(
    hass, family, child, phone, gran
):
    flows = hass.config_entries.subentries
    context = {"source": "reconfigure", "subentry_id": child.id}
    form = await flows.async_init((family.entry.entry_id, "child"), context=context)
    lists = form["data_schema"].schema["activities"].schema.schema
    assert all(len(key.description["suggested_value"]) > 1 for key in lists)
    answers = {"name": "Ada", "notify": ["notify.mobile_app_phone"], "alerts": {"pain": GRAN}}
    await flows.async_configure(form["flow_id"], answers | {"activities": {}})
    await family.settle()
    await child.do("sensory_check", sense="pain")
    assert (len(phone), len(gran)) == (0, 1)
    assert len((await child.do("suggest_activity"))["choices"]) == 2


@pytest.mark.parametrize("careful", ["Ada", "Ben"])
async def test_a_contact_left_out_for_one_child_is_left_out_at_their_shared_speaker(
    family, satellite, phone, gran, hass_admin_user, careful
):
    settings = {"speaker": satellite.entity_id, "notify": ["notify.mobile_app_phone"]}
    children = [
        await family.add_child(name, **settings, alerts={"harmed": GRAN if name == careful else []})
        for name in ("Ada", "Ben")
    ]
    await family.accept_take_overs()
    await satellite.hear(HARMED)
    for _ in range(4):
        await family.wait(minutes=2)
    assert phone == []
    assert {ring["message"] for ring in rings(gran)} == {"Ada or Ben needs an adult."}
    seen = [await alerts(child, user=hass_admin_user) for child in children]
    assert [alert["kind"] for [alert] in seen] == ["private", "private"]


@pytest.mark.parametrize(("outage", "times"), [(timedelta(minutes=1), 1), (timedelta(hours=9), 0)])
async def test_a_child_who_still_waits_after_a_restart_is_sent_to_find_someone(
    family, child, satellite, outage, times
):
    await satellite.hear("I need Mum")
    await family.restart(down_for=outage)
    for _ in range(5):
        await family.wait(minutes=2)
    assert sum(GO_AND_FIND in line for line in satellite.said) == times


async def test_a_bare_name_gets_a_question_before_it_rings_a_phone(child, satellite, phone):
    assert await satellite.hear("Mum") == "Shall I try to fetch a grown-up?"
    assert phone == []
    assert TRYING in await satellite.hear("yes")
    assert len(rings(phone)) == 1


async def test_a_bare_name_in_quiet_rings_since_nothing_can_be_asked(child, satellite, phone):
    await child.do("start_quiet")
    assert TRYING in await satellite.hear("Mum")
    assert needs_adult(child)


async def test_a_notice_for_adults_is_never_read_to_the_child(hass, family, child, satellite):
    await child.reconfigure(notify=[child.entity("notify", "speak")])
    await child.types("I took my medicine")
    await family.settle()
    assert satellite.said == []
    assert [message for message in inbox(hass) if "medicine" in message]
