"""What every CRM adapter promises. A subclass runs it with its own `site`."""

import asyncio
from datetime import UTC, date, timedelta


async def times(site, service="check_up", start="09:00", end="11:00"):
    found = await site.crm.openings(service, ["lee"], site.at(start), site.at(end))
    return [f"{opening.datetime:%H:%M}" for opening in found]


class Contract:
    async def test_openings_are_those_asked_for_earliest_first_on_the_clinics_clock(self, site):
        start, end = site.at("09:00").astimezone(UTC), site.at("10:00").astimezone(UTC)
        found = await site.crm.openings("check_up", ["lee", "patel"], start, end)

        assert [f"{o.datetime:%H:%M}" for o in found] == ["09:00", "09:00", "09:30", "09:30"]
        assert {(o.doctor, o.branch) for o in found} == {("lee", "main"), ("patel", "main")}
        assert {o.datetime.tzinfo for o in found} == {site.clinic.timezone}
        assert await site.crm.openings("check_up", [], start, end) == []

    async def test_a_long_visit_needs_and_takes_its_whole_length(self, site):
        await site.crm.book(site.draft("10:00", service="long"))

        assert await times(site, end="11:30") == ["09:00", "09:30", "11:00"]
        assert await times(site, "long", end="11:30") == ["09:00", "11:00"]
        assert await times(site, "long", "16:30", "19:00") == ["16:30", "17:00"]

    async def test_a_booking_reads_back_as_it_was_written(self, site):
        draft = site.draft(phone="+442079460001", birth_date=date(2019, 5, 1), guardian_name="Jo")
        booking = await site.crm.book(draft)

        assert dict(booking).items() >= dict(draft).items()
        assert booking.status == "confirmed"
        assert await site.crm.get(booking.booking_id) == booking
        assert await site.crm.by_key(draft.key) == booking

    async def test_the_same_key_gives_the_first_booking(self, site):
        draft = site.draft()
        first, again = await asyncio.gather(site.crm.book(draft), site.crm.book(draft))

        assert first == again == await site.crm.book(draft)
        assert await site.crm.find(thread_id="a") == [first]

    async def test_a_repeat_does_not_revive_a_cancelled_booking(self, site):
        booking = await site.crm.book(draft := site.draft())
        await site.crm.cancel(booking.booking_id)

        assert (await site.crm.book(draft)).status == "cancelled"
        assert "09:00" in await times(site)

    async def test_overlaps_are_refused_and_neighbours_are_not(self, site):
        assert await site.crm.book(site.draft("09:10"))

        assert await site.crm.book(site.draft("09:30")) is None
        assert await site.crm.book(site.draft("08:30", service="long")) is None
        assert await site.crm.book(site.draft("09:40"))
        assert await site.crm.book(site.draft("09:10", "patel"))

    async def test_of_many_who_want_one_time_one_gets_it(self, site):
        results = await asyncio.gather(*(site.crm.book(site.draft()) for _ in range(4)))

        won = [booking for booking in results if booking]
        assert len(won) == 1
        assert await site.crm.between(site.at("00:00"), site.at("23:00")) == won

    async def test_cancelling_frees_the_time_and_twice_frees_nobody_elses(self, site):
        booking = await site.crm.book(site.draft(service="long"))
        cancelled = await site.crm.cancel(booking.booking_id)
        assert cancelled.status == "cancelled"
        assert await times(site) == ["09:00", "09:30", "10:00", "10:30"]

        await site.crm.book(site.draft(service="long"))
        assert await site.crm.cancel(booking.booking_id) == cancelled
        assert await times(site) == ["10:00", "10:30"]

    async def test_what_does_not_exist_is_none(self, site):
        await site.crm.book(site.draft())
        for name in ("nothing", "", "..", "a/b?c", "я"):
            assert await site.crm.get(name) is None
            assert await site.crm.cancel(name) is None
            assert await site.crm.by_key(name) is None

    async def test_find_gives_a_threads_or_a_phones_visits_and_no_others(self, site):
        late = await site.crm.book(site.draft("12:00", thread_id="tg:1"))
        early = await site.crm.book(site.draft("10:00", thread_id="", phone="+442079460001"))
        await site.crm.book(site.draft("11:00", thread_id="tg:12", phone="+442079460002"))
        late = await site.crm.cancel(late.booking_id)

        assert await site.crm.find(thread_id="tg:1") == [late]
        assert await site.crm.find(phone="+442079460001") == [early]
        assert await site.crm.find(thread_id="tg:1", phone="+442079460001") == [early, late]
        assert await site.crm.find(thread_id="tg:1,tg:12") == []
        assert await site.crm.find() == []

    async def test_between_gives_the_confirmed_visits_that_begin_in_the_span(self, site):
        made = [await site.crm.book(site.draft(t)) for t in ("11:00", "10:00", "09:00", "09:30")]
        await site.crm.cancel(made[3].booking_id)
        start, end = site.at("09:00"), site.at("11:00")

        assert await site.crm.between(start, end) == [made[2], made[1]]
        instant = timedelta(milliseconds=1)
        assert await site.crm.between(start + instant, end + instant) == [made[1], made[0]]

    async def test_pages_give_every_booking_once(self, site):
        assert await site.crm.page(None, 2) == ([], None)
        made = [await site.crm.book(site.draft(f"1{n}:00")) for n in range(4)]
        made[0] = await site.crm.cancel(made[0].booking_id)

        first, cursor = await site.crm.page(None, 2)
        assert (first, await site.crm.page(cursor, 2)) == (made[:2], (made[2:], None))
