"""Watches every turn for the Overview. One that only chats costs no command."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from functools import partial

from bot.core.domain import Booking
from bot.dialogue.engine import facts
from bot.dialogue.engine.state import BOT, STAFF
from bot.dialogue.engine.turn import Turn
from bot.features.stats import counts, dropouts, questions
from bot.runtime.app import App, Sweep
from bot.storage.db import Batch, Db


def install(app: App) -> None:
    app.observers.append(partial(observe, app.db))
    app.erasers.append(lambda erased: questions.forget(app, erased.thread_id))
    app.sweeps += [
        Sweep("dropouts", timedelta(minutes=1), partial(dropouts.count_silent, app)),
        Sweep("old_questions", timedelta(minutes=10), partial(questions.forget_old, app)),
    ]


def observe(db: Db, turn: Turn, batch: Batch) -> None:
    thread_id, trace = turn.thread.thread_id, turn.trace
    counted = Counter(name for fact in turn.facts for name in _counters(turn, fact))
    # A write's two commits share one trace, so its model calls are counted with the second.
    if trace.model_calls and not turn.thread.pending:
        counted.update(
            model_calls=trace.model_calls, tokens_in=trace.tokens_in, tokens_out=trace.tokens_out
        )
        # In millionths, at the prices of the day.
        counted["cost"] = round(turn.clinic.model.cost(trace.tokens_in, trace.tokens_out) * 10**6)
    if not turn.thread.pending:
        counted.update(_steps_reached(turn))
    if counted:
        counts.add_in(batch, db, turn.now.date(), counted)
    if turn.request and turn.owner.startswith(STAFF):
        counts.waited_in(batch, db, thread_id, turn.request, turn.now)
    dropouts.follow_in(batch, db, turn)
    for fact in turn.facts:
        if isinstance(fact, facts.QuestionUnanswered) and not turn.private:
            questions.add_in(batch, db, thread_id, fact.text, turn.now)


def _steps_reached(turn: Turn) -> Iterator[str]:
    """A turn may end one flow and begin another."""
    names = (turn.thread.flow, *(f.flow for f in turn.facts if isinstance(f, facts.FlowFact)))
    flows = [turn.script.flows[name] for name in names if name and name in turn.script.flows]
    for step in dict.fromkeys(turn.trace.steps):
        if flow := next((flow for flow in flows if step in flow.steps), None):
            yield f"reached:{flow.name}:{step}"


def _counters(turn: Turn, fact: facts.Fact) -> Iterator[str]:
    if isinstance(fact, facts.BookingCreated) and not fact.moved and fact.by == "patient":
        alone = turn.owner == BOT and not turn.request and not _approved(turn, fact.booking)
        yield "booked:alone" if alone else "booked:helped"
        if not turn.clinic.is_open(turn.now):
            yield "after_hours"
    elif isinstance(fact, facts.HandoffOpened) and fact.first:
        yield f"handoff:{fact.reason}"
    elif isinstance(fact, facts.FlowStarted | facts.FlowFinished):
        yield f"{fact.name.removeprefix('flow.')}:{fact.flow}"


def _approved(turn: Turn, visit: Booking) -> bool:
    code = visit.service_code
    return code in turn.clinic.services and turn.clinic.needs_approval(code)
