"""Keeps the `waiting` hash in step with the threads, and sweeps it."""

from datetime import timedelta
from functools import partial

from bot.dialogue.engine import facts
from bot.dialogue.engine.turn import Turn
from bot.features.waiting.sweep import sweep
from bot.runtime.app import App, Sweep
from bot.storage.db import Batch
from bot.storage.stores import Erased


def install(app: App) -> None:
    app.observers.append(partial(_observe, app))
    app.erasers.append(partial(_forget, app))
    app.sweeps.append(Sweep("waiting_list", timedelta(seconds=20), partial(sweep, app)))


def _observe(app: App, turn: Turn, batch: Batch) -> None:
    if turn.announced(facts.WaitingJoined, facts.WaitingLeft):
        thread = turn.thread
        _remove(app, batch, thread.thread_id)
        if thread.waiting:
            batch.add(
                "HSET", app.db.key("waiting"), thread.thread_id, thread.waiting.model_dump_json()
            )


def _remove(app: App, batch: Batch, thread_id: str) -> None:
    batch.add("HDEL", app.db.key("waiting"), thread_id)
    batch.add("HDEL", app.db.key("waiting", "told"), thread_id)


async def _forget(app: App, erased: Erased) -> None:
    batch = Batch()
    _remove(app, batch, erased.thread_id)
    await app.db.apply(batch)
