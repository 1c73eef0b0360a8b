"""The patient is told "booked" only when it is, and always hears how it ended."""

from datetime import timedelta

import pytest

from bot.adapters.crm.built_in import BuiltInDiary
from bot.adapters.crm.protocol import CrmDownError, OutcomeUnknownError
from bot.runtime.pipeline import turns


class FailingCrm(BuiltInDiary):
    down = ()
    loses_answers = False

    async def openings(self, *args):
        self._check("openings")
        return await super().openings(*args)

    async def book(self, draft):
        self._check("book")
        booking = await super().book(draft)
        if self.loses_answers:
            raise OutcomeUnknownError
        return booking

    async def cancel(self, booking_id):
        self._check("cancel")
        return await super().cancel(booking_id)

    def _check(self, call):
        if call in self.down:
            raise CrmDownError


@pytest.fixture
def crm(db, clock, sample):
    clinic = sample()
    return FailingCrm(db, lambda: clinic, clock)


@pytest.fixture
def app(make_app, crm):
    return make_app(crm=crm)


async def a_little_later(patient, clock):
    clock.advance(timedelta(minutes=15))
    return await patient.send()


async def test_while_the_crm_is_down_the_bot_takes_a_call_back(app, crm, patient):
    crm.down = ["openings"]

    [reply] = await patient.say("I need a check-up")

    assert "call you back" in reply.text
    assert (await app.threads.request("a")).reason == "call_back"


async def test_an_unknown_outcome_is_told_and_then_settled_once(app, crm, patient, clock):
    await patient.reach_read_back()
    crm.loses_answers = True

    [first] = await patient.say("yes")
    crm.loses_answers = False
    [second] = await a_little_later(patient, clock)

    assert "cannot yet say" in first.text
    assert "B-" not in first.text
    [visit] = await crm.find(thread_id="a")
    assert visit.booking_id in second.text
    assert await a_little_later(patient, clock) == []


async def test_a_write_is_retried_quietly_while_the_crm_is_down(crm, patient, clock):
    await patient.reach_read_back()
    crm.down = ["book"]
    await patient.say("yes")

    assert await a_little_later(patient, clock) == []
    crm.down = []
    [message] = await a_little_later(patient, clock)

    assert "You are booked" in message.text


async def test_a_move_whose_cancel_fails_keeps_trying_and_tells_staff(app, crm, patient, clock):
    await patient.book("next Tuesday at 9")
    await patient.say("move my appointment to 3pm")
    crm.down = ["cancel"]

    [reply] = await patient.say("yes")

    assert "could not yet cancel" in reply.text
    assert (await app.threads.request("a")).reason == "cancel_failed"
    assert len(await patient.visits()) == 2
    await a_little_later(patient, clock)
    crm.down = []
    await a_little_later(patient, clock)
    assert [visit.datetime.hour for visit in await patient.visits()] == [15]


async def test_a_turn_cut_short_after_the_write_books_once_and_says_so(patient, monkeypatch):
    await patient.reach_read_back()
    commit, cut = turns._commit, []

    async def fail_the_second_commit(app, claim, turn, *rest):
        if turn.event.text == "settle" and not cut:
            cut.append(turn)
            raise RuntimeError
        return await commit(app, claim, turn, *rest)

    monkeypatch.setattr(turns, "_commit", fail_the_second_commit)
    [message] = await patient.say("yes")

    [visit] = await patient.visits()
    assert cut
    assert visit.booking_id in message.text
