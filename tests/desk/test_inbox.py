import asyncio
import html
import re
from datetime import timedelta
from types import SimpleNamespace

import pytest

from bot.adapters.channels.protocol import UndeliverableError
from bot.adapters.crm.protocol import CrmDownError
from bot.core.domain import Draft
from bot.core.messages import Attachment, Event, Sender
from bot.core.wording import Wording
from bot.desk import audit
from bot.desk.pages.inbox.panels import collected
from bot.dialogue.engine.state import BOT, Request, Thread
from bot.features.handoffs import actions as handoffs
from bot.features.handoffs.queue import read_queue, waiting_count
from bot.runtime.pipeline.drain import advance, drain
from bot.runtime.pipeline.turns import take_turn
from bot.storage.db import Batch

PERSON, EMERGENCY = "I want to talk to a person", "my father can't breathe"


@pytest.fixture
async def anna(app, desk_client):
    client = await desk_client(app, "Anna", "receptionist")
    client.headers["X-Desk"] = "form"
    return client


@pytest.fixture
async def boris(app, desk_client):
    client = await desk_client(app, "Boris", "receptionist")
    client.headers["X-Desk"] = "form"
    return client


async def arrive(app, text, thread="a", **fields):
    fields = {"kind": "text", "sender": Sender(name="Mary Stone")} | fields
    await app.inbox.put([Event(thread_id=thread, at=app.clock(), text=text, **fields)])


async def say(app, text, thread="a", **fields):
    await arrive(app, text, thread, **fields)
    await drain(app)


def sent(app, thread="a"):
    return [message.text for message in app.channels["local"].sent[thread]]


async def shown(client, path="/desk/inbox/a", **params):
    page = await client.get(path, params=params)
    assert page.status_code == 200
    return page.text


async def listed(client, **params):
    return re.findall(r'id="row-([^"]+)"', await shown(client, "/desk/inbox", **params))


async def close_form(client):
    return dict(re.findall(r'name="(count|heard)" value="([^"]*)"', await shown(client)))


async def test_the_queue_puts_emergencies_then_urgent_and_todays_visits_then_the_longest_wait(
    app, anna
):
    now, batch = app.clock(), Batch()
    for thread, minutes, fields in [
        ("new", 5, {}),
        ("tomorrow", 60, {"visit_at": now + timedelta(days=1)}),
        ("old", 90, {}),
        ("today", 10, {"visit_at": now + timedelta(hours=4)}),
        ("urgent", 20, {"priority": "urgent", "for_nurse": True}),
        ("emergency", 1, {"priority": "emergency"}),
    ]:
        at = now - timedelta(minutes=minutes)
        request = Request(reason="stuck", reasons=("stuck",), opened_at=at, updated_at=at, **fields)
        app.threads.save_request(batch, thread, request)
    await app.db.apply(batch)

    assert await listed(anna) == ["emergency", "urgent", "today", "old", "tomorrow", "new"]
    assert await listed(anna, view="nurse") == ["urgent"]
    assert await listed(anna, rows=2) == ["emergency", "urgent"]

    await anna.post("/desk/inbox/urgent/claim")
    assert await listed(anna, view="mine") == ["urgent"]
    assert (await listed(anna))[-1] == "urgent"
    assert "<title>(5) Inbox" in await shown(anna, "/desk/inbox")


async def test_a_handoff_shows_its_reason_what_was_collected_the_visits_and_the_trace(app, anna):
    visit = {"service_code": "skin_check", "doctor": "patel", "branch": "main", "minutes": 30}
    when = app.clock() + timedelta(days=2)
    draft = Draft(key="k", thread_id="a", patient_name="Mary Stone", datetime=when, **visit)
    booking = await app.diary.book(draft, "a")
    await say(app, "I need a check-up tomorrow after 14:00")
    await say(app, PERSON)

    page = await shown(anna)
    assert "Asked for a person" in page
    assert "<dt>Service</dt><dd>General check-up</dd>" in page
    assert re.search(r"<dt>Wants</dt><dd>Thu,? 14 Jan, 14:00–23:59</dd>", page)
    assert "Skin and mole check · Dr Omar Patel" in page
    assert "<code>new_booking</code>" in page
    assert "<code>crm.get_slots</code>" in page
    assert await listed(anna, q="sto") == await listed(anna, q=booking.booking_id) == ["a"]


async def test_of_two_who_claim_at_once_one_wins_and_the_other_is_told(app, anna, boris):
    await say(app, PERSON)
    answers = await asyncio.gather(*(c.post("/desk/inbox/a/claim") for c in (anna, boris)))

    winner = (await app.threads.owner("a")).removeprefix("staff:")
    (refusal,) = [answer for answer in answers if answer.is_error]
    assert answers.index(refusal) == ["Boris", "Anna"].index(winner)
    assert refusal.text.startswith(f"{winner} has this conversation")


