"""A robot that is switched on becomes a child's speaker through one form."""

import asyncio

from stage.process import until


async def test_a_discovered_robot_speaks_after_its_one_form(home):
    await home.start_broker()
    await asyncio.gather(home.start_hass(), home.start_speech(), home.start_robot())
    client = home.hass.client
    await home.add_wyoming(home.speech.port)
    await home.add_mqtt()

    async def discovered():
        flows = await client.send("config_entries/flow/progress")
        return next((flow for flow in flows if flow["handler"] == "spark"), None)

    flow = await until(discovered, "the robot to be discovered")
    await client.rest("POST", f"/api/config/config_entries/flow/{flow['flow_id']}", {"name": "Ada"})
    select = await client.entity("select", translation_key="pipeline")
    await client.until_state(select["entity_id"], "SPARK Ada")
    async with home.robot.room() as room:
        await client.call("spark.start_routine", routine="morning")
        sound = await room.next_sound()
    assert (sound.kind, sound.ended - sound.started > 1) == ("speech", True)
    assert home.hass.complaints() == []
