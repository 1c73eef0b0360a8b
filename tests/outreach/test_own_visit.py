"""A campaign asks about the row's own visit, and its report is true."""

import csv
import io
from datetime import UTC, datetime, timedelta

import pytest

from bot.adapters.channels.protocol import UndeliverableError
from bot.core.domain import Draft
from bot.core.messages import new_id, signal
from bot.core.wording import Wording
from bot.dialogue.engine.state import BOT, QUEUE
from bot.features.outreach.misfits import misfits
from bot.features.outreach.report import answers_text, report_csv
from bot.runtime.pipeline.drain import drain

ALEX, BO = "+447400123456", "+447400123457"


def table(*rows):
    return "\n".join(["patient,phone,date,time", *map(",".join, rows)])


def row(name="Alex Moore", phone=ALEX, day=14, time="11:00"):
    return name, phone, f"2027-01-{day}", time


async def book(clinic, name="Alex Moore", phone=ALEX, day=14, hour=11, thread=""):
    visit = {"service_code": "check_up", "doctor": "lee", "branch": "main", "minutes": 30}
    at = datetime(2027, 1, day, hour, tzinfo=UTC)
    draft = Draft(
        key=new_id(), thread_id=thread, patient_name=name, phone=phone, datetime=at, **visit
    )
    return await clinic.app.diary.book(draft, new_id())


async def now(clinic, visit):
    visit = await clinic.app.diary.get(visit.booking_id)
    return visit.attendance or visit.status


async def counts(clinic, campaign):
    found = (await clinic.campaigns.get(campaign)).counts
    return {mark for mark, n in found.items() if n and mark != "started"}


async def test_a_preview_lists_the_rows_that_do_not_fit_the_diary(clinic):
    phones = [f"+44740012346{n}" for n in range(5)]
    for hour, phone in enumerate(phones[:3], 11):
        visit = await book(clinic, phone=phone, hour=hour)
    await clinic.app.diary.crm.cancel(visit.booking_id)
    whens = ((14, "11:00"), (15, "12:00"), (14, "13:00"), (14, "14:00"), (12, "11:00"))
    rows = table(*(row("Alex Moore", p, *when) for p, when in zip(phones, whens, strict=True)))

    found = await misfits(clinic.app, await clinic.preview(rows, "confirm_visit"))

    assert [(number, fault.key) for number, fault in found] == [
        (3, "visit_elsewhen"),
        (4, "visit_cancelled"),
        (5, "visit_unknown"),
        (6, "visit_past"),
    ]
    assert await misfits(clinic.app, await clinic.preview(rows, "yearly_check")) == []
    undated = await clinic.preview(f"patient,phone\nAlex Moore,{phones[3]}", "confirm_visit")
    assert [fault.key for _, fault in await misfits(clinic.app, undated)] == ["no_visit"]


async def test_a_spouses_visit_on_the_same_phone_is_not_confirmed(clinic):
    spouses = await book(clinic, "Sam Moore", hour=15)
    campaign = await clinic.run(table(row()), "confirm_visit")

    assert "15:00" not in (await clinic.got(ALEX))[0].text
    await clinic.taps(ALEX, 0)

    assert await now(clinic, spouses) == "confirmed"
    (result,) = await clinic.rows(campaign)
    assert (result.outcome, result.fault.key) == ("accepted", "visit_unknown")


async def test_an_undated_row_is_not_taken_for_a_cancelled_visit(clinic):
    await book(clinic, phone="", day=15)
    await clinic.app.diary.crm.cancel((await book(clinic)).booking_id)

    campaign = await clinic.run(f"patient,phone\nAlex Moore,{ALEX}", "confirm_visit")

    assert [one.fault.key for one in await clinic.rows(campaign)] == ["nothing_to_say"]


async def test_a_choice_of_visits_greets_once(clinic):
    for day in (14, 15):
        await book(clinic, day=day, thread=await clinic.thread(ALEX))
    await clinic.run(f"patient,phone\nAlex Moore,{ALEX}", "confirm_visit")

    assert "This message is for Alex Moore" in (await clinic.got(ALEX))[0].text
    assert (await clinic.taps(ALEX, 1)).text.startswith("You have a visit on Friday")


@pytest.mark.parametrize("name", ["MOORE Alex", "Moore A.", "Alex J Moore", "Aléx"])
async def test_a_name_fits_however_the_file_writes_it(clinic, name):
    spouses, own = await book(clinic, "Sam Moore", hour=10), await book(clinic)
    await clinic.run(f"patient,phone\n{name},{ALEX}", "confirm_visit")

    await clinic.taps(ALEX, 0)

    assert (await now(clinic, own), await now(clinic, spouses)) == ("coming", "confirmed")


@pytest.mark.parametrize("why", ["visit_cancelled", "visit_elsewhen"])
async def test_a_visit_that_does_not_stand_is_not_asked_about(clinic, why):
    visit = await book(clinic, day=15 if why == "visit_elsewhen" else 14)
    if why == "visit_cancelled":
        await clinic.app.diary.crm.cancel(visit.booking_id)

    (sample,) = (await clinic.preview(table(row()), "confirm_visit")).samples
    (result,) = await clinic.rows(await clinic.run(table(row()), "confirm_visit"))

    assert (sample.message, sample.why_not.key) == (None, why)
    assert (result.outcome, result.fault.key, await clinic.got(ALEX)) == ("skipped", why, [])
    assert await clinic.app.threads.transcript(await clinic.thread(ALEX), 5) == []


