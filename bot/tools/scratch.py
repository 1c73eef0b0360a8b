"""A bot on scratch state: the daemon's own turn code, the mock CRM, and a channel to nowhere."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict
from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from bot.adapters.channels.local import LocalChannel
from bot.adapters.crm.built_in import BuiltInDiary
from bot.core.clinic.values import Section
from bot.core.clock import ManualClock, system_clock
from bot.core.domain import Booking, Draft, Json, Opening
from bot.core.errors import UserError, suggest
from bot.core.messages import LOCAL_CHANNEL, MAX_TEXT, Event, channel_of, new_id
from bot.core.settings import Settings
from bot.dialogue.engine.state import Thread
from bot.dialogue.engine.turn import Trace, Turn
from bot.dialogue.setup import Setup
from bot.features import conversation
from bot.features.nodes.install import rehearse
from bot.runtime.app import App
from bot.runtime.pipeline.drain import advance, drain
from bot.runtime.visits.events import visit_changed
from bot.storage.connection import connect
from bot.storage.db import Batch, Db
from bot.tools.given_acts import GivenActs

MAIN_THREAD = "a"
THREAD_STATE = (
    "thread_id", "current_intent", "current_step", "slots", "handoff_count", "suspended_intent",
    "resumable_step", "resumable_slots",
)  # fmt: skip
_FROM_THE_TRACE = (
    "intent",
    "acts",
    "readings",
    "alarm",
    "steps",
    "slots_updated",
    "when",
    "retrieved",
    "tool_calls",
)


class FreeTime(Section):
    datetime: datetime
    doctor: str
    branch: str | None = None


class Visit(FreeTime):
    service_code: str
    patient_name: str


class Scene(Section):
    """How things stand when a conversation begins."""

    now: datetime | None = None
    free: list[FreeTime] | None = None
    bookings: list[Visit] = Field(default_factory=list)
    variables: Json = Field(default_factory=dict)
    functions: Json = Field(default_factory=dict)
    """What each Function answers, by its name. Null makes it fail."""


class Scratch:
    """Several can share a Redis, each with a `Db` of its own name."""

    def __init__(self, setup: Setup, settings: Settings, db: Db) -> None:
        self.clock, self.channel = ManualClock(system_clock()), LocalChannel()
        self._setup = setup
        self.crm = BuiltInDiary(db, lambda: self._setup.script.clinic, self.clock)
        self.app: App = App(setup, settings, db, self.clock, self.crm)
        self.app.channels[LOCAL_CHANNEL] = self.channel
        conversation.install(self.app)
        self.given = self.app.interpreter = GivenActs(self.app.interpreter, lambda: self.app.setup)
        rehearse(self.app, lambda: self._scene.functions)
        self.app.observers.append(self._observe)
        self.traces: dict[str, list[Trace]] = {}  # Of each thread's turns since its last line.
        self._scene, self._met = Scene(), set[str]()

    def use(self, setup: Setup) -> None:
        """Takes up edited files in mid-conversation, as the daemon does."""
        self._setup = self.app.setup = setup

    async def reset(self, scene: Scene) -> None:
        app = self.app
        free = None if scene.free is None else [self._opening(time) for time in scene.free]
        drafts = [self._draft(visit) for visit in scene.bookings]
        await app.db.clear()
        self.clock.now = app.clinic.local(scene.now) if scene.now else system_clock()
        self._scene, self._met = scene, set()
        self.crm.only_free(free)
        for draft in drafts:
            if (booking := await self.crm.book(draft)) is None:
                raise UserError(f"two of the scene's bookings overlap, at {draft.datetime:%F %R}.")
            await app.inbox.put([visit_changed(self.clock(), None, booking, tell=False)])
        if drafts:
            await drain(app)
        self.channel.sent.clear()
        self.traces.clear()

    async def send(
        self, thread_id: str, kind: Literal["text", "tap", "start"], text: str, **fields: Any
    ) -> None:
        if channel_of(thread_id) != LOCAL_CHANNEL or not thread_id:
            raise UserError('a thread\'s name must not be empty or have ":" in it.')
        if len(text) > MAX_TEXT:
            raise UserError(f"the message is over {MAX_TEXT:,} characters. Shorten it.")
        if self._scene.now is None:
            self.clock.now = max(self.clock.now, system_clock())
        if thread_id not in self._met:
            self._met.add(thread_id)
            given = self.app.clinic.variables.defaults | self._scene.variables
            fields["variables"] = given | fields.get("variables", {})
        event = Event(thread_id=thread_id, at=self.clock(), kind=kind, text=text, **fields)
        await self.app.inbox.put([event])
        await drain(self.app)

    async def advance_to(self, moment: datetime) -> None:
        moment = self.app.clinic.local(moment)
        if moment < self.clock.now:
            raise UserError("the clock cannot go back. Use `reset` with `now`.")
        await advance(self.app, self.clock, moment)

    async def report(self, thread_id: str) -> Json:
        """All that happened to the thread since its last report, as `chat --json` prints it."""
        app, sent = self.app, self.channel.sent.pop(thread_id, [])
        traces = self.traces.pop(thread_id, [])
        thread = await app.threads.get(thread_id) or Thread(thread_id=thread_id, language="")
        request = (
            await app.threads.request(thread_id) if await app.threads.owner(thread_id) else None
        )
        last = asdict(traces[-1] if traces else Trace())
        merged = {
            key: [x for t in traces for x in getattr(t, key)] for key in ("steps", "tool_calls")
        }
        return {
            "reply": "\n\n".join(message.text for message in sent) or None,
            "buttons": [button.model_dump() for button in sent[-1].buttons] if sent else [],
            **{key: last[key] for key in _FROM_THE_TRACE},
            **merged,
            "flow": thread.flow,
            "state_after": thread.current_step,
            "model_calls": sum(trace.model_calls for trace in traces),
            "replies": [key for trace in traces for key in trace.replies],
            "notes": last["notes"],
            "handoff": request.reason if request else None,
            "thread_state": {key: getattr(thread, key) for key in THREAD_STATE},
            "bookings": [booking.public() for booking in await self.bookings()],
        }

    async def bookings(self) -> list[Booking]:
        found, cursor = await self.crm.page(None, 8)
        while cursor:
            more, cursor = await self.crm.page(cursor, 100)
            found += more
        return found

    def _observe(self, turn: Turn, _: Batch) -> None:
        traces = self.traces.setdefault(turn.thread.thread_id, [])
        if not traces or traces[-1] is not turn.trace:
            traces.append(turn.trace)

    def _opening(self, time: FreeTime) -> Opening:
        clinic = self.app.clinic
        if time.doctor not in clinic.doctors:
            raise UserError(f'no doctor "{time.doctor}". {suggest(time.doctor, clinic.doctors)}')
        branch = time.branch or clinic.doctors[time.doctor].branch or clinic.first_branch
        return Opening(clinic.local(time.datetime), time.doctor, branch)

    def _draft(self, visit: Visit) -> Draft:
        services, code = self.app.clinic.services, visit.service_code
        if code not in services:
            raise UserError(f'no service "{code}". {suggest(code, services)}')
        return Draft(
            key=new_id(),
            thread_id=MAIN_THREAD,
            patient_name=visit.patient_name,
            service_code=code,
            minutes=services[code].minutes,
            **self._opening(visit)._asdict(),
        )


@asynccontextmanager
async def open_scratch(setup: Setup, settings: Settings, url: str) -> AsyncIterator[Scratch]:
    """`url` is a throwaway server's, from `bot.storage.server.scratch_redis`."""
    redis = connect(url)
    try:
        scratch = Scratch(setup, settings, Db(redis, f"scratch-{new_id()}"))
        async with scratch.app.closing:
            await scratch.app.wiki.refresh()
            yield scratch
            await scratch.app.db.clear()
    finally:
        await redis.aclose()
