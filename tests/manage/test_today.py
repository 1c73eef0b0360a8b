import asyncio
import re
from datetime import timedelta

import pytest

from bot.adapters.crm.protocol import CrmDownError
from bot.desk import audit
from bot.runtime.pipeline.drain import advance
from tests.manage.conftest import Chat, Filled, diary


async def section(anna, name, query=""):
    page = (await anna.get(f"/desk/today{query}")).text
    found = re.search(rf'id="{name}">(.*?)</section>', page, re.DOTALL)
    return found[1] if found else ""


async def test_the_first_screen_shows_the_nights_changes_and_todays_notes(app, anna, clock):
    early, mover, leaver, late = (Chat(app, name) for name in "abcd")
    await early.book("a check-up with Dr Lee tomorrow at 11", "Ann Bell")
    await mover.book("a check-up on Friday at 10", "Omar Reed")
    await leaver.book("a check-up on Friday at 12", "Mary Stone")
    clock.now += timedelta(hours=12)
    for chat, wish in ((mover, "Move my appointment to Monday at 9"), (leaver, "Cancel my visit")):
        await chat.say(wish)
        await chat.say("yes")
    await late.book("a check-up on Monday at 15:00", "Tom Gray")
    await advance(app, clock, clock() + timedelta(hours=12, minutes=50))
    await early.say("I'm running late <b>sorry</b>")

    assert (await anna.get("/desk")).url.path == "/desk/today"
    rows = re.findall(r'<strong>(.*?)<.*?badge \w+">(\w+)', await section(anna, "changes"), re.S)
    assert sorted(rows) == [
        ("Mary Stone", "Cancelled"),
        ("Omar Reed", "Moved"),
        ("Tom Gray", "Booked"),
    ]
    assert "Ann Bell" in await section(anna, "changes", "?earlier=1")
    assert "running late &lt;b&gt;sorry" in await section(anna, "notes")

    await anna.post("/desk/privacy/erase?thread=d")
    await late.heard()
    assert "Tom Gray" not in await section(anna, "changes")


async def test_the_first_screen_opens_while_the_crm_is_down(app, anna, monkeypatch):
    async def down(*_):
        raise CrmDownError

    monkeypatch.setattr(app.diary, "between", down)
    assert "not answering" in await section(anna, "notes")


class TestApproval:
    @pytest.fixture
    async def app(self, make_app):
        return make_app(booking={"approval": True})

    @pytest.fixture
    async def nina(self, app, anna):
        chat = Chat(app)
        assert "not a booking yet" in await chat.book()
        return chat

    @pytest.fixture
    async def answer(self, anna, nina):
        form = Filled(await section(anna, "approvals")).fields
        return lambda accept: anna.post("/desk/today/answer", data=form | {"accept": accept})

    async def test_only_staffs_yes_books(self, app, anna, nina, answer):
        assert await diary(app) == []
        assert "Accept" in (await anna.get("/desk/inbox/a")).text

        await answer("true")

        assert "B-1001" in await nina.heard()
        assert await diary(app) == ["Fri 10:00 Nina Hart"]
        assert (await section(anna, "approvals"), await app.threads.request("a")) == ("", None)
        entries, _ = await audit.entries(app.db, 9, who="Anna")
        assert ("approval.accepted", "a") in [entry[-2:] for entry in entries]

    async def test_a_no_is_told_and_frees_the_time(self, app, nina, answer):
        await answer("false")

        assert "could not accept" in await nina.heard()
        assert "10:00" in await Chat(app, "b").book(name="Omar Reed")

    async def test_of_two_answers_at_once_one_counts(self, app, nina, answer):
        yes, no = await asyncio.gather(answer("true"), answer("false"))
        await nina.heard()

        assert sorted([yes.status_code, no.status_code]) == [200, 400]
        assert bool(await diary(app)) == yes.is_success

    async def test_a_lapsed_request_cannot_be_accepted(self, app, anna, nina, answer, clock):
        await advance(app, clock, clock() + timedelta(hours=25))

        assert "lapsed" in await nina.heard()
        assert (await answer("true")).status_code == 400
        assert "Request lapsed" in await section(anna, "changes")

    async def test_staff_learn_if_what_they_accepted_is_gone(self, app, nina, answer, clock):
        await answer("true")  # The time is lost before the chat's turn books it.
        await app.diary.block("lee", clock(), clock() + timedelta(days=5), "")

        assert "B-1001" not in await nina.heard()
        assert (await app.threads.request("a")).reason == "approval_failed"
