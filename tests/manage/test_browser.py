import asyncio

from playwright.async_api import expect

from bot.core.messages import Event
from tests.browser import PHONE
from tests.manage.conftest import diary
from tests.running import running

DIARY = """\
date,time,doctor,service,patient,phone
2027-01-15,09:00,Dr Lee,General check-up,Ann Bell,07700 900111
2027-01-15,09:15,lee,check_up,Tom Gray,
2027-01-15,11:00,Dr Patel,skin_check,Mary Stone,
"""


async def next_reply(app, thread):
    sent = app.channels["local"].sent
    async with asyncio.timeout(30):
        while not sent[thread]:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return sent[thread].pop().text


async def ask(app, thread, text):
    await app.inbox.put([Event(thread_id=thread, at=app.clock(), kind="text", text=text)])
    return await next_reply(app, thread)


async def test_a_manager_fits_the_bot_to_the_clinic_from_a_phone(start, config, desk_page):
    config.write_text(config.read_text().replace("booking: {", "booking: {approval: true, "))
    app = await start()
    async with running(app) as base:
        page = await desk_page(app, base, size=PHONE)

        async def press(name, within=page):
            await within.get_by_role("button", name=name, exact=True).click()

        async def follow(name):
            async with page.expect_navigation():
                await page.get_by_role("link", name=name).first.click()
            await page.wait_for_selector("body[data-connected]")

        async def open_from_menu(name):
            await press("More")
            async with page.expect_navigation():
                await page.locator("#more").get_by_role("link", name=name).click()
            await page.wait_for_selector("body[data-connected]")

        await open_from_menu("Import visits")
        file = {"name": "diary.csv", "mimeType": "text/csv", "buffer": DIARY.encode()}
        await page.locator("input[type=file]").set_input_files(file)
        await press("Preview")
        await expect(page.locator("#skipped tbody tr")).to_contain_text(["row 2"])
        await press("Import 2 visits")
        await expect(page.locator("#toast")).to_contain_text("2 visits")
        assert await diary(app) == ["Fri 09:00 Ann Bell", "Fri 11:00 Mary Stone"]

        await open_from_menu("Clinic")
        await follow("General check-up")
        await page.get_by_label("Price, GBP").fill("95")
        await press("Preview")
        await expect(page.locator("#affected")).to_contain_text("Ann Bell")
        await press("Save")
        await expect(page.locator("#change")).to_contain_text("Anna")
        assert "£95" in await ask(app, "a", "How much is a check-up?")

        await open_from_menu("Off switch")
        await page.get_by_role("button", name="Pause : Dr Hannah Lee").click()
        await expect(page.locator("#banners")).to_contain_text("Dr Hannah Lee")
        read_back = await ask(app, "a", "Book a check-up on Monday at 10, I'm Nina Hart")
        assert ("Patel" in read_back, "Lee" in read_back) == (True, False)

        await follow("Today")
        assert "not a booking yet" in await ask(app, "a", "yes")
        await press("Accept", page.locator("#approvals"))
        assert "B-1003" in await next_reply(app, "a")
        await expect(page.locator("#approvals")).to_have_count(0)

        await open_from_menu("Clinic")
        await follow("History")
        await press("Undo")
        await press("Save")
        await expect(page.locator("#change")).to_contain_text("Anna")
        assert "£90" in await ask(app, "b", "How much is a check-up?")
