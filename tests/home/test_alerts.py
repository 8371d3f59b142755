"""A call for help, through Home Assistant's own companion-app integration."""

import asyncio

PHONE = {
    "app_id": "io.homeassistant.companion.android",
    "app_name": "Home Assistant",
    "app_version": "1",
    "app_data": {"push_websocket_channel": True},
    "device_id": "grans-phone",
    "device_name": "Gran's Phone",
    "manufacturer": "Test",
    "model": "Test",
    "os_name": "Android",
    "os_version": "16",
    "supports_encryption": False,
}


async def test_an_alert_outlives_a_crash_and_is_answered_from_the_phone(home):
    hass = await home.start_hass({"mobile_app": None})
    gran = (await hass.add_user("Gran")).client
    webhook = (await gran.rest("POST", "/api/mobile_app/registrations", PHONE))["webhook_id"]
    entity = (await hass.client.entity("notify", platform="mobile_app"))["entity_id"]
    await hass.client.add_integration("spark", {"name": "Ada", "outside": [entity]})
    agent = (await hass.client.entity("conversation", platform="spark"))["entity_id"]
    sensor = (await hass.client.entity("binary_sensor", platform="spark"))["entity_id"]
    await hass.until_saved()

    pushes = await gran.subscribe("mobile_app/push_notification_channel", webhook_id=webhook)
    result = await hass.client.send("conversation/process", text="I need Mum", agent_id=agent)
    assert "trying to reach" in result["response"]["speech"]["plain"]["speech"]
    push = await asyncio.wait_for(pushes.get(), 20)
    assert (push["message"], push["data"]["priority"]) == ("Ada needs an adult.", "high")

    await hass.kill()
    await hass.start()
    await hass.client.until_state(sensor, "on")
    tap = {"event_type": "mobile_app_notification_action", "event_data": push["data"]["actions"][0]}
    await gran.rest("POST", f"/api/webhook/{webhook}", {"type": "fire_event", "data": tap})
    await hass.client.until_state(sensor, "off")
    [answer] = (await hass.client.ask("spark.list_alerts")).values()
    assert answer["alerts"][0]["acknowledged_by"] == "Gran"
    assert hass.complaints() == []
