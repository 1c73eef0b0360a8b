import asyncio
import time

import pytest

from bot.adapters.channels.protocol import Pace
from bot.core.messages import Event, Message
from bot.storage.db import Batch
from bot.storage.inbox import Inbox, parse_event
from bot.storage.outbox import Outbox, parse_message

FREE = Pace()


@pytest.fixture
def outbox(db):
    return Outbox(db)


async def take(outbox, pace=FREE, limit=100):
    return (await outbox.claim("tg", pace, limit))[0]


async def send_all(outbox, pace=FREE):
    """The texts that may go now, one at a time."""
    texts = []
    while claims := await take(outbox, pace, 1):
        texts.append(parse_message(claims[0].item).text)
        await outbox.finish(claims[0], pace, Batch())
    return texts


async def test_a_chat_has_one_send_in_hand_and_keeps_its_order(outbox):
    for text in "123":
        await outbox.put("tg:1", Message(text=text))
    [first] = await take(outbox)
    await outbox.put("tg:1", Message(text="4"))
    assert await take(outbox) == []

    await outbox.finish(first, FREE, Batch())
    await outbox.finish(first, FREE, Batch())
    assert await send_all(outbox) == ["2", "3", "4"]


async def test_a_send_cut_short_is_taken_again(outbox, db):
    for text in "12":
        await outbox.put("tg:1", Message(text=text))
    [dead] = await take(outbox)
    await db.redis.zadd(db.key("sending", "tg"), {"tg:1": 1})
    [taker] = await take(outbox)
    await outbox.finish(dead, FREE, Batch())

    assert (taker.item, taker.tries) == (dead.item, 0)
    assert len(await outbox.waiting("tg:1")) == 2


@pytest.mark.parametrize(("everyone", "sent"), [(False, ["other"]), (True, [])])
async def test_a_retry_holds_up_its_chat_or_the_whole_channel(outbox, everyone, sent):
    await outbox.put("tg:1", Message(text="first"))
    await outbox.retry((await take(outbox))[0], 600, everyone=everyone)
    await outbox.put("tg:1", Message(text="second"))
    await outbox.put("tg:2", Message(text="other"))

    assert await send_all(outbox) == sent


async def test_live_patients_pass_reminders(outbox):
    await outbox.put("tg:1", Message(text="reminder", purpose="reminder"))
    await outbox.put("tg:2", Message(text="early"))
    await outbox.put("tg:3", Message(text="late"))

    assert await send_all(outbox) == ["early", "late", "reminder"]


@pytest.mark.parametrize(("waiting", "sent"), [("", "!"), ("1", "1!"), ("123", "1!23")])
async def test_an_urgent_message_passes_all_but_the_first(outbox, db, waiting, sent):
    for text in waiting:
        await outbox.put("tg:1", Message(text=text))
    outbox.add_ahead(batch := Batch(), "tg:1", Message(text="!"))
    await db.apply(batch)

    assert await send_all(outbox) == list(sent)


async def test_a_chat_waits_once_its_burst_is_spent(outbox):
    for text in "12345":
        await outbox.put("tg:1", Message(text=text))

    assert await send_all(outbox, Pace(chat_gap=600, chat_burst=3)) == ["1", "2", "3"]


async def test_all_daemons_together_keep_to_the_channels_rate(outbox, db):
    for chat in range(41):
        await outbox.put(f"tg:{chat}", Message(text="hi"))
    began, taken = time.monotonic(), []

    async def daemon():
        while len(taken) < 41:
            taken.extend(await take(Outbox(db), Pace(per_second=40)))
            await asyncio.sleep(0.01)

    await asyncio.gather(daemon(), daemon(), daemon())
    assert time.monotonic() - began >= 0.99  # The 41st may not share a second with the first.


async def test_an_event_records_which_reply_had_left(outbox, db, clock):
    inbox = Inbox(db)

    async def write():
        await inbox.put([Event(thread_id="tg:1", at=clock(), kind="text", text="yes")])

    await outbox.put("tg:1", Message(text="Is this right?", turn=7))
    await write()
    [sending] = await take(outbox)
    await write()
    await outbox.retry(sending, 600, everyone=False)
    await write()

    [claim] = await inbox.claim(1)
    assert [parse_event(item).saw >= 7 for item in claim.events] == [False, True, False]
