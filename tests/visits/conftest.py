"""A clinic with its desk and its API on each kind of CRM, and patients who only tap."""

from contextlib import AsyncExitStack
from datetime import datetime, timedelta

import httpx
import pytest

from bot import wiring
from bot.adapters.crm.adapters import open_remote
from bot.core.messages import Event, new_id
from bot.runtime.pipeline.drain import advance, drain
from bot.runtime.web.server import web_app
from tests.desk.conftest import desk_client  # noqa: F401
from tests.fakes.fhir import FakeFhir
from tests.fakes.http_crm import FakeHttpCrm

KINDS = ("mock", "http", "fhir")
TOKEN = "loopback-api-token-0123456789abcdef"
THURSDAY, FRIDAY = "2027-01-14", "2027-01-15"


class Patient:
    def __init__(self, site, thread="a", name="Nina Hart"):
        self.site, self.thread, self.name, self.last = site, thread, name, None

    async def post(self, kind, text, **fields):
        """Leaves the event in the inbox."""
        event = Event(thread_id=self.thread, at=self.site.clock(), kind=kind, text=text, **fields)
        await self.site.app.inbox.put([event])

    async def heard(self):
        """All that has come since this was last asked, as one text."""
        await drain(self.site.app)
        return self.received()

    def received(self):
        messages = self.site.app.channels["local"].sent.pop(self.thread, [])
        self.last = messages[-1] if messages else self.last
        return "\n".join(message.text for message in messages)

    async def send(self, kind, text, **fields):
        await self.post(kind, text, **fields)
        return await self.heard()

    def button(self, wanted):
        """By the start of its id, or a part of its label."""
        fitting = (b.id for b in self.last.buttons if b.id.startswith(wanted) or wanted in b.label)
        return next(fitting, None)

    async def tap(self, wanted):
        assert self.button(wanted), (wanted, self.last)
        return await self.send("tap", self.button(wanted))

    async def offered(self, service="check_up"):
        known = {"patient_name": self.name, "service": service, "complaint": "none"}
        text = await self.send("start", "new_booking", variables=known | {"phone": "+447400123456"})
        for _ in range(4):
            if not self.button("t:"):
                text = await self.tap("a:")
        return text

    async def read_back(self, service="check_up"):
        """Of the last time offered, which is not today's. Gives its draft."""
        await self.offered(service)
        return await self.pick()

    async def pick(self):
        await self.send("tap", [b.id for b in self.last.buttons if b.id.startswith("t:")][-1])
        return (await self.state()).read_back.write.draft

    async def read_back_of(self, action, visit):
        await self.heard()
        await self.send("tap", f"r:{action}:{visit.booking_id}")
        return await self.pick() if action == "move" else None

    async def state(self):
        return await self.site.app.threads.get(self.thread)


class Site:
    """`app`, `desk`, `api` and `fake`. Times are Friday's."""

    def __init__(self, clock, make_setup, config):
        self.clock, self._make_setup, self._config = clock, make_setup, config
        self.app = self.desk = self.api = self.fake = None

    def configure(self, **changes):
        self._config |= changes
        self.app.setup = self._make_setup(**self._config)

    def at(self, time, day=FRIDAY):
        return self.app.clinic.local(datetime.fromisoformat(f"{day}T{time}"))

    def patient(self, *who):
        return Patient(self, *who)

    async def form(self, time="10:00", **changes):
        fields = {"key": new_id(), "name": "Nina Hart", "service": "check_up", "doctor": "lee"}
        sent = fields | {"day": FRIDAY, "time": time, "tell": "true"} | changes
        return await self.desk.post("/desk/diary/book", data=sent)

    async def book(self, time="10:00", thread="a", **changes):
        """As staff, for a chat that is not told."""
        if thread and not await self.app.threads.get(thread):
            await self.patient(thread).send("tap", "m:price")
        key = new_id()
        answer = await self.form(time, thread=thread, key=key, tell="false", **changes)
        assert answer.status_code == 200, answer.text
        await drain(self.app)
        return await self.app.diary.by_key(key)

    async def block(self, first=FRIDAY, last=None, **fields):
        sent = {"doctor": "lee", "first": first, "last": last or first} | fields
        return (await self.desk.post("/desk/diary/block", data=sent)).headers["location"]

    async def sheet(self, path):
        answer = await self.desk.get(path, headers={"X-Desk": "sheet"})
        return answer.raise_for_status().text

    async def visits(self):
        return await self.app.diary.between(
            self.at("00:00", "2027-01-01"), self.at("00:00", "2027-03-01")
        )

    async def standing(self):
        return [f"{visit.datetime:%d %H:%M} {visit.doctor}" for visit in await self.visits()]

    async def wait(self, **span):
        await advance(self.app, self.clock, self.clock() + timedelta(**span))


@pytest.fixture
async def open_site(make_app, make_setup, sample, clock, desk_client):  # noqa: F811
    async with AsyncExitStack() as stack:

        async def open_one(kind="mock", crm=None, env=None, api=False, **config):
            site, adapter, clinic = Site(clock, make_setup, config), None, sample(**config)
            if kind != "mock":
                fake = (
                    FakeFhir(clinic, clock(), 7) if kind == "fhir" else FakeHttpCrm(clinic, clock())
                )
                site.fake = await stack.enter_async_context(fake)
                config["crm"] = fake.config | (crm or {})
                first = sample(**config)
                adapter = open_remote(lambda: site.app.clinic if site.app else first)
                stack.push_async_callback(adapter.aclose)
            site.app = make_app(env={"CLINICBOT_API_TOKEN": TOKEN} | (env or {}), crm=adapter)
            site.configure()
            site.desk = await desk_client(site.app, "Anna", "admin")
            site.desk.headers["X-Desk"] = "form"
            if api:
                wiring.install(site.app, wiring.API)
                client = httpx.AsyncClient(
                    transport=httpx.ASGITransport(web_app(site.app)),
                    base_url="http://127.0.0.1/api/v1",
                    headers={"Authorization": f"Bearer {TOKEN}"},
                )
                site.api = await stack.enter_async_context(client)
            return site

        yield open_one


def slow_but_for(first, others):
    return [first, *(pytest.param(kind, marks=pytest.mark.slow) for kind in others)]


@pytest.fixture(params=slow_but_for("mock", KINDS[1:]))
async def site(request, open_site):
    return await open_site(request.param)


@pytest.fixture(params=slow_but_for("http", ["fhir"]))
async def remote(request, open_site):
    return await open_site(request.param)
