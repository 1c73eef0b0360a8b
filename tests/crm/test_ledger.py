"""Noticing what staff do in the CRM itself."""

from datetime import timedelta

import pytest

from bot.adapters.crm.protocol import CrmDownError
from bot.storage.db import Batch


async def seen(site, db, change):
    site.diary.watch_in(batch := Batch(), change.after, change.before.booking_id)
    await db.apply(batch)


async def test_a_move_is_reported_until_it_is_seen(remote, db):
    booking = await remote.diary.book(remote.draft(), "a")
    await remote.diary.book(remote.draft("10:00"), "a")
    assert await remote.diary.changes() == []

    remote.fake.move(booking.booking_id, remote.at("2027-02-01T12:00"))
    await remote.diary.by_key(booking.key)
    await remote.diary.annotate(booking.booking_id, note="Reading it is not seeing it")
    [change] = await remote.diary.changes()
    assert change.before.datetime == booking.datetime
    assert (change.after.datetime, change.after.thread_id) == (remote.at("2027-02-01T12:00"), "a")
    assert await remote.diary.changes() == [change]

    remote.fake.move(booking.booking_id, remote.at("15:00"))
    await seen(remote, db, change)
    [second] = await remote.diary.changes()
    assert (second.before, second.after.datetime) == (change.after, remote.at("15:00"))
    await seen(remote, db, second)
    assert await remote.diary.changes() == []


@pytest.mark.parametrize(("act", "status"), [("cancel", "cancelled"), ("delete", None)])
async def test_a_cancellation_or_deletion_is_reported(remote, db, act, status):
    booking = await remote.diary.book(remote.draft(), "a")
    getattr(remote.fake, act)(booking.booking_id)

    [change] = await remote.diary.changes()
    assert (change.before, change.after and change.after.status) == (booking, status)
    await seen(remote, db, change)
    assert await remote.diary.changes() == []


async def test_an_outage_is_no_cancellation_and_hides_none(remote):
    booking = await remote.diary.book(remote.draft(), "a")
    remote.fake.down = True
    with pytest.raises(CrmDownError):
        await remote.diary.changes()

    remote.fake.down = False
    assert await remote.diary.changes() == []
    remote.fake.cancel(booking.booking_id)
    assert len(await remote.diary.changes()) == 1


async def test_a_visit_made_in_the_crm_is_watched_once_it_has_a_thread(remote):
    booking_id = remote.fake.walk_in("lee", remote.at("09:00"))
    await remote.diary.annotate(booking_id, thread_id="a")
    assert [b.source for b in await remote.diary.find(thread_id="a")] == ["crm"]

    remote.fake.cancel(booking_id)
    assert [change.before.thread_id for change in await remote.diary.changes()] == ["a"]


async def test_past_and_threadless_visits_cost_the_sweep_nothing(remote, clock, db):
    await remote.diary.book(remote.draft(), "a")
    await remote.diary.book(remote.draft("2027-01-15T15:00", thread_id=""), "desk")
    clock.advance(timedelta(days=1))
    assert await remote.diary.changes() == []
    remote.fake.requests.clear()

    assert await remote.diary.changes() == []
    assert remote.fake.requests == []
    assert not await db.redis.exists(db.key("ledger:watched"))


async def test_a_visit_put_off_while_we_were_down_is_reported_after_its_old_time(remote, clock):
    moved, dropped = [await remote.diary.book(remote.draft(t), "a") for t in ("09:00", "09:30")]
    remote.fake.move(moved.booking_id, remote.at("15:00"))
    remote.fake.cancel(dropped.booking_id)
    clock.advance(timedelta(days=1))

    assert [change.before for change in await remote.diary.changes()] == [moved]
