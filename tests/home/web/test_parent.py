"""The parent's other cards."""

import asyncio

from playwright.async_api import expect
import pytest

from stage.browser import TABLET

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def press(page, *names):
    for name in names:
        await page.get_by_role("button", name=name, exact=True).click()


async def enter(page, label, text):
    await page.get_by_label(label).fill(text)
    await page.get_by_label(label).press("Enter")


async def test_a_parent_chats_answers_an_alert_and_records_a_dose(dashboard, phone, violations):
    page = await phone("today")
    await enter(page, "Type a message", "I need help")
    await expect(page.locator("spark-chat-card .reply")).not_to_be_empty()
    await expect(page.get_by_role("alert")).to_contain_text("Asked for help")
    await press(page, "Morning", "Done")
    medicine = page.get_by_label("Medicine (optional)")
    await medicine.fill("Syrup")
    await press(page, "Record a dose")
    await expect(page.locator("spark-doses-card")).to_contain_text("· Parent")
    # The dose is listed before it is on disk, and until then the card ignores another press.
    await expect(medicine).to_have_value("")
    await medicine.fill("Syrup")
    await press(page, "Record a dose")
    await page.get_by_role("button", name="Record another").wait_for()
    assert await violations(page) == []
    await press(page, "Cancel", "Acknowledge", "Quiet")
    await dashboard.until(needs_adult=False, step=1, quiet=True)
    assert len((await dashboard.do("list_doses"))["doses"]) == 1
    await enter(page, "Say something to Zoe", "Tea is ready")
    await expect(page.get_by_text("SPARK held that back: quiet was on.")).to_be_visible()
    await expect(page.get_by_label("Say something to Zoe")).to_have_value("Tea is ready")


async def test_the_robot_drives_only_while_the_button_is_held(dashboard, phone):
    # After another test's restart, the robot will not drive until it hears this. Home Assistant
    # sends it only when discovery has been still for five seconds.
    await dashboard.parent.client.call(
        "mqtt.publish", topic="homeassistant/status", payload="online"
    )
    page = await phone("today")
    feed = await dashboard.parent.client.subscribe(
        "spark/subscribe_robot", device_id=dashboard.device
    )

    async def robot_until(check):
        async with asyncio.timeout(10):
            while not check(state := (await feed.get())["state"]):
                pass
        return state

    forwards = page.get_by_role("button", name="Drive forwards")
    await expect(forwards).to_be_disabled()
    await page.get_by_label("Allow the wheels").click()
    start = (await robot_until(lambda state: state["wheels_allowed"]))["simulation"]["pose"]["x"]
    drawn = await page.locator("svg .robot").get_attribute("style")
    await expect(forwards).to_be_enabled()
    await forwards.hover()
    await page.mouse.down()
    await robot_until(lambda state: state["simulation"]["pose"]["x"] > start + 30)
    await page.mouse.up()
    stopped = await robot_until(lambda state: not state["driving"])
    assert stopped["distance"] > 60
    await expect(page.locator("svg .robot")).not_to_have_attribute("style", drawn)

    await page.get_by_role("button", name="Point the head").click(position={"x": 8, "y": 70})
    await robot_until(lambda state: state["pan"] < -70)
    await page.get_by_label("Allow the camera").click()
    await press(page, "Watch")
    await expect(page.get_by_alt_text("robot's camera")).not_to_have_js_property("naturalWidth", 0)
    assert (await dashboard.do("list_photos"))["photos"] == []
    await press(page, "Take a photo", "Delete", "Delete")
    await expect(page.get_by_alt_text("robot's camera")).to_have_count(0)


async def test_patterns_and_memories_are_read_changed_and_erased(dashboard, phone, violations):
    await dashboard.invent_history(days=30)
    page = await phone("patterns")
    await expect(page.locator(".bar")).to_have_count(10)
    assert await violations(page) == []
    async with page.expect_download() as download:
        await press(page, "Export history")
    assert "Get dressed" in (await (await download.value).path()).read_text()
    await press(page, "Erase", "Erase for good")
    await expect(page.get_by_text("Patterns appear once")).to_be_visible()
    assert (await dashboard.do("get_history"))["records"] == []

    await page.get_by_role("tab", name="Mind").click()
    await enter(page, "Something SPARK should know", "Likes <b>snails</b>")
    await expect(page.get_by_text("Likes <b>snails</b>")).to_be_visible()
    await expect(page.get_by_text("It is morning.")).to_be_visible()
    assert await violations(page) == []
    await press(page, "Edit")
    await page.get_by_label("Memory", exact=True).fill("Likes slugs")
    await press(page, "Save", "Delete")
    assert (await dashboard.do("list_memories"))["memories"][0]["text"] == "Likes slugs"
    await press(page, "Forget")
    await expect(page.get_by_text("Nothing is remembered yet.")).to_be_visible()


async def test_every_card_has_an_editor_and_keeps_adults_pages_from_a_tablet(dashboard, new_page):
    client, page = dashboard.parent.client, await new_page(dashboard.tablet, TABLET)
    await page.goto(dashboard.child_path)
    await page.locator("spark-child-card").wait_for()
    types = await page.evaluate("customCards.map(({ type }) => type)")
    await client.send("lovelace/dashboards/create", url_path="by-hand", title="By hand")
    config = {"views": [{"cards": [{"type": f"custom:{each}"} for each in types]}]}
    await client.send("lovelace/config/save", url_path="by-hand", config=config)
    await page.goto("/by-hand")
    await expect(page.get_by_text("This card is for the family's adults.")).to_have_count(8)

    page = await new_page(dashboard.parent, TABLET)
    await page.goto("/by-hand?edit=1")
    await page.locator("hui-card-options").get_by_role("button", name="Edit").first.click()
    await expect(page.get_by_text("Leave empty for the first child.")).to_be_visible()