async def test_a_colleagues_thread_must_be_taken_over_first(app, anna, boris):
    await say(app, PERSON)
    await anna.post("/desk/inbox/a/claim")
    form = await close_form(boris) | {"text": "Hello"}

    for action in ("reply", "give_back", "close"):
        assert (await boris.post(f"/desk/inbox/a/{action}", data=form)).status_code == 400
    assert await app.threads.request("a")

    await boris.post("/desk/inbox/a/claim", data={"instead_of": "Anna"})
    assert await app.threads.owner("a") == "staff:Boris"


async def test_a_reply_claims_goes_out_once_and_shows_its_fate(app, anna):
    await say(app, "hello")
    for _ in range(2):
        await anna.post("/desk/inbox/a/reply", data={"text": "One\r\nTwo ", "nonce": "n"})
    assert (await shown(anna)).count('class="fate sending"') == 1

    await drain(app)
    await say(app, "how much is a check-up?")

    assert sent(app)[1:] == ["One\nTwo"]
    assert 'class="fate sending"' not in await shown(anna)


async def test_a_reply_that_cannot_be_delivered_says_why(app, anna, monkeypatch):
    async def refuse(*_):
        raise UndeliverableError("the bot was blocked")

    await say(app, PERSON)
    monkeypatch.setattr(app.channels["local"], "send", refuse)
    await anna.post("/desk/inbox/a/reply", data={"text": "Hello"})
    await drain(app)
    assert "Not delivered: the bot was blocked" in await shown(anna)

    await anna.post("/desk/inbox/a/close", data=await close_form(anna))
    await drain(app)
    assert await listed(anna) == []  # Closing wrote nothing that could fail and open it again.


@pytest.mark.parametrize(("text", "cause"), [(" \n", "Write something"), ("x" * 4097, "4096")])
async def test_an_empty_or_overlong_reply_is_refused_and_claims_nothing(app, anna, text, cause):
    await say(app, "hello")
    answer = await anna.post("/desk/inbox/a/reply", data={"text": text})
    assert (answer.status_code, cause in answer.text) == (400, True)
    assert await app.threads.owner("a") == BOT


@pytest.mark.parametrize("committed", [False, True])
async def test_a_takeover_stops_a_reply_that_is_already_being_written(app, anna, committed):
    await say(app, "hello")
    await arrive(app, "how much is a check-up?")
    (claim,) = await app.inbox.claim(1)
    if committed:
        await take_turn(app, claim)
    await anna.post("/desk/inbox/a/claim")
    if not committed:
        await take_turn(app, claim)
    await drain(app)

    assert len(sent(app)) == 1
    page = await shown(anna)
    assert "how much is a check-up?" in page
    assert ("Withheld" in page) == committed


async def test_a_reminder_and_its_buttons_work_while_a_person_has_the_thread(app, anna):
    await say(app, "I need a check-up on Friday at 10:00")
    for answer in ("Mary Stone", "yes"):
        await say(app, answer)
    (booking,) = await app.diary.find(thread_id="a")
    await advance(app, app.clock, booking.datetime - timedelta(hours=25))
    await anna.post("/desk/inbox/a/claim")

    await advance(app, app.clock, booking.datetime - timedelta(hours=24))
    reminder = app.channels["local"].sent["a"][-1]
    await say(app, reminder.buttons[0].id, kind="tap")

    assert (await app.diary.get(booking.booking_id)).attendance == "coming"
    assert await app.threads.owner("a") == "staff:Anna"


async def test_a_note_stays_with_staff(app, anna, boris):
    await say(app, PERSON)
    owner, before = await app.threads.owner("a"), sent(app)
    for _ in range(2):
        await anna.post("/desk/inbox/a/note", data={"text": "Prefers mornings", "nonce": "n"})
    await drain(app)

    assert (await shown(boris)).count('dir="auto">Prefers mornings') == 1
    assert (await app.threads.owner("a"), sent(app)) == (owner, before)


async def test_giving_back_leaves_the_request_open_and_closing_ends_it(app, anna):
    await say(app, PERSON)
    await anna.post("/desk/inbox/a/claim")
    await anna.post("/desk/inbox/a/give_back")
    await say(app, "how much is a check-up?")
    assert "£90" in sent(app)[-1]
    assert await listed(anna) == ["a"]

    await anna.post("/desk/inbox/a/close", data=await close_form(anna))
    assert await listed(anna) == []
    assert await listed(anna, view="all") == ["a"]
    found, _ = await audit.entries(app.db, 10, target="a")
    done = [entry.action for entry in reversed(found) if entry.who == "Anna"]
    assert done == ["thread.claim", "thread.give_back", "thread.read", "thread.close"]


