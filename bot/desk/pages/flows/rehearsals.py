"""Each admin's test chat. It runs on a throwaway Redis, so nothing of it touches a patient."""

import asyncio
from contextlib import AsyncExitStack, ExitStack
from dataclasses import asdict, dataclass, field
from typing import Literal, NamedTuple

from bot.adapters.phone.protocol import Call
from bot.core.clock import system_clock
from bot.core.domain import Json
from bot.core.flows.schema import DONE, Flow
from bot.core.messages import Button
from bot.dialogue.engine.state import Thread
from bot.dialogue.setup import Setup
from bot.features.calls.install import connect_without_daemon
from bot.features.outreach.reach import start_event
from bot.runtime.app import App
from bot.storage.server import scratch_redis
from bot.tools.scratch import MAIN_THREAD, Scene, Scratch, Visit, open_scratch

LINES_KEPT = 100
TEST_PATIENT = "Alex Test"


@dataclass
class Line:
    number: int
    role: Literal["patient", "bot"]
    text: str
    buttons: tuple[Button, ...] = ()
    trace: Json | None = None


class Drafted(NamedTuple):
    """The live clinic, a draft, and the clinic with that draft in it."""

    live: Setup
    text: str
    setup: Setup


@dataclass
class Rehearsal:
    bot: Scratch
    variables: str  # As the admin typed them.
    with_visit: bool = False
    lines: list[Line] = field(default_factory=list)
    thread: Thread | None = None
    handoff: str = ""
    flow: str = ""  # The last that it was in. Starting again stays with it.
    path: list[str] = field(default_factory=list)  # The steps that it has taken in `flow`.
    drafted: Drafted | None = None
    busy: asyncio.Lock = field(default_factory=asyncio.Lock)
    _count: int = 0
    _values: Json = field(default_factory=dict)

    async def restart(self, variables: Json, *, needs_visit: bool = False) -> None:
        await self.bot.reset(Scene())
        visits = await self._a_visit(variables) if self.with_visit or needs_visit else []
        await self.bot.reset(Scene(variables=variables, bookings=visits))
        self.lines, self.thread, self.handoff, self._values = [], None, "", variables
        self.path = []

    async def start(self, flow: Flow) -> None:
        """Another flow's open question is dropped. A flow that needs a visit is given one."""
        if self.thread and self.thread.prompt and self.flow != flow.name:
            await self.restart(self._values)
        await self.send("start", flow.name)
        if not self.lines[-1].text and "find_visit" in flow.actions:
            await self.restart(self._values, needs_visit=True)
            await self.send("start", flow.name)

    async def send(self, kind: Literal["text", "tap", "start"], text: str) -> None:
        bot = self.bot
        if kind == "start":  # As a campaign's row would, with the variables for its columns.
            start, self.flow = start_event(MAIN_THREAD, bot.clock(), text, self._values), text
            self.path = []
            await bot.send(MAIN_THREAD, kind, text, data=start.data, variables=start.variables)
        else:
            await bot.send(MAIN_THREAD, kind, text)
        labels = {button.id: button.label for line in self.lines for button in line.buttons}
        if kind != "start":
            self._add("patient", labels.get(text, text) if kind == "tap" else text)
        traces, sent = bot.traces.pop(MAIN_THREAD, []), bot.channel.sent.pop(MAIN_THREAD, [])
        for message in sent:
            self._add("bot", message.text, message.buttons)
        if not sent:
            self._add("bot", "")
        self.lines[-1].trace = asdict(traces[-1]) if traces else None
        self.thread = await bot.app.threads.get(MAIN_THREAD)
        flow = (self.thread and self.thread.flow) or self.flow
        earlier = self.path if flow == self.flow and self.path[-1:] != [DONE] else []
        steps = [step for trace in traces for step in trace.steps]
        self.flow, self.path = flow, earlier + steps if steps else self.path
        with_staff = await bot.app.threads.owner(MAIN_THREAD)
        request = await bot.app.threads.request(MAIN_THREAD) if with_staff else None
        self.handoff = request.reason if request else ""

    async def take_call(self, call: Call) -> None:
        """A thread of its own, with the chat's variables and diary."""
        app, clock = self.bot.app, self.bot.clock
        if not app.phone.answerer:
            connect_without_daemon(app)
        call.test = {**self._values, **(call.test or {})}
        talking = asyncio.create_task(app.phone.receive(call))
        try:
            while not talking.done():  # A scratch bot's clock moves only when it is set.
                clock.now = max(clock.now, system_clock())
                await asyncio.wait([talking], timeout=0.1)
        finally:
            talking.cancel()

    def _add(
        self, role: Literal["patient", "bot"], text: str, buttons: tuple[Button, ...] = ()
    ) -> None:
        self._count += 1
        self.lines = [*self.lines, Line(self._count, role, text, buttons)][-LINES_KEPT:]

    async def _a_visit(self, variables: Json) -> list[Visit]:
        """The first service's first free time, a few days from now."""
        app = self.bot.app
        clinic, service = app.clinic, app.clinic.first_service
        start, end = clinic.bookable(service, app.clock())
        doctors, soon = clinic.services[service].doctors, start + (end - start) / 20
        openings = await app.diary.openings(service, doctors, soon, end, holder=MAIN_THREAD)
        name = str(variables.get("patient_name") or TEST_PATIENT)
        return [Visit(service_code=service, patient_name=name, **o._asdict()) for o in openings[:1]]


class Rehearsals:
    def __init__(self, app: App) -> None:
        self._app, self._opening = app, asyncio.Lock()
        self._url, self._open = "", dict[str, Rehearsal]()
        self._closing = AsyncExitStack()
        app.closing.push_async_callback(self._closing.aclose)

    def find(self, admin: str) -> Rehearsal | None:
        return self._open.get(admin)

    async def open(self, admin: str, variables: str) -> Rehearsal:
        """It searches the daemon's own wiki."""
        app = self._app
        async with self._opening:
            if not self._url:
                server = self._closing.enter_context(ExitStack())
                self._url = await asyncio.to_thread(server.enter_context, scratch_redis())
            if admin not in self._open:
                scratch = open_scratch(app.setup, app.settings, self._url)
                bot = await self._closing.enter_async_context(scratch)
                bot.app.wiki = app.wiki
                self._open[admin] = Rehearsal(bot, variables)
        return self._open[admin]
