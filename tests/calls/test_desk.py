"""What staff see of a call, and what is kept of it."""

import asyncio
from datetime import date

import pytest

from bot.adapters.phone.protocol import Key, Utterance
from bot.core.messages import Event, Sender, signal
from bot.desk.urls import thread_url
from bot.features.calls import recordings
from bot.runtime.pipeline.drain import drain
from tests.calls.conftest import NUMBER
from tests.desk.conftest import desk_client  # noqa: F401

pytestmark = pytest.mark.slow


@pytest.fixture
async def open_desk(make_clinic, desk_client):  # noqa: F811
    async def open_desk(**calls):
        clinic = make_clinic(calls=calls, parts=())
        return clinic, await desk_client(clinic.app)

    return open_desk


def sound_files(clinic):
    return list(clinic.app.settings.clinicbot_data.rglob("*.wav"))


async def test_a_call_is_shown_while_it_goes_on_with_its_transcript_and_trace(open_desk):
    clinic, desk = await open_desk()
    caller = await clinic.ring()
    caller.call.interrupt("Which suits you", Key("1"))
    await caller.says(Utterance("I would like to book a check-up on Friday.", 0.83))
    [thread] = await clinic.calls()

    inbox = (await desk.get("/desk/inbox")).text
    page = (await desk.get(thread_url(thread.thread_id))).text

    assert "On the phone now" in inbox
    assert thread_url(thread.thread_id) in inbox
    for shown in ("check-up on Friday.", "83% confidence", "crm.get_slots", "Cut short", "[1] "):
        assert shown in page
    await caller.hangs_up()
    assert "On the phone now" not in (await desk.get("/desk/inbox")).text
    assert "The call ended" in (await desk.get(thread_url(thread.thread_id))).text


async def test_staff_take_a_call_by_having_it_put_through_and_cannot_write_to_it(open_desk):
    clinic, desk = await open_desk()
    caller = await clinic.ring()
    [thread] = await clinic.calls()

    refused = await desk.post(
        f"{thread_url(thread.thread_id)}/reply", data={"text": "Hello"}, headers={"X-Desk": "form"}
    )
    await desk.post(f"{thread_url(thread.thread_id)}/claim")
    await drain(clinic.app)
    await asyncio.wait_for(caller.task, 30)

    assert "A call cannot be written to" in refused.text
    assert caller.call.transfers == ["200"]


async def test_a_visit_that_staff_book_from_a_call_is_tied_to_the_number_alone(open_desk):
    clinic, desk = await open_desk()
    await clinic.ring()
    [thread] = await clinic.calls()

    form = (await desk.get("/desk/diary/book", params={"thread": thread.thread_id})).text

    assert "123456" in form
    assert f'value="{thread.thread_id}"' not in form


async def test_a_blocked_number_is_not_answered_and_its_visits_go(open_desk):
    clinic, desk = await open_desk()
    caller = await clinic.ring()
    await caller.reaches_the_read_back()
    await caller.presses("1")
    await caller.hangs_up()
    [thread] = await clinic.calls()

    block = {"blocked": "true", "cancel": "true"}
    await desk.post("/desk/patients/block", params={"thread": thread.thread_id}, data=block)
    await drain(clinic.app)

    assert not (await clinic.ring()).call.answered
    assert await clinic.visits() == []


async def test_no_sound_is_kept_unless_the_clinic_turns_that_on(clinic):
    caller = await clinic.ring()
    await caller.hangs_up()

    assert "recorded" not in caller.greeting
    assert (caller.call.recording(), sound_files(clinic)) == (None, [])


async def test_a_recording_is_announced_heard_only_by_staff_and_expires(open_desk, desk_client, db):  # noqa: F811
    clinic, desk = await open_desk(record=True)
    caller = await clinic.ring()
    await caller.hangs_up()
    [thread] = await clinic.calls()
    address, key = (
        f"/desk/calls/{thread.thread_id}/recording",
        db.key("call:recording", thread.thread_id),
    )

    assert "This call is recorded." in caller.greeting
    assert (await desk.get(address)).content == caller.call.recording()
    assert (await (await desk_client(clinic.app, name=None)).get(address)).status_code != 200
    await recordings.delete_the_rest(clinic.app)
    assert len(sound_files(clinic)) == 1

    assert await db.redis.ttl(key) > 0
    await db.redis.delete(key)
    assert (await desk.get(address)).status_code == 404
    await recordings.delete_the_rest(clinic.app)
    assert sound_files(clinic) == []


@pytest.mark.parametrize("erasing", ["a call", "the chat"])
async def test_erasure_covers_every_call_of_the_number(open_desk, db, clock, erasing):
    clinic, _ = await open_desk(record=True)
    app = clinic.app
    await clinic.visit(birth_date=date(1985, 3, 4), name="Ann Lo", phone="+447400999999")
    for _ in range(2):
        caller = await clinic.ring()
        await caller.reaches_the_read_back()
        await caller.presses("1")
        await caller.hangs_up()
    target = (await clinic.calls())[0].thread_id
    assert len(sound_files(clinic)) == 2
    if erasing == "the chat":
        target, app.channels["tg"] = "tg:1", app.channels["local"]
        await app.inbox.put(
            [Event(thread_id=target, at=clock(), kind="start", sender=Sender(phone=NUMBER))]
        )

    await app.inbox.put([signal(target, "erase", clock(), tell=False)])
    await drain(app)

    assert sound_files(clinic) == []
    assert sorted(visit.patient_name for visit in await clinic.visits()) == ["", "", "Ann Lo"]
    for key in await db.redis.keys("*"):
        stored = await db.redis.execute_command("DUMP", key, NEVER_DECODE=True)
        assert NUMBER[3:] not in key
        assert NUMBER[3:].encode() not in stored, key
        assert b"Smith" not in stored, key


async def test_a_call_that_is_erased_while_it_goes_on_ends_and_keeps_nothing(open_desk, clock):
    clinic, _ = await open_desk(record=True)
    caller = await clinic.ring()
    [thread] = await clinic.calls()
    await clinic.app.inbox.put([signal(thread.thread_id, "erase", clock(), tell=False)])
    await drain(clinic.app)

    await caller.says("My name is John Smith.")

    assert caller.ended
    assert sound_files(clinic) == []
    assert not any(
        "Smith" in line.text for line in await clinic.app.threads.transcript(thread.thread_id)
    )
