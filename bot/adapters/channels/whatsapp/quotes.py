"""A reply names the message that it quotes only by WhatsApp's id, so our latest ids are kept."""

import hashlib

from bot.adapters.channels.host import Host
from bot.adapters.channels.raw import text_of
from bot.adapters.channels.whatsapp import contacts
from bot.core.domain import Json
from bot.core.messages import Quote
from bot.storage.db import Batch

KEPT = 50


def _digest(whatsapp_id: str) -> str:
    """WhatsApp's own id has the phone number encoded in it."""
    return hashlib.sha256(whatsapp_id.encode()).hexdigest()[:16]


async def note(app: Host, thread_id: str, message_id: str, answer: Json) -> None:
    """`answer` is WhatsApp's to the request that sent the message."""
    if whatsapp_id := text_of((answer.get("messages") or [{}])[0].get("id")):
        key, batch = contacts.key(app.db, "ids", thread_id), Batch()
        batch.add("LPUSH", key, f"{_digest(whatsapp_id)} {message_id}")
        batch.add("LTRIM", key, 0, KEPT - 1)
        batch.add("EXPIRE", key, int(app.clinic.privacy.keep_transcripts.total_seconds()))
        await app.db.apply(batch)


async def quoted(app: Host, thread_id: str, message: Json) -> Quote | None:
    """Empty if it quotes a message that is not ours, or is forgotten."""
    context = message.get("context")
    if not isinstance(context, dict) or not (whatsapp_id := text_of(context.get("id"))):
        return None
    noted = await app.db.redis.lrange(contacts.key(app.db, "ids", thread_id), 0, -1)
    ours = dict(entry.split(" ", 1) for entry in noted).get(_digest(whatsapp_id))
    for line in await app.threads.transcript(thread_id, 2 * KEPT) if ours else ():
        if line.id == ours:
            return Quote(text=line.text, buttons=tuple(button.id for button in line.buttons))
    return Quote()
