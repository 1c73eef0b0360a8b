"""What is particular to FHIR: slots, patients, transactions and links."""

from base64 import urlsafe_b64encode
from datetime import date, timedelta

import pytest

from bot.adapters.crm.protocol import CrmDownError
from bot.adapters.crm.remote import instant
from bot.core.errors import UserError
from tests.fakes.fhir import FakeFhir


@pytest.fixture
async def site(open_site):
    return await open_site("fhir")


def slot_at(site, time):
    wanted = [("schedule", "Schedule/lee-main"), ("start", f"ge2027-01-14T{time}")]
    return site.fake.search("Slot", wanted)[0]


def busy_slots(fake):
    return sorted(slot["start"][11:16] for slot in fake.search("Slot", [("status", "busy")]))


async def test_a_visit_takes_and_gives_back_every_slot_it_spans(open_site, sample, clock):
    async with FakeFhir(sample(), clock(), days=2, slot_minutes=15) as fake:
        site = await open_site(fake)
        booking = await site.diary.book(site.draft("09:15", service="long"), "a")
        assert busy_slots(fake) == ["09:15", "09:30", "09:45", "10:00"]
        assert await site.free("08:30", "10:30") == ["08:30", "08:45", "10:15"]

        await site.diary.cancel(booking.booking_id)
        assert busy_slots(fake) == []


async def test_a_slot_for_another_service_or_not_free_is_not_offered(site):
    site.fake.put(slot_at(site, "09:00") | {"serviceType": [{"coding": [{"code": "scan"}]}]})
    site.fake.put(slot_at(site, "10:00") | {"status": "busy-tentative"})

    assert await site.free() == ["09:30", "10:30"]
    assert await site.free(service="scan") == ["09:00", "09:30", "10:30"]
    assert await site.crm.book(site.draft("10:00")) is None


@pytest.mark.parametrize("atomic", [True, False])
async def test_a_slot_taken_at_the_last_moment_leaves_nothing_behind(site, atomic):
    site.fake.atomic = atomic
    site.fake.before_write = lambda: site.fake.put(slot_at(site, "09:30") | {"status": "busy"})

    assert await site.diary.book(site.draft(service="long"), "a") is None
    assert (site.fake.visits(), busy_slots(site.fake)) == ([], ["09:30"])
    assert await site.diary.find(thread_id="a") == []


@pytest.mark.parametrize("atomic", [True, False])
async def test_a_slot_that_was_only_edited_is_still_booked(site, atomic):
    site.fake.atomic = atomic
    site.fake.before_write = lambda: site.fake.put(slot_at(site, "09:00") | {"comment": "Room 2"})

    assert (await site.diary.book(site.draft(), "a")).status == "confirmed"
    assert (len(site.fake.visits()), slot_at(site, "09:00")["comment"]) == (1, "Room 2")


async def test_a_returning_patient_has_one_record_and_their_child_another(site):
    for time, name in (("09:00", "Ann Lee"), ("10:00", "ann lee"), ("11:00", "Mia Lee")):
        await site.crm.book(site.draft(time, patient_name=name))
    assert len(site.fake.resources["Patient"]) == 2


@pytest.mark.parametrize(
    ("name", "born", "records"),
    [("Lee Ann", date(1990, 1, 2), 1), ("Ann Lee", None, 2), ("Mia Lee", date(1990, 1, 2), 2)],
)
async def test_the_clinics_record_is_used_only_if_all_agrees(site, name, born, records):
    site.fake.put(
        {
            "resourceType": "Patient",
            "name": [{"given": ["Ann"], "family": "Lee"}],
            "telecom": [{"system": "phone", "value": "+442079460001"}],
            "birthDate": "1990-01-02",
        }
    )
    await site.crm.book(site.draft(patient_name=name, birth_date=born, phone="+442079460001"))
    assert len(site.fake.resources["Patient"]) == records


@pytest.mark.parametrize("slot_end", ["known", "refused", "ignored"])
@pytest.mark.parametrize(("status", "days"), [("busy", 0), ("busy", 20), ("busy-unavailable", 200)])
async def test_leave_that_lies_over_free_slots_is_not_booked(site, status, days, slot_end):
    site.fake.slot_end = slot_end
    assert len(await site.free()) == 4
    leave = {"start": instant(site.at("08:00") - timedelta(days)), "end": instant(site.at("10:10"))}
    site.fake.put(slot_at(site, "09:00") | leave | {"id": "leave", "status": status})

    assert await site.free() == ["10:30"]
    assert len(await site.free(doctor="patel")) == 4
    assert await site.diary.book(site.draft("09:30"), "a") is None


@pytest.mark.parametrize(
    ("country", "phone", "typed"),
    [
        ("GB", "+447400123456", ["07400 123456", "07400123456", "+44 7400 123456"]),
        ("GB", "+447400123456", ["07400 123 456", "+44 (0)7400 123456", "447400123456"]),
        ("RU", "+79161234567", ["8 (916) 123-45-67", "89161234567", "+7 (916) 123-45-67"]),
        ("RU", "+79161234567", ["8-916-123-45-67", "+7 916 123 45 67", "8(916)123-45-67"]),
        ("VN", "+84912345678", ["0912 345 678", "0912.345.678", "0912345678", "091 234 5678"]),
        ("US", "+12025550143", ["(202) 555-0143", "202-555-0143", "202.555.0143"]),
    ],
)
async def test_a_patient_is_found_however_the_phone_was_typed(open_site, country, phone, typed):
    site = await open_site("fhir", country=country)
    for n, text in enumerate(typed):
        telecom, name = [{"system": "phone", "value": text}], f"Ann Lee{n}"
        record = {"name": [{"text": name}], "telecom": telecom, "birthDate": "1990-01-02"}
        site.fake.put({"resourceType": "Patient"} | record)
        patient = {"patient_name": name, "birth_date": date(1990, 1, 2), "phone": phone}
        await site.crm.book(site.draft(f"1{n}:00", **patient))

    assert (
        len(site.fake.resources["Patient"]) == len(await site.crm.find(phone=phone)) == len(typed)
    )


async def test_a_moved_visit_stays_on_its_patients_record(site):
    old = await site.diary.book(site.draft(), "a")
    await site.diary.book(site.draft("10:00", patient_name="Anna Nguyen"), "a", moving=old)
    assert len(site.fake.resources["Patient"]) == 1


async def test_an_arrival_marked_in_the_crm_shows(site):
    booking = await site.diary.book(site.draft(), "a")
    site.fake.resources["Appointment"][booking.booking_id]["status"] = "checked-in"

    assert (await site.diary.get(booking.booking_id)).attendance == "arrived"
    assert await site.diary.changes() == []


async def test_a_link_or_cursor_to_another_server_is_not_followed(site, open_site):
    other = (await open_site("fhir")).fake
    site.fake.page_size, site.fake.links_to = 2, other.origin

    with pytest.raises(CrmDownError, match="next page is outside"):
        await site.free()
    for cursor in (urlsafe_b64encode(f"{other.url}/Appointment".encode()).decode(), "я", "abc"):
        with pytest.raises(UserError, match="cursor"):
            await site.crm.page(cursor, 10)
    assert other.requests == []


async def test_a_search_that_is_cut_short_is_not_taken_for_the_whole(site):
    site.fake.answer = lambda *call: (200, {"resourceType": "Bundle", "total": 3})
    with pytest.raises(CrmDownError, match="cut short"):
        await site.crm.between(site.at("09:00"), site.at("10:00"))
