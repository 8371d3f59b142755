"""`python -m stage.screenshots`: retake the pictures in docs/images, with a made-up history."""

import asyncio
from io import BytesIO
from pathlib import Path
import tempfile

from PIL import Image
from playwright.async_api import Browser, Page

from .browser import PHONE, TABLET, chromium, sign_in
from .dashboard import PATH, Dashboard
from .household import Household

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SHARPNESS = 1.5
GAP = 30
SETTLE_MS = 1500


async def _shoot(page: Page) -> Image.Image:
    await page.mouse.move(0, 0)
    await page.wait_for_timeout(SETTLE_MS)
    return Image.open(BytesIO(await page.screenshot()))


def _save(name: str, *shots: Image.Image) -> None:
    """Side by side."""
    width, height = shots[0].size
    row = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    for place, shot in enumerate(shots):
        row.paste(shot, (place * (width + GAP), 0))
    row.save(IMAGES / f"{name}.png", optimize=True)


async def _shoot_child(browser: Browser, dashboard: Dashboard) -> None:
    page = await sign_in(browser, dashboard.tablet, TABLET, device_scale_factor=SHARPNESS)
    await page.goto(dashboard.child_path)
    await page.get_by_role("button", name="Help").wait_for()
    await dashboard.do("start_routine", routine="morning")
    for step in range(2):
        await dashboard.do("complete_step", step=step)
    # Long enough for the disc to have shrunk.
    await page.get_by_role("timer").filter(has_text="8 min").wait_for(timeout=150_000)
    await page.locator(".now").click()
    _save("child", await _shoot(page))

    await page.set_viewport_size(PHONE)
    await page.emulate_media(color_scheme="dark")
    shots = [await _shoot(page)]
    for name in ("Feelings", "Breathe", "Quiet"):
        await page.get_by_role("button", name=name, exact=True).click()
        shots.append(await _shoot(page))
    _save("child-phone", *shots)
    await page.close()


async def _shoot_parent(browser: Browser, dashboard: Dashboard) -> None:
    for ability in ("end_quiet", "resume_routine"):
        await dashboard.do(ability)
    await dashboard.do("allow_wheels", allowed=True)
    await dashboard.do("drive", direction="right", seconds=2)
    page = await sign_in(browser, dashboard.parent, PHONE, device_scale_factor=SHARPNESS)
    await page.goto(f"/{PATH}")
    await page.locator("svg .robot").wait_for()
    shots = [await _shoot(page)]
    await page.get_by_role("tab", name="Routines").click()
    await page.get_by_role("button", name="Edit Bedtime").click()
    shots.append(await _shoot(page))
    await page.get_by_role("tab", name="Patterns").click()
    shots.append(await _shoot(page))
    await page.get_by_role("tab", name="Today").click()
    await page.locator("spark-robot-card").evaluate(
        "(card) => scrollBy(0, card.getBoundingClientRect().top - 64)"
    )
    _save("parent", *shots, await _shoot(page))


async def _main(folder: Path) -> None:
    async with Household(folder) as home, chromium() as browser:
        dashboard = await Dashboard.set_up(home)
        await dashboard.invent_history(days=60)
        await dashboard.until(body_online=True)
        await dashboard.do("set_day_type", day_type="school")
        await _shoot_child(browser, dashboard)
        await _shoot_parent(browser, dashboard)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(_main(Path(temporary)))
