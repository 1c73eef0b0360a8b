"""Caller id can be forged, so it opens no visit without that visit's date of birth."""

from datetime import date, timedelta

import pytest

from bot.core.messages import Event
from bot.features.calls.callers import WRONG_DATES_A_DAY
from bot.runtime.pipeline.drain import drain
from bot.runtime.visits.events import visit_changed

BORN, KEYED = date(1985, 3, 4), "04031985"
MOVE, CANCEL, LIST = "234"


def told(caller):
    said = " ".join(said.text for said in caller.call.said)
    return [word for word in ("Jane", "Friday the fifteenth", "Lee") if word in said]


@pytest.mark.parametrize("key", [MOVE, CANCEL, LIST])
async def test_nothing_is_told_until_the_date_is_right(clinic, key):
    await clinic.visit(birth_date=BORN)
    caller = await clinic.ring()

    assert "date of birth" in await caller.presses(key)
    assert "isn't the date" in await caller.presses("04031986")
    assert told(caller) == []

    assert "Friday the fifteenth" in await caller.presses(KEYED)


async def test_the_request_goes_on_with_its_details_after_a_spoken_date(clinic):
    await clinic.visit(birth_date=BORN)
    caller = await clinic.ring()
    await caller.says("I want to move my appointment to Monday.")

    assert "I can move it to Monday the eighteenth" in await caller.says("4 March 1985")
    await caller.presses("1")
    await caller.presses("1")

    [visit] = await clinic.visits()
    assert (visit.datetime.day, visit.birth_date, visit.thread_id) == (18, BORN, "")


async def test_running_late_waits_for_the_date_too(clinic):
    visit = await clinic.visit("2027-01-13T10:30", birth_date=BORN)
    caller = await clinic.ring()

    assert "date of birth" in await caller.says("I am running late.")
    assert "I've told reception" in await caller.presses(KEYED)
    assert "running late" in (await clinic.app.diary.get(visit.booking_id)).note


async def test_two_wrong_dates_go_to_a_person(clinic):
    await clinic.visit(birth_date=BORN)
    caller = await clinic.ring()

    for keys in (CANCEL, "01011990", "02021990"):
        await caller.presses(keys)

    assert (caller.call.transfers, told(caller)) == (["200"], [])
    assert len(await clinic.visits()) == 1


@pytest.mark.parametrize("number", ["+447400123456", "+447400999999", ""])
async def test_with_no_date_on_record_the_call_is_transferred(clinic, number):
    await clinic.visit()
    caller = await clinic.ring(number)

    assert "can't confirm who is calling" in await caller.presses(LIST)
    assert (caller.call.transfers, told(caller)) == (["200"], [])


async def test_a_date_opens_only_the_visits_that_have_it(clinic):
    await clinic.visit(birth_date=BORN)
    await clinic.visit("2027-01-15T15:00")
    await clinic.visit("2027-01-19T09:00", birth_date=date(1999, 1, 1), doctor="patel")
    caller = await clinic.ring()
    await caller.presses(LIST)

    said = await caller.presses("01011999")

    assert "Tuesday" in said
    assert "Friday" not in said


async def test_guessing_from_call_to_call_locks_the_number(clinic):
    await clinic.visit(birth_date=BORN)
    for _ in range(WRONG_DATES_A_DAY):
        caller = await clinic.ring()
        await caller.presses(LIST)
        await caller.presses("01011990")
        await caller.hangs_up()
    caller = await clinic.ring()

    assert "can't confirm who is calling" in await caller.presses(LIST)


async def test_a_booking_speaks_of_no_other_visit_but_counts_it(make_clinic):
    clinic = make_clinic(booking={"max_open": 2})
    await clinic.visit(name="John Smith", birth_date=BORN)
    first, second = await clinic.ring(), await clinic.ring()

    assert "Friday" not in await first.reaches_the_read_back()
    await first.presses("1")

    assert "as many visits as I can book" in await second.reaches_the_read_back()


async def test_a_visit_booked_in_this_call_needs_no_date(clinic):
    caller = await clinic.ring()
    await caller.reaches_the_read_back()

    for key in ("1", "1", CANCEL, "1"):  # Yes, something else, cancel, yes.
        said = await caller.presses(key)

    assert "is cancelled" in said
    assert await clinic.visits() == []


async def test_a_chat_follows_its_visit_when_a_call_moves_it(clinic, clock):
    app = clinic.app
    old = await clinic.visit(birth_date=BORN, thread_id="a")
    hello = Event(thread_id="a", at=clock(), kind="start")
    await app.inbox.put([hello, visit_changed(clock(), None, old, tell=False)])
    caller = await clinic.ring()
    await caller.says("I want to move my appointment to Monday.")
    for keys in (KEYED, "1", "1"):
        await caller.presses(keys)
    await caller.hangs_up()

    [new] = await clinic.visits()
    assert new.thread_id == "a"
    assert "has moved the visit" in app.channels["local"].sent["a"][-1].text
    clock.now = new.datetime - timedelta(hours=23)
    await drain(app)
    assert app.channels["local"].sent["a"][-1].purpose == "reminder"
    assert await clinic.request() is None


async def test_a_caller_cannot_have_data_erased_or_read_out(clinic):
    await clinic.visit(birth_date=BORN)
    caller = await clinic.ring()

    await caller.says("Delete my data.")

    assert caller.call.transfers == ["200"]
    assert [visit.patient_name for visit in await clinic.visits()] == ["Jane Smith"]


async def test_one_who_is_asked_for_the_date_can_book_instead(clinic):
    await clinic.visit(birth_date=BORN)
    caller = await clinic.ring()
    await caller.presses(CANCEL)

    assert "Which suits you?" in await caller.says("I would like to book a check-up on Friday.")
