"""Erasure reaches every part that the key registry calls personal, and is never half done."""

import asyncio
from datetime import timedelta

import pytest

from bot import wiring
from bot.adapters.channels.web.install import install as install_web_chat
from bot.adapters.crm.retention import expire_records
from bot.core.domain import Draft
from bot.core.messages import Sender
from bot.core.settings import Settings
from bot.daemon import open_app
from bot.dialogue.engine import privacy
from bot.dialogue.engine.state import BOT, STAFF
from bot.features.manage import links, news
from bot.runtime.pipeline.drain import drain
from bot.runtime.pipeline.turns import take_turn
from bot.runtime.web.server import web_app
from bot.storage import upkeep
from tests.api.conftest import make_api  # noqa: F401
from tests.channels.test_web import Visitor
from tests.crm.conftest import open_site  # noqa: F401
from tests.engine.conftest import Patient
from tests.fakes.messenger import until
from tests.privacy.test_privacy import keys_that_have

PHONE = "+447400123456"
BOOK = "Book a check-up on Friday at 9, my name is Nina Hart"


async def test_a_web_chat_that_goes_on_loses_its_history_on_the_page_and_on_disk(
    make_setup, clock, tmp_path
):
    setup = make_setup(web_chat={"enabled": True})
    async with open_app(setup, Settings(clinicbot_data=tmp_path), clock) as app:
        install_web_chat(app)
        visitor = Visitor(web_app(app))

        def on_disk():
            return b"".join(path.read_bytes() for path in tmp_path.rglob("*.aof"))

        for text in (BOOK, "delete my data", "yes", "thanks"):
            await visitor.send(text)
            await drain(app)
        assert b"Nina" in on_disk()
        await upkeep.rewrite_if_asked(app.db)

        shown = [entry["text"] for entry in await visitor.entries()]
        assert "deleted" in shown[0]
        assert shown[1] == "thanks"
        assert await keys_that_have(app, ["Nina"]) == set()
        await until(lambda: b"Nina" not in on_disk())  # Redis removes the old file by and by.


async def test_what_the_api_kept_of_a_phone_goes_with_its_patient(make_api, db, monkeypatch):  # noqa: F811
    monkeypatch.setenv("HOOK_SECRET", "whsec_" + "A" * 44)
    hook = {"url": "http://127.0.0.1:9/hook", "secret_env": "HOOK_SECRET"}
    api = await make_api(channels=("tg",), api={"webhooks": [hook]})
    app = api.app
    await db.redis.set(db.key("telegram", "username"), "riverside_bot")
    for key, name, phone, hour in (
        ("a", "Nina Hart", PHONE, 11),
        ("b", "Omar Said", "+447400123999", 14),
    ):
        booked = await api.book(
            key, patient_name=name, phone=phone, datetime=f"2027-01-18T{hour}:00"
        )
        variables = {"patient_name": name}
        started = await api.post("/flows/yearly_check/start", phone=phone, variables=variables)
        assert (booked.status_code, bool(started.json()["link"])) == (201, True)

    async def kinds(name):
        found = (
            key.removeprefix(db.prefix).split(":") for key in await keys_that_have(app, [name])
        )
        return {":".join(parts[:2]) for parts in found}

    kept_by_the_api = {"api:key", "api:webhooks", "outreach:link"}
    assert await kinds("Nina") >= kept_by_the_api
    patient = Patient(app)
    await patient.send(patient.event("text", "hello", sender=Sender(phone=PHONE)))

    await patient.signal("erase")

    assert await keys_that_have(app, ["Nina", PHONE]) == set()
    assert await kinds("Omar") >= kept_by_the_api


async def test_a_chat_that_was_merged_in_is_erased_too_and_leaves_today(app, clock):
    wiring.install(app, wiring.FOR_STAFF)
    first, second, third, other = (Patient(app, name) for name in "abcd")
    await first.book()
    for patient in (second, third):
        await patient.say("hello")
    await other.say("Book a check-up on Friday at 11, my name is Omar Said")
    for old, new in ("ab", "bc"):
        await links.merge(app, await app.threads.get(old), await app.threads.get(new))
        await drain(app)
    assert "Nina Hart" in [item.patient_name for item in await news.since(app, clock())]

    await third.say("delete my data")
    await third.say("yes")

    assert await news.since(app, clock()) == []
    assert await keys_that_have(app, ["Nina"]) == set()
    assert await keys_that_have(app, ["Omar"])