async def test_a_yes_for_a_visit_cancelled_meanwhile_is_not_welcomed(clinic):
    visit = await book(clinic)
    await clinic.run(table(row()), "confirm_visit")
    await clinic.app.diary.crm.cancel(visit.booking_id)

    assert "cancelled" in (await clinic.taps(ALEX, 0)).text


@pytest.mark.parametrize("phone", [ALEX, ""])
async def test_a_yes_reaches_a_visit_that_was_booked_in_another_chat(clinic, phone):
    visit = await book(clinic, phone=phone, thread="web:1")
    campaign = await clinic.run(table(row()), "confirm_visit")

    await clinic.taps(ALEX, 0)

    assert (await now(clinic, visit), await clinic.outcomes(campaign)) == ("coming", ["confirmed"])


async def test_a_no_for_such_a_visit_goes_to_staff_and_touches_no_other(clinic):
    visit, own = await book(clinic, thread="web:1"), await book(clinic, day=20)
    await clinic.run(table(row()), "confirm_visit")

    await clinic.taps(ALEX, 1)
    reply = await clinic.taps(ALEX, 1)

    request = await clinic.app.threads.request(await clinic.thread(ALEX))
    assert (request.reason, request.detail) == ("wants_change", visit.booking_id)
    assert "20 January" not in reply.text
    assert await now(clinic, own) == "confirmed"


async def test_each_link_in_one_chat_asks_about_its_own_row(make_clinic):
    clinic = await make_clinic(channels=("tg",))
    first, second = await book(clinic), await book(clinic, "Bo Lund", BO, hour=15)
    links = await clinic.rows(await clinic.run(f"phone\n{ALEX}\n{BO}", "confirm_visit"))

    await clinic.opens("tg:1", links[0].link)
    assert "15:00" in (await clinic.opens("tg:1", links[1].link)).text
    await clinic.taps("tg:1", 0)

    assert (await now(clinic, first), await now(clinic, second)) == ("confirmed", "coming")


async def test_a_link_always_answers_and_survives_a_second_opening(make_clinic):
    clinic, contacts = await make_clinic(channels=("tg",)), f"phone\n{ALEX}\n{BO}"
    visit = await book(clinic)
    previewed = (await clinic.preview(contacts, "confirm_visit")).samples[1].message.text
    campaign = await clinic.run(contacts, "confirm_visit")
    alex, bo = await clinic.rows(campaign)

    nothing = await clinic.opens("tg:2", bo.link)
    assert (nothing.text, "nothing to confirm" in previewed) == (previewed, True)

    await clinic.app.threads.set_owner("tg:1", BOT, QUEUE)
    assert "open the link again" in (await clinic.opens("tg:1", alex.link)).text
    await clinic.app.threads.set_owner("tg:1", QUEUE, BOT)
    question = await clinic.opens("tg:1", alex.link)
    assert (await clinic.opens("tg:1", alex.link)).buttons == question.buttons
    assert await counts(clinic, campaign) == {"link", "opened"}

    await clinic.hears("tg:1", question.buttons[0].id, "tap")
    assert await now(clinic, visit) == "coming"


async def test_a_booking_that_is_cancelled_weeks_later_is_no_longer_booked(clinic, clock):
    campaign = await clinic.run(f"phone,name,service\n{ALEX},Alex Moore,check_up\n{BO},Bo,")
    await clinic.taps(BO, 1)
    await clinic.taps(ALEX, 0)
    assert await clinic.outcomes(campaign) == ["accepted", "declined"]
    await clinic.taps(ALEX, 0)
    await clinic.taps(ALEX, 0)
    assert await counts(clinic, campaign) == {"sent", "replied", "declined", "booked"}

    clock.advance(timedelta(days=8))
    thread = await clinic.thread(ALEX)
    (visit,) = await clinic.app.diary.find(thread_id=thread)
    old = visit.model_dump(mode="json")
    await clinic.app.inbox.put(
        [signal(thread, "visit_changed", clock(), old=old, new=None, tell=False)]
    )
    await drain(clinic.app)

    assert await counts(clinic, campaign) == {"sent", "replied", "declined", "cancelled"}
    fmt, (alex, _) = Wording("en", clinic.app.clinic, clock()), await clinic.rows(campaign)
    assert answers_text(alex, fmt) == "earlier answer: Wants a visit"


async def test_the_report_names_skipped_rows_in_its_readers_language(clinic, db, clock):
    async def refuse(*_):
        raise UndeliverableError("not on WhatsApp")

    clinic.app.channels["wa"].send = refuse
    campaign = await clinic.run(f"phone,name\n{ALEX},Alex\n0740,Bo Lund\n{ALEX},Sam")
    assert await counts(clinic, campaign) == {"undelivered", "skipped"}

    fmt, found = Wording("ru", clinic.app.clinic, clock()), await clinic.campaigns.get(campaign)
    content = b"".join([piece async for piece in report_csv(db, found, fmt)]).decode("utf-8-sig")
    rows = [(r["Пациент"], r["Телефон"], r["Итог"]) for r in csv.DictReader(io.StringIO(content))]
    skipped = fmt.t("campaigns.marks.skipped")
    assert rows[1:] == [("Bo Lund", "0740", skipped), ("Sam", f"'{ALEX}", skipped)]
