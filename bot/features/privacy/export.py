"""All that is kept of a thread, as one JSON file."""

from typing import Protocol

import orjson

from bot.adapters.crm.diary import Diary
from bot.core.messages import Document
from bot.dialogue.engine.state import Thread
from bot.features.privacy.erasure import made_by_phone
from bot.storage.stores import Stores

_OF_THE_THREAD = {
    "language", "sender", "phone", "linked_phone", "guardian_name", "family", "variables", "slots",
    "waiting", "consented_at", "opted_out",
}  # fmt: skip


class Needs(Stores, Protocol):
    diary: Diary


async def export(app: Needs, thread: Thread) -> Document:
    """Staff's private notes and the bot's traces are left out."""
    visits = await app.diary.find(thread_id=thread.thread_id)
    visits += await made_by_phone(app.diary, thread)
    lines = [line for line in await app.threads.transcript(thread.thread_id) if line.role != "note"]
    data = {
        "version": 1,
        "exported_at": app.clinic.local(app.clock()).isoformat(),
        "about_you": thread.model_dump(mode="json", include=_OF_THE_THREAD),
        "visits": [visit.model_dump(mode="json", exclude={"key", "source"}) for visit in visits],
        "messages": [
            line.model_dump(mode="json", include={"at", "role", "text"}) for line in lines
        ],
    }
    content = orjson.dumps(data, option=orjson.OPT_INDENT_2).decode()
    # Plain text, because WhatsApp takes no JSON files, and a phone can open this.
    return Document(name="my-data.txt", mime="text/plain", content=content)
