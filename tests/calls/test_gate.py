"""A yes counts only after the read-back was played to its end, and only if heard well or keyed."""

import asyncio
from datetime import timedelta

import pytest

from bot.adapters.phone.protocol import HungUp, Key, Silence, SpeechError, Utterance
from bot.core.messages import signal
from bot.features.calls import live
from bot.runtime.pipeline.drain import advance, drain
from tests.engine.test_crm_failures import FailingCrm


@pytest.fixture
def crm(db, clock, sample):
    config = sample()
    return FailingCrm(db, lambda: config, clock)


async def first_free(clinic):
    app = clinic.app
    start, end = app.clinic.bookable("check_up", app.clock())
    return (await app.diary.openings("check_up", ["lee"], start, end, holder="another"))[0]


@pytest.mark.parametrize("yes", [Utterance("Yes."), Key("1")])
async def test_a_yes_that_cuts_into_the_read_back_books_nothing(clinic, yes):
    caller = await clinic.ring()
    caller.call.interrupt("Shall I book it", yes)

    again = await caller.reaches_the_read_back()
    assert "hear it all before you answer. I'll read that back." in again
    caller.call.interrupt("Shall I book it", yes)
    await caller.presses("*")
    assert await clinic.visits() == []

    assert (await caller.says(yes)).startswith("That's booked.")


async def test_a_yes_that_began_before_its_last_sound_books_nothing(clinic):
    caller = await clinic.ring()
    await caller.reaches_the_read_back()

    await caller.says(Utterance("Yes.", early=True))

    assert await clinic.visits() == []


async def test_a_yes_to_are_you_still_there_books_nothing(clinic):
    caller = await clinic.ring()
    await caller.reaches_the_read_back()
    caller.call.interrupt("still there", "Yes.")

    await caller.is_silent()

    assert await clinic.visits() == []


async def test_a_yes_may_cut_into_the_keys_that_follow_the_read_back(clinic):
    caller = await clinic.ring()
    await caller.reaches_the_read_back()
    caller.call.interrupt("For yes, press", Key("1"))

    await caller.says(Silence())

    assert len(await clinic.visits()) == 1


async def test_a_doubtful_yes_is_asked_for_again_and_the_key_settles_it(clinic):
    caller = await clinic.ring()
    await caller.reaches_the_read_back()

    assert "Was that a yes? For yes, press one." in await caller.says(Utterance("Yes.", 0.5))
    assert await clinic.visits() == []
    await caller.presses("1")

    assert len(await clinic.visits()) == 1


async def test_two_doubtful_yeses_go_to_a_person(clinic):
    caller = await clinic.ring()
    await caller.reaches_the_read_back()

    for _ in range(2):
        await caller.says(Utterance("Yes.", 0.5))

    assert (caller.call.transfers, await clinic.visits()) == (["200"], [])


@pytest.mark.parametrize("during", [True, False])
async def test_a_hang_up_before_the_yes_books_nothing_and_frees_the_hold(clinic, during):
    free, caller = await first_free(clinic), await clinic.ring()
    if during:
        caller.call.interrupt("Shall I book it", HungUp())
    await caller.reaches_the_read_back()
    assert during or await first_free(clinic) != free

    await caller.hangs_up()

    assert await first_free(clinic) == free
    assert (await clinic.visits(), await clinic.request()) == ([], None)


async def test_a_hang_up_right_after_the_yes_loses_nothing(clinic):
    caller = await clinic.ring()
    await caller.reaches_the_read_back()

    await caller.says("Yes.", HungUp())

    assert len(await clinic.visits()) == 1
    assert await clinic.request() is None


async def test_one_who_hung_up_before_hearing_that_it_failed_is_called_back(clinic):
    caller = await clinic.ring()
    await caller.reaches_the_read_back()
    [thread] = await clinic.calls()
    draft = thread.read_back.write.draft
    await clinic.app.diary.crm.book(draft.model_copy(update={"key": "x", "patient_name": "Ann Lo"}))

    await caller.says("Yes.", HungUp())

    request = await clinic.request()
    assert (request.reason, request.detail) == (
        "call_back",
        "I'm sorry, that time is no longer free.",
    )


async def test_a_write_that_outlasts_the_call_is_settled_and_staff_tell_of_it(
    make_clinic, crm, clock
):
    clinic = make_clinic(crm=crm)
    caller = await clinic.ring()
    await caller.reaches_the_read_back()
    crm.down = ("book",)
    assert "Our staff will call you to confirm." in await caller.presses("1")
    await caller.hangs_up()
    crm.down = ()

    await advance(clinic.app, clock, clock() + timedelta(minutes=2))

    assert len(await clinic.visits()) == 1
    assert "That's booked." in (await clinic.request()).detail


async def test_an_accepted_request_is_told_by_a_call_back(make_clinic):
    clinic = make_clinic(booking={"approval": True})
    caller = await clinic.ring()
    await caller.reaches_the_read_back()
    assert "It isn't booked yet." in await caller.presses("1")
    await caller.hangs_up()
    [thread] = await clinic.calls()
    answer = {"key": thread.awaiting_approval[0].key, "accept": True}

    await clinic.app.inbox.put([signal(thread.thread_id, "approval", clinic.app.clock(), **answer)])

    assert "call_back" in (await clinic.request()).reasons
    assert len(await clinic.visits()) == 1


async def test_a_daemon_that_dies_in_a_call_leaves_the_write_settled_and_a_call_back(
    clinic, clock, monkeypatch
):
    caller = await clinic.ring()
    await caller.reaches_the_read_back("2")
    stored = asyncio.Event()

    async def dies_first(*_):
        stored.set()

    with monkeypatch.context() as patch:
        patch.setitem(clinic.phone.__dict__, "run_turns", dies_first)
        patch.setattr(live, "end", dies_first)
        caller.call.give(Key("1"))
        await stored.wait()
        caller.task.cancel()
        await asyncio.wait([caller.task])
    await live.end_the_lost(clinic.phone)
    assert len(await live.threads(clinic.app.db)) == 1

    clock.advance(live.LEASE)
    await live.end_the_lost(clinic.phone)
    await drain(clinic.app)

    [thread] = await clinic.calls()
    assert (thread.call.ending, thread.pending, thread.prompt) == ("lost", None, None)
    assert len(await clinic.visits()) == 1
    assert (await clinic.request()).reasons == ("call_lost", "call_back")
    assert await live.threads(clinic.app.db) == []


async def test_a_call_in_hand_is_never_taken_for_lost(clinic, clock):
    caller = await clinic.ring()
    clock.advance(2 * live.LEASE)

    await live.end_the_lost(clinic.phone)

    assert "What would you like to book?" in await caller.presses("1")


async def test_when_speech_fails_the_caller_is_put_through_and_the_hold_is_freed(clinic):
    free, caller = await first_free(clinic), await clinic.ring()
    await caller.reaches_the_read_back()

    async def fails(*_, **__):
        raise SpeechError

    caller.call.say = fails
    await caller.presses("*")

    assert caller.call.transfers == ["200"]
    assert await first_free(clinic) == free
    assert (await clinic.request()).reason == "call_back"
