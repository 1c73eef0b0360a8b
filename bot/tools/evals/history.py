"""Writes a case's history and starting state into the thread.

No turn is run for a history: nothing is sent, no model is called, nothing is written to the CRM.
The patient's lines are only read for what they say, and the agent's for the question left open.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from bot.core.acts import Reading
from bot.core.domain import Json, Opening
from bot.core.flows.schema import DONE, READ_BACKS, Flow, Need
from bot.core.meaning import Context, Intent
from bot.core.messages import Event, new_id
from bot.dialogue.engine import agreement, asking, family, offers, visits, walk
from bot.dialogue.engine.context import context_of
from bot.dialogue.engine.gist import Gist, gist_of
from bot.dialogue.engine.listening import listen
from bot.dialogue.engine.scope import chosen
from bot.dialogue.engine.slots import apply_guards, put, put_from_outside, wish_of
from bot.dialogue.engine.state import Prompt, Said, Thread
from bot.dialogue.engine.turn import Turn
from bot.runtime.pipeline.effects import drive
from bot.storage.db import Batch
from bot.tools.evals import questions
from bot.tools.evals.dataset import Case, State
from bot.tools.evals.questions import Questions
from bot.tools.scratch import MAIN_THREAD, Scene, Scratch

_ACTIONS = {
    questions.OFFER: "offer",
    questions.VISIT: "find_visit",
    questions.BOOK: "confirm_booking",
    questions.MOVE: "confirm_move",
    questions.CANCEL: "confirm_cancel",
}
_OF_A_CHILD = ("guardian_name", "guardian_phone")
_CLOCK = re.compile(r"\b\d{1,2}(?::\d\d|\s?[ap]\.?m\b|h\d{0,2}\b)", re.I)
_LIST_NUMBER = re.compile(r"^\s*(?:\d[.)]|[•*-])\s+")


async def write_history(
    bot: Scratch, asked: Questions, case: Case, scene: Scene, data: Json
) -> None:
    app = bot.app
    thread = await app.threads.get(MAIN_THREAD) or Thread(
        thread_id=MAIN_THREAD, language=app.clinic.language
    )
    thread.variables |= app.clinic.variables.defaults | scene.variables
    event = Event(thread_id=MAIN_THREAD, at=app.clock(), kind="text", data=data)
    past = _Past(bot, Turn(app.setup.script, thread, app.clinic.local(app.clock()), event))
    lines, about = [], None
    for line in case.history:
        if line.role == "user":
            about, health = None, (await past.hear(line.text)).about_health
        else:
            about, health = asked.left_open_by(line.text), False
            await past.ask(about, line.text)
        lines.append(Said(role=line.role, text=line.text, complaint=health))
    if case.thread_state:
        await past.take_state(case.thread_state, about, lines[-1].text if about else "")
    thread.history, thread.last_seen = lines, past.turn.now
    thread.introduced = bool(thread.flow) or any(line.role == "agent" for line in lines)
    if thread.read_back:  # It counts as sent before the question was written.
        agreement.open_read_back(past.turn, thread.read_back.model_copy(update={"turn": 0}))
    app.threads.save(batch := Batch(), thread, "", app.clinic.privacy.keep_threads)
    await app.db.apply(batch)


class _Past:
    """A turn that is never committed: only what it does to the thread is kept."""

    def __init__(self, bot: Scratch, turn: Turn) -> None:
        self._app, self.turn, self._thread = bot.app, turn, turn.thread

    async def hear(self, text: str) -> Reading:
        turn, prompt = self.turn, self._thread.prompt
        context = context_of(turn)
        turn.reading = self._reading(text, context)
        said = turn.gist = gist_of(turn.reading, turn.reading.acts, context.task)
        turn.changed.clear()
        if turn.reading.language in turn.clinic.languages:
            self._thread.language = turn.reading.language
        self._thread.last_topic = said.questions[-1].topic if said.questions else None
        named = {code for question in said.questions for code in question.services}
        if len(named) == 1 and not turn.flow:
            self._thread.extra["asked_about"] = named.pop()
        flow = turn.script.flow_for(said.intent) if said.sure or not turn.flow else None
        if flow and flow is not turn.flow:
            walk.start(turn, flow, None, said)
        elif turn.flow:
            listen(turn, turn.flow, said, prompt)
        elif said.patient_name:
            self._thread.variables.setdefault("patient_name", said.patient_name)
        if prompt and said.pick is not None and said.pick < len(prompt.listed) and turn.flow:
            if prompt.expects == "opening":
                offers.choose(turn, prompt.listed[said.pick])
            else:
                turn.answer = said
                await self._look_for_the_visit()
        elif turn.flow and "find_visit" in turn.flow.actions and not turn.visit:
            await self._look_for_the_visit()
        self._settle()
        agreement.close_question(turn)
        turn.answer = None
        return turn.reading

    async def ask(self, about: str | None, text: str) -> None:
        """Puts the thread where it would be if the bot had asked this."""
        turn = self.turn
        times = self._times_in(text) if about in (*_ACTIONS, None) else []
        if about is None and times and "?" in text and turn.flow:
            about = questions.OFFER
        timeless = about == questions.BOOK and not times and not chosen(turn)
        if about == questions.INVITATION or (timeless and not turn.flow):
            self._thread.prompt = Prompt(nonce=new_id()[:8], expects="yes_no", topic="book")
        elif about in _ACTIONS:
            await self._reopen(about, text)
        elif about:
            self._ask_slot(about)
        elif "?" not in text and turn.flow and (chosen(turn) or "offer" not in turn.flow.actions):
            walk.drop(turn, everything=True)  # It says how the flow has ended.

    async def take_state(self, state: State, about: str | None, text: str) -> None:
        """What the case states wins over what its history suggests."""
        turn, thread, script = self.turn, self._thread, self.turn.script
        name = state.flow or state.current_intent or thread.flow
        flow = script.flow_for(name or (Intent.NEW_BOOKING if state.current_step else ""))
        if flow and flow.name != thread.flow:
            walk.start(turn, flow)
        if flow:
            put_from_outside(turn, flow, state.slots)
        thread.slots |= {
            name: value
            for name, value in state.slots.items()
            if not (flow and flow.kind_of(name)) or name not in thread.slots
        }
        thread.handoff_count = state.handoff_count
        if suspended := script.flow_for(state.suspended_intent or ""):
            thread.suspended_flow, thread.suspended_intent = suspended.name, suspended.intent
            thread.resumable_step = state.resumable_step or suspended.first_step
            thread.resumable_trail = _trail(suspended, thread.resumable_step)
            thread.resumable_slots = dict(state.resumable_slots or {})
        if not flow:
            return
        if thread.slots.get("time_chosen"):
            self._complete_the_time()
        self._settle()
        if state.current_step:
            self._go_to(flow, state.current_step)
        if not (step := turn.step):
            thread.prompt = None
        elif about and about not in _ACTIONS and flow.kind_of(about):
            asking.ask(turn, flow, _need(flow, about))
        elif need := asking.missing(turn, flow, step):
            asking.ask(turn, flow, need)
        elif step.do == "offer":
            self._show(self._candidates() or self._times_in(text))
        elif step.do in (*READ_BACKS, "find_visit"):
            await self._read_back(step.do)

    def _settle(self) -> None:
        if flow := self.turn.flow:
            apply_guards(self.turn, flow)
            family.recall(self.turn)
            apply_guards(self.turn, flow)

    def _enter(self, flows: list[Flow]) -> Flow | None:
        """The flow in hand if it is one of these, or else the first, the booking flow above all."""
        if not flows or any(flow is self.turn.flow for flow in flows):
            return self.turn.flow if flows else None
        flow = min(flows, key=lambda flow: flow.intent != Intent.NEW_BOOKING)
        service = self._thread.extra.pop("asked_about", None)
        walk.start(
            self.turn, flow, {"service": service} if "service" in flow.listens and service else None
        )
        return flow

    def _go_to(self, flow: Flow, step: str) -> None:
        self._thread.current_step, self._thread.trail = step, _trail(flow, step)
        agreement.close_question(self.turn)

    def _ask_slot(self, slot: str) -> None:
        turn, flows = self.turn, self.turn.script.flows.values()
        able = [f for f in flows if slot in f.listens or any(_askers(f, slot))]
        if not (flow := self._enter(able)):
            return
        if slot in _OF_A_CHILD and not turn.slots.get("is_child"):
            family.change_patient(turn, "child")
            self._settle()
        step = next(_askers(flow, slot), self._thread.current_step or flow.first_step)
        offer = flow.step_that("offer")
        if offer and offer in _trail(flow, step) and not chosen(turn):
            step = offer  # The agent asked early, before any time was chosen.
        self._go_to(flow, step)
        turn.slots.pop(slot, None)
        asking.ask(turn, flow, _need(flow, slot))

    async def _reopen(self, about: str, text: str) -> None:
        turn, action = self.turn, _ACTIONS[about]
        if about == questions.BOOK and turn.flow:  # "Is that right?" fits any read-back.
            action = next((a for a in READ_BACKS if a in turn.flow.actions), action)
        if not (
            flow := self._enter([f for f in turn.script.flows.values() if action in f.actions])
        ):
            return
        said = turn.gist = self._read(text)
        if "find_visit" in flow.actions and action != "find_visit" and not turn.visit:
            await self._look_for_the_visit()
        if "service" in flow.listens and "service" not in turn.slots:
            named = (code for question in said.questions for code in question.services)
            put(turn, "service", said.service or next(named, turn.clinic.first_service))
        self._go_to(flow, flow.step_that(action) or flow.first_step)
        self._settle()
        if action == "offer":
            self._show(self._times_in(text))
            return
        if action in ("confirm_booking", "confirm_move") and (times := self._times_in(text)):
            offers.choose(turn, times[-1])
        await self._read_back(action)

    async def _read_back(self, action: str) -> None:
        """The engine words it again, unheard, so that the gate knows what a yes would mean."""
        turn = self.turn
        turn.answer, turn.gist = None, Gist()
        turn.changed.clear()
        if turn.flow and "find_visit" in turn.flow.actions and not turn.visit:
            await self._look_for_the_visit()
            if not turn.visit:
                self._thread.current_step = turn.flow.step_that("find_visit")
                return
        if action in READ_BACKS:
            await drive(self._app.handlers, self._app.failing, turn, walk.advance(turn))

    async def _look_for_the_visit(self) -> None:
        await drive(self._app.handlers, self._app.failing, self.turn, visits.find_visit(self.turn))  # type: ignore[arg-type]

    def _show(self, times: list[Opening]) -> None:
        if times:
            offers.show(self.turn, times, "offer")
        else:
            self._thread.prompt = Prompt(nonce=new_id()[:8], expects="opening")

    def _reading(self, text: str, context: Context) -> Reading:
        return self._app.setup.understander.read(text, context)

    def _read(self, text: str) -> Gist:
        context = Context(now=self.turn.now, language=self._thread.language, in_flow=True)
        reading = self._reading(text, context)
        return gist_of(reading, reading.acts)

    def _times_in(self, text: str) -> list[Opening]:
        """Each clock time that the line names, with the day and the doctor said nearest to it."""
        turn, times = self.turn, []
        day = wish_of(turn).date or (turn.visit.datetime.date() if turn.visit else turn.now.date())
        general = self._read(text).doctor if _CLOCK.search(text) else None
        for line in (_LIST_NUMBER.sub("", line) for line in text.splitlines()):
            clocks = list(_CLOCK.finditer(line))
            for n, clock in enumerate(clocks):
                start = clocks[n - 1].end() if n else 0
                end = clock.end() if n + 1 < len(clocks) else len(line)
                said = self._read(line[start:end].replace("?", "."))
                if said.when and said.when.time:
                    day = said.when.date or day
                    moment = turn.clinic.local(datetime.combine(day, said.when.time))
                    times.append(self._opening(moment, said.doctor or general))
        return times

    def _candidates(self) -> list[Opening]:
        with suppress(ValueError, TypeError):
            moments = map(datetime.fromisoformat, self.turn.slots.get("time_candidates") or ())
            return [self._opening(self.turn.clinic.local(moment), None) for moment in moments]
        return []

    def _complete_the_time(self) -> None:
        moment = self.turn.clinic.local(datetime.fromisoformat(self.turn.slots["time_chosen"]))
        offers.choose(self.turn, self._opening(moment, self.turn.slots.get("doctor")))

    def _opening(self, moment: datetime, doctor: str | None) -> Opening:
        clinic, slots = self.turn.clinic, self.turn.slots
        service = clinic.services[slots.get("service") or clinic.first_service]
        doctors = service.doctors or tuple(clinic.doctors)  # A walk-in service has none.
        known = (doctor, slots.get("doctor"), slots.get("doctor_preference"), doctors[0])
        code = next(code for code in known if code in doctors)
        return Opening(moment, code, clinic.doctors[code].branch or clinic.first_branch)


def _askers(flow: Flow, slot: str) -> Iterator[str]:
    """The steps in which the flow asks for this slot."""
    for name, step in flow.steps.items():
        if any(need.slot == slot for need in step.needs):
            yield name
    for guard in flow.guards:
        if any(need.slot == slot for need in guard.needs):
            yield guard.before or flow.first_step


def _need(flow: Flow, slot: str) -> Need:
    needs = questions.needs_of(flow)
    return next((need for need in needs if need.slot == slot), None) or Need(slot=slot)


def _trail(flow: Flow, step: str) -> list[str]:
    """The shortest way from the flow's first step to this one."""
    ways = {flow.first_step: list[str]()}
    for name in (waiting := [flow.first_step]):
        for target in flow.steps[name].targets:
            if target in flow.steps and target not in ways:
                ways[target] = [*ways[name], name]
                waiting.append(target)
    return [] if step == DONE else ways.get(step, [])
