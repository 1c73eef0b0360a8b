"""A clinic's files under the desk's edits, for commands that only read them."""

import asyncio

from bot.core.domain import Json
from bot.core.settings import read_settings
from bot.dialogue.setup import Setup
from bot.features.manage import edits
from bot.features.manage.proposals import Base, base_of
from bot.storage.connection import open_db


def with_edits(files: Setup) -> Base:
    """Where the clinic has no data yet, it starts no Redis and makes no folder."""
    settings = read_settings()

    async def stored() -> Json:
        async with open_db(settings, files.script.clinic.id) as db:
            return await edits.stored(db)

    has_data = settings.redis_url or (settings.clinicbot_data / "redis").is_dir()
    return base_of(files.path, asyncio.run(stored()) if has_data else {})
