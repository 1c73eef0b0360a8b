"""Messages that a channel can carry only in several sends: cut at a pause, and resumed."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from bot.storage.db import Db

PROGRESS_KEPT_SECONDS = 24 * 3600

Part = TypeVar("Part")


def length(text: str) -> int:
    """In UTF-16 units, the strictest way in which a messenger counts."""
    return len(text.encode("utf-16-le")) // 2


def head(text: str, limit: int) -> str:
    """As much of the text's start as fits."""
    return text.encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")


def split(text: str, limit: int) -> list[str]:
    """Pieces within the limit, none blank, cut between paragraphs, lines or words if possible."""
    pieces, text = [], text.strip()
    while length(text) > limit:
        piece = head(text, limit)
        pauses = (piece.rfind(pause, len(piece) // 2) for pause in ("\n\n", "\n", " "))
        cut = next((place for place in pauses if place > 0), len(piece))
        pieces.append(text[:cut].rstrip())
        text = text[cut:].lstrip()
    return [*pieces, text] if text else pieces


async def send_parts(
    db: Db, name: str, parts: Sequence[Part], send: Callable[[Part], Awaitable[object]]
) -> None:
    """Sends them in order. Called again under that name after a failure, it skips those sent."""
    if len(parts) == 1:
        await send(parts[0])
        return
    key = db.key("parts_sent", name)
    for number in range(int(await db.redis.get(key) or 0), len(parts)):
        await send(parts[number])
        await db.redis.set(key, number + 1, ex=PROGRESS_KEPT_SECONDS)
    await db.redis.delete(key)
