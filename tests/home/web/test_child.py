"""The child's screen, on a tablet that is not an admin."""

from datetime import UTC, datetime, timedelta
import time

from playwright.async_api import expect
import pytest

from stage.browser import PHONE, TABLET

pytestmark = pytest.mark.asyncio(loop_scope="session")

MARKUP = '<img src=x onerror="window.ran=1">'
PAST_DOUBLE_TAP_MS = 750


def button(page, name):
    return page.locator("spark-child-card").get_by_role("button", name=name, exact=True)


async def double_tap(target):
    """The taps carry their own times, so a busy machine cannot draw them apart."""
    await target.click(trial=True)
    box, now = await target.bounding_box(), time.time()
    place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    browser = await target.page.context.new_cdp_session(target.page)
    for count, at in ((1, now), (2, now + 0.2)):
        tap = place | {"button": "left", "clickCount": count, "timestamp": at}
        for kind in ("mousePressed", "mouseReleased"):
            await browser.send("Input.dispatchMouseEvent", tap | {"type": kind})
        await target.page.wait_for_timeout(200)  # for the screen to change under the finger


async def start(dashboard, name, *steps):
    await dashboard.do("save_routine", name=name, steps=list(steps))
    await dashboard.do("start_routine", routine=name)


async def test_a_child_finishes_a_routine_with_only_a_tablet(dashboard, tablet):
    steps = [{"label": "Socks", "cue": "The socks are in the drawer."}, "Shoes"]
    await dashboard.do("save_routine", name="Going out", steps=steps)
    await expect(tablet.get_by_role("tab", name="Today")).to_have_count(0)
    await button(tablet, "Routines").click()
    await button(tablet, "Going out").click()
    await expect(tablet.locator(".now")).to_contain_text("Socks")
    await expect(tablet.locator(".next")).to_contain_text("Shoes")
    await tablet.wait_for_function("spoken.includes('The socks are in the drawer.')")

    await double_tap(button(tablet, "Done"))
    await expect(tablet.locator(".now")).to_contain_text("Shoes")
    await tablet.wait_for_timeout(PAST_DOUBLE_TAP_MS)
    assert (await dashboard.status())["step"] == 1
    await button(tablet, "Done").click()
    await expect(tablet.get_by_role("heading", name="All done")).to_be_visible()
    assert (await dashboard.status())["routine"] is None
    await button(tablet, "Undo").click()
    await expect(tablet.locator(".now")).to_contain_text("Shoes")


async def test_quiet_is_still_and_keeps_help_in_its_place(dashboard, tablet, violations):
    await dashboard.do("start_routine", routine="morning")
    place = await button(tablet, "Help").bounding_box()
    await button(tablet, "Quiet").click()
    await expect(tablet.locator("spark-child-card button")).to_have_text(["I'm ready", "Help"])
    assert await button(tablet, "Help").bounding_box() == place
    assert await moving(tablet) == 0
    await button(tablet, "Help").click()
    await expect(tablet.get_by_text("couldn't reach anyone").first).to_be_visible()
    assert await violations(tablet) == []
    await dashboard.do("acknowledge_alert")
    await expect(tablet.get_by_text("A grown-up has seen your message.")).to_be_visible()
    await button(tablet, "I'm ready").click()
    await double_tap(button(tablet, "Carry on"))
    await dashboard.until(quiet=False, paused=False)
    assert (await dashboard.status())["step"] == 0


async def moving(page):
    count = "(all) => all.flatMap((each) => each.getAnimations()).length"
    return await page.locator("spark-child-card svg *").evaluate_all(count)


async def test_pictures_reach_what_a_voice_would(dashboard, tablet):
    await dashboard.do("start_routine", routine="morning")
    before = (await dashboard.status())["step_seconds"]
    await button(tablet, "More time").click()
    await dashboard.until(step_seconds=before + 120)
    for name in ("Too loud", "Feelings", "Worried", "Yes"):
        await button(tablet, name).click()
    await expect(tablet.locator("spark-breath")).to_be_visible()
    for name in ("That's enough", "Stuck", "No", "More", "Timer", "5 mins", "Break", "It hurts"):
        await button(tablet, name).click()
    await dashboard.until(paused=True, needs_adult=True, breathing=None)
    await expect(tablet.locator(".countdown")).to_contain_text("5 mins")
    await dashboard.do("warn_transition", minutes=2, leaving=True)
    await expect(tablet.locator(".countdown").first).to_have_text("Time to leave2 mins")
    records = (await dashboard.do("get_history", what=["check_in", "sensory_check"]))["records"]
    told = [record.get("feeling") or record["sense"] for record in records]
    assert told[-3:] == ["noise", "worried", "pain"]


async def test_the_screen_is_accessible_and_its_targets_are_large(dashboard, tablet, violations):
    await dashboard.do("start_routine", routine="morning")
    smallest = """(all) => Math.min(
        ...all.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]))"""
    for opened in ("Stuck", "More"):
        await button(tablet, opened).click()
        await button(tablet, "Yes").wait_for()
        assert await violations(tablet) == []
        for size in ({"width": 320, "height": 640}, PHONE, TABLET):
            await tablet.set_viewport_size(size)
            assert await tablet.locator("spark-child-card button").evaluate_all(smallest) >= 64
    await dashboard.do("stop")  # or the face would rest between an earlier line and this one
    await dashboard.do("say", message="Here is a sentence that takes a while to say. " * 4)
    await tablet.wait_for_function("spoken.at(-1)?.startsWith('Here is a sentence')")
    await tablet.get_by_role("img", name="SPARK is speaking").wait_for()
    assert await moving(tablet) > 0
    await tablet.emulate_media(reduced_motion="reduce")
    assert await moving(tablet) == 0


async def test_markup_in_a_name_or_a_step_is_text(dashboard, tablet, phone):
    await start(dashboard, f"<b>{MARKUP}", {"label": MARKUP, "cue": MARKUP}, "<i>Next</i>")
    await expect(tablet.locator(".now .label")).to_have_text(MARKUP)
    await expect(tablet.locator(".caption")).to_have_text(MARKUP)
    parent = await phone("today")
    await expect(parent.locator("spark-now-card")).to_contain_text(f"<b>{MARKUP}")
    for page in (tablet, parent):
        await expect(page.locator("img[src=x]")).to_have_count(0)
    await dashboard.do("delete_routine", routine=f"<b>{MARKUP}")


async def test_a_tablet_that_runs_fast_keeps_the_servers_time(dashboard, new_page):
    tablet = await new_page(dashboard.tablet, TABLET)
    await tablet.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=4))
    await tablet.goto(dashboard.child_path)
    await start(dashboard, "Timed", {"label": "A", "minutes": 5}, {"label": "B", "minutes": 0.1})
    await expect(tablet.locator(".timer")).to_have_text("5 mins")
    await dashboard.do("complete_step", step=0)
    ends_at = datetime.fromisoformat((await dashboard.status())["step_ends_at"])
    await expect(tablet.locator(".timer")).to_have_text("No hurry")
    assert datetime.now(UTC) >= ends_at - timedelta(seconds=0.1)
