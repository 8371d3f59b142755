"""Chromium, signed in to the stage's Home Assistant."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
import json
import shutil
from typing import Any

from playwright.async_api import Browser, Page, ViewportSize, async_playwright

from .home_assistant import User

PHONE: ViewportSize = {"width": 390, "height": 844}
TABLET: ViewportSize = {"width": 1180, "height": 820}


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    """The system's own Chromium, headless."""
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        yield browser


async def sign_in(browser: Browser, user: User, size: ViewportSize, **options: Any) -> Page:
    """A blank page in a profile of its own. `options` are those of a Playwright context."""
    url = user.client.url
    context = await browser.new_context(
        base_url=url, viewport=size, locale="en-GB", service_workers="block", **options
    )
    tokens = {"hassUrl": url, "access_token": user.client.token, "expires": 10**13}
    stored = {"hassTokens": json.dumps(tokens), "dockedSidebar": '"always_hidden"'}
    await context.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
    return await context.new_page()
