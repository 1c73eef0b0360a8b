import asyncio
from contextlib import suppress

import pytest
from redis.exceptions import ConnectionError as RedisConnectionError

from bot.core.messages import Event
from bot.dialogue.engine.state import QUEUE
from bot.runtime.pipeline.drain import drain
from bot.runtime.pipeline.turns import take_turn
from bot.storage.db import LuaScript
from bot.storage.set_aside import SetAside

PRICE = "How much is a check-up?"


def sent(app, thread="a"):
    return app.channels["local"].sent[thread]


async def claim_again(app, thread="a"):
    """As another daemon would, once the lease has run out."""
    await app.db.redis.zadd(app.db.key("work"), {thread: 1}, xx=True)
    [claim] = await app.inbox.claim(1)
    return claim


async def agree_to_a_visit(app, write):
    for text in ("I'm Ann Bell. Book a check-up with Dr Lee on Friday at 10:00", "yes"):
        await drain(app)
        await write(app, text)


async def test_waiting_texts_are_one_turn_and_a_tap_is_its_own(app, write):
    await write(app, "Hello")
    await write(app, PRICE)
    await app.inbox.put([Event(thread_id="a", at=app.clock(), kind="tap", text="old")])
    await drain(app)

    roles = [line.role for line in await app.threads.transcript("a")]
    assert roles == ["patient", "patient", "bot", "patient", "bot"]
    assert "£90" in sent(app)[0].text


async def test_a_turn_that_outlived_its_lease_leaves_no_trace(app, write):
    await write(app, PRICE)
    [frozen] = await app.inbox.claim(1)
    await take_turn(app, await claim_again(app))
    await take_turn(app, frozen)
    await drain(app)

    assert len(sent(app)) == 1
    assert len(await app.threads.transcript("a")) == 2


async def test_the_bot_says_nothing_once_staff_take_over_in_mid_turn(app, write, on_read):
    on_read(app, lambda _: app.threads.set_owner("a", "", "staff:Ann"))
    await write(app, PRICE)
    await drain(app)

    assert sent(app) == []
    assert [line.text for line in await app.threads.transcript("a")] == [PRICE]


@pytest.mark.parametrize("fault", ["python", "lua"])
async def test_a_failing_turn_is_set_aside_after_three_tries(app, write, on_read, fault):
    tries = []

    async def fail(turn):
        if turn.thread.thread_id == "a":
            tries.append(1)
            await app.db.run(LuaScript("return nil + 1")) if fault == "lua" else {}["bug"]

    on_read(app, fail)
    await write(app, PRICE)
    await write(app, PRICE, "b")
    await drain(app)

    [failure] = await SetAside(app.db).all()
    assert (len(tries), failure.thread_id) == (3, "a")
    assert PRICE in failure.events[0]
    assert "sorry" in sent(app)[0].text.lower()
    assert (await app.threads.owner("a"), (await app.threads.request("a")).reason) == (
        QUEUE,
        "error",
    )
    assert "£90" in sent(app, "b")[0].text


@pytest.mark.parametrize("spoiled", ["state", "event", "request"])
async def test_unreadable_data_is_kept_and_the_thread_goes_to_staff(app, write, spoiled):
    redis, key = app.db.redis, app.db.key
    if spoiled == "state":
        await redis.hset(key("thread", "a"), "state", '{"v":2}')
    elif spoiled == "request":
        await redis.hset(key("requests"), "a", '{"v":2}')
    else:
        await redis.rpush(key("inbox", "a"), '0|{"v":2}')
    await write(app, PRICE)
    await drain(app)

    assert len(await SetAside(app.db).all()) == 1
    assert "error" in (await app.threads.request("a")).reasons
    assert PRICE in [line.text for line in await app.threads.transcript("a")]


@pytest.mark.parametrize("cut", [asyncio.CancelledError, RedisConnectionError])
async def test_a_kill_or_an_outage_is_not_a_try(app, write, on_read, cut):
    cuts = [cut] * 5

    async def interrupt(_):
        if cuts:
            raise cuts.pop()

    on_read(app, interrupt)
    await write(app, PRICE)
    for _ in range(6):
        with suppress(cut):
            await take_turn(app, await claim_again(app))
    await drain(app)

    assert await SetAside(app.db).all() == []
    assert ["£90" in message.text for message in sent(app)] == [True]


@pytest.mark.parametrize("written", [False, True])
async def test_a_kill_around_the_crms_write_books_once_and_tells(app, write, monkeypatch, written):
    await agree_to_a_visit(app, write)
    book = app.diary.crm.book

    async def killed(draft):
        if written:
            await book(draft)
        raise asyncio.CancelledError

    with monkeypatch.context() as patch, pytest.raises(asyncio.CancelledError):
        patch.setattr(app.diary.crm, "book", killed)
        await take_turn(app, await claim_again(app))
    await take_turn(app, await claim_again(app))
    await drain(app)

    [booking] = await app.diary.find(thread_id="a")
    assert sum(booking.booking_id in message.text for message in sent(app)) == 1


async def test_a_yes_written_before_the_read_back_left_books_nothing(app, write):
    await write(app, "I'm Ann Bell. Book a check-up with Dr Lee on Friday at 10:00")
    await take_turn(app, await claim_again(app))
    await write(app, "yes")
    await drain(app)
    assert await app.diary.find(thread_id="a") == []

    await write(app, "yes")
    await drain(app)
    assert len(await app.diary.find(thread_id="a")) == 1


async def test_a_reminder_goes_once_though_two_daemons_tick(make_app, write, clock):
    one, other = make_app(), make_app()
    await agree_to_a_visit(one, write)
    await drain(one)
    clock.now = await one.timers.next_due()
    await asyncio.gather(drain(one), drain(other))

    assert [m.purpose for m in sent(one) + sent(other)].count("reminder") == 1
