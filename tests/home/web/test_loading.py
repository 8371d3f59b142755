"""Getting the cards on to a page, and keeping them there."""

import asyncio

from playwright.async_api import expect
import pytest

from stage.browser import TABLET
from stage.dashboard import PATH

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_parent_adds_the_dashboard_from_the_dialog(dashboard, new_page):
    page = await new_page(dashboard.parent, TABLET)
    await page.goto("/config/lovelace/dashboards")
    await page.get_by_role("button", name="Add dashboard").click()
    await page.locator("dashboard-card").get_by_label("SPARK").click()
    await page.get_by_role("textbox", name="Title").fill("Our SPARK")
    await page.get_by_role("button", name="Create").click()
    await page.get_by_role("dialog").wait_for(state="hidden")
    made = (await dashboard.parent.client.send("lovelace/dashboards/list"))[-1]
    await page.goto(f"/{made['url_path']}")
    assert made["title"] == "Our SPARK"
    await expect(page.locator("spark-now-card")).to_contain_text("Zoe")


async def test_the_card_appears_whichever_script_loads_first(dashboard, tablet):
    help_button = tablet.get_by_role("button", name="Help")
    for _ in range(3):
        await tablet.reload()
        await help_button.wait_for()

    async def after_the_cards(route):
        await asyncio.sleep(0.5)
        await route.continue_()

    # Routing also turns the cache off.
    await tablet.route("**/frontend_latest/{app,core}.*.js", after_the_cards)
    await tablet.reload()
    await help_button.wait_for()
    await tablet.evaluate("import('/spark/spark-cards.js?v=newer')")
    await expect(tablet.locator("spark-child-card")).to_have_count(1)


async def test_the_dashboard_follows_the_familys_children(dashboard, tablet):
    client, flows = dashboard.parent.client, "/api/config/config_entries/subentries/flow"
    flow = await client.rest("POST", flows, {"handler": [dashboard.entry, "child"]})
    await client.rest("POST", f"{flows}/{flow['flow_id']}", {"name": "<u>小明</u>"})
    await tablet.get_by_role("tab", name="<u>小明</u>").click()
    await expect(tablet.get_by_role("heading", name="Hello, <u>小明</u>")).to_be_visible()
    entry = {"entry_id": dashboard.entry}
    added = (await client.send("config_entries/subentries/list", **entry))[-1]
    await client.send("config_entries/subentries/delete", **entry, subentry_id=added["subentry_id"])
    await expect(tablet.get_by_role("tab")).to_have_count(0)
    await tablet.goto(f"/{PATH}")
    await expect(tablet.get_by_role("heading", name="Hello, Zoe")).to_be_visible()


async def test_restarts_keep_other_cards_and_an_open_tablet_recovers(dashboard, new_page):
    hass, others = dashboard.home.hass, [f"/local/card-{number}.js" for number in range(5)]
    for url in others:
        await hass.client.send("lovelace/resources/create", res_type="module", url=url)
    await hass.restart()
    await hass.restart()
    assert [each["url"] for each in await hass.client.send("lovelace/resources")] == others

    tablet = await new_page(dashboard.tablet, TABLET)
    page = await tablet.goto(dashboard.child_path)
    assert (await page.text()).count('import("/spark/spark-cards.js') == 1
    await dashboard.do("start_routine", routine="morning")
    await expect(tablet.locator(".now")).to_contain_text("Get up")
    await hass.stop()
    await expect(tablet.get_by_text("SPARK has lost its connection")).to_be_visible()
    await expect(tablet.get_by_role("button", name="Help")).to_be_disabled()
    await hass.start()
    await tablet.get_by_role("button", name="Done").click()
    await dashboard.until(step=1, body_online=True)
