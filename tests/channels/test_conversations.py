"""The whole bot behind each messenger: what a channel's oddities may and may not do to a visit."""

import re
from contextlib import AsyncExitStack
from datetime import timedelta
from importlib import import_module

import pytest

from bot.adapters.channels.whatsapp import thread_for_phone
from bot.core.messages import Message
from tests.channels.rig import TelegramRig, WhatsAppRig
from tests.fakes.messenger import until
from tests.fakes.telegram import FakeTelegram
from tests.fakes.whatsapp import FakeWhatsApp
from tests.running import running

KINDS = {"telegram": (FakeTelegram, TelegramRig), "whatsapp": (FakeWhatsApp, WhatsAppRig)}
WISH = "I'm Alex Moore. A check-up tomorrow afternoon, please"
BOOKING_ID = re.compile(r"B-\d+")
FILE = {"file_id": "f1", "file_unique_id": "u1"}


@pytest.fixture
async def connect(make_app, clock):
    async with AsyncExitStack() as stack:

        async def connect(kind, clinic="demo"):
            make_fake, make_rig = KINDS[kind]
            fake = await stack.enter_async_context(make_fake(clock))
            app = make_app(clinic, env=fake.settings)
            del app.channels["local"]
            url = await stack.enter_async_context(
                running(app, [import_module(f"bot.adapters.channels.{kind}.install").install])
            )
            fake.bot_url, fake.repeats = url, 2
            return make_rig(app, fake, url)

        yield connect


async def say(rig, text):
    await rig.write(text)
    return await rig.fake.reply(rig.patient)


async def tap(rig, received, which):
    await rig.tap(received, which)
    return await rig.fake.reply(rig.patient)


async def idle(rig):
    """Waits until every update has had its turn, and every reply has gone."""

    async def nothing_waits():
        db = rig.app.db
        queues = (db.key("work"), db.key("sending", rig.name))
        return not getattr(rig.fake, "updates", ()) and not await db.redis.exists(*queues)

    await until(nothing_waits)


def told_booked(rig):
    return {found for text in rig.texts for found in BOOKING_ID.findall(text)}


@pytest.mark.parametrize(
    ("kind", "clinic", "wish"),
    [
        ("telegram", "demo", WISH),
        ("whatsapp", "ent-ru", "Меня зовут Ирина Соколова, запишите к лору на пятницу"),
        ("whatsapp", "derma-vi", "Tôi tên là Nguyễn Thị Hoa, muốn đặt lịch soi da ngày mai"),
    ],
)
async def test_taps_book_a_visit_and_fetch_its_calendar_file(connect, kind, clinic, wish):
    rig = await connect(kind, clinic)
    offer = await say(rig, wish)
    booked = await tap(rig, await tap(rig, offer, 1), 0)
    name, calendar = (await tap(rig, booked, 0)).document

    assert BOOKING_ID.search(booked.text)
    assert re.search(r"\d\d:\d\d", offer.labels[1])[0] in booked.text
    assert (name[-4:], calendar[:15]) == (".ics", b"BEGIN:VCALENDAR")
    assert not rig.fake.refused


async def test_stickers_albums_edits_and_groups_book_nothing(connect):
    rig = await connect("telegram")
    fake = rig.fake
    await tap(rig, await say(rig, WISH), 0)
    fake.write(7, sticker=FILE | {"emoji": "👍"})
    fake.push(edited_message=fake.message(7, text="yes"))
    fake.write(-5, "yes", **{"from": fake.user(7)})
    for _ in range(3):
        fake.write(7, photo=[FILE], media_group_id="9", caption="yes")
    await idle(rig)

    assert (told_booked(rig), fake.sent[-5]) == (set(), [])
    assert (await rig.app.threads.get("tg:7")).slots["time_chosen"]
    assert not await rig.app.db.redis.exists(rig.app.db.key("set_aside"))


async def test_a_late_yes_and_a_reaction_agree_to_nothing(connect, clock):
    rig = await connect("whatsapp")
    offer, early = await say(rig, WISH), clock()
    clock.advance(timedelta(minutes=1))
    read_back = await tap(rig, offer, 0)
    await rig.fake.send(rig.patient, "reaction", {"message_id": read_back.id, "emoji": "👍"})
    await rig.fake.write(rig.patient, "yes", at=early)
    await idle(rig)
    assert not told_booked(rig)

    await rig.write("yes")
    await idle(rig)
    assert len(told_booked(rig)) == 1


async def test_tomorrow_is_counted_from_when_it_was_written(connect, clock):
    rig, written = await connect("whatsapp"), clock()
    clock.advance(timedelta(hours=20))
    await rig.fake.write(rig.patient, WISH, at=written)

    assert (await rig.fake.reply(rig.patient)).labels[0].startswith("Thu 14 Jan")


async def test_the_bot_is_silent_once_staff_answer_from_the_business_app(connect):
    rig = await connect("whatsapp")
    await say(rig, "Hello")
    await rig.fake.echo(rig.patient, "Anna here")
    await rig.write("How much is a check-up?")
    await idle(rig)
    assert len(rig.received) == 1

    assert "999" in (await say(rig, "I can't breathe")).text


async def test_a_failure_reported_later_opens_a_request(connect):
    rig = await connect("whatsapp")
    await rig.fake.status(rig.patient, await say(rig, "Hello"), "failed", 131026)
    await idle(rig)
    request = await rig.app.threads.request(await thread_for_phone(rig.app.db, f"+{rig.patient}"))

    assert (request.reason, len(rig.received)) == ("undelivered", 1)
    assert "131026" in request.detail


async def test_stop_withholds_the_invitation_that_it_answers(connect):
    rig = await connect("whatsapp")
    rig.thread_id = await thread_for_phone(rig.app.db, f"+{rig.patient}")
    invitation = Message(text="Time for your yearly check", purpose="outreach")
    await rig.app.outbox.put(rig.thread_id, invitation)
    await idle(rig)
    await rig.write("STOP")
    await idle(rig)

    assert (len(rig.texts), await rig.fate(invitation)) == (2, "withheld")
    assert invitation.text not in rig.texts
