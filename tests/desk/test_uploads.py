"""The import's and the campaigns' pages."""

import re

import pytest

from bot import wiring
from bot.adapters.channels.local import LocalChannel
from bot.features.outreach.campaigns import Campaigns
from bot.features.outreach.runner import Runner
from bot.runtime.pipeline.drain import drain
from tests.running import running

VISITS = (
    "date,time,doctor,service,patient,phone\n"
    "2027-01-18,09:00,lee,check_up,<i>Alex</i> Moore,07400 123456\n"
    "2027-01-18,09:15,Dr Lee,check_up,Bo Lund,\n"
)
CONTACTS = "Name;Phone\n<i>Alex</i> Moore;07400 123456\nBo;=1+1\nCy;07400 123457\n"


async def upload(client, path, content, **fields):
    content = content.encode() if isinstance(content, str) else content
    answer = await client.post(path, files={"file": ("list.csv", content)}, data=fields)
    return answer.headers["location"]


@pytest.mark.slow
async def test_a_diary_with_a_clash_is_imported_in_the_browser(app, desk_page):
    async with running(app, wiring.DESK) as base:
        page = await desk_page(app, base, "/desk/import", role="receptionist")
        file = {"name": "diary.csv", "mimeType": "text/csv", "buffer": VISITS.encode()}
        await page.get_by_label("File").set_input_files(file)
        await page.get_by_role("button", name="Preview").click()

        assert "it clashes with row 2, at 09:00" in await page.inner_text("#skipped")
        assert "<i>Alex</i> Moore" in await page.inner_text("#accepted")
        assert await app.diary.get("B-1001") is None
        await page.get_by_role("button", name="Import 1 visit").click()
        await page.get_by_text("Imported 1 visit.").wait_for()

    assert [one.phone for one in (await app.diary.page(None, 10))[0]] == ["+447400123456"]


async def test_what_a_file_leaves_open_is_settled_without_another_upload(make_app, desk_client):
    app = make_app("ent-ru")
    client = await desk_client(app)
    table = "Дата;Время;Врач;Услуга;ФИО\n02/03/2027;9:00;Орлов;Эндоскопия;Иванова Анна"

    preview = await upload(client, "/desk/import", table.encode("cp1251"))

    assert "Выберите кодировку" in (await client.get(preview)).text
    assert "02/03/2027 в строке 2" in (await client.get(f"{preview}?encoding=cp1251")).text
    await client.post(f"{preview}?encoding=cp1251&dates=dmy")
    assert (await app.diary.get("B-1001")).datetime.month == 3
    assert (await client.get(preview)).status_code == 400


async def test_a_campaign_is_previewed_started_paused_and_reported(app, desk_client):
    app.channels["wa"] = LocalChannel()
    client = await desk_client(app, role="receptionist")
    preview = await upload(client, "/desk/campaigns", CONTACTS, flow="yearly_check")

    shown = (await client.get(preview)).text
    assert "&lt;i&gt;Alex&lt;/i&gt; Moore" in shown
    assert "&#34;=1+1&#34; is not a phone number" in shown
    assert "=1+1" in (await client.get(preview.replace("?", "/skipped.csv?"))).text
    first, second = [await client.post(preview, data={"name": "Recall"}) for _ in range(2)]
    page = first.headers["location"]
    assert second.headers["location"] == page

    await Runner(app).step()
    await client.post(page, data={"state": "paused"})
    await drain(app)
    await Runner(app).step()

    report = (await client.get(f"{page}/report.csv")).text
    assert re.findall(r",(sent|skipped|waiting),", report) == ["sent", "skipped", "waiting"]
    assert "Resume" in (await client.get(page)).text
    assert "Recall" in (await client.get("/desk/campaigns")).text


async def test_a_file_goes_again_only_after_the_warning(app, desk_client):
    app.channels["wa"] = LocalChannel()
    client = await desk_client(app)
    preview = await upload(client, "/desk/campaigns", CONTACTS, flow="yearly_check")
    first = (await client.post(preview)).headers["location"].rpartition("/")[2]

    assert "already sent" in (await client.get(preview)).text
    for _ in range(2):
        await client.post(preview, data={"after": first})

    assert len(await Campaigns(app.db).all()) == 2
