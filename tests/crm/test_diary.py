"""Holds, blocks, rooms and annotations, on every kind of CRM."""

import asyncio
import random
from datetime import date, timedelta
from itertools import combinations

import pytest

from bot.adapters.crm.diary import Diary
from bot.core.errors import UserError
from bot.storage.db import Batch

FIVE = timedelta(minutes=5)
ALL = ["09:00", "09:30", "10:00", "10:30"]


async def test_a_hold_hides_its_whole_length_from_others_only(site):
    assert await site.diary.hold(site.draft("09:30", service="long"), "a", FIVE)

    assert await site.free(holder="b") == ["09:00", "10:30"]
    assert await site.free(service="long") == ["10:30"]
    assert await site.free(holder="a") == await site.free(doctor="patel") == ALL
    assert not await site.diary.hold(site.draft("10:00"), "b", FIVE)
    assert await site.diary.book(site.draft("10:00"), "b", force=True) is None


async def test_a_hold_lapses_by_the_bots_clock_and_leaves_no_key(site, clock, db):
    await site.diary.hold(site.draft(), "a", FIVE)
    assert [await db.redis.ttl(key) > 0 for key in await db.redis.keys()] == [True]

    clock.advance(FIVE - timedelta(seconds=1))
    assert await site.free() == ALL[1:]
    clock.advance(timedelta(seconds=1))
    assert await site.free() == ALL
    assert await site.diary.hold(site.draft(), "b", FIVE)
    await site.diary.release("b")
    assert await db.redis.keys() == []


async def test_a_long_hold_outlives_the_short_ones_around_it(site, db):
    await site.diary.hold(site.draft(), "a", timedelta(days=3))
    await site.diary.hold(site.draft("10:00"), "b", FIVE)
    assert await db.redis.ttl(db.key("holds")) > 3 * 86400


async def test_a_new_hold_replaces_the_old_and_a_refused_one_does_not(site):
    await site.diary.book(site.draft("10:30"), "b")
    await site.diary.hold(site.draft("09:00"), "a", FIVE)
    await site.diary.hold(site.draft("09:30"), "a", FIVE)

    for unavailable in ("10:30", "09:10", "19:00"):
        assert not await site.diary.hold(site.draft(unavailable), "a", FIVE)
    assert await site.free() == ["09:00", "10:00"]


async def test_a_hold_is_released_alone_or_with_a_commit(site, db):
    await site.diary.hold(site.draft("09:00"), "a", FIVE)
    await site.diary.hold(site.draft("09:30"), "b", FIVE)

    await site.diary.release("a")
    site.diary.release_in(batch := Batch(), "b")
    assert await site.free() == ["09:00", "10:00", "10:30"]
    await db.apply(batch)
    assert await site.free() == ALL


async def test_of_many_who_hold_at_once_one_wins(site):
    held = await asyncio.gather(*(site.diary.hold(site.draft(), name, FIVE) for name in "abcd"))
    assert held.count(True) == 1


async def test_booking_again_gives_our_own_booking_and_no_hold_is_left(site, db):
    await site.diary.hold(draft := site.draft(), "a", FIVE)
    booking = await site.diary.book(draft, "a")

    assert booking == await site.diary.book(draft, "a") == await site.diary.by_key(draft.key)
    assert await site.diary.book(site.draft(), "a") is None
    assert not await db.redis.exists(db.key("holds"))


async def test_force_passes_hours_the_grid_and_blocks_but_no_booking(site):
    await site.diary.block("lee", site.at("12:00"), site.at("13:00"), "Meeting")
    for time in ("19:00", "09:10", "12:30"):
        assert await site.diary.book(site.draft(time), "staff") is None
        assert await site.diary.book(site.draft(time), "staff", force=True)
    assert await site.diary.book(site.draft("19:20"), "staff", force=True) is None


async def test_a_block_takes_one_doctors_time_until_it_is_lifted(site):
    block = await site.diary.block("lee", site.at("2027-01-01T00:00"), site.at("09:40"), "Away")

    assert await site.free() == ["10:00", "10:30"]
    assert await site.free(doctor="patel") == ALL
    assert not await site.diary.hold(site.draft("09:30"), "a", FIVE)
    assert await site.diary.blocks(site.at("09:00"), site.at("09:10")) == [block]
    assert await site.diary.blocks(site.at("09:40"), site.at("18:00")) == []

    assert await site.diary.unblock(block.block_id) == block
    assert await site.diary.unblock(block.block_id) is None
    assert await site.free() == ALL


