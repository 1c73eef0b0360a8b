import asyncio
import secrets
from datetime import timedelta

import httpx
import pytest
from pydantic import ValidationError

from bot.adapters.channels.web import history
from bot.adapters.channels.web.install import install
from bot.adapters.channels.web.visitors import thread_of
from bot.core.clinic.web_chat import WebChatConfig
from bot.core.messages import Message, signal
from bot.dialogue.engine.state import BOT, STAFF
from bot.runtime.pipeline.drain import drain
from bot.runtime.web.server import web_app
from tests.running import running


class Visitor:
    def __init__(self, served, address="192.0.2.1"):
        self.secret = secrets.token_hex(32)
        self.thread_id = thread_of(self.secret)
        transport = httpx.ASGITransport(served, client=(address, 1))
        headers = {"X-Visitor": self.secret}
        self.http = httpx.AsyncClient(transport=transport, base_url="http://chat", headers=headers)

    async def send(self, text, **fields):
        body = {"id": secrets.token_hex(8), "text": text} | fields
        return await self.http.post("/chat/messages", json=body)

    async def entries(self):
        return (await self.http.get("/chat/messages")).json()["entries"]


@pytest.fixture
def chat(make_app):
    def open_chat(web_chat=None, **changes):
        app = make_app(web_chat={"enabled": True} | (web_chat or {}), **changes)
        install(app)
        return app, web_app(app)

    return open_chat


async def test_the_chat_is_off_unless_configured(app):
    install(app)
    visitor = Visitor(web_app(app))

    assert (await visitor.http.get("/chat")).status_code == 404
    assert (await visitor.send("hello")).status_code == 404


async def test_a_message_sent_twice_is_answered_once_and_only_to_its_visitor(chat):
    app, served = chat()
    visitor, other = Visitor(served), Visitor(served)
    for _ in range(2):
        assert (await visitor.send("How much is a check-up?", id="ab" * 8)).status_code == 202
        await drain(app)

    replies = [entry for entry in await visitor.entries() if entry["from"] == "bot"]
    assert len(replies) == 1
    assert "£90" in replies[0]["text"]
    assert await other.entries() == []
    assert visitor.secret not in "".join(await app.db.redis.keys())


async def test_a_visitor_sees_neither_a_withheld_reply_nor_a_staff_account(chat):
    app, served = chat()
    visitor = Visitor(served)
    await visitor.send("hello")
    await drain(app)
    await app.threads.set_owner(visitor.thread_id, BOT, STAFF + "anna.k")
    await app.outbox.put(visitor.thread_id, Message(text="too late"))
    reply = signal(visitor.thread_id, "staff_reply", app.clock(), text="Hi!", author="anna.k")
    await app.inbox.put([reply])
    await drain(app)

    entries = await visitor.entries()
    assert [entry["from"] for entry in entries] == ["you", "bot", "staff"]
    assert "anna.k" not in str(entries)
    assert (await visitor.send("thanks")).json() == {"with_bot": False}


async def test_messages_are_limited_by_visitor_and_by_address(chat, clock):
    _, served = chat({"messages_per_minute": 2})
    visitors = [Visitor(served) for _ in range(4)]

    sent = [[(await one.send("hi")).status_code for _ in range(3)] for one in visitors]
    assert sent == [[202, 202, 429]] * 3 + [[429] * 3]
    assert (await Visitor(served, "192.0.2.2").send("hi")).status_code == 202
    refusal = await visitors[0].send("hi")
    assert (refusal.json()["detail"], refusal.headers["retry-after"]) == ("too_many_messages", "60")
    assert len(await visitors[0].entries()) == 2
    clock.advance(timedelta(minutes=1))
    assert (await visitors[0].send("hi")).status_code == 202


async def test_new_visitors_are_limited_and_those_already_talking_go_on(chat, clock):
    _, served = chat({"visitors_per_address": 1, "visitors_per_hour": 3})
    addresses = ["2001:db8::1", "2001:db8::2", "192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"]
    visitors = [Visitor(served, address) for address in [*addresses, "192.0.2.3"]]

    assert [(await v.send("hi")).status_code for v in visitors] == [202, 429, 202, 429, 202, 429]
    assert (await visitors[-1].send("hi")).json() == {"detail": "too_many_visitors"}
    assert (await visitors[0].send("still here")).status_code == 202
    clock.advance(timedelta(hours=1))
    assert (await visitors[-1].send("hi")).status_code == 202


