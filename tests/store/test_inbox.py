import asyncio
from datetime import timedelta

import pytest
from redis.exceptions import RedisError

from bot.core.messages import Event, signal
from bot.core.outages import is_outage
from bot.storage.db import Batch, LuaScript
from bot.storage.inbox import Committed, Inbox, parse_event
from bot.storage.leases import Lease
from bot.storage.threads import Threads
from bot.storage.timers import Timers

pytestmark = pytest.mark.own_keys


@pytest.fixture
def inbox(db):
    return Inbox(db)


@pytest.fixture
def text(clock):
    return lambda words, thread="a": Event(
        id=f"{thread}:{words}", thread_id=thread, at=clock(), kind="text", text=words
    )


def texts(claim):
    return [parse_event(item).text for item in claim.events]


def writing(db, value):
    batch = Batch()
    batch.add("RPUSH", db.key("written"), value)
    return batch


async def written(db):
    return await db.redis.lrange(db.key("written"), 0, -1)


async def lapse(db, thread="a"):
    await db.redis.zadd(db.key("work"), {thread: 1})


async def test_a_repeat_is_dropped_even_after_its_turn(inbox, text):
    assert await inbox.put([text("one"), text("one"), text("two")]) == 2
    [claim] = await inbox.claim(10)
    assert texts(claim) == ["one", "two"]
    await inbox.commit(claim, 2, Batch(), keep=False)

    assert await inbox.put([text("one")]) == 0
    assert await inbox.backlog() == 0


async def test_any_text_comes_back_as_it_went_in(inbox, text, db):
    words = "1|2 \x00 \"{}\\ \u2028 Привет 👨‍👩‍👧 ')--"
    await inbox.put([text(words)])
    [claim] = await inbox.claim(1)
    await inbox.commit(claim, 1, writing(db, words), keep=False)

    assert texts(claim) == await written(db) == [words]


async def test_a_thread_goes_to_one_of_many_who_ask(inbox, text, db):
    await inbox.put([text("hi", f"t{n}") for n in range(30)])
    claims = await asyncio.gather(*(Inbox(db).claim(4) for _ in range(10)))
    await inbox.put([text("more", "t0")])

    taken = [claim.thread_id for some in claims for claim in some]
    assert sorted(taken) == sorted(f"t{n}" for n in range(30))
    assert await inbox.claim(10) == []


async def test_what_arrives_during_a_turn_is_next(inbox, text):
    await inbox.put([text("one")])
    [claim] = await inbox.claim(1)
    await inbox.put([text("two")])

    assert await inbox.commit(claim, 1, Batch(), keep=False) is Committed.MORE_WAITING
    assert texts((await inbox.claim(1))[0]) == ["two"]


async def test_a_worker_frozen_past_its_lease_changes_nothing(inbox, text, db):
    await inbox.put([text("one")])
    [frozen] = await inbox.claim(1)
    await lapse(db)
    [taker] = await inbox.claim(1)

    assert (texts(taker), taker.tries) == (["one"], 0)
    assert await inbox.commit(frozen, 1, writing(db, "old"), keep=False) is Committed.LEASE_LOST
    await inbox.release(frozen, failed=True)
    assert await inbox.claim(1) == []
    assert await inbox.commit(taker, 1, writing(db, "new"), keep=False) is Committed.DONE
    assert await written(db) == ["new"]


async def test_only_the_holder_renews(inbox, text, db):
    await inbox.put([text("one")])
    [claim] = await inbox.claim(1)
    await lapse(db)
    await inbox.renew({"a": claim.token})
    assert await inbox.claim(1) == []

    await lapse(db)
    await inbox.renew({"a": "another"})
    assert len(await inbox.claim(1)) == 1


@pytest.mark.parametrize("keep", [False, True])
async def test_a_commit_sent_twice_counts_once(inbox, text, db, keep):
    await inbox.put([text("one"), text("two")])
    [claim] = await inbox.claim(1)
    token = claim.token
    await inbox.commit(claim, 1, writing(db, "once"), keep=keep)
    claim.token = token
    await inbox.commit(claim, 1, writing(db, "once"), keep=keep)

    assert (await written(db), await inbox.waiting("a")) == (["once"], 1)


async def test_a_takeover_during_a_turn_voids_its_commit(inbox, text, db):
    await inbox.put([text("one")])
    [claim] = await inbox.claim(1)
    threads = Threads(db)
    owners = [await threads.set_owner("a", "", name) for name in ("staff:Ann", "staff:Bo")]

    assert owners == ["staff:Ann", "staff:Ann"]
    assert await inbox.commit(claim, 1, writing(db, "x"), keep=False) is Committed.OWNER_CHANGED
    assert (await written(db), await inbox.waiting("a")) == ([], 1)


async def test_a_timer_fires_once_however_many_daemons_tick(inbox, db, clock):
    timers, batch, hour = Timers(db, inbox), Batch(), timedelta(hours=1)
    timers.set(batch, "moved", signal("a", "early", clock()))
    timers.set(batch, "moved", signal("a", "remind", clock() + hour))
    timers.set(batch, "dropped", signal("a", "never", clock()))
    timers.set(batch, "dropped", None)
    await db.apply(batch)
    assert await timers.fire(clock(), 10) == 0
    assert await timers.next_due() == clock() + hour

    fired = await asyncio.gather(*(timers.fire(clock() + hour, 10) for _ in range(5)))

    assert sum(fired) == 1
    assert texts((await inbox.claim(1))[0]) == ["remind"]
    assert await timers.next_due() is None


async def test_a_named_lease_has_one_holder(db):
    first, second = Lease(db, "poller"), Lease(db, "poller")
    assert [await first.keep(), await second.keep(), await first.keep()] == [True, False, True]
    await second.release()
    assert not await second.keep()
    await first.release()
    assert await second.keep()


async def test_a_faulty_call_is_no_outage(inbox, text, db):
    await inbox.put([text("one")])
    for script in (LuaScript("redis.call('GET', P .. 'work')"), LuaScript("return nil + 1")):
        with pytest.raises(RedisError) as raised:
            await db.run(script)
        assert not is_outage(raised.value)


async def test_a_task_stops_wherever_in_a_call_it_is_cancelled(db):
    async def poll():
        for _ in range(200):
            await db.redis.ping()

    for steps in range(25):
        await db.redis.ping()
        task = asyncio.create_task(poll())
        for _ in range(steps):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
        assert task.cancelled()