async def test_a_senseless_block_is_refused(open_site):
    site = await open_site()
    with pytest.raises(UserError, match="end after it starts"):
        await site.diary.block("lee", site.at("10:00"), site.at("09:00"), "")
    with pytest.raises(UserError, match='Did you mean "lee"'):
        await site.diary.block("le", site.at("09:00"), site.at("10:00"), "")


async def test_a_room_serves_one_visit_at_a_time(site):
    booking = await site.diary.book(site.draft("09:00", "patel", "scan"), "a")
    await site.diary.hold(site.draft("10:00", "patel", "scan"), "b", FIVE)

    assert await site.free(service="scan") == ["09:30", "10:30"]
    assert await site.free() == ALL
    for time in ("09:00", "10:00"):
        assert not await site.diary.hold(site.draft(time, service="scan"), "c", FIVE)
        assert await site.diary.book(site.draft(time, service="scan"), "c", force=True) is None
    await site.diary.cancel(booking.booking_id)
    assert await site.diary.book(site.draft("09:00", service="scan"), "c")


async def test_racing_daemons_never_double_a_doctor_or_a_room(site, db, clock):
    if site.fake:
        site.fake.accepts_overlaps = True
    dice = random.Random(7)

    async def try_one():
        daemon = Diary(db, site.crm, lambda: site.clinic, clock)
        doctor, service = dice.choice(["lee", "patel"]), dice.choice([*site.clinic.services])
        holder, force = dice.choice(["desk", "desk", "a", "b"]), dice.random() < 0.3
        return await daemon.book(site.draft(dice.choice(ALL), doctor, service), holder, force=force)

    told = [b for _ in range(4) for b in await asyncio.gather(*(try_one() for _ in range(10))) if b]

    visits = await site.diary.between(site.at("00:00"), site.at("23:00"))
    assert len(visits) == len(told) >= 4
    for one, other in combinations(visits, 2):
        if one.doctor == other.doctor or one.service_code == other.service_code == "scan":
            assert one.end <= other.datetime or other.end <= one.datetime


async def test_an_annotation_changes_only_what_it_names(site):
    made = await site.diary.book(site.draft(source="import"), "a")
    await site.diary.annotate(made.booking_id, attendance="coming", note='Late "/5"')
    noted = await site.diary.annotate(made.booking_id, attendance="arrived")

    assert noted == made.model_copy(update={"attendance": "arrived", "note": 'Late "/5"'})
    assert await site.diary.get(made.booking_id) == await site.diary.by_key(made.key) == noted
    assert await site.diary.between(made.datetime, made.end) == [noted]
    assert await site.diary.page(None, 5) == ([noted], None)
    assert (await site.diary.annotate(made.booking_id, attendance=None)).attendance is None
    assert await site.diary.annotate("nothing", note="x") is None


async def test_a_visit_belongs_to_the_thread_it_was_last_given_to(site):
    made = await site.diary.book(site.draft(), "a")
    linked = await site.diary.annotate(made.booking_id, thread_id="b")

    assert await site.diary.find(thread_id="b") == [linked]
    assert await site.diary.find(thread_id="a") == []
    await site.diary.annotate(made.booking_id, thread_id="")
    assert await site.diary.find(thread_id="b") == []


async def test_forgetting_leaves_the_time_and_nothing_personal(site, db):
    personal = {
        "thread_id": "tg:777",
        "patient_name": "Zelda",
        "guardian_name": "Yvonne",
        "phone": "+442079460001",
        "birth_date": date(2019, 5, 1),
    }
    made = await site.diary.book(site.draft(**personal), "tg:777")
    await site.diary.annotate(made.booking_id, note="asthma")
    await site.diary.hold(site.draft("10:00"), "tg:777", FIVE)

    await site.diary.forget("tg:777")

    assert await site.diary.find(thread_id="tg:777") == []
    assert (await site.diary.by_key(made.key)).thread_id == ""
    assert await site.free() == ALL[1:]
    readers = {"hash": db.redis.hgetall, "set": db.redis.smembers}
    everything = ""
    for key in await db.redis.keys():
        read = readers.get(await db.redis.type(key), lambda key: db.redis.zrange(key, 0, -1))
        everything += f"{key} {await read(key)}"
    assert made.booking_id in everything
    assert [v for v in (*personal.values(), "asthma") if str(v) in everything] == []
