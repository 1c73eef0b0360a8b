import pytest

from bot.core.messages import Event, signal
from bot.runtime.pipeline.drain import drain


class Patient:
    """Talks to an app through its inbox. Each call gives the messages that came back."""

    def __init__(self, app, thread="a"):
        self.app, self.thread = app, thread

    def event(self, kind="text", text="", **fields):
        return Event(thread_id=self.thread, at=self.app.clock(), kind=kind, text=text, **fields)

    async def send(self, *events):
        await self.app.inbox.put(events)
        await drain(self.app)
        return self.app.channels["local"].sent.pop(self.thread, [])

    async def say(self, text):
        return await self.send(self.event("text", text))

    async def tap(self, button):
        return await self.send(self.event("tap", button.id))

    async def signal(self, name, **data):
        return await self.send(signal(self.thread, name, self.app.clock(), **data))

    async def reach_read_back(self, when="on Friday at 9"):
        [message] = await self.say(f"Book a check-up {when}, my name is Nina Hart")
        assert message.text.endswith("Shall I book it?")
        return message

    async def book(self, when="on Friday at 9"):
        await self.reach_read_back(when)
        [message] = await self.say("yes")
        return message

    async def visits(self):
        found = await self.app.diary.find(thread_id=self.thread)
        return [visit for visit in found if visit.status == "confirmed"]


@pytest.fixture
def patient_of():
    return Patient


@pytest.fixture
def patient(app):
    return Patient(app)
