"""What the first release stored, and what its users wrote for it, carries on in every later one.

v1/make.py says what is in v1/. Nothing there may be changed to make a test pass.
"""

import importlib.util
import re
import shutil
import sys
import time
from contextlib import aclosing
from datetime import timedelta
from functools import cache
from pathlib import Path

import httpx
import pytest

from bot import wiring
from bot.adapters.channels.local import LocalChannel
from bot.core.messages import Event, signal
from bot.core.settings import Settings
from bot.daemon import open_app
from bot.desk import site
from bot.dialogue.setup import load_setup
from bot.features.accounts import Accounts, digest
from bot.features.manage import edits
from bot.features.outreach.campaigns import Campaigns
from bot.features.outreach.runner import Runner
from bot.runtime.pipeline.drain import advance, drain
from bot.runtime.web.server import web_app
from bot.storage import changes
from bot.storage.db import FORMAT
from bot.storage.set_aside import SetAside
from bot.tools.ops import commands
from tests.privacy.test_privacy import keys_that_have
from tests.store.key_checks import undeclared

V1 = Path(__file__).parent / "v1"


@cache
def setup():
    return load_setup(str(V1 / "clinic"))


def copy_data(to):
    """Its keys expire by the wall clock, so their dates are moved on by the fixture's age."""
    shutil.copytree(V1 / "data", to)
    age = int(time.time()) - int((V1 / "made_at").read_text())
    expiry = re.compile(rb"((?:PEXPIREAT\r\n\$\d+\r\n[^\r]*|PXAT)\r\n\$13\r\n)(\d{13})")
    for path in to.rglob("*.aof"):
        later = expiry.sub(lambda m: b"%s%d" % (m[1], int(m[2]) + age * 1000), path.read_bytes())
        path.write_bytes(later)


async def say(app, chat, text):
    await app.inbox.put([Event(thread_id=f"tg:{chat}", at=app.clock(), kind="text", text=text)])
    await drain(app)
    return app.channels["tg"].sent[f"tg:{chat}"][-1]


@pytest.mark.parametrize("source", ["data folder", "backup"])
async def test_a_clinic_carries_on(source, tmp_path, clock):
    if source == "data folder":
        copy_data(tmp_path / "data")
    async with open_app(setup(), Settings(clinicbot_data=tmp_path / "data"), clock) as app:
        if source == "backup":
            assert [line async for line in commands.restore(app, V1 / "backup.jsonl.gz", False)]
            await edits.catch_up(app)
        wiring.install(app, wiring.FOR_STAFF)
        sent = (channel := LocalChannel()).sent
        app.channels["tg"] = channel
        await app.wiki.refresh()
        await app.db.redis.zadd(app.db.key("work"), {"tg:3": 1}, xx=True)  # The dead one's lease.
        assert await app.db.redis.get(app.db.key("format")) == str(FORMAT)

        # The open read-back, and the write that a kill left pending.
        assert "Splendid" in (await say(app, 2, "yes")).text
        assert ["Splendid" in message.text for message in sent["tg:3"]] == [True]
        visits = await app.diary.between(clock(), clock() + timedelta(7))
        assert [(visit.patient_name, visit.datetime.hour) for visit in visits] == [
            ("Ann Bell", 10), ("Ben Cole", 11), ("Cara Dunn", 14), ("Dan Ford", 15),
        ]  # fmt: skip

        # The handoff, the STOP, and what staff had set up.
        assert (await app.threads.request("tg:4")).reason == "asked_for_person"
        assert await app.threads.owner("tg:4") == "queue"
        assert (await app.threads.get("tg:5")).opted_out
        assert await Accounts(app.db).check("Anna", "a password for the fixture", "127.0.0.1")
        assert "£135" in (await say(app, 20, "How much is a skin check?")).text
        assert "We sell them." in (await say(app, 20, "Do you have gift cards?")).text

        # The running campaign goes on with the two rows that were left.
        runner = Runner(app)
        while (await Campaigns(app.db).all())[0].state == "running":
            await runner.step()
            await drain(app)
        assert [len(sent[f"tg:{chat}"]) for chat in (8, 9, 10)] == [0, 1, 1]

        # A merge that version 1 only audited.
        await app.inbox.put([signal("tg:7", "erase", clock(), tell=False)])
        await drain(app)
        assert await keys_that_have(app, ["Dan Ford"]) == set()

        await advance(app, clock, clock() + timedelta(days=1, hours=1))
        assert [message.purpose for message in sent["tg:1"]] == ["reminder"]
        assert await SetAside(app.db).all() == []
        assert await undeclared(app.db) == []


async def test_a_clinics_edited_copy_of_a_language_still_counts(make_scratch):
    bot = await make_scratch(setup())

    async def reply(chat, *texts):
        for text in texts:
            await bot.send(chat, "text", text)
        return await bot.report(chat)

    wish = "I'm Ann Bell, 07400 123410. Book a check-up with Dr Lee next Friday at 10:00"
    assert "Splendid" in (await reply("a", wish, "25 March 1990", "tickety boo"))["reply"]
    assert "Cheerio" in (await reply("b", "goodbye"))["reply"]
    assert (await reply("c", "there is a crushing pain in my ticker"))["handoff"] == "emergency"
    assert (await reply("d", "ring for the concierge"))["handoff"] == "asked_for_person"


@pytest.fixture
def with_own_page(tmp_path, monkeypatch):
    """The desk's pages, with version 1's among them as `bell`."""
    pages = shutil.copytree(site._PAGES, tmp_path / "pages")
    own = shutil.copytree(V1 / "desk_page", pages / "bell")
    spec = importlib.util.spec_from_file_location("bot.desk.pages.bell", own / "__init__.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    monkeypatch.setitem(sys.modules, spec.name, module)
    monkeypatch.setattr(site, "_PAGES", pages)
    for cached in (caches := (site.templates, site.static_files)):
        cached.cache_clear()
    yield
    for cached in caches:
        cached.cache_clear()


async def test_a_desk_page_written_for_it_still_works(app, with_own_page):
    wiring.install(app, wiring.DESK)
    accounts = Accounts(app.db)
    token = await accounts.open_session(await accounts.add("Anna", None, "admin"), timedelta(1))
    transport = httpx.ASGITransport(web_app(app))
    async with (
        httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as desk,
        aclosing(changes.follow(app.db, 5)) as topics,
    ):
        assert (await desk.get("/desk/bell")).status_code != 200
        desk.cookies.set(f"desk_{app.clinic.id}", token)
        assert [await anext(topics), await anext(topics)] == [[changes.EVERYTHING]] * 2

        rung = await desk.post("/desk/bell", data={"csrf": digest(f"csrf {token}")})
        page = await desk.get(rung.headers["location"])

        assert await anext(topics) == ["bell"]
        assert "Anna: bell.rung, Today, 10:00" in page.text
        assert "Rung" in page.text
