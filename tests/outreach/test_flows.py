"""The two shipped campaigns, from the file to the report."""

from datetime import timedelta

import pytest

from bot.adapters.sheets.options import Options
from bot.features.importing.plan import plan_import, write_visits

ALEX = "+447400123456"
HEADER = "date,time,doctor,service,patient,phone\n"
VISIT = f"2027-01-14,11:00,lee,check_up,Alex Moore,{ALEX}\n"


async def with_visit(clinic, table=HEADER + VISIT):
    plan = await plan_import(clinic.app, table.encode(), Options())
    return await write_visits(clinic.app, plan)


async def test_a_yearly_check_is_booked_in_the_files_name_and_service(clinic):
    campaign = await clinic.run(f"Name,Mobile,Service\nAlex Moore,{ALEX},Skin and mole check")

    (invitation,) = await clinic.got(ALEX)
    assert invitation.purpose == "outreach"
    assert invitation.text.count("Hello") == 1
    assert "Alex Moore" in invitation.text
    assert "STOP" in invitation.text
    await clinic.hears(ALEX, "yes please")
    await clinic.taps(ALEX, 0)
    assert not await clinic.app.diary.find(thread_id=await clinic.thread(ALEX))
    await clinic.hears(ALEX, "yes")

    (booking,) = await clinic.app.diary.find(thread_id=await clinic.thread(ALEX))
    assert (booking.patient_name, booking.service_code) == ("Alex Moore", "skin_check")
    (row,) = await clinic.rows(campaign)
    assert (row.outcome, row.answers) == ("booked", {"wants_visit": True})


async def test_the_files_service_does_not_choose_for_a_later_booking(clinic):
    campaign = await clinic.run(f"phone,service\n{ALEX},skin_check")
    await clinic.hears(ALEX, "no thanks")
    assert (await clinic.rows(campaign))[0].answers == {"wants_visit": False}

    await clinic.hears(ALEX, "I'd like an appointment")

    thread = await clinic.app.threads.get(await clinic.thread(ALEX))
    assert thread.slots.get("service") != "skin_check"


@pytest.mark.parametrize(
    ("name", "phone", "service", "doctor", "yes"),
    [
        ("demo", ALEX, "check_up", "lee", "yes, I'll be there"),
        ("ent-ru", "+79001234567", "primary_lor", "orlov", "да, приду"),
        ("derma-vi", "+84912345678", "soi_da", "lan", "có"),
    ],
)
async def test_an_imported_visit_is_confirmed(
    make_clinic, clock, name, phone, service, doctor, yes
):
    clinic, table = (
        await make_clinic(name),
        f"{HEADER}2027-01-14,11:00,{doctor},{service},Al,{phone}",
    )
    (booking,) = await with_visit(clinic, table)
    campaign = await clinic.run(table, "confirm_visit")

    assert "11:00" in (await clinic.got(phone))[0].text
    await clinic.hears(phone, yes)

    assert (await clinic.app.diary.get(booking.booking_id)).attendance == "coming"
    assert await clinic.outcomes(campaign) == ["confirmed"]


async def test_a_preview_finds_the_visit_and_leaves_it_as_it_was(clinic):
    (booking,) = await with_visit(clinic)

    (sample,) = (await clinic.preview(f"phone\n{ALEX}", "confirm_visit")).samples

    assert "11:00" in sample.message.text
    assert await clinic.app.diary.get(booking.booking_id) == booking


async def test_the_row_says_which_of_a_familys_visits_is_meant(clinic):
    child = f"2027-01-15,09:30,novak,child_visit,Mia Moore,{ALEX}\n"
    await with_visit(clinic, HEADER + VISIT + child)

    await clinic.run(HEADER + child, "confirm_visit")

    text = (await clinic.got(ALEX))[0].text
    assert "09:30" in text
    assert "11:00" not in text


async def test_a_patient_with_several_visits_is_told_why_they_must_choose_one(clinic):
    await with_visit(clinic, HEADER + VISIT + VISIT.replace("11:00", "15:00"))

    await clinic.run(f"phone,patient\n{ALEX},Alex Moore", "confirm_visit")

    why, _, choice = (await clinic.got(ALEX))[0].text.partition("more than one.")
    assert ("Alex Moore" in why, "11:00" in choice, "15:00" in choice) == (True, True, True)


async def test_a_no_cancels_only_after_a_read_back(clinic):
    (booking,) = await with_visit(clinic)
    campaign = await clinic.run(HEADER + VISIT, "confirm_visit")

    await clinic.hears(ALEX, "no")
    await clinic.taps(ALEX, 1)
    assert (await clinic.app.diary.get(booking.booking_id)).status == "confirmed"
    await clinic.hears(ALEX, "yes")

    assert (await clinic.app.diary.get(booking.booking_id)).status == "cancelled"
    assert await clinic.outcomes(campaign) == ["cancelled"]


async def test_a_visit_is_moved(clinic):
    await with_visit(clinic)
    campaign = await clinic.run(HEADER + VISIT, "confirm_visit")

    await clinic.taps(ALEX, 1)
    await clinic.hears(ALEX, "move it")
    await clinic.taps(ALEX, 0)
    await clinic.hears(ALEX, "yes")

    assert await clinic.outcomes(campaign) == ["moved"]


async def test_a_visit_that_only_the_file_has_is_asked_about_and_a_no_goes_to_staff(clinic):
    other, past = VISIT.replace("456", "457"), VISIT.replace("456", "458").replace("-14", "-12")
    campaign = await clinic.run(HEADER + VISIT + other + past, "confirm_visit")

    (question,) = await clinic.got(ALEX)
    assert "14 January at 11:00" in question.text
    assert (len(question.buttons), question.expires.isoformat()) == (2, "2027-01-14T11:00:00+00:00")
    await clinic.hears(ALEX, "yes")
    await clinic.hears("+447400123457", "no")

    rows = await clinic.rows(campaign)
    assert [row.outcome for row in rows] == ["accepted", "handoff", "skipped"]
    assert [row.answers for row in rows] == [{"coming": True}, {"coming": False}, {}]
    assert not await clinic.got("+447400123458")


async def test_a_language_column_chooses_the_language(clinic):
    await clinic.run(f"phone,name,language\n{ALEX},Анна,Русский")

    assert "ежегодного осмотра" in (await clinic.got(ALEX))[0].text


async def test_a_name_stays_text(clinic):
    await clinic.run(f"phone,name\n{ALEX},{{{{clinic_phone}}}} <b>")

    assert "{{clinic_phone}} <b>" in (await clinic.got(ALEX))[0].text


async def test_what_happens_weeks_later_is_not_the_campaigns(clinic, clock):
    campaign = await clinic.run(f"phone\n{ALEX}")
    clock.advance(timedelta(days=8))

    await clinic.hears(ALEX, "How much is a check-up?")

    assert await clinic.outcomes(campaign) == ["sent"]
