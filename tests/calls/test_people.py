"""Emergencies, transfers and messages."""

from datetime import timedelta

import pytest

from bot.adapters.phone.protocol import HungUp, Key, Playback, Silence, Utterance
from bot.dialogue.engine.state import Switches
from bot.runtime.pipeline.drain import advance
from tests.calls.conftest import NUMBER

NIGHT = timedelta(hours=12)
UNHEARD = Utterance("", 0.0)
MESSAGE = "This is Bob Jones, and it is about the bill from last month."


async def test_an_emergency_is_told_to_hang_up_and_dial_before_anything_else(clinic):
    caller = await clinic.ring()
    await caller.reaches_the_read_back()

    said = await caller.says("I have chest pain and I can't breathe.")

    assert said.startswith("This may be an emergency. Please hang up now, and dial nine nine nine.")
    assert (await clinic.request()).priority == "emergency"
    assert caller.call.transfers == []

    assert "dial nine nine nine now" in await caller.says(Silence())
    assert caller.call.transfers == ["200"]
    assert (await clinic.request()).priority == "emergency"


async def test_at_night_an_emergency_cannot_be_talked_over_and_ends_the_call(clinic, clock):
    clock.advance(NIGHT)
    caller = await clinic.ring()
    caller.call.interrupt("may be an emergency", "Please help.")

    await caller.says("I have chest pain and I can't breathe.")

    assert [said.playback for said in caller.call.said[-2:]] == [Playback.FINISHED] * 2
    assert caller.ended


async def test_an_emergency_said_just_before_a_hang_up_reaches_staff(clinic):
    caller = await clinic.ring()

    await caller.says("I have chest pain and I can't breathe.", HungUp())

    assert (await clinic.request()).priority == "emergency"


@pytest.mark.parametrize(
    ("answers", "priority"),
    [
        ([Key("2")], "urgent"),
        ([Key("1")], "emergency"),
        ([HungUp()], "emergency"),
        ([Silence(), Silence()], "emergency"),
        ([Utterance("No.", 0.4)], "urgent"),
        ([Utterance("No.", 0.4), Utterance("No.", 0.4)], "emergency"),
    ],
)
async def test_a_near_miss_is_a_possible_alarm(make_clinic, answers, priority):
    clinic = make_clinic()
    inner = clinic.app.interpreter._inner
    read = inner.read

    async def misses_it(turn):
        if "test pain" not in turn.event.text:
            await read(turn)

    inner.read = misses_it
    caller = await clinic.ring()

    assert "If this is an emergency, hang up" in await caller.says("I have test pain.")
    for answer in answers:
        await caller.says(answer)

    assert (await clinic.request()).priority == priority


@pytest.mark.parametrize(
    "inputs",
    [["I want to speak to a person."], [Key("0")], [UNHEARD, UNHEARD], [Key("9"), UNHEARD]],
    ids=["asked", "zero", "twice unheard", "wrong key and unheard"],
)
async def test_what_transfers_a_call(clinic, inputs):
    caller = await clinic.ring()

    for given in inputs:
        assert caller.call.transfers == []
        said = await caller.says(given)

    assert said.endswith("I'll put you through now. Please hold.")
    assert caller.call.transfers == ["200"]
    assert await clinic.request() is None
    assert [thread.call.ending for thread in await clinic.calls()] == ["transferred"]


async def test_zero_asks_for_a_person_where_digits_are_expected_too(clinic):
    caller = await clinic.ring("")
    await caller.reaches_the_read_back()

    await caller.says(Key("0"), Silence())

    assert caller.call.transfers == ["200"]


async def test_an_urgent_trouble_is_transferred_and_stays_on_the_desk(clinic):
    caller = await clinic.ring()

    await caller.says("I suddenly went deaf in one ear.")
    if not caller.ended:  # The reader may take it for worse.
        await caller.says(Key("1"))
        await caller.says(Silence())

    assert caller.call.transfers == ["200"]
    assert (await clinic.request()).priority != "normal"


@pytest.mark.parametrize("why", ["closed", "nobody answers", "no extension"])
async def test_otherwise_a_message_is_taken(make_clinic, clock, why):
    clinic = make_clinic(calls={"transfer_to": ""} if why == "no extension" else None)
    clock.advance(NIGHT * (why == "closed"))
    caller = await clinic.ring()
    caller.call.transfer_is_taken = False

    offer = await caller.presses("0")
    await caller.says(MESSAGE)
    last = await caller.presses("2")

    assert ("open again tomorrow, Thursday, at eight" in offer) is (why == "closed")
    assert len(caller.call.transfers) == (why == "nobody answers")
    assert "will call you back" in last
    assert caller.ended
    request, [thread] = await clinic.request(), await clinic.calls()
    assert (request.reason, request.detail, thread.phone) == ("call_back", MESSAGE, NUMBER)


async def test_a_message_from_a_withheld_number_asks_for_one(make_clinic):
    clinic = make_clinic(calls={"transfer_to": ""})
    caller = await clinic.ring("")
    await caller.presses("0")
    await caller.says(MESSAGE)

    assert "phone number" in await caller.is_silent()
    await caller.presses("07400123456#")

    assert caller.ended
    assert [thread.phone for thread in await clinic.calls()] == [NUMBER]


async def test_a_hang_up_on_the_way_to_a_person_leaves_one_call_back(clinic, clock):
    caller = await clinic.ring()
    caller.call.interrupt("put you through", HungUp())

    await caller.presses("0")
    await advance(clinic.app, clock, clock() + timedelta(hours=5))

    assert (await clinic.request()).reasons == ("asked_for_person", "call_back")


async def test_a_paused_bot_puts_every_call_through(clinic, db):
    await db.redis.set(db.key("switches"), Switches(all_to_staff=True).model_dump_json())

    caller = await clinic.ring()

    assert "automated assistant" in caller.greeting
    assert caller.call.transfers == ["200"]


async def test_a_call_that_goes_on_and_on_goes_to_a_person(clinic, clock):
    caller = await clinic.ring()
    clock.advance(clinic.app.clinic.calls.longest)

    await caller.presses("1")

    assert caller.call.transfers == ["200"]


async def test_a_turn_that_keeps_failing_goes_to_a_person(clinic, monkeypatch):
    monkeypatch.setattr("bot.runtime.pipeline.turns.RETRY_MS", 0)
    caller = await clinic.ring()
    read = clinic.app.interpreter.read

    async def fails(turn):
        assert turn.event.kind == "signal"
        await read(turn)

    clinic.app.interpreter.read = fails

    assert "something has gone wrong" in await caller.presses("1")
    assert caller.call.transfers == ["200"]
    assert (await clinic.request()).reason == "error"
