"""A real browser for any test: Chromium from PATH, driven by Playwright. Loaded as a plugin."""

import os
import shutil

import pytest

DESKTOP, PHONE = (1440, 900), (390, 800)
PATIENCE_MS = 30_000


@pytest.fixture
async def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("browser tests need Chromium on PATH: apt-get install chromium")
    from playwright.async_api import async_playwright, expect

    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=program)
        yield chromium
        await chromium.close()


@pytest.fixture
async def new_page(browser):
    """Opens a page with cookies of its own. A script's error or a CSP refusal fails the test."""
    faults = []

    def logged(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    async def open_page(size=DESKTOP, **options):
        viewport = {"width": size[0], "height": size[1]}
        page = await browser.new_page(viewport=viewport, has_touch=size == PHONE, **options)
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", logged)
        return page

    yield open_page
    assert not faults


@pytest.fixture
def desk_page(new_page):
    """`await desk_page(app, base_url, "/desk/inbox")`: logged in, with its live stream open."""
    from bot.desk.urls import url
    from bot.features.accounts import Accounts

    async def open_desk(app, base_url, path="/desk", *, name="Anna", role="admin", **options):
        accounts = Accounts(app.db)
        if not await accounts.get(name):
            await accounts.add(name, None, role)
        page = await new_page(**options)
        await page.goto(base_url + url(f"/login/{await accounts.one_time_login(name)}", next=path))
        await page.wait_for_selector("body[data-connected]")
        return page

    return open_desk
