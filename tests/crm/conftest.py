"""A clinic on each kind of CRM."""

from contextlib import AsyncExitStack
from datetime import datetime
from secrets import token_hex
from types import SimpleNamespace

import pytest

from bot.adapters.crm.adapters import open_crm
from bot.adapters.crm.diary import Diary
from bot.core.domain import Draft
from tests.fakes.fhir import FakeFhir
from tests.fakes.http_crm import FakeHttpCrm

SERVICES = {
    "check_up": {"name": "Check-up", "doctors": ["lee", "patel"]},
    "long": {"name": "Long visit", "minutes": 60, "doctors": ["lee", "patel"]},
    "scan": {"name": "Scan", "doctors": ["lee", "patel"], "uses": "scanner"},
}


class Site(SimpleNamespace):
    """`clinic` (which may be swapped), `crm`, `diary` and `fake`. Times are Thursday's."""

    def at(self, time, day="2027-01-14"):
        return self.clinic.local(datetime.fromisoformat(time if "T" in time else f"{day}T{time}"))

    def draft(self, time="09:00", doctor="lee", service="check_up", **fields):
        usual = {
            "key": token_hex(8),
            "thread_id": "a",
            "patient_name": "Анна Nguyễn",
            "branch": "main",
            "minutes": self.clinic.services[service].minutes,
        }
        return Draft(datetime=self.at(time), doctor=doctor, service_code=service, **usual | fields)

    async def free(self, start="09:00", end="11:00", doctor="lee", service="check_up", **holder):
        found = await self.diary.openings(service, [doctor], self.at(start), self.at(end), **holder)
        return [f"{opening.datetime:%H:%M}" for opening in found]


@pytest.fixture
async def open_site(db, clock, sample):
    """`await open_site("fhir", crm={...}, holidays=[...])`. A kind may also be a running fake."""
    async with AsyncExitStack() as stack:

        async def open_one(kind="mock", crm=None, **changes):
            changes = {"services": SERVICES} | changes
            site = Site(clinic=sample(**changes), fake=None if isinstance(kind, str) else kind)
            if kind == "fhir":
                site.fake = await stack.enter_async_context(FakeFhir(site.clinic, clock(), days=3))
            if kind == "http":
                site.fake = await stack.enter_async_context(FakeHttpCrm(site.clinic, clock()))
            if site.fake:
                site.clinic = sample(**changes, crm=site.fake.config | (crm or {}))
            site.crm = open_crm(db, lambda: site.clinic, clock)
            stack.push_async_callback(site.crm.aclose)
            site.diary = Diary(db, site.crm, lambda: site.clinic, clock)
            return site

        yield open_one


@pytest.fixture(params=["mock", "http", "fhir"])
async def site(request, open_site):
    return await open_site(request.param)


@pytest.fixture(params=["http", "fhir"])
async def remote(request, open_site):
    return await open_site(request.param)
