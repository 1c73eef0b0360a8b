"""A clinic's own CRM on a bad day, and signing in to it."""

import asyncio
from datetime import timedelta

import pytest
from pydantic import ValidationError

from bot.adapters.crm.protocol import CrmDownError, OutcomeUnknownError
from bot.core.errors import UserError
from tests.fakes.fhir import FakeFhir
from tests.fakes.http_crm import FakeHttpCrm

each_kind = pytest.mark.parametrize("kind", ["http", "fhir"])


async def test_when_it_is_down_nothing_is_written_and_no_time_stays_claimed(remote, db):
    remote.fake.down = True
    with pytest.raises(CrmDownError, match="503"):
        await remote.diary.book(remote.draft(), "a")
    with pytest.raises(CrmDownError):
        await remote.diary.hold(remote.draft(), "a", timedelta(minutes=5))
    assert await db.redis.keys() == []


async def test_a_refused_connection_is_no_unknown_outcome(remote):
    await remote.fake.stop()
    with pytest.raises(CrmDownError, match="Cannot connect"):
        await remote.crm.book(remote.draft())


@each_kind
async def test_a_slow_read_times_out(open_site, kind):
    site = await open_site(kind, crm={"timeout": "0.05s"})
    site.fake.slow = 30
    with pytest.raises(CrmDownError):
        await site.free()


@each_kind
@pytest.mark.parametrize(
    "switch", ["lose_answers", pytest.param("hang_answers", marks=pytest.mark.slow)]
)
async def test_a_write_with_no_answer_is_unknown_and_settles_as_one(open_site, kind, switch):
    site = await open_site(kind, crm={"timeout": "5s"} if switch == "hang_answers" else {})
    setattr(site.fake, switch, 1)
    with pytest.raises(OutcomeUnknownError):
        await site.diary.book(draft := site.draft(), "a")

    booking = await site.diary.book(draft, "a")
    assert [visit.booking_id for visit in site.fake.visits()] == [booking.booking_id]
    site.fake.cancel(booking.booking_id)
    assert len(await site.diary.changes()) == 1


async def test_after_an_unknown_outcome_the_time_stays_the_patients(remote):
    working = remote.fake.answer
    remote.fake.answer = lambda *call: (502, {}) if call[2] else working(*call)
    with pytest.raises(OutcomeUnknownError):
        await remote.diary.book(draft := remote.draft(), "a")

    remote.fake.answer = working
    assert await remote.diary.book(remote.draft(), "b") is None
    assert await remote.diary.book(draft, "a")


async def test_a_refused_write_frees_the_time_and_quotes_no_patient(remote):
    working = remote.fake.answer
    remote.fake.answer = lambda *call: (422, call[2]) if call[2] else working(*call)
    with pytest.raises(CrmDownError, match="422") as failure:
        await remote.diary.book(remote.draft(patient_name="Zelda"), "a")

    assert "Zelda" not in str(failure.value)
    assert "09:00" in await remote.free()


@pytest.mark.parametrize("nonsense", [[], {}, "<html>", {"items": [1], "entry": [1]}])
async def test_nonsense_is_a_failure_of_the_right_kind(remote, nonsense):
    working = remote.fake.answer
    remote.fake.answer = lambda *call: (200, nonsense) if call[2] else working(*call)
    with pytest.raises(OutcomeUnknownError):
        await remote.crm.book(remote.draft())

    remote.fake.answer = lambda *call: (200, nonsense)
    for read in (remote.free(), remote.crm.by_key("k"), remote.crm.get("1")):
        with pytest.raises(CrmDownError, match="Cannot read"):
            await read


async def test_a_proxys_404_does_not_mean_that_the_visit_is_gone(remote, open_site):
    lost = await open_site(remote.fake, crm={"url": f"{remote.fake.origin}/elsewhere"})
    with pytest.raises(CrmDownError, match=r"crm\.url"):
        await lost.crm.get("1")


async def test_the_last_look_sees_what_staff_booked_in_a_crm_that_takes_overlaps(remote):
    remote.fake.accepts_overlaps = True
    await remote.diary.hold(remote.draft(), "a", timedelta(minutes=5))
    remote.fake.walk_in("lee", remote.at("08:45"))
    remote.fake.walk_in("patel", remote.at("10:00"), service_code="scan")

    assert await remote.diary.book(remote.draft(), "a") is None
    assert await remote.diary.book(remote.draft(), "desk", force=True) is None
    assert await remote.free(service="scan") == ["09:30", "10:30"]


