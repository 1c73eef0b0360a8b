"""What a plain conversation cannot show: timing, attachments, staff and links."""

from datetime import timedelta

import icalendar
import pytest

from bot.core.messages import Attachment, Sender
from bot.dialogue.engine.state import BOT, STAFF
from bot.runtime.pipeline.drain import drain
from bot.runtime.pipeline.turns import take_turn
from bot.runtime.visits.events import visit_changed


async def test_a_yes_sent_before_the_read_back_left_is_not_consent(app, patient):
    await app.inbox.put([patient.event("text", "Book a check-up on Friday at 9, I'm Nina Hart")])
    [claim] = await app.inbox.claim(1)
    await take_turn(app, claim)

    await patient.say("yes")

    assert await patient.visits() == []
    await patient.say("yes")
    assert len(await patient.visits()) == 1


async def test_a_yes_that_was_written_earlier_and_delivered_late_is_not_consent(patient, clock):
    early = patient.event("text", "yes")
    clock.advance(timedelta(seconds=30))
    await patient.reach_read_back()

    await patient.send(early)

    assert await patient.visits() == []


async def test_texts_that_wait_together_get_one_answer(patient):
    texts = ["hi", "I need a check-up", "on Friday at 9", "my name is Nina Hart"]

    [reply] = await patient.send(*(patient.event("text", text) for text in texts))

    assert reply.text.endswith("Shall I book it?")


@pytest.mark.parametrize(
    "content",
    [
        {"kind": "edit", "text": "yes"},
        {"kind": "attachment", "attachment": Attachment(kind="sticker")},
        {"kind": "attachment", "text": "yes", "attachment": Attachment(kind="photo")},
        {"kind": "tap", "text": "y:0000000000000000"},
        {"kind": "tap", "text": "t:::"},
    ],
)
async def test_only_words_or_the_button_agree(patient, content):
    await patient.reach_read_back()

    assert await patient.send(patient.event(**content))
    assert await patient.visits() == []


async def test_an_album_goes_to_staff_with_one_reply_and_both_numbers(app, patient):
    photos = [patient.event("attachment", attachment=Attachment(kind="photo")) for _ in range(3)]

    [reply] = await patient.send(*photos)

    assert "999" in reply.text
    assert "020 7946 0000" in reply.text
    assert (await app.threads.request("a")).reason == "attachment"


async def test_the_contact_button_answers_the_phone_question(make_app, patient_of):
    patient = patient_of(make_app(booking={"require": ["phone"]}))
    [question] = await patient.say("Book a check-up on Friday at 9, I'm Nina Hart")
    assert question.share_phone

    own = Sender(phone="+447700900555")
    await patient.send(patient.event("contact", own.phone, sender=own))
    await patient.say("yes")

    assert [visit.phone for visit in await patient.visits()] == [own.phone]


async def test_with_a_person_the_bot_answers_only_an_emergency(app, patient):
    read_back = await patient.reach_read_back()
    await app.threads.set_owner("a", BOT, f"{STAFF}Anna")

    assert await patient.say("yes") == []
    assert await patient.tap(read_back.buttons[0]) == []
    [alarm] = await patient.say("I can't breathe")

    assert "999" in alarm.text
    assert await patient.visits() == []


async def test_a_yes_to_staff_is_not_a_yes_to_the_bot(patient):
    await patient.reach_read_back()
    await patient.signal("staff_reply", text="Is this Nina?", author="Anna")

    await patient.say("yes")

    assert await patient.visits() == []


async def test_a_reminders_buttons_work_while_a_person_has_the_thread(app, patient, clock):
    await patient.book()
    await app.threads.set_owner("a", BOT, f"{STAFF}Anna")
    clock.advance(timedelta(days=1))
    [reminder] = await patient.send()

    [read_back] = await patient.tap(reminder.buttons[2])
    assert await patient.say("yes") == []
    [result] = await patient.tap(read_back.buttons[0])

    assert "cancelled" in result.text
    assert await patient.visits() == []


async def test_after_an_outage_only_one_overdue_reminder_goes(patient, clock):
    await patient.book("on Friday at 3pm")

    clock.advance(timedelta(days=2, hours=4))

    assert [message.purpose for message in await patient.send()] == ["reminder"]
    clock.advance(timedelta(minutes=30))
    assert await patient.send() == []


async def test_no_reminder_goes_after_the_visit(patient, clock):
    await patient.book()

    clock.advance(timedelta(days=2))

    assert await patient.send() == []


async def test_a_reminder_checks_the_booking_just_before_it_goes(app, patient, clock):
    await patient.book()
    [visit] = await patient.visits()
    await app.diary.cancel(visit.booking_id)

    clock.advance(timedelta(days=1))

    assert await patient.send() == []


async def test_the_patient_hears_of_a_move_by_staff_and_the_reminder_follows(app, patient, clock):
    await patient.book()
    [old] = await patient.visits()
    later = old.model_copy(update={"key": "k", "datetime": old.datetime + timedelta(days=4)})
    new = await app.diary.book(later, "desk")
    await app.diary.cancel(old.booking_id)

    [told] = await patient.send(visit_changed(clock(), old, new, tell=True))

    assert "Tuesday 19 January" in told.text
    assert await app.timers.next_due() == new.datetime - timedelta(hours=24)


async def test_the_calendar_file_has_the_visit_and_not_the_service(patient):
    booked = await patient.book()

    [message] = await patient.tap(booked.buttons[0])

    [event] = icalendar.Calendar.from_ical(message.document.content).walk("VEVENT")
    assert event["dtstart"].dt == (await patient.visits())[0].datetime
    assert event["location"] == "14 Mill Lane"
    assert "check-up" not in message.document.content


async def test_a_link_sets_only_listed_variables_and_never_the_patient(make_app, patient_of):
    app = make_app(variables={"from_links": ["source", "patient_name"]})
    patient, forged = patient_of(app), {"source": "ad", "plan": "gold", "patient_name": "Eve"}

    await patient.send(patient.event("start", link_variables=forged))

    assert (await app.threads.get("a")).variables == {"source": "ad"}


async def test_before_consent_only_the_queued_message_is_kept(make_app, patient_of):
    app = make_app(privacy={"mode": "consent"})
    patient = patient_of(app)

    await patient.send(patient.event("text", "Book a check-up", sender=Sender(name="Nina Hart")))
    await patient.say("I'm Nina Hart")

    thread = await app.threads.get("a")
    assert "Nina" not in thread.stored()
    assert await app.threads.transcript("a") == []
    await patient.say("yes")
    await drain(app)
    assert (await app.threads.get("a")).consented_at == app.clock()
