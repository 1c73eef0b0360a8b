"""A flow written in a test, a clinic's folder, and an endpoint for Functions to call."""

import asyncio
import shutil
from dataclasses import dataclass, field, replace
from textwrap import dedent

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.core.files import YamlFile
from bot.core.flows.checks import flow_mistakes
from bot.core.flows.schema import Flow
from bot.core.messages import Event
from bot.core.paths import SAMPLES
from bot.runtime.pipeline.drain import drain
from tests.fakes.model import FakeModel
from tests.setups import with_same_reader

SMALL_CLINIC = """\
id: demo
name: Smile
languages: [en]
timezone: Europe/London
country: GB
currency: GBP
phone: 020 7946 0123
emergency_number: "999"
hours: {mon-fri: 09:00-17:00}
branches: {main: {name: Main, address: 1 High Street}}
doctors: {amin: {name: Dr Amin}}
services: {cleaning: {name: Cleaning, price: 60, doctors: [amin]}}
flows: [flows/own.yaml]
"""


class Patient:
    """Talks to the daemon's own turn code, so Functions are really called."""

    def __init__(self, app, thread_id="a"):
        self.app, self.thread_id = app, thread_id
        self.turn = self.message = None
        app.observers.append(self._observe)

    def _observe(self, turn, _):
        if turn.thread.thread_id == self.thread_id:
            self.turn, self.message = turn, turn.message

    def event(self, kind, text, **fields):
        return Event(thread_id=self.thread_id, at=self.app.clock(), kind=kind, text=text, **fields)

    async def send(self, kind, text, **fields):
        self.message = None
        await self.app.inbox.put([self.event(kind, text, **fields)])
        await drain(self.app)
        return self.message.text if self.message else ""

    async def start(self, flow="own", **variables):
        return await self.send("start", flow, variables=variables)

    async def says(self, text, **fields):
        return await self.send("text", text, **fields)

    async def taps(self, place):
        return await self.send("tap", self.message.buttons[place].id)

    @property
    def thread(self):
        return self.turn.thread

    @property
    def notes(self):
        return "\n".join(self.turn.trace.notes)


@pytest.fixture
def with_flow(make_app):
    """A patient of the demo clinic, which has this flow too, named `own`. It must pass `check`."""

    def make(text, env=None, thread_id="a", **config):
        app = make_app(env=env, **config)
        flow = YamlFile("own.yaml", "name: own\n" + dedent(text)).parse(Flow)
        script = app.setup.script
        assert list(flow_mistakes(flow, script.replies["en"])) == []
        app.setup = with_same_reader(
            app.setup, script=replace(script, flows=script.flows | {"own": flow})
        )
        return Patient(app, thread_id)

    return make


@pytest.fixture
def patient_of():
    return Patient


@pytest.fixture
async def model():
    async with FakeModel() as fake:
        yield fake


@pytest.fixture
def with_model(with_flow, model):
    """The model gets the flow's own calls, and none from the router."""
    return lambda text, **config: with_flow(text, model.env, model={"use": "never"}, **config)


@pytest.fixture
def folder(tmp_path):
    """A small clinic with no mistakes. Its one flow is `flows/own.yaml`."""
    (tmp_path / "flows").mkdir()
    (tmp_path / "knowledge" / "contacts").mkdir(parents=True)
    (tmp_path / "knowledge" / "preparation").mkdir()
    (tmp_path / "knowledge" / "contacts" / "parking.md").write_text("# Parking\n\nIt is free.\n")
    (tmp_path / "knowledge" / "preparation" / "visit.md").write_text("# Visits\n\nBring an ID.\n")
    (tmp_path / "clinic.yaml").write_text(SMALL_CLINIC)
    shutil.copy(SAMPLES / "flows" / "quick.yaml", tmp_path / "flows" / "own.yaml")
    return tmp_path


@dataclass
class Endpoint:
    answer: object = field(default_factory=dict)  # JSON, a Response, or a function of the request.
    requests: list = field(default_factory=list)
    bodies: list = field(default_factory=list)
    closing: asyncio.Event = field(default_factory=asyncio.Event)

    async def handle(self, request):
        self.requests.append(request)
        self.bodies.append(await request.json() if request.can_read_body else None)
        answer = await self.answer(request) if callable(self.answer) else self.answer
        return answer if isinstance(answer, web.StreamResponse) else web.json_response(answer)

    async def hang(self, _):
        await self.closing.wait()
        return {}


@pytest.fixture
async def endpoint(monkeypatch):
    """Its address is ${INSURER_URL}."""
    fake, app = Endpoint(), web.Application()
    app.router.add_route("*", "/{path:.*}", fake.handle)
    async with TestServer(app) as server:
        monkeypatch.setenv("INSURER_URL", str(server.make_url("/")))
        monkeypatch.setenv("INSURER_TOKEN", "s3cret-t0ken")
        yield fake
        fake.closing.set()
