"""A clinic's files under the desk's edits, for commands that only read them."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.core.settings import read_settings
from bot.dialogue.setup import Setup
from bot.features.flows import published
from bot.features.flows.published import Authored
from bot.features.manage import edits
from bot.features.manage.proposals import Base, base_of
from bot.storage.connection import open_db
from bot.storage.db import Db

T = TypeVar("T")


def with_edits(files: Setup) -> Base:
    return base_of(files.path, _read(files, edits.stored) or {})


def authored(files: Setup) -> Authored | None:
    """The flows that were published on the desk, and the replies that were reworded there."""
    return _read(files, published.authored)


def _read(files: Setup, read: Callable[[Db], Awaitable[T]]) -> T | None:
    """Where the clinic has no data yet, it starts no Redis and makes no folder."""
    settings = read_settings()

    async def stored() -> T:
        async with open_db(settings, files.script.clinic.id) as db:
            return await read(db)

    has_data = settings.redis_url or (settings.clinicbot_data / "redis").is_dir()
    return asyncio.run(stored()) if has_data else None
