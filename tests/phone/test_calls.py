"""Whole calls: the daemon, its real speech models, Kamailio and softphones. In real time."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from bot.adapters.sheets.options import Options
from bot.features.outreach.campaigns import Campaigns
from bot.features.outreach.preview import preview_campaign, start_campaign
from bot.features.outreach.report import outcomes
from tests.fakes.messenger import until
from tests.phone.caller import Caller, Press, overhearing
from tests.phone.exchange import PATIENCE, softphone
from tests.running import running

pytestmark = [pytest.mark.phone, pytest.mark.timeout(600)]

PATIENT, RECEPTION = "+447400123456", "200"
READ_BACK, BOOKED = "Shall I book it?", "That's booked"
YES, HELLO, A_PERSON = "Yes, that's right.", "Hello?", "I would like to speak to a person."
ALL_AT_ONCE = "Book a check-up for Anna Green tomorrow at ten in the morning."
VOICEMAIL = "The person you have called is not available. Please leave a message."
# Someone who is misheard puts it another way, and then uses the keypad.
BOOKING = {
    "check-up for .* tomorrow, .* morning.*book it|that a yes": [YES, Press("1")],
    "book it|put you through|take a message": [],  # It has gone wrong, so they hang up.
    "your name": ["My name is Anna Green.", "I am Anna Green."],
    "I have ": ["The first one.", Press("1")],
    "": ["I'd like to book a check-up tomorrow morning.", "Please book a check-up for tomorrow."],
}


class Clinic:
    def __init__(self, app, exchange, stack, news, spoken):
        self.app, self._exchange, self._stack = app, exchange, stack
        self._news, self._spoken, self.people = news, spoken, []

    async def person(self, number):
        phone = await self._stack.enter_async_context(softphone(self._exchange, number))
        self.people.append(Caller(phone, self._news[number], self._spoken))
        return self.people[-1]

    async def rung_by(self, number=PATIENT):
        caller = await self.person(number)
        assert await caller.phone.dial() == ""
        return caller

    async def rung_until(self, words, script, first=None):
        """A starved machine drops sound. A caller who gets nowhere hangs up and rings again."""
        for attempt in range(3):
            caller = await self.rung_by(PATIENT)
            if first:
                await caller.answer(first)
            if words in await caller.talk(script, cut_in_on=f"{words}|put you through"):
                return caller
            await caller.phone.hang_up()
            await self.calls_are_over(attempt + 1)
            await self._stack.aclose()
            del self._news[PATIENT]
        pytest.fail(f'Three calls never got to "{words}"')

    async def visits(self):
        return (await self.app.diary.crm.page(None, 100))[0]

    async def calls_are_over(self, count=1):
        async def over():
            calls = [thread.call async for thread in self.app.threads.all() if thread.call]
            return sum(bool(call.ended_at) for call in calls) >= count

        await until(over, PATIENCE)


@pytest.fixture
def open_clinic(exchange, make_app, spoken, fast_talker, tmp_path):
    @asynccontextmanager
    async def opened(**calls):
        # A slow machine must not pass for a silent caller.
        calls = {"transfer_to": RECEPTION, "silence": "12s", "transfer_for": "1m"} | calls
        env = exchange.settings | {"clinicbot_data": tmp_path}
        # Nor must a gap in the softphone's sound pass for the end of a turn.
        app = make_app(env=env, calls=calls, speech=fast_talker | {"pause": "1s"})
        assert app.setup.understander
        await app.speech.load()
        for text in (
            YES,
            HELLO,
            A_PERSON,
            ALL_AT_ONCE,
            VOICEMAIL,
            *(a[0] for a in BOOKING.values() if a),
        ):
            await spoken(text)  # Ahead, so that each is said at once.
        with overhearing() as news:
            async with running(app), AsyncExitStack() as stack:
                await until(lambda: app.phone.line.free, PATIENCE)
                clinic = Clinic(app, exchange, stack, news, spoken)
                try:
                    yield clinic
                finally:
                    print(*(person.story for person in clinic.people), sep="\n\n")

    return opened


async def test_a_spoken_call_books_a_visit(open_clinic):
    async with open_clinic() as clinic:
        caller = await clinic.rung_until(BOOKED, BOOKING)
        [visit] = await clinic.visits()
        greeting = caller.phone.sound("dec")[: 8 * 8000]

    assert (visit.service_code, visit.phone, visit.status) == ("check_up", PATIENT, "confirmed")
    assert f"{visit.datetime:%F %p}" == "2027-01-14 AM"
    assert f"check-up for {visit.patient_name}, tomorrow" in caller.story
    assert abs(greeting).max() > 0.2


async def test_a_yes_that_interrupts_the_read_back_books_nothing(open_clinic):
    async with open_clinic() as clinic:
        caller = await clinic.rung_until(READ_BACK, BOOKING, first=ALL_AT_ONCE)
        before = len(caller.log)
        await caller.answer(YES)
        assert BOOKED not in await caller.prompt(cut_in_on=r"\w")
        assert "(interrupted)" in caller.log[before:]
        await caller.phone.hang_up()
        await clinic.calls_are_over()

        assert await clinic.visits() == []


async def test_a_call_books_by_keys_alone(open_clinic):
    async with open_clinic() as clinic:
        caller = await clinic.rung_by()
        for _ in range(8):
            if BOOKED in await caller.prompt(cut_in_on=f"press|{BOOKED}"):
                break
            await caller.answer(Press("1"))
        [visit] = await clinic.visits()

    assert (visit.phone, visit.status) == (PATIENT, "confirmed")


async def test_a_caller_who_asks_for_a_person_is_transferred(open_clinic):
    async with open_clinic() as clinic:
        reception, caller = await clinic.person(RECEPTION), await clinic.rung_by()
        script = {"": [A_PERSON, Press("0")]}
        assert "put you through" in await caller.talk(script, cut_in_on="put you through")
        assert PATIENT in (await reception.phone.pick_up())["peeruri"]
        await clinic.calls_are_over()

        assert [t.call.ending async for t in clinic.app.threads.all()] == ["transferred"]


async def test_a_campaign_meets_a_person_a_busy_line_and_a_machine(open_clinic):
    numbers = [f"+44740012345{n}" for n in (1, 2, 3)]
    table = "phone,patient_name\n" + "".join(f"{number},Anna Green\n" for number in numbers)

    async def as_a_person(person):
        await person.phone.pick_up()
        await person.answer(HELLO)
        script = {"speaking to": [YES, Press("1")]}
        return await person.talk(script, cut_in_on="yearly check")

    async def as_a_machine(machine):
        await machine.phone.pick_up()
        await machine.answer(VOICEMAIL)
        await machine.talk({})

    outgoing = {"enabled": True, "tries": 1, "at_once": 3, "ring_for": "2m"}
    async with open_clinic(outgoing=outgoing) as clinic:
        app, (person, busy, machine) = clinic.app, [await clinic.person(n) for n in numbers]
        preview = await preview_campaign(app, table.encode(), "yearly_check", Options())
        campaign_id, _ = await start_campaign(app, preview, "Test", "Anna", 6000)
        told, _, _ = await asyncio.gather(
            as_a_person(person), busy.phone.refuse(), as_a_machine(machine)
        )
        await person.phone.hang_up()
        await clinic.calls_are_over(3)
        campaign = await Campaigns(app.db).get(campaign_id)
        rows = [row async for part in outcomes(app.db, campaign) for row in part]

    assert "yearly check" in told
    assert "ring us back" in machine.story
    assert "yearly" not in machine.story
    assert [row.outcome for row in rows] == ["reached", "busy", "machine"]
