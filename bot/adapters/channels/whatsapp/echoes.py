"""Staff answering from the WhatsApp Business app: that takes the thread over, as on the desk."""

from bot.adapters.channels.host import Host
from bot.adapters.channels.raw import text_of, time_of
from bot.adapters.channels.whatsapp import contacts
from bot.adapters.channels.whatsapp.contacts import Address
from bot.adapters.channels.whatsapp.incoming import content, event_id
from bot.adapters.channels.whatsapp.once import apply_once, was_applied
from bot.core.domain import Json
from bot.core.messages import signal
from bot.dialogue.engine.state import STAFF
from bot.storage.changes import thread_changed_in
from bot.storage.db import Batch
from bot.storage.threads import Line

AUTHOR = "WhatsApp Business"


async def take_echo(app: Host, echo: Json) -> None:
    """A repeat does nothing, even if the thread has been given back to the bot since."""
    fields, name, at = content(echo), event_id(echo), time_of(echo.get("timestamp"), app.clock())
    address = Address(text_of(echo.get("to")), text_of(echo.get("to_user_id")))
    if not (fields and any(address)) or fields["kind"] == "edit" or await was_applied(app.db, name):
        return
    privacy = app.clinic.privacy
    thread_id, *_ = await contacts.resolve(app.db, address, privacy.keep_threads, at)

    owner = await app.threads.owner(thread_id)
    while not owner.startswith(STAFF):  # A colleague who has it keeps it.
        owner = await app.threads.set_owner(thread_id, owner, STAFF + AUTHOR)
    changed = signal(thread_id, "owner_changed", app.clock())
    await app.inbox.put([changed.model_copy(update={"id": name})])

    text, attachment, batch = fields.get("text", ""), fields.get("attachment"), Batch()
    line = Line(id=name, at=at, role="staff", author=AUTHOR, text=text, attachment=attachment)
    app.threads.add_lines(batch, thread_id, [line], privacy.keep_transcripts)
    thread_changed_in(batch, app.db, thread_id)
    await apply_once(app.db, name, batch)
