"""A bot with a phone line in memory. The test is the caller."""

import asyncio
from datetime import datetime

import pytest

from bot import wiring
from bot.adapters.phone.protocol import HungUp, Silence
from bot.core.domain import Draft
from bot.core.messages import new_id
from bot.features.calls.install import connect_without_daemon
from bot.features.calls.outgoing import Dialler
from bot.runtime.pipeline.drain import drain
from tests.api.conftest import TOKEN
from tests.fakes.phone import FakeCall, FakeLine, keys

NUMBER = "+447400123456"


class Caller:
    """Each method gives what the bot said next."""

    def __init__(self, app, call, task):
        self.app, self.call, self.task, self.greeting = app, call, task, ""

    async def says(self, *inputs):
        said = await self.call.reply(*inputs)
        if self.call.ended:
            await self.task
        return said

    async def presses(self, digits):
        return await self.says(*keys(digits))

    async def is_silent(self):
        """Until the bot says more than its keys."""
        said = await self.says(Silence())
        only_keys = said.startswith(("To ", "For ", "You can key"))
        return await self.says(Silence()) if only_keys else said

    async def reaches_the_read_back(self, time="1"):
        """By keys: to book, a check-up and the time. Then a name."""
        for key in "11" + time:
            await self.presses(key)
        return await self.says("My name is John Smith.")

    async def hangs_up(self):
        await self.says(HungUp())

    @property
    def ended(self):
        return self.call.ended


class Clinic:
    def __init__(self, app):
        self.app, self.callers, self.line = app, [], FakeLine()
        app.phone.line = self.line
        self.phone = connect_without_daemon(app)
        self.dialler = Dialler(self.phone)

    def ringing(self, number=NUMBER, **fields):
        call = FakeCall(number, **fields)
        self.callers.append(
            Caller(self.app, call, asyncio.create_task(self.app.phone.receive(call)))
        )
        return self.callers[-1]

    async def ring(self, number=NUMBER, **fields):
        caller = self.ringing(number, **fields)
        caller.greeting = await caller.says()
        return caller

    async def dial(self):
        """Makes the next call that is due. Gives whoever picks up, if anybody does."""
        if not (order := await self.dialler.next()):
            return None
        making = asyncio.create_task(self.dialler.make(order))
        answered = asyncio.create_task(self.line.answered.get())
        await asyncio.wait([making, answered], return_when=asyncio.FIRST_COMPLETED)
        if not answered.done():
            answered.cancel()
            return None
        self.callers.append(Caller(self.app, answered.result(), making))
        return self.callers[-1]

    async def visit(self, at="2027-01-15T10:00", name="Jane Smith", **fields):
        """As staff would book it."""
        details = {"thread_id": "", "phone": NUMBER, "doctor": "lee"} | fields
        when = self.app.clinic.local(datetime.fromisoformat(at))
        draft = Draft(
            key=new_id(),
            patient_name=name,
            service_code="check_up",
            datetime=when,
            branch="main",
            minutes=30,
            **details,
        )
        return await self.app.diary.book(draft, draft.key)

    async def visits(self):
        found, _ = await self.app.diary.crm.page(None, 100)
        return [visit for visit in found if visit.status == "confirmed"]

    async def calls(self):
        """Their threads, the earliest first."""
        threads = [thread async for thread in self.app.threads.all() if thread.call]
        return sorted(threads, key=lambda thread: thread.call.started_at)

    async def request(self):
        await drain(self.app)
        requests = list((await self.app.threads.requests()).values())
        assert len(requests) <= 1
        return requests[0] if requests else None


@pytest.fixture
async def make_clinic(make_app, tmp_path, monkeypatch):
    # A slow machine must not add "one moment" to what a test expects.
    monkeypatch.setattr("bot.features.calls.conversation.WAITS", ())
    made = []

    def make(name="demo", calls=None, crm=None, parts=wiring.FOR_STAFF, **changes):
        calls = {"transfer_to": "200"} | (calls or {})
        app = make_app(
            name,
            {"clinicbot_data": tmp_path, "clinicbot_api_token": TOKEN},
            crm,
            calls=calls,
            **changes,
        )
        assert app.setup.understander
        wiring.install(app, parts)
        made.append(Clinic(app))
        return made[-1]

    yield make
    for caller in (caller for clinic in made for caller in clinic.callers):
        caller.call.give(HungUp())
        await asyncio.wait([caller.task])


@pytest.fixture
def clinic(make_clinic):
    return make_clinic()
