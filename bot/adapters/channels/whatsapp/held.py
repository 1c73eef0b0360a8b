"""Messages that wait, whole and in order, until the patient's 24-hour window opens again."""

from datetime import timedelta

from bot.adapters.channels.host import Host
from bot.adapters.channels.protocol import UndeliverableError
from bot.adapters.channels.whatsapp import contacts
from bot.core.messages import Message, signal
from bot.storage.db import Batch, LuaScript
from bot.storage.thread_lua import THREAD_LUA

HELD = "held"  # Its fate meanwhile, for the desk.
KEPT = timedelta(days=7)
TELL_STAFF_AFTER = timedelta(hours=24)
MAX_HELD = 20

# The outbox counted the message as shown. Taking that back keeps a "yes" to the template that
# announces it from agreeing to a read-back that the patient has not seen.
_HOLD = LuaScript(f"""{THREAD_LUA}
    local contact, held, thread = ARGV[1], ARGV[2], ARGV[3]
    if tonumber(redis.call('HGET', contact, 'heard') or 0) > tonumber(ARGV[5]) then return 0 end
    if not redis.call('LPOS', held, ARGV[4]) then
        if redis.call('LLEN', held) >= {MAX_HELD} then return 2 end
        redis.call('RPUSH', held, ARGV[4])
    end
    redis.call('EXPIRE', held, {int(KEPT.total_seconds())})
    for _, item in ipairs(redis.call('LRANGE', held, 0, -1)) do
        take_back(thread, tonumber(string.match(item, '^%d+')))
    end
    run_batch(ARGV[6])
    return 1
""")


async def hold(app: Host, thread_id: str, message: Message) -> bool:
    """False if the patient has just written, so that it can be sent after all."""
    batch, now = Batch(), app.clock()
    app.threads.mark(batch, thread_id, message.id, HELD, app.clinic.privacy.keep_transcripts)
    timer = contacts.unread_timer(thread_id)
    if message.purpose != "outreach":
        cause = "the patient has not opened a waiting WhatsApp message"
        unread = signal(thread_id, "undelivered", now + TELL_STAFF_AFTER, cause=cause)
        app.timers.set_unless_set(batch, timer, unread)
    keys = (contacts.key(app.db, kind, thread_id) for kind in ("contact", "held"))
    item, since = f"{message.turn}|{message.model_dump_json()}", now - contacts.WINDOW
    result = await app.db.run(_HOLD, *keys, thread_id, item, since.timestamp(), batch.encode())
    if result == 2:
        raise UndeliverableError("the patient has not opened the earlier WhatsApp messages")
    return bool(result)


async def release(app: Host, thread_id: str, batch: Batch) -> int:
    """Adds what moves them back to the outbox, and counts those still worth sending.

    Nothing can move twice.
    """
    held, now = contacts.key(app.db, "held", thread_id), app.clock()
    if items := await app.db.redis.lrange(held, 0, -1):
        app.outbox.move_in(batch, thread_id, held, len(items))
        app.timers.set(batch, contacts.unread_timer(thread_id), None)
    messages = (Message.model_validate_json(item.partition("|")[2]) for item in items)
    return sum(not message.expires or message.expires > now for message in messages)