@pytest.mark.parametrize("text", ["one more thing", EMERGENCY])
async def test_nothing_that_came_after_the_page_was_read_is_closed_unread(app, anna, text):
    await say(app, PERSON)
    await anna.post("/desk/inbox/a/claim")
    form = await close_form(anna)
    await say(app, text)

    assert "Something new" in (await anna.post("/desk/inbox/a/close", data=form)).text
    assert await app.threads.request("a")
    assert await app.threads.owner("a") == "staff:Anna"


async def test_a_forgotten_thread_goes_back_to_the_bot_and_stays_in_the_queue(app, anna):
    await say(app, PERSON)
    await anna.post("/desk/inbox/a/claim")
    await drain(app)
    app.clock.advance(timedelta(minutes=90))
    await anna.post("/desk/inbox/a/reply", data={"text": "One moment"})
    await drain(app)

    app.clock.advance(timedelta(minutes=119))
    await say(app, "are you there?")
    await handoffs.give_back_forgotten(app)
    assert (await app.threads.owner("a"), await waiting_count(app.db)) == ("staff:Anna", 0)

    app.clock.advance(timedelta(minutes=1))
    await handoffs.give_back_forgotten(app)
    assert (await app.threads.owner("a"), await waiting_count(app.db)) == (BOT, 1)


async def test_forgetting_a_thread_leaves_nothing_of_it_on_the_desk(app, anna):
    await say(app, PERSON)
    await handoffs.forget(app, "a")

    assert await read_queue(app.db, app.clock()) == []
    assert await listed(anna, q="mary") == await listed(anna, view="all") == []


async def test_a_crm_that_is_down_does_not_hide_the_conversation(app, anna, monkeypatch):
    async def down(**_):
        raise CrmDownError

    await say(app, PERSON)
    monkeypatch.setattr(app.diary, "find", down)

    page = html.unescape(await shown(anna))
    assert PERSON in page
    assert "diary is not answering" in page


@pytest.mark.parametrize(
    ("claimed", "served"),
    [
        ("image/jpeg", "image/jpeg"),
        ("image/svg+xml", "application/octet-stream"),
        ("text/html", "application/octet-stream"),
    ],
)
async def test_a_patients_file_opens_only_if_it_cannot_run(app, anna, monkeypatch, claimed, served):
    async def fetch(attachment):
        return attachment.ref.encode(), attachment.mime

    monkeypatch.setattr(app.channels["local"], "fetch", fetch)
    attachment = Attachment(kind="file", ref="content", mime=claimed)
    await say(app, "", kind="attachment", attachment=attachment)

    file = await anna.get(re.search(r'href="([^"]+/files/[^"]+)"', await shown(anna))[1])
    assert (file.text, file.headers["content-type"]) == ("content", served)


async def test_saved_replies_are_shared_filled_in_and_in_the_patients_language(app, anna, boris):
    await say(app, "Здравствуйте, позовите администратора")
    saved = {"title": "Parking", "text": "{{patient}}, ask for {{ me }}. {{other}} {x}"}
    await anna.post("/desk/saved-replies", data=saved)

    page = await shown(boris)
    assert 'data-text="Mary Stone, ask for Boris. {{other}} {x}"' in page
    assert "Меня зовут Boris" in page

    delete = re.search(r'action="([^"]+/delete)"', await shown(anna, "/desk/saved-replies"))[1]
    await anna.post(delete)
    assert "Parking" not in await shown(boris)


async def test_a_long_transcript_shows_its_end_and_can_be_widened(app, anna):
    for text in ("first words", "second words"):
        await say(app, text)

    page = await shown(anna, lines=2)
    assert ("first words" in page, "second words" in page, "lines=4" in page) == (False, True, True)
    assert (await anna.get("/desk/inbox/nobody")).status_code == 404


async def test_what_was_collected_is_in_words_and_has_none_of_the_engines_working(app):
    slots = {"doctor_wish": {"without": ["lee"]}, "instead": "reschedule", "age": 7}
    desk = SimpleNamespace(app=app, fmt=(fmt := Wording("en", app.clinic, app.clock())), t=fmt.t)
    desk.fragment = lambda _, **context: context["facts"]

    shown = await collected(desk, Thread(thread_id="a", language="en", slots=slots))

    assert shown == [("Wants to", "Move it"), ("Age", "7")]