async def test_a_doctor_who_is_not_in_the_config_is_left_out(remote):
    remote.fake.walk_in("dentist", remote.at("09:00"))
    assert await remote.crm.between(remote.at("00:00"), remote.at("23:00")) == []


@pytest.mark.parametrize("server", [FakeHttpCrm, FakeFhir])
async def test_our_ids_are_mapped_to_the_crms_and_back(open_site, sample, clock, server):
    theirs = sample(doctors={"17": {"name": "L"}}, branches={"L2": {"name": "R", "address": "A"}})
    ids = {"doctors": {"lee": 17}, "services": {"check_up": "GP01"}, "branches": {"main": "L2"}}
    async with server(theirs, clock()) as fake:
        site = await open_site(fake, crm=ids)
        booking = await site.diary.book(site.draft(), "a")

        assert [visit.doctor for visit in fake.visits()] == ["17"]
        assert await site.diary.get(booking.booking_id) == booking
        assert (booking.doctor, booking.service_code, booking.branch) == ("lee", "check_up", "main")


async def test_a_bearer_token_comes_from_the_environment(remote, open_site, monkeypatch):
    remote.fake.tokens = {"right"}
    with pytest.raises(UserError, match="CLINIC_CRM_TOKEN"):
        await open_site(remote.fake, crm={"token_env": "CLINIC_CRM_TOKEN"})
    with pytest.raises(CrmDownError, match=r"401\. Check the token"):
        await remote.free()

    monkeypatch.setenv("CLINIC_CRM_TOKEN", "right\n")
    assert await (await open_site(remote.fake, crm={"token_env": "CLINIC_CRM_TOKEN"})).free()


async def test_a_token_is_fetched_once_and_again_when_revoked(remote, open_site, monkeypatch):
    fake = remote.fake
    oauth = {"token_url": f"{fake.origin}/token", "client_id": fake.CLIENT_ID, "secret_env": "S"}
    monkeypatch.setenv("S", fake.CLIENT_SECRET)
    site = await open_site(fake, crm={"oauth": oauth})
    assert all(await asyncio.gather(site.free(), site.free()))
    assert fake.requests.count("POST /token") == 1

    fake.tokens = set()
    assert await site.crm.book(site.draft())
    assert fake.requests.count("POST /token") == 2

    monkeypatch.setenv("S", "wrong")
    with pytest.raises(CrmDownError, match="Signing in"):
        await (await open_site(fake, crm={"oauth": oauth})).crm.book(site.draft("10:00"))


async def test_a_vendor_who_ignores_filters_shows_nobody_anothers_visit(open_site):
    site = await open_site("http")
    await site.crm.book(site.draft(thread_id="b"))
    site.fake.search = lambda query: list(site.fake.bookings.values())

    assert await site.crm.find(thread_id="a", phone="+442079460001") == []
    assert await site.crm.by_key("another") is None


async def test_pages_that_never_end_are_a_failure(open_site):
    site = await open_site("http")
    site.fake.answer = lambda *call: (200, {"items": [], "next": "again"})
    with pytest.raises(CrmDownError, match="never end"):
        await site.free()


@pytest.mark.parametrize(
    ("section", "remedy"),
    [
        ({"kind": "fhir"}, "Add url"),
        ({"url": "http://127.0.0.1"}, "Add kind"),
        ({"kind": "http", "url": "http://me:secret@127.0.0.1"}, "token_env"),
        ({"token_env": "eyJhbGciOi.secret"}, "variable's name"),
        ({"timeout": 0}, "above 0"),
        ({"doctors": {"lee": 1, "patel": 1}}, "its own"),
    ],
)
def test_a_mistake_in_the_section_gets_a_remedy(sample, section, remedy):
    with pytest.raises(ValidationError, match=remedy):
        sample(crm=section)


def test_an_id_for_something_that_the_clinic_lacks_is_a_mistake(sample):
    clinic = sample(crm={"doctors": {"le": "17"}})
    assert list(clinic.crm.mistakes(clinic.doctors, clinic.services, clinic.branches)) == [
        (("crm", "doctors", "le"), '"le" is not among the doctors. Did you mean "lee"?')
    ]
