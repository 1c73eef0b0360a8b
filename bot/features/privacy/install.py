"""Carries out the engine's privacy effects, and keeps each thread's retention timer set."""

from datetime import datetime, timedelta
from functools import partial

from bot.core.messages import signal
from bot.dialogue.engine import facts, privacy
from bot.dialogue.engine.turn import Turn
from bot.features.privacy.erasure import erase_address, erase_data
from bot.features.privacy.export import export
from bot.runtime.app import App
from bot.storage.db import Batch

_LAST_TRACE = timedelta(days=1)


def install(app: App) -> None:
    app.handlers |= {
        privacy.ExportData: lambda _, turn: export(app, turn.thread),
        privacy.EraseData: lambda _, turn: erase_data(app, turn.thread),
        privacy.EraseAddress: lambda _, turn: erase_address(app, turn.thread.thread_id),
        privacy.DropOldLines: partial(_drop_old_lines, app),
    }
    app.observers.append(partial(_observe, app))


async def _drop_old_lines(app: App, wanted: privacy.DropOldLines, turn: Turn) -> datetime | None:
    thread_id = turn.thread.thread_id
    lines = await app.threads.transcript(thread_id)
    kept = [line for line in lines if line.at > wanted.before]
    if old := lines[: len(lines) - len(kept)]:
        batch = Batch()
        batch.add("LTRIM", app.db.key("transcript", thread_id), len(old), -1)
        batch.add("HDEL", app.db.key("deliveries", thread_id), *(line.id for line in old))
        await app.db.apply(batch)
    return kept[0].at if kept else None


def _observe(app: App, turn: Turn, batch: Batch) -> None:
    db, thread, keep = app.db, turn.thread, app.clinic.privacy
    thread_id, timer = thread.thread_id, f"tidy:{turn.thread.thread_id}"
    name = turn.event.text if turn.event.kind == "signal" else ""
    if turn.announced(facts.DataErased):
        batch.add("DEL", db.key("transcript", thread_id), db.key("deliveries", thread_id))
        app.timers.set(batch, timer, None)
    elif name in ("tidy", "erase_address"):  # Our own housekeeping does not keep a thread alive.
        left = keep.keep_threads - (turn.now - (thread.last_seen or turn.now))
        blank = name == "erase_address" and not (
            thread.history or thread.opted_out or thread.blocked
        )
        seconds = int((_LAST_TRACE if blank else left).total_seconds())
        batch.add("EXPIRE", db.key("thread", thread_id), max(seconds, 60))
    elif len(thread.history) <= 2 and (turn.message or turn.heard):
        event = signal(thread_id, "tidy", turn.now + keep.keep_transcripts)
        batch.add("ZADD", db.key("timers"), "NX", event.at.timestamp(), timer)
        batch.add("HSETNX", db.key("timer_events"), timer, event.model_dump_json())
