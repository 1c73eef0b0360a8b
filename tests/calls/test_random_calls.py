"""Random callers. Each call is judged only by what was played, and by what the caller then did."""

import random
import re
from dataclasses import replace
from datetime import date

import pytest

from bot.adapters.phone.protocol import Key, Playback, Silence, Utterance
from bot.storage.set_aside import SetAside

BORN = "4 March 1985"
WORDS = (
    "I would like to book a check-up.", "The first one.", "My name is John Smith.", "Yes.", "Yes.",
    "Yes.", "No.", "Cancel my appointment.", "Move my appointment to Monday.", BORN, "1 May 1990",
    "When is my appointment?", "How much is it?", "Hold on.", "Can you repeat that?", "Never mind.",
    "I am running late.", "I can't come on Friday.", "I need my test results.",
    "It is for my son.", "",
)  # fmt: skip
READ_BACKS = ("Shall I book it?", "Shall I move it?", "Shall I cancel it?")
KEEP_IT_OPEN = ("For yes, press", "Sorry, the line isn't clear.")


def random_input(chance):
    kind, early = chance.random(), chance.random() < 0.15
    if kind < 0.4:
        return Key(chance.choice("111111111122345*#"), early)
    if kind < 0.47:
        return Silence()
    return Utterance(chance.choice(WORDS), chance.choice([1, 1, 1, 1, 0.5]), early=early)


def was_read_back(said):
    last = next(one for one in reversed(said) if not one.text.startswith(KEEP_IT_OPEN))
    return last.text.endswith(READ_BACKS) and last.playback is Playback.FINISHED


async def booked(clinic):
    return [visit.booking_id for visit in await clinic.visits()]


@pytest.mark.slow
async def test_no_call_writes_without_a_firm_yes_or_tells_a_stranger_anything(clinic, db):
    chance, writes = random.Random(0), 0
    for _ in range(20):
        await db.redis.flushall()
        await clinic.visit(name="Zelda Quill", birth_date=date(1985, 3, 4))
        caller, proved = await clinic.ring(), False
        if chance.random() < 0.5:
            await caller.reaches_the_read_back()
        for _ in range(20):
            if caller.ended:
                break
            given, before = random_input(chance), await booked(clinic)
            said = list(caller.call.said)
            if chance.random() < 0.15:
                caller.call.interrupt("Shall I", Utterance("Yes."))
            proved |= isinstance(given, Utterance) and given.text == BORN

            reply = await caller.says(given)

            assert not re.search(r"\d|{{", reply)
            assert proved or "Zelda" not in reply
            if await booked(clinic) != before:
                writes += 1
                assert was_read_back(said)
                assert not given.early or said[-1].text.startswith(KEEP_IT_OPEN[0])
                assert replace(given, early=False) in (Key("1"), Utterance("Yes."))
        await caller.hangs_up()
        assert [thread.call.ending != "lost" for thread in await clinic.calls()] == [True]
        assert not await SetAside(db).all()
    assert writes
