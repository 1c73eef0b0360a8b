"""What a call's turn leaves outside its own thread, in the same commit."""

from bot.core.domain import Booking
from bot.core.messages import new_id
from bot.dialogue.engine import facts
from bot.dialogue.engine.turn import Turn
from bot.features.calls import callers, live
from bot.runtime.visits.events import visit_changed
from bot.storage.changes import notify_in
from bot.storage.db import Batch
from bot.storage.stores import Stores
from bot.storage.threads import STEP, Line


def observe(app: Stores, turn: Turn, batch: Batch) -> None:
    if not (call := turn.thread.call):
        return
    callers.observe(app, turn, call, batch)
    _tell_the_chat(app, turn, batch)
    notify_in(batch, app.db, live.TOPIC)
    for fact in turn.facts:
        if isinstance(fact, facts.CallEnded) and not turn.private:
            line = Line(id=STEP + new_id(), at=turn.now, role="note", text=f"call_{fact.outcome}")
            keep = app.clinic.privacy.keep_transcripts
            app.threads.add_lines(batch, turn.thread.thread_id, [line], keep)


def _tell_the_chat(app: Stores, turn: Turn, batch: Batch) -> None:
    """A visit that was booked in a chat is still reminded of there, so that chat must follow it."""

    def visit(kind: type[facts.BookingFact]) -> Booking | None:
        found = (fact.booking for fact in turn.facts if isinstance(fact, kind))
        return next(
            (one for one in found if one.thread_id not in ("", turn.thread.thread_id)), None
        )

    old, new = visit(facts.BookingCancelled), visit(facts.BookingCreated)
    if changed := new or old:
        event = visit_changed(turn.now, old, new, tell=True, by="call")
        app.timers.set(batch, f"changed_by_call:{changed.booking_id}:{event.id}", event)
