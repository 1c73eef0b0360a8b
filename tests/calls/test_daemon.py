"""Calls in a running daemon, as the desk shows them in a browser."""

import asyncio

from playwright.async_api import expect

from bot import wiring
from bot.adapters.phone.protocol import HungUp, Key
from tests.calls.conftest import NUMBER
from tests.fakes.phone import FakeCall, FakeLine
from tests.running import running


async def test_a_daemon_with_no_line_runs_nothing_for_calls(make_app, tmp_path):
    without, connected = (make_app(env={"clinicbot_data": tmp_path}) for _ in range(2))
    connected.phone.line = FakeLine()
    before = [(len(app.tasks), len(app.sweeps), len(app.channels)) for app in (without, connected)]

    for app in (without, connected):
        wiring.calls.install_in_daemon(app)

    after = [(len(app.tasks), len(app.sweeps), len(app.channels)) for app in (without, connected)]
    assert after[0] == before[0]
    assert all(now > then for now, then in zip(after[1], before[1], strict=True))


async def test_the_desk_follows_a_call_as_it_goes_on(make_app, desk_page, tmp_path):
    app = make_app(env={"clinicbot_data": tmp_path}, calls={"record": True})
    app.phone.line, call = FakeLine(), FakeCall(NUMBER)
    async with running(app) as base:
        page = await desk_page(app, base, "/desk/inbox")
        held = asyncio.create_task(app.phone.receive(call))
        await call.reply()
        await expect(page.locator("#rows h2")).to_have_text("On the phone now")
        await page.click(".queue-row")
        await page.wait_for_selector("body[data-connected] #transcript")

        for given in (
            "I would like to book a check-up on Friday.",
            Key("1"),
            "My name is John Smith.",
        ):
            await call.reply(given)
        await expect(page.locator("#transcript")).to_contain_text("Shall I book it?")
        await call.reply(Key("1"))
        await call.reply(HungUp())
        await held

        await expect(page.locator("#owner")).to_contain_text("The call has ended")
        await expect(page.locator("#panels .visit")).to_contain_text("John Smith")
        await expect(page.locator("audio.recording")).to_be_visible()
        await page.fill("#composer textarea", "Rang to confirm")
        await page.click("#composer .primary")
        await expect(page.locator(".line.note")).to_contain_text("Rang to confirm")


async def test_another_daemon_may_run_a_calls_turns(make_clinic):
    holding, other = make_clinic(), make_clinic()
    holding.phone.__dict__["run_turns"] = other.phone.run_turns
    caller = await holding.ring()

    await caller.reaches_the_read_back()

    assert (await caller.presses("1")).startswith("That's booked.")
