"""What became of the messages we sent. A receipt never runs the bot; a failure may send again."""

from datetime import datetime

import structlog

from bot.adapters.channels.failures import report_failure
from bot.adapters.channels.host import Host
from bot.adapters.channels.raw import text_of, time_of
from bot.adapters.channels.whatsapp import attempts, contacts
from bot.adapters.channels.whatsapp.attempts import Attempt
from bot.adapters.channels.whatsapp.channel import ACCOUNT, PAUSE_SECONDS, PAUSES_EVERYONE, heed
from bot.adapters.channels.whatsapp.contacts import NAME, Address
from bot.adapters.channels.whatsapp.graph import GraphError, Remedy
from bot.adapters.channels.whatsapp.held import HELD
from bot.adapters.channels.whatsapp.once import apply_once, was_applied
from bot.core.domain import Json
from bot.storage.changes import thread_changed_in
from bot.storage.db import Batch, LuaScript
from bot.storage.thread_lua import THREAD_LUA

MAX_RESENDS = 3
RETRY_SECONDS = 2.0
UNEXPLAINED = 135000  # Meta's own code for a refusal with no cause.
_WORTH_RESENDING = (Remedy.USE_TEMPLATE, Remedy.RETRY, Remedy.SLOW_DOWN, Remedy.SLOW_DOWN_CHAT)

_UNLESS_READ = LuaScript(f"""{THREAD_LUA}
    if fate_of(ARGV[1], ARGV[2]) ~= 'read' then run_batch(ARGV[3]) end
""")

log = structlog.get_logger()


async def take_status(app: Host, status: Json) -> None:
    if not (attempt := Attempt.decode(text_of(status.get("biz_opaque_callback_data")))):
        return
    address = Address(text_of(status.get("recipient_id")), text_of(status.get("recipient_user_id")))
    if not await contacts.link(app.db, attempt.thread_id, address, app.clinic.privacy.keep_threads):
        return
    if status["status"] == "failed":
        error = GraphError(int((status.get("errors") or [{}])[0].get("code", UNEXPLAINED)))
        await _failed(app, attempt, error, time_of(status.get("timestamp"), app.clock()))
    elif status["status"] in ("delivered", "read"):
        if attempt.template:  # Replies may arrive even while the account is at fault.
            app.failing.pop(ACCOUNT, None)
        if attempt.completes:
            await _arrived(app, attempt, status["status"])


async def _arrived(app: Host, attempt: Attempt, fate: str) -> None:
    thread_id, message_id, batch = attempt.thread_id, attempt.message_id, Batch()
    app.threads.mark(batch, thread_id, message_id, fate, app.clinic.privacy.keep_transcripts)
    attempts.end(app.db, batch, attempt)
    thread_changed_in(batch, app.db, thread_id)
    await app.db.run(_UNLESS_READ, thread_id, message_id, batch.encode())


async def _failed(app: Host, attempt: Attempt, error: GraphError, at: datetime) -> None:
    """Once for an attempt, though each of its parts may fail, and each failure come twice."""
    db, thread_id, batch = app.db, attempt.thread_id, Batch()
    name = f"failed:{attempt.message_id}:{attempt.failures}"
    fate = (await app.threads.deliveries(thread_id)).get(attempt.message_id)
    if (attempt.completes and fate in ("delivered", "read")) or await was_applied(db, name):
        return
    log.warning("send_failed_later", thread=thread_id, cause=str(error))
    await heed(app, thread_id, error)
    if error.remedy is Remedy.USE_TEMPLATE:
        await contacts.close_window(db, thread_id, at)
    elif error.remedy in _WORTH_RESENDING:
        seconds = PAUSE_SECONDS.get(error.remedy, RETRY_SECONDS) * 2**attempt.failures
        everyone = error.remedy in PAUSES_EVERYONE
        attempts.pause(db, batch, attempts.EVERYONE if everyone else thread_id, seconds)
    if fate == HELD:  # What failed is the knock.
        batch.add("HDEL", contacts.key(db, "contact", thread_id), "knocked")

    message = await attempts.message_of(db, attempt)
    if message:
        await app.threads.take_back(batch, thread_id, message.turn)
    if message and error.remedy in _WORTH_RESENDING and attempt.failures < MAX_RESENDS:
        attempts.count_failure(db, batch, attempt)
        app.outbox.add(batch, thread_id, message)
    else:
        await report_failure(app, thread_id, attempt.message_id, str(error))
        attempts.end(db, batch, attempt)
        app.timers.set(batch, contacts.unread_timer(thread_id), None)
    await apply_once(db, name, batch)
    app.outbox.ready[NAME].set()
