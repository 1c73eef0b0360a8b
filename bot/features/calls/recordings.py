"""The sound of calls, if the clinic keeps it: files in the data folder of the daemon that had each.

A file is kept only while its key in Redis is, which expires and is erased with the thread.
"""

import asyncio
import os
from pathlib import Path

from bot.dialogue.engine.state import Thread
from bot.features.calls.needs import Needs
from bot.storage.changes import notify
from bot.storage.stores import Erased


def folder(app: Needs) -> Path:
    return app.settings.clinicbot_data / "recordings" / app.clinic.id


def _file(app: Needs, thread_id: str) -> Path:
    return folder(app) / f"{thread_id.encode().hex()}.wav"


def _is_allowed(app: Needs, thread: Thread | None) -> bool:
    agreed = app.clinic.privacy.mode != "consent" or bool(thread and thread.consented_at)
    return bool(thread and thread.call and thread.call.recorded) and agreed


async def keep(app: Needs, thread_id: str, sound: bytes) -> None:
    key = app.db.key("call:recording", thread_id)
    await app.db.redis.set(key, 1, ex=app.clinic.calls.keep_recordings)
    if _is_allowed(app, await app.threads.get(thread_id)):  # After the key, which erasure deletes.
        await asyncio.to_thread(_write, _file(app, thread_id), sound)
        await notify(app.db, thread_id)
    else:
        await app.db.redis.delete(key)


def _write(file: Path, sound: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as opened:
        opened.write(sound)


async def find(app: Needs, thread_id: str) -> Path | None:
    file, kept = (
        _file(app, thread_id),
        await app.db.redis.exists(app.db.key("call:recording", thread_id)),
    )
    return file if kept and await asyncio.to_thread(file.is_file) else None


async def forget(app: Needs, erased: Erased) -> None:
    if await app.db.redis.exists(app.db.key("call:recording", erased.thread_id)):
        await asyncio.to_thread(_file(app, erased.thread_id).unlink, missing_ok=True)


async def delete_the_rest(app: Needs) -> None:
    """Those that have expired, or were erased on another daemon."""
    files = await asyncio.to_thread(lambda: list(folder(app).glob("*.wav")))
    ours = [file for file in files if not file.stem.strip("0123456789abcdef")]
    keys = [app.db.key("call:recording", bytes.fromhex(file.stem).decode()) for file in ours]
    for file, kept in zip(ours, await app.db.redis.mget(keys) if keys else (), strict=True):
        if not kept:
            await asyncio.to_thread(file.unlink, missing_ok=True)
