"""What is known of a number from call to call: its calls, its refusals, and its wrong guesses."""

from dataclasses import replace

from bot.core.messages import signal
from bot.dialogue.engine import facts
from bot.dialogue.engine.state import CallState, Thread
from bot.dialogue.engine.turn import Turn
from bot.features.outreach import ringing
from bot.storage.db import Batch, Db
from bot.storage.stores import Erased, Stores

WRONG_DATES_A_DAY = 5
_DAY_SECONDS = 24 * 3600


def observe(app: Stores, turn: Turn, call: CallState, batch: Batch) -> None:
    db, thread, phone = app.db, turn.thread, call.number
    if not phone:
        return
    if not turn.private:
        batch.add("SADD", db.key("calls:of", phone), thread.thread_id)
        keep = int(app.clinic.privacy.keep_threads.total_seconds())
        batch.add("EXPIRE", db.key("calls:of", phone), keep)
    if turn.announced(facts.WrongBirthDate):
        batch.add("INCR", db.key("calls:wrong_dates", ringing.digest(phone)))
        batch.add("EXPIRE", db.key("calls:wrong_dates", ringing.digest(phone)), _DAY_SECONDS)
    blocking = (turn.event.kind, turn.event.text) == ("signal", "block")
    if blocking or turn.announced(facts.OptedOut, facts.OptedIn):
        why: ringing.Refusal | None = "opted_out" if thread.opted_out else None
        ringing.refuse_in(batch, db, phone, "blocked" if thread.blocked else why)


async def calls_of(app: Stores, phone: str) -> list[Thread]:
    """The latest first."""
    ids = await app.db.redis.smembers(app.db.key("calls:of", phone))
    threads = (await app.threads.get_many(list(ids))).values()
    calls = [
        (thread.call.started_at, thread.thread_id, thread) for thread in threads if thread.call
    ]
    return [thread for *_, thread in sorted(calls, reverse=True)]


async def is_locked(db: Db, phone: str) -> bool:
    wrong = await db.redis.get(db.key("calls:wrong_dates", ringing.digest(phone)))
    return int(wrong or 0) >= WRONG_DATES_A_DAY


async def forget(app: Stores, erased: Erased) -> None:
    """Each other call of the patient's numbers erases itself, in a turn of its own."""
    db, thread = app.db, await app.threads.get(erased.thread_id)
    phones = erased.phones | {thread.call.number if thread and thread.call else ""} - {""}
    await ringing.forget(db, replace(erased, phones=phones))
    for phone in phones:
        batch, known = Batch(), {one.thread_id for one in await calls_of(app, phone)}
        batch.add("DEL", db.key("calls:of", phone))
        known.discard(erased.thread_id)
        await app.inbox.put([signal(one, "erase", app.clock(), tell=False) for one in known], batch)
