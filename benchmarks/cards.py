"""`python -m benchmarks.cards`: how quickly the cards answer, in Chromium against a real hass."""

import asyncio
import gzip
from pathlib import Path
from statistics import median
import tempfile
import time

from playwright.async_api import Browser, Locator, Page

from stage.browser import TABLET, chromium, sign_in
from stage.dashboard import PATH, Dashboard
from stage.home_assistant import INTEGRATION
from stage.household import Household

TAPS = 20
RELOADS = 30
PAST_DOUBLE_TAP_SECONDS = 0.8
# From the event's own time to just after the first frame in which the card has the selector.
TIME_RESULT = """(card, [type, selector]) => {
  window.result = new Promise((resolve) => addEventListener(type, ({ timeStamp }) => {
    const look = () => card.shadowRoot.querySelector(selector)
      ? setTimeout(() => resolve(performance.now() - timeStamp))
      : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }, { once: true, capture: true }));
}"""


def _report(what: str, milliseconds: list[float]) -> None:
    print(f"{what:<52}{median(milliseconds):7.0f}{max(milliseconds):7.0f} ms", flush=True)


async def _time_tap(card: Locator, name: str, selector: str) -> float:
    await asyncio.sleep(PAST_DOUBLE_TAP_SECONDS)
    await card.evaluate(TIME_RESULT, ["pointerup", selector])
    await card.get_by_role("button", name=name, exact=True).click()
    return float(await card.page.evaluate("window.result"))


async def _time_childs_taps(page: Page, dashboard: Dashboard, routine: str, size: str) -> None:
    await page.goto(dashboard.child_path)
    await dashboard.do("start_routine", routine=routine)
    card = page.locator("spark-child-card")
    pairs = (
        {"Done": ".here:nth-child(2)", "Undo": ".here:nth-child(1)"},
        {"Feelings": ".sheet", "Back": ".now"},
        {"Quiet": ".quiet", "I'm ready": ".now"},
    )
    for pair in pairs:
        times = [await _time_tap(card, *tap) for _ in range(TAPS // 2) for tap in pair.items()]
        _report(f"{' and '.join(pair)}, {size}", times)
    await dashboard.do("stop_routine")


async def _time_parents_taps(page: Page, routine: str, size: str) -> None:
    await page.goto(f"/{PATH}/routines")
    card = page.locator("spark-routines-card")
    taps = {f"Edit {routine}": "spark-routine-editor", "Save": ".list"}
    times = [[await _time_tap(card, *tap) for tap in taps.items()] for _ in range(5)]
    _report(f"Opening the editor, {size}", [opened for opened, _ in times])
    _report(f"Saving, {size}", [saved for _, saved in times])
    await page.goto(f"/{PATH}/patterns")
    card = page.locator("spark-patterns-card")
    taps = {
        "12 weeks": '[aria-pressed="true"]:last-child',
        "1 week": '[aria-pressed="true"]:first-child',
    }
    times = [[await _time_tap(card, *tap) for tap in taps.items()] for _ in range(5)]
    _report(f"Charts of 12 weeks, {size}", [twelve for twelve, _ in times])


async def _time_reloads(page: Page, dashboard: Dashboard) -> None:
    await page.goto(dashboard.child_path)
    tools = await page.context.new_cdp_session(page)
    for cache in ("cold", "warm"):
        times = []
        for _ in range(RELOADS // 2):
            if cache == "cold":
                await tools.send("Network.clearBrowserCache")
            began = time.monotonic()
            await page.reload()
            await page.locator("spark-child-card .dock").wait_for()
            times.append(1000 * (time.monotonic() - began))
        _report(f"Reloading all of Home Assistant's page, {cache} cache", times)


async def _run(browser: Browser, dashboard: Dashboard) -> None:
    tablet = await sign_in(browser, dashboard.tablet, TABLET)
    parent = await sign_in(browser, dashboard.parent, TABLET)
    errors: list[Exception] = []
    tablet.on("pageerror", errors.append)
    print(f"Usual: 4 routines, {await dashboard.invent_history(90)} records")
    await _time_reloads(tablet, dashboard)
    await _time_childs_taps(tablet, dashboard, "Morning", "usual")
    await _time_parents_taps(parent, "Morning", "usual")
    for number in range(46):
        steps = [{"label": f"Step {place}", "minutes": 5} for place in range(40)]
        await dashboard.do("save_routine", name=f"Long {number}", steps=steps)
    print(f"Large: 50 routines, {await dashboard.invent_history(90, 8)} records")
    await _time_parents_taps(parent, "Long 0", "large")
    await parent.close()
    await _time_childs_taps(tablet, dashboard, "Long 0", "large")
    print(f"Errors on the tablet's page: {errors}")


async def _main(folder: Path) -> None:
    async with Household(folder) as home, chromium() as browser:
        await _run(browser, await Dashboard.set_up(home))


if __name__ == "__main__":
    bundle = (INTEGRATION / "www" / "spark-cards.js").read_bytes()
    print(f"Bundle: {len(bundle)} bytes, {len(gzip.compress(bundle))} gzipped")
    print(f"{'':<52} median  worst")
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(_main(Path(temporary)))
