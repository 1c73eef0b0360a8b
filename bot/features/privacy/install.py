"""Carries out the engine's privacy effects, and keeps each thread's retention timer set."""

from datetime import timedelta
from functools import partial

from bot.adapters.crm.retention import expire_records
from bot.core.messages import signal
from bot.dialogue.engine import facts, privacy
from bot.dialogue.engine.turn import Turn
from bot.features.privacy.erasure import erase_address, erase_data
from bot.features.privacy.export import export
from bot.runtime.app import App, Sweep
from bot.storage import upkeep
from bot.storage.db import Batch

_LAST_TRACE, _SOONEST = timedelta(days=1), timedelta(minutes=1)


def install(app: App) -> None:
    app.handlers |= {
        privacy.ExportData: lambda _, turn: export(app, turn.thread),
        privacy.EraseData: lambda _, turn: erase_data(app, turn.thread),
        privacy.EraseAddress: lambda _, turn: erase_address(app, turn.thread.thread_id),
        privacy.DropOldLines: lambda e, turn: app.threads.drop_lines(
            turn.thread.thread_id, e.before
        ),
    }
    app.observers.append(partial(_observe, app))
    app.sweeps.append(
        Sweep(
            "old_crm_records",
            timedelta(hours=1),
            lambda: expire_records(app.db, app.clinic, app.clock()),
        )
    )


def _observe(app: App, turn: Turn, batch: Batch) -> None:
    db, thread, keep = app.db, turn.thread, app.clinic.privacy
    thread_id, timer = thread.thread_id, f"tidy:{turn.thread.thread_id}"
    name = turn.event.text if turn.event.kind == "signal" else ""
    erased = turn.announced(facts.DataErased)
    if (erased or name == "erase_address") and app.settings.redis_url is None:
        upkeep.ask_for_rewrite_in(batch, db)
    if erased:
        upkeep.erase_in(batch, db, thread_id)
        app.timers.set(batch, timer, None)
    elif name in ("tidy", "erase_address"):  # Our own housekeeping does not keep a thread alive.
        left = keep.keep_threads - (turn.now - (thread.last_seen or turn.now))
        blank = name == "erase_address" and not (
            thread.history or thread.opted_out or thread.blocked
        )
        app.threads.expire(batch, thread_id, max(_LAST_TRACE if blank else left, _SOONEST))
    elif len(thread.history) <= 2 and (turn.message or turn.heard):
        event = signal(thread_id, "tidy", turn.now + keep.keep_transcripts)
        app.timers.set_unless_set(batch, timer, event)
