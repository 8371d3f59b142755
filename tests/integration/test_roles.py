"""Who may do what, whichever way they ask."""

import pytest

from custom_components.spark.abilities import ABILITIES
from custom_components.spark.household.roles import Role
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError, Unauthorized


async def test_a_wall_tablet_does_what_the_child_may(child, hass_read_only_user):
    await child.do("start_routine", routine="morning", user=hass_read_only_user)
    await child.do("complete_step", user=hass_read_only_user)
    assert (await child.status())["step"] == 1
    with pytest.raises(Unauthorized):
        await child.do("say", message="Hello", user=hass_read_only_user)


async def test_a_named_adult_needs_no_admin_rights(
    hass, family, child, satellite, hass_read_only_user
):
    hass.states.async_set("person.gran", "home", {"user_id": hass_read_only_user.id})
    hass.config_entries.async_update_entry(family.entry, options={"adults": ["person.gran"]})
    await family.settle()
    await child.do("say", message="Hello", user=hass_read_only_user)
    assert satellite.said == ["Hello"]


async def test_the_notify_entity_grants_nothing(
    hass, family, child, satellite, hass_read_only_user
):
    hass_read_only_user.mock_policy({"entities": True})
    data = {"entity_id": child.entity("notify", "speak"), "message": "{{ Hello }}"}
    tablet = Context(user_id=hass_read_only_user.id)
    with pytest.raises(Unauthorized):
        await hass.services.async_call("notify", "send_message", data, True, tablet)
    await hass.services.async_call("notify", "send_message", data, True)
    await family.settle()
    assert satellite.said == ["{{ Hello }}"]


async def test_cards_are_refused_every_adult_ability(
    hass, child, hass_ws_client, hass_read_only_access_token
):
    tablet = await hass_ws_client(hass, hass_read_only_access_token)
    adults_only = [name for name, ability in ABILITIES.items() if ability.role is Role.ADULT]
    assert {"say", "allow_wheels", "view_photo"} <= set(adults_only)
    for name in adults_only:
        message = {"type": "spark/do", "device_id": child.device_id, "ability": name}
        await tablet.send_json_auto_id(message)
        assert (await tablet.receive_json())["error"]["code"] == "unauthorized", name


async def test_any_of_a_childs_entities_is_a_target_and_two_children_need_one(hass, family, child):
    sibling = await family.add_child("Ben")
    target = {"entity_id": sibling.entity("sensor", "step")}
    await hass.services.async_call("spark", "start_quiet", target, blocking=True)
    everyone = await hass.services.async_call(
        "spark", "get_status", blocking=True, return_response=True
    )
    assert [everyone[each.device_id]["quiet"] for each in (child, sibling)] == [False, True]
    with pytest.raises(ServiceValidationError, match="as the target"):
        await hass.services.async_call("spark", "start_quiet", blocking=True)
