"""Absences and approvals with the daemon behind each messenger, on each kind of CRM."""

from contextlib import AsyncExitStack
from datetime import timedelta
from importlib import import_module

import pytest

from bot.core.messages import Event
from tests.channels.test_conversations import KINDS as MESSENGERS
from tests.channels.test_conversations import idle, say, tap
from tests.running import running
from tests.visits.conftest import KINDS
from tests.visits.test_absence import rows

pytestmark = pytest.mark.slow


@pytest.fixture(params=[(m, kind) for m in MESSENGERS for kind in KINDS], ids="-".join)
async def connect(request, open_site, clock):
    messenger, kind = request.param
    async with AsyncExitStack() as stack:

        async def connect(**config):
            make_fake, make_rig = MESSENGERS[messenger]
            fake = await stack.enter_async_context(make_fake(clock))
            site = await open_site(kind, env=fake.settings, reminders={"before": []}, **config)
            del site.app.channels["local"]
            channel = import_module(f"bot.adapters.channels.{messenger}.install").install
            fake.bot_url = await stack.enter_async_context(running(site.app, [channel]))
            site.app.observers.append(lambda turn, _: setattr(site, "chat", turn.thread.thread_id))
            rig = make_rig(site.app, fake, fake.bot_url)
            await say(rig, "Hello")
            return site, rig

        yield connect


async def reply(rig):
    return await rig.fake.reply(rig.patient)


async def ask_for_a_time(site, rig):
    """Gives the draft of the request."""
    known = {"patient_name": "Nina Hart", "service": "check_up", "complaint": "none"}
    start = {
        "kind": "start",
        "text": "new_booking",
        "variables": known | {"phone": "+447400123456"},
    }
    await site.app.inbox.put([Event(thread_id=site.chat, at=site.clock(), **start)])
    message = await reply(rig)
    while "not a booking yet" not in message.text:
        message = await tap(rig, message, 2 if "Free times" in message.text else 0)
    return (await site.app.threads.get(site.chat)).awaiting_approval[0].draft


async def test_an_absence_reaches_a_patient_days_later_and_they_move_to_a_colleague(connect):
    site, rig = await connect()
    await site.form(thread=site.chat)
    assert "has booked a visit" in (await reply(rig)).text
    site.clock.advance(timedelta(hours=30))

    await site.desk.post(f"{await site.block()}/offer")
    offer = await reply(rig)
    assert "No answer yet" in (await rows(site))[0]
    if offer.template:  # WhatsApp's 24 hours are over, so the offer waits for a sign of life.
        offer = await tap(rig, offer, 0)
    assert "cannot see Nina Hart" in offer.text
    read_back = await tap(rig, offer, "Patel")
    assert "Has answered" in (await rows(site))[0]
    await tap(rig, read_back, 0)

    assert (await site.standing(), await rows(site)) == (["15 10:00 patel"], [])
    assert not rig.fake.refused


async def test_a_patient_who_was_put_off_hears_that_the_doctor_is_back(connect):
    site, rig = await connect()
    await site.form(thread=site.chat, tell="false")
    sheet = await site.block()
    await site.desk.post(f"{sheet}/offer")
    offer = await reply(rig)

    await site.desk.post(f"{sheet}/remove")
    assert "The visit stands" in (await reply(rig)).text
    await tap(rig, offer, 0)
    await idle(rig)

    assert await site.standing() == ["15 10:00 lee"]


@pytest.mark.parametrize("ending", ["accepted", "declined", "blocked"])
async def test_a_request_is_booked_only_if_accepted_while_the_doctor_is_there(connect, ending):
    site, rig = await connect(booking={"approval": True})
    draft = await ask_for_a_time(site, rig)
    assert await site.standing() == []

    if ending == "blocked":
        await site.block(f"{draft.datetime:%F}", doctor=draft.doctor)
    answer = {"thread": site.chat, "key": draft.key, "accept": ending != "declined"}
    if not (await site.desk.post("/desk/today/answer", data=answer)).is_success:
        await site.desk.post("/desk/diary/stranded/offer")  # The desk has seen that it cannot be.
    told = (await reply(rig)).text

    assert ("You are booked" in told) == (ending == "accepted")
    assert [visit.key for visit in await site.visits()] == [draft.key] * (ending == "accepted")
    assert f"{draft.datetime:%H:%M}" in told
