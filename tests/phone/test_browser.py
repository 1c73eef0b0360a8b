"""The test call, in Chromium with a file for a microphone."""

import shutil
from functools import partial

import pytest
from playwright.async_api import async_playwright, expect

from bot import wiring
from bot.adapters.phone import extra
from bot.adapters.phone.sound import silence, to_wav
from bot.tools.demo.start import prepare
from tests.running import running

pytestmark = pytest.mark.phone
PATIENCE_MS = 90_000


@pytest.fixture
async def browser(spoken, tmp_path):
    question = await spoken("How much does a general check-up cost?")
    (microphone := tmp_path / "microphone.wav").write_bytes(
        to_wav(silence(4) + question + silence(8))
    )
    flags = [
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={microphone}",
    ]
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=flags
        )
        yield chromium
        await chromium.close()


async def test_the_demo_takes_a_spoken_call(make_app, new_page, fast_talker, monkeypatch, tmp_path):
    monkeypatch.setattr("bot.tools.demo.activity.DAYS", 1)
    app = make_app(env={"clinicbot_data": tmp_path}, speech=fast_talker, calls={"silence": "30s"})
    wiring.install(app, wiring.DESK)
    login = await prepare(app)
    async with running(app, ()) as base:
        page = await new_page(permissions=["microphone"])
        await page.goto(base + login)
        await page.get_by_text("Test call").click()
        handset = page.frame_locator("details iframe")
        await handset.get_by_role("button", name="Call").click()
        # The microphone repeats itself. The bot listens only once the page has played its greeting.
        heard = handset.locator(".caller", has_text="How much")
        await expect(heard.first).to_be_visible(timeout=PATIENCE_MS)
        await expect(handset.locator(".caller + .bot").first).to_be_visible(timeout=PATIENCE_MS)
        await handset.get_by_role("button", name="Hang up").click()
        await expect(handset.get_by_role("status")).to_have_text("The call has ended.")
        await page.close()


async def test_beside_a_flow_it_works_by_keys_and_touches_no_real_data(
    make_app, desk_page, fast_talker, tmp_path, monkeypatch
):
    app = make_app(env={"clinicbot_data": tmp_path}, speech=fast_talker, calls={"silence": "30s"})
    async with running(app, wiring.DESK) as base:
        page = await desk_page(app, base, "/desk/flows")
        await page.locator("#panels").get_by_text("Test chat").click()
        await page.get_by_text("Test call").click()
        handset = page.frame_locator(".test-call iframe")
        has = partial(expect(handset.get_by_role("log")).to_contain_text, timeout=PATIENCE_MS)
        await expect(handset.get_by_role("button", name="Call")).to_be_visible(timeout=PATIENCE_MS)
        with monkeypatch.context() as patch:  # A page that loads without the extra has no button.
            patch.setattr(extra, "is_installed", lambda: False)
            await handset.get_by_role("button", name="Call").click()
            await expect(handset.get_by_role("status")).to_contain_text(".[phone]")

        await handset.get_by_role("button", name="Call").click()
        await has("automated assistant")
        await expect(handset.get_by_role("status")).to_contain_text("There is no microphone")
        await handset.get_by_role("button", name="0").click()
        await has("take a message")
        await page.close()

    assert [thread async for thread in app.threads.all()] == []


async def test_the_socket_takes_no_call_without_a_ticket(app):
    from websockets.asyncio.client import connect
    from websockets.exceptions import InvalidStatus

    async with running(app, wiring.DESK) as base:
        with pytest.raises(InvalidStatus, match="403"):
            await connect(f"ws{base[4:]}/desk/test-call/socket?ticket=made-up", proxy=None)
