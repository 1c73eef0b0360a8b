import asyncio
import time
from datetime import timedelta

import pytest

from bot.adapters.channels.local import LocalChannel
from bot.adapters.channels.protocol import RetryLaterError, UndeliverableError
from bot.core.messages import Message
from bot.runtime.pipeline.drain import drain
from bot.runtime.pipeline.sending import send


class Faulty(LocalChannel):
    def __init__(self):
        super().__init__()
        self.faults = []

    async def send(self, thread_id, message):
        if self.faults:
            raise self.faults.pop(0)
        await super().send(thread_id, message)

    @property
    def texts(self):
        return [message.text for message in self.sent["a"]]


@pytest.fixture
def channel(app):
    app.channels["local"] = Faulty()
    return app.channels["local"]


async def try_now(app, times=1):
    """Sends without waiting out the pause. Gives the last pause, in seconds."""
    queue = app.db.key("sending", "local")
    for _ in range(times):
        await app.db.redis.zadd(queue, {"a": 1})
        began = time.time()
        [sending], _ = await app.outbox.claim("local", app.channels["local"].pace, 1)
        await send(app, sending)
    return (await app.db.redis.zscore(queue, "a") or 0) / 1000 - began


async def test_an_outage_is_waited_out_in_order_and_shows_as_failing(app, channel):
    channel.faults = [RetryLaterError("502")] * 30
    for text in "12":
        await app.outbox.put("a", Message(text=text))

    assert await try_now(app, 30) >= 59
    assert (channel.texts, app.failing) == ([], {"local": "502"})
    await try_now(app, 2)
    assert (channel.texts, app.failing) == (["1", "2"], {})


async def test_the_channels_own_wait_is_kept(app, channel):
    channel.faults = [RetryLaterError("429", 300)]
    await app.outbox.put("a", Message(text="1"))

    assert await try_now(app) >= 299


@pytest.mark.parametrize("faults", [[UndeliverableError("blocked")], [KeyError("bug")] * 3])
async def test_what_can_never_go_reaches_staff_and_blocks_nothing(app, channel, faults):
    channel.faults = list(faults)
    await app.outbox.put("a", lost := Message(text="1", turn=1))
    await app.outbox.put("a", Message(text="2", turn=2))
    await try_now(app, len(faults))
    await drain(app)

    assert channel.texts == ["2"]
    assert (await app.threads.deliveries("a"))[lost.id].startswith("failed: ")
    assert (await app.threads.request("a")).reason == "undelivered"


async def test_a_takeover_withholds_replies_and_nothing_else(app, channel):
    purposes = ["reply", "result", "emergency", "notice", "reminder", "staff"]
    for purpose in purposes:
        await app.outbox.put("a", Message(text=purpose, purpose=purpose))
    await app.threads.set_owner("a", "", "staff:Ann")
    await drain(app)

    assert channel.texts == purposes[1:]
    assert list((await app.threads.deliveries("a")).values()) == ["withheld"]


async def test_a_message_that_is_too_late_stays_unsent(app, channel, clock):
    await app.outbox.put("a", Message(text="1", expires=clock() + timedelta(hours=2)))
    clock.advance(timedelta(hours=2))
    await drain(app)

    assert channel.texts == []
    assert list((await app.threads.deliveries("a")).values()) == ["expired"]


async def test_a_drain_waits_for_a_send_that_another_has_in_hand(app, channel):
    for text in "12":
        await app.outbox.put("a", Message(text=text))
    [sending], _ = await app.outbox.claim("local", channel.pace, 1)
    asked, is_sending = asyncio.Event(), app.outbox.is_sending
    app.outbox.is_sending = lambda name: asked.set() or is_sending(name)

    async def drained():
        await drain(app)
        asked.set()
        return channel.texts

    draining = asyncio.create_task(drained())
    await asked.wait()
    await send(app, sending)

    assert await draining == ["1", "2"]


@pytest.mark.parametrize("everyone", [False, True])
async def test_a_drain_leaves_a_send_that_must_wait(app, channel, everyone):
    channel.faults = [RetryLaterError("429", 300, everyone=everyone)]
    await app.outbox.put("a", Message(text="1"))
    await drain(app)
    await app.outbox.put("b", Message(text="2"))
    await drain(app)

    assert (channel.texts, len(channel.sent["b"])) == ([], 0 if everyone else 1)
