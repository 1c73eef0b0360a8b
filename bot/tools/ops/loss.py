"""Notices that Redis has lost the clinic's data, or every booked time would be offered again.

A starting daemon leaves a mark in Redis. If a running one finds it gone, so is the rest. The loss
is then noted in the mark's place, since patients soon make the store look used again.
"""

from bot.core.errors import UserError
from bot.core.settings import Settings
from bot.storage import snapshot
from bot.storage.connection import latest_backup
from bot.storage.db import Db

MARK = "ops:data"
CAUSE = "Redis lost it while the bot was running. Stop the bot, and restore the latest backup"


async def mark_whole(db: Db) -> None:
    await db.redis.set(db.key(MARK), "whole")


async def notice_loss(db: Db, failing: dict[str, str]) -> None:
    """Only for a daemon that has left the mark."""
    if await db.redis.get(db.key(MARK)) == "whole":
        failing.pop("data", None)
    else:
        failing["data"] = CAUSE
        await db.redis.set(db.key(MARK), "lost", nx=True)


async def is_emptied(db: Db) -> bool:
    return await db.redis.get(db.key(MARK)) == "lost" or await snapshot.is_empty(db)


async def refuse_emptied(db: Db, settings: Settings, clinic: str) -> None:
    if (latest := latest_backup(settings, clinic)) and await is_emptied(db):
        raise UserError(
            "Redis has no data of this clinic, or has lost it, though it has been backed up. "
            f"Check REDIS_URL and CLINICBOT_DATA, or run: clinicbot restore {latest} --replace\n"
            "To begin afresh, move the backups out of that folder."
        )