async def test_an_emergency_passes_every_limit_and_has_a_bound_of_its_own(chat):
    app, served = chat({"visitors_per_hour": 1, "messages_per_minute": 1})
    talking, new, *flood = (Visitor(served) for _ in range(4))
    await talking.send("hi")
    assert [(await one.send("hi")).status_code for one in (talking, new)] == [429, 429]

    for visitor in (talking, new):
        assert (await visitor.send("I have severe chest pain")).status_code == 202
        await drain(app)
        assert "999" in (await visitor.entries())[-1]["text"]
        assert (await app.threads.request(visitor.thread_id)).priority == "emergency"

    assert [(await one.send("I have severe chest pain")).status_code for one in flood] == [202, 429]


async def test_a_visitor_cannot_fill_the_diary(chat):
    app, served = chat({"max_open": 1})
    visitor = Visitor(served)
    for hour in (10, 11):
        for text in (f"I'm Mary Stone, book a check-up with Dr Lee tomorrow at {hour}:00", "yes"):
            await visitor.send(text)
            await drain(app)

    visits = await app.diary.find(thread_id=visitor.thread_id)
    assert [visit.status for visit in visits].count("confirmed") == 1


async def test_parameters_set_only_the_variables_that_the_clinic_lists(chat):
    app, served = chat(variables={"from_links": ["promo"]})
    visitor = Visitor(served)
    await visitor.send("hello", parameters={"promo": "spring", "plan": "gold"})
    await drain(app)

    assert (await app.threads.get(visitor.thread_id)).variables == {"promo": "spring"}


async def test_nothing_that_a_visitor_writes_is_in_the_history_before_consent(chat):
    app, served = chat(privacy={"mode": "consent"})
    visitor = Visitor(served)
    await visitor.send("I have a rash")
    await drain(app)

    assert [entry["from"] for entry in await visitor.entries()] == ["bot"]
    await history.forget(app, visitor.thread_id)
    assert await visitor.entries() == []


async def test_bad_requests_are_refused_and_store_nothing(chat):
    app, served = chat()
    visitor = Visitor(served)
    bodies = [b"{", b"[]", b'{"id": "abababab", "text": "\\ud800"}', b"\xff"]
    answers = [await visitor.http.post("/chat/messages", content=body) for body in bodies]
    answers += [await visitor.send(text) for text in (" \n", "a" * 4097)]
    answers.append(await visitor.send("hi", id="../x"))
    answers.append(await visitor.http.get("/chat/messages", params={"after": "+"}))
    answers.append(await visitor.http.get("/chat/messages", headers={"X-Visitor": "short"}))

    assert {answer.status_code for answer in answers} == {422}
    assert await app.inbox.backlog() == 0


async def test_the_page_follows_the_browsers_language_and_names_who_may_frame_it(chat):
    _, served = chat({"embed_in": ["https://clinic.example/"]})
    http = Visitor(served).http
    page = await http.get("/chat", headers={"Accept-Language": "de-DE,ru;q=0.9,en;q=0.8"})

    assert '<html lang="ru">' in page.text
    assert '<html lang="vi">' in (await http.get("/chat?lang=vi")).text
    assert page.headers["content-security-policy"].endswith("'self' https://clinic.example")


@pytest.mark.parametrize("site", ["clinic.example", "https://a.example; script-src *", "*"])
def test_a_site_that_is_no_origin_is_a_mistake(site):
    with pytest.raises(ValidationError, match="Write it like"):
        WebChatConfig(embed_in=[site])


async def test_a_waiting_page_is_woken_by_a_message(make_app, monkeypatch):
    monkeypatch.setattr("bot.adapters.channels.web.messages.WAIT_SECONDS", 600)
    app, secret = make_app(web_chat={"enabled": True}), "a" * 64
    async with (
        running(app) as base,
        httpx.AsyncClient(base_url=base, headers={"X-Visitor": secret}, timeout=60) as http,
    ):
        await http.post("/chat/messages", json={"id": "ab" * 8, "text": "hello"})
        news = {"after": "0-0", "entries": [{"from": "you"}]}
        while news["entries"][-1]["from"] == "you":
            news = (await http.get(f"/chat/messages?wait=true&after={news['after']}")).json()
        waiting = asyncio.create_task(http.get(f"/chat/messages?wait=true&after={news['after']}"))
        assert not (await asyncio.wait([waiting], timeout=0.2))[0]
        await app.outbox.put(thread_of(secret), Message(text="later"))

        assert [entry["text"] for entry in (await waiting).json()["entries"]] == ["later"]
