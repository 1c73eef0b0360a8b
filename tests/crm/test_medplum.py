"""The FHIR adapter against Medplum's router, which also validates each resource that we write.

Needs Node 22 or later (or 20 with NODE_OPTIONS=--experimental-websocket),
and npm: `pytest -m optin tests/crm/test_medplum.py`.
"""

import asyncio
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

from bot.adapters.crm.check import CrmCheck
from tests.crm.contract import Contract
from tests.fakes.fhir import seed

pytestmark = pytest.mark.optin
PACKAGES = [f"@medplum/{name}@5.2.13" for name in ("core", "definitions", "fhir-router")]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("medplum")
    subprocess.run(
        ["npm", "install", "--ignore-scripts", "--prefix", folder, *PACKAGES], check=True
    )
    return shutil.copy(Path(__file__).parent / "medplum" / "server.mjs", folder)


@pytest.fixture(scope="module", params=["transactions", "one-by-one"])
def url(request, installed):
    with subprocess.Popen(["node", installed, request.param], stdout=subprocess.PIPE) as server:
        try:
            yield f"http://127.0.0.1:{int(server.stdout.readline())}"
        finally:
            server.kill()


@pytest.fixture
async def fill(url, open_site, sample, clock):
    async def with_slots(minutes):
        entries = [
            {"resource": r, "request": {"method": "PUT", "url": f"{r['resourceType']}/{r['id']}"}}
            for r in seed(sample(), clock(), 2, minutes)
        ]
        bundle = {"resourceType": "Bundle", "type": "batch", "entry": entries}
        async with aiohttp.ClientSession(raise_for_status=True) as session:
            await (await session.delete(url)).read()
            await (await session.post(url, json=bundle)).read()
        return await open_site(SimpleNamespace(config={"kind": "fhir", "url": url}))

    return with_slots


@pytest.fixture
async def site(fill):
    return await fill(30)


class TestMedplum(Contract):
    async def test_of_many_who_want_one_time_one_gets_it(self, site, request):
        if request.node.callspec.params["url"] == "transactions":
            reason = "the in-memory repository fails a transaction without rolling it back"
            request.applymarker(pytest.mark.xfail(reason=reason))
        await super().test_of_many_who_want_one_time_one_gets_it(site)


async def test_behind_the_diary_a_race_gives_one_booking_even_so(site):
    results = await asyncio.gather(*(site.diary.book(site.draft(), name) for name in "abcd"))
    assert await site.crm.between(site.at("09:00"), site.at("10:00")) == [*filter(None, results)]
    assert results.count(None) == 3


async def test_check_crm_passes(site, clock):
    lines = []
    check = CrmCheck(site.crm, site.clinic, clock(), lambda *line: lines.append(line))
    assert await check.run(write=True), lines


async def test_an_hour_in_five_minute_slots(fill):
    site = await fill(5)
    assert await site.diary.book(site.draft(service="long"), "a")
    assert await site.free("08:30", "10:05") == ["08:30", "10:00"]
