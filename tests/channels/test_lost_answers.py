"""A send that may have arrived is repeated only so often. One that never left waits."""

import pytest

from bot.adapters.channels.protocol import RetryLaterError
from bot.core.messages import Message
from bot.runtime.pipeline import sending
from tests.channels.rig import telegram_rig, whatsapp_rig
from tests.fakes.messenger import until


@pytest.fixture(params=[telegram_rig, whatsapp_rig])
async def rig(request, db, clock, monkeypatch):
    monkeypatch.setattr(sending, "MAX_BACKOFF_SECONDS", 0.01)
    async with request.param(db, clock) as rig:
        await rig.greet()
        yield rig


async def test_staff_are_told_after_three_sends(rig):
    rig.fake.answers_lost = 100
    message = await rig.send("Booked")

    assert rig.texts == ["Booked"] * 3
    assert await rig.fate(message) == "failed: it may or may not have arrived"
    assert [event.text for event in await rig.events()] == ["undelivered"]


async def test_an_outage_uses_up_none_of_them(rig):
    rig.fake.down = True
    await rig.queue("Booked")
    key = rig.app.db.key("thread", rig.thread_id)

    async def tried_often():
        return int(await rig.app.db.redis.hget(key, "send_tries") or 0) > 4

    await until(tried_often)
    rig.fake.down, rig.fake.answers_lost = False, 1
    await rig.settle()
    assert (rig.texts, await rig.events()) == (["Booked"] * 2, [])


async def test_a_refused_connection_cannot_have_arrived(rig):
    await rig.fake.__aexit__()
    for _ in range(5):  # The first may still find a pooled connection.
        with pytest.raises(RetryLaterError) as error:
            await rig.channel.send(rig.thread_id, Message(text="Hi"))

    assert not error.value.unsure