@pytest.fixture
async def agreeing(app):
    """A patient with a visit, whose yes to erasure waits in the inbox."""
    patient = Patient(app)
    await patient.book()
    await patient.say("delete my data")
    await app.inbox.put([patient.event("text", "yes")])
    return patient


def while_a_model(app, stage, happen):
    """Has something happen, once, during a model's call at this stage of a turn."""
    inner, left = getattr(app.interpreter, stage), [happen]

    async def slow(turn):
        await inner(turn)
        turn.trace.model_calls += 1
        if left:
            await left.pop()()

    setattr(app.interpreter, stage, slow)


async def test_second_thoughts_during_a_models_reading_erase_nothing(app, agreeing):
    while_a_model(app, "read", lambda: app.inbox.put([agreeing.event("text", "no wait, don't")]))

    [answer] = await agreeing.send()

    assert "have deleted your" not in answer.text
    assert [visit.patient_name for visit in await agreeing.visits()] == ["Nina Hart"]


async def test_second_thoughts_that_come_too_late_leave_it_erased_and_said(app, agreeing):
    while_a_model(app, "reword", lambda: app.inbox.put([agreeing.event("text", "no wait, don't")]))

    answers = await agreeing.send()

    assert "have deleted your" in answers[0].text
    assert await keys_that_have(app, ["Nina"]) == set()


@pytest.mark.parametrize(("stage", "erased"), [("read", False), ("reword", True)])
async def test_staff_who_take_over_meanwhile_find_it_all_done_or_not_begun(
    app, agreeing, stage, erased
):
    while_a_model(app, stage, lambda: app.threads.set_owner("a", BOT, STAFF + "Anna"))

    answers = await agreeing.send()

    assert await app.threads.owner("a") == STAFF + "Anna"
    assert any("have deleted your" in answer.text for answer in answers) == erased
    assert bool(await agreeing.visits()) == bool(await keys_that_have(app, ["Nina"])) != erased


async def test_an_erasure_that_is_killed_halfway_is_finished_whatever_came_since(app, agreeing):
    erase = app.handlers[privacy.EraseData]

    async def killed(effect, turn):
        await erase(effect, turn)
        app.handlers[privacy.EraseData] = erase
        raise asyncio.CancelledError

    app.handlers[privacy.EraseData] = killed
    [claim] = await app.inbox.claim(1)
    with pytest.raises(asyncio.CancelledError):
        await take_turn(app, claim)
    await app.db.redis.zadd(app.db.key("work"), {"a": 1})  # Its lease runs out.

    answers = await agreeing.say("no wait, don't")

    assert "have deleted your" in answers[0].text
    assert await keys_that_have(app, ["Nina"]) == set()


async def test_records_of_an_outside_crms_visits_run_out(open_site, make_app, db, clock):  # noqa: F811
    site = await open_site("http")
    app = make_app(crm=site.crm)
    draft = Draft(**site.draft("10:00").model_dump() | {"thread_id": "tg:1"})
    visit = await app.diary.book(draft, "desk")
    await app.diary.annotate(visit.booking_id, note="Needs a ramp")
    await db.redis.hset(db.key("ledger:bookings"), "undated", '{"v":1,"note":"From version 1"}')

    async def after(days):
        clock.advance(timedelta(days))
        await app.diary.changes()
        await expire_records(db, app.clinic, clock())
        return await db.redis.hlen(db.key("ledger:bookings"))

    assert [await after(days) for days in (0, 700, 400)] == [2, 2, 0]
    assert await db.redis.keys(db.key("ledger:*")) == []
    assert "old_crm_records" in [sweep.name for sweep in app.sweeps]
