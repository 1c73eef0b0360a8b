"""Medplum's own scheduling, in which the server computes the free times."""

import asyncio
from datetime import timedelta

import pytest

from bot.adapters.crm.check import CrmCheck
from bot.adapters.crm.timetable import Timetable
from tests.crm.conftest import SERVICES
from tests.crm.contract import Contract
from tests.fakes.medplum import FakeMedplum


@pytest.fixture
async def site(open_site, sample, clock):
    services = SERVICES | {"brief": {"name": "Brief", "minutes": 5, "doctors": ["lee"]}}
    async with FakeMedplum(sample(services=services), clock()) as fake:
        yield await open_site(fake, services=services)


class TestComputedTimes(Contract):
    async def test_of_many_who_want_one_time_one_gets_it(self, site):
        """There is no Slot to race for, so only the diary's claim decides."""
        results = await asyncio.gather(*(site.diary.book(site.draft(), name) for name in "abcd"))
        assert (results.count(None), len(site.fake.visits())) == (3, 1)


@pytest.mark.parametrize("wraps", [False, True])
async def test_check_crm_passes(site, clock, wraps):
    site.fake.wraps, lines = wraps, []
    check = CrmCheck(site.crm, site.clinic, clock(), lambda *line: lines.append(line))
    assert await check.run(write=True), lines


async def test_a_visit_makes_its_slot_and_buffer_and_takes_them_away(site):
    site.fake.buffer = timedelta(minutes=10)
    booking = await site.diary.book(site.draft("09:30"), "a")

    made = [(slot["status"], slot["end"][11:16]) for slot in site.fake.search("Slot", [])]
    assert made == [("busy", "10:00"), ("busy-unavailable", "10:10")]
    assert await site.free() == ["10:30"]
    await site.diary.cancel(booking.booking_id)
    assert site.fake.search("Slot", []) == []


async def test_a_visit_moves_over_its_own_time(site):
    old = await site.diary.book(site.draft(service="long"), "a")

    new = await site.diary.book(site.draft("09:30", service="long"), "a", moving=old)
    await site.diary.cancel(old.booking_id)

    assert new.status == "confirmed"
    assert await site.free() == ["09:00", "10:30"]


async def test_a_search_past_its_limits_misses_nothing_and_stops_at_the_horizon(site):
    start, horizon = site.at("00:00"), site.at("2027-03-01T00:00")
    schedule = site.fake.resources["Schedule"]["lee"]
    site.fake.put(schedule | {"planningHorizon": {"end": horizon.isoformat()}})

    for service, minutes in (("brief", 5), ("check_up", 30)):
        found = await site.crm.openings(service, ["lee", "novak"], start, start + timedelta(90))
        assert found == Timetable(site.clinic).grid(minutes, ["lee"], start, horizon).openings
