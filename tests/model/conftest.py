from datetime import datetime

import pytest

from bot.core.messages import Event
from bot.tools.scratch import Scene
from tests.fakes.model import FakeModel

NOW = datetime.fromisoformat("2027-01-13T10:00")
FREE = ("2027-01-14T10:00", "2027-01-15T09:00", "2027-01-15T15:30")


class Chat:
    """A patient who talks to a scratch bot, whose model is the scripted one."""

    def __init__(self, bot, model):
        self.bot, self.app, self.model, self.last = bot, bot.app, model, {}

    async def say(self, text, *answers, thread="a"):
        """`answers` are the model's, one for each call."""
        self.model.script(*answers)
        await self.bot.send(thread, "text", text)
        return await self._report(thread)

    async def tap(self, index=0):
        await self.bot.send("a", "tap", self.last["buttons"][index]["id"])
        return await self._report("a")

    def event(self, text, kind="text", **more):
        return Event(thread_id="a", at=self.bot.clock(), kind=kind, text=text, **more)

    async def _report(self, thread):
        self.traces = self.bot.traces.get(thread, [])
        self.last = await self.bot.report(thread)
        return self.last | {"slots": self.last["thread_state"]["slots"]}


@pytest.fixture
async def model():
    async with FakeModel() as server:
        yield server


@pytest.fixture
def make_chat(make_scratch, model):
    async def make(clinic="demo", env=None, scene=None, **config):
        """`config` is the `model` section."""
        changes = {"model": {"deadline": "60s"} | config} if isinstance(clinic, str) else {}
        bot = await make_scratch(clinic, model.env | (env or {}), **changes)
        doctor = next(iter(bot.app.clinic.doctors))
        free = [{"datetime": time, "doctor": doctor} for time in FREE]
        await bot.reset(Scene(**{"now": NOW, "free": free} | (scene or {})))
        return Chat(bot, model)

    return make


@pytest.fixture
async def chat(make_chat):
    return await make_chat()
