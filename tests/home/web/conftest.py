"""One household and one browser for all the cards' tests, which tidy up after themselves."""

from pathlib import Path

from playwright.async_api import expect
import pytest
import pytest_asyncio

from stage.browser import PHONE, TABLET, chromium, sign_in
from stage.dashboard import PATH, Dashboard
from stage.household import Household

AXE = Path(__file__).parents[3] / "frontend" / "node_modules" / "axe-core" / "axe.min.js"
WAIT_MS = 20_000
# Headless Chromium has no voices, so this stands where its speech would be.
HEAR_SPEECH = "window.spoken = []; speechSynthesis.speak = ({ text }) => spoken.push(text)"
FIND_VIOLATIONS = """async (cards) => (await axe.run(cards)).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))"""
# An inherited colour starts a fade in each child as its parent's ends.
FINISH_FADES = """(all) => {
    const fading = () => all.flatMap((each) => each.getAnimations())
        .filter((each) => each instanceof CSSTransition);
    for (let fades; (fades = fading()).length; ) fades.forEach((fade) => fade.finish());
}"""

shared = pytest_asyncio.fixture(scope="session", loop_scope="session")
per_test = pytest_asyncio.fixture(loop_scope="session")


@shared
async def running(tmp_path_factory):
    expect.set_options(timeout=WAIT_MS)
    async with Household(tmp_path_factory.mktemp("web")) as home, chromium() as browser:
        yield await Dashboard.set_up(home), browser


@per_test
async def dashboard(running):
    dashboard = running[0]
    yield dashboard
    for ability in ("end_quiet", "stop", "stop_routine", "acknowledge_alert", "cancel_timer"):
        await dashboard.do(ability)
    assert dashboard.home.hass.complaints() == []


@per_test
async def new_page(running, dashboard):
    """Makes pages, and fails the test if SPARK threw in one or anything left Home Assistant."""
    pages, faults = [], []

    def note_request(request):
        if not request.url.startswith((dashboard.home.hass.url, "blob:", "data:")):
            faults.append(request.url)

    async def make(user, size, **options):
        page = await sign_in(running[1], user, size, **options)
        page.set_default_timeout(WAIT_MS)
        page.on("request", note_request)
        page.on("pageerror", lambda error: "spark" in str(error.stack) and faults.append(error))
        await page.add_init_script(HEAR_SPEECH)
        pages.append(page)
        return page

    yield make
    for page in pages:
        await page.context.close()
    assert faults == []


@per_test
async def tablet(new_page, dashboard):
    page = await new_page(dashboard.tablet, TABLET)
    await page.goto(f"/{PATH}")
    await page.get_by_role("button", name="Help").wait_for()
    return page


@pytest.fixture
def phone(new_page, dashboard):
    async def open_view(view):
        page = await new_page(dashboard.parent, PHONE)
        await page.goto(f"/{PATH}/{view}")
        return page

    return open_view


@pytest.fixture
def violations():
    """What axe finds in SPARK's cards, in the light theme and the dark."""

    async def find(page):
        if not await page.evaluate("'axe' in window"):
            await page.add_script_tag(path=AXE)
        found = []
        for theme in ("dark", "light"):
            await page.emulate_media(color_scheme=theme)
            unchanged = ":not([dark])" if theme == "dark" else "[dark]"
            await expect(page.locator(f"hui-card > {unchanged}")).to_have_count(0)
            # Halfway through a fade between themes, text has too little contrast.
            await page.locator("*").evaluate_all(FINISH_FADES)
            found += await page.locator("hui-card > *").evaluate_all(FIND_VIOLATIONS)
        return found

    return find
