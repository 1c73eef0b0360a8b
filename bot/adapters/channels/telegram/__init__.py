"""Telegram. A thread is `tg:<chat id>`; a negative id is a group, which only gets alerts.

Importing aiogram is slow, so `install`, `check` and `updates` load without it.
"""

from bot.adapters.channels.kind import ChannelKind
from bot.core.abilities import Abilities
from bot.storage.db import Db

NAME = "tg"


async def _link_address(db: Db) -> str:
    """Empty until a daemon has learned the bot's name."""
    username = await db.redis.get(db.key("telegram", "username"))
    return f"https://t.me/{username}?start=" if username else ""


KIND = ChannelKind(
    NAME,
    Abilities(verifies_phone=True, asks_for_phone=True),
    is_set_up=lambda settings: bool(settings.telegram_token),
    link_address=_link_address,
    group_thread=lambda chat: f"{NAME}:{chat}",
)
