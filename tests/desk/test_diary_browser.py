import re
from datetime import UTC, datetime, timedelta

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import expect

from bot.core.domain import Draft
from bot.core.messages import Event, Sender, new_id
from tests.browser import PHONE
from tests.running import running

pytestmark = pytest.mark.slow

SCRIPT = "<script>document.title = 'ran'</script>"


async def test_a_visitor_books_and_is_told_when_staff_move_the_visit(make_app, new_page, desk_page):
    app = make_app(web_chat={"enabled": True})
    async with running(app) as base:
        chat = await new_page(PHONE)
        await chat.goto(f"{base}/chat")
        last, box = chat.locator("article.bot").last, chat.get_by_role("textbox")

        async def write(text):
            await box.fill(text)
            await box.press("Enter")

        await write("I'd like a check-up with Dr Lee tomorrow")
        await last.get_by_role("button", name=re.compile(r"\d\d:\d\d")).first.click()
        await expect(last).to_contain_text("name")
        await write("Mary Stone")
        await expect(last).to_contain_text("Mary Stone")
        await last.get_by_role("button").first.click()
        await expect(last).to_contain_text("B-1001")

        await last.get_by_role("button", name="Add to calendar").click()
        async with chat.expect_download() as saving:
            await chat.locator("a[download]").click()
        assert "BEGIN:VEVENT" in (await (await saving.value).path()).read_text()

        before = await chat.locator("article").count()
        await chat.reload()
        await expect(chat.locator("article")).to_have_count(before)
        await expect(chat.get_by_role("log")).to_contain_text("B-1001")

        diary = await desk_page(app, base, "/desk/diary?day=2027-01-14")
        target = diary.locator("#column-2027-01-14-patel a.cell", has_text="11:00")
        await diary.locator("#visit-B-1001").drag_to(target)
        await diary.get_by_role("button", name="15:30").click()
        await diary.get_by_role("button", name="Move", exact=True).click()
        await expect(diary.locator("#column-2027-01-14-patel .visit")).to_contain_text("15:30")
        await expect(diary.locator(".visit")).to_have_count(1)
        await expect(last).to_contain_text("15:30")

        await chat.context.set_offline(True)
        await write(SCRIPT)
        await expect(chat.get_by_role("status")).to_contain_text("No connection")
        await chat.context.set_offline(False)
        await expect(chat.locator("article.unsent")).to_have_count(0)
        await chat.reload()
        await expect(chat.locator("article.you", has_text=SCRIPT)).to_have_count(1)

        await diary.get_by_role("link", name="New visit").click()
        await diary.get_by_label("Patient", exact=True).fill(SCRIPT)
        await diary.get_by_label("Time", exact=True).fill("19:00")
        await diary.get_by_label("Book anyway").check()
        await diary.get_by_role("button", name="Book", exact=True).click()
        await diary.locator(".visit", has_text=SCRIPT).click()
        await expect(diary.get_by_role("dialog")).to_contain_text("Allowed by Anna")
        await diary.get_by_role("button", name="Confirmed").click()
        await expect(diary.locator(".visit.info")).to_contain_text(SCRIPT)
        assert "ran" not in (await diary.title(), await chat.title())


async def test_a_day_prints_on_one_page_and_a_listed_site_shows_the_chat(make_app, desk_page):
    async def own_site(_):
        return web.Response(
            text=f'<script src="{base}/chat/embed.js"></script>', content_type="text/html"
        )

    site = web.Application()
    site.router.add_get("/", own_site)
    async with TestServer(site) as listed:
        app = make_app(web_chat={"enabled": True, "embed_in": [str(listed.make_url(""))]})
        for day, visits in ((14, 48), (15, 300)):
            for n in range(visits):
                draft = Draft(
                    key=new_id(),
                    thread_id="",
                    patient_name="Alexandra Featherstonehaugh-Montgomery",
                    phone="+447700900123",
                    service_code="check_up",
                    doctor=f"doctor{n // 20}",
                    datetime=datetime(2027, 1, day, 8, tzinfo=UTC) + timedelta(minutes=n % 20 * 30),
                    branch="main",
                    minutes=30,
                )
                await app.diary.crm.book(draft)
        async with running(app) as base:
            page = await desk_page(app, base, "/desk/diary/print?day=2027-01-14&days=3")
            await expect(page.locator(".lines p")).to_have_count(348)
            for paper in ("A4", "Letter"):
                assert len(re.findall(rb"/Type /Page\b", await page.pdf(format=paper))) == 2

            await page.goto(str(listed.make_url("/")))
            await page.get_by_role("button", name="Chat").click()
            frame = page.frame_locator("iframe")
            await frame.get_by_role("button", name="Where are you?").click()
            await expect(frame.locator("article.bot").last).to_contain_text("14 Mill Lane")


async def test_a_changed_name_drops_the_chat_and_a_short_service_keeps_the_day_in_view(
    make_app, desk_page
):
    services = {"jab": {"name": "Jab", "minutes": 10, "doctors": ["lee"]}}
    app = make_app(services=services)
    async with running(app) as base:
        sender = Sender(name="Mary Stone", phone="+447400123456")
        await app.inbox.put(
            [Event(thread_id="a", at=app.clock(), kind="text", text="hello", sender=sender)]
        )
        page = await desk_page(app, base, "/desk/diary?day=2027-01-14")
        hour = await page.locator(".hours span").first.bounding_box()
        assert hour["height"] < 120

        await page.locator("a.cell", has_text="11:00").first.click()
        name = page.get_by_label("Patient", exact=True)
        await name.fill("Mary")
        await page.locator("#chats button").click()
        await expect(page.locator("#linked")).to_contain_text("Mary Stone (Test chat)")
        await name.fill("Bo Lund")
        await page.get_by_label("Phone", exact=True).fill("07400 123457")
        await expect(page.locator("#linked")).to_be_hidden()
        await page.get_by_role("button", name="Book", exact=True).click()
        await expect(page.locator(".visit")).to_contain_text("Bo Lund")
        assert (await app.diary.get("B-1001")).thread_id == ""

        await page.goto(f"{base}/desk/inbox")
        await page.get_by_role("searchbox").fill("lund")
        await page.locator("#in-diary").get_by_role("link", name="B-1001").click()
        await expect(page.get_by_role("dialog")).to_contain_text("Bo Lund")
