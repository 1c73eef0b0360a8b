"""Lets what we keep about an outside CRM's visits run out, as the threads do.

`ledger:since` has the time at which each record was made, or its visit was last seen to be
upcoming. The CRM's own record of the visit is not touched.
"""

from datetime import datetime, timedelta

from bot.core.clinic.config import Clinic
from bot.storage.db import Batch, Db, LuaScript

_AT_ONCE = 500

# ARGV: the time before which records go, and now. Gives how many it looked at.
_EXPIRE = LuaScript(f"""
    local since, records = P .. 'ledger:since', P .. 'ledger:bookings'
    local due = redis.call('ZRANGEBYSCORE', since, '-inf', ARGV[1], 'LIMIT', 0, {_AT_ONCE})
    for _, id in ipairs(due) do
        if redis.call('HEXISTS', P .. 'ledger:watched', id) == 1 then
            redis.call('ZADD', since, ARGV[2], id)
        else
            local record = cjson.decode(redis.call('HGET', records, id) or '{{}}')
            redis.call('SREM', P .. 'ledger:thread:' .. (record.thread_id or ''), id)
            redis.call('SREM', P .. 'ledger:phone:' .. (record.phone or ''), id)
            redis.call('HDEL', records, id)
            redis.call('ZREM', since, id)
        end
    end
    return #due
""")


async def expire_records(db: Db, clinic: Clinic, now: datetime) -> None:
    await _date_new_records(db, now)
    # A visit may be as far off as patients can book, and its record must outlast it.
    before = now - clinic.privacy.keep_threads - timedelta(clinic.booking.days_ahead)
    while await db.run(_EXPIRE, before.timestamp(), now.timestamp()) == _AT_ONCE:
        pass


async def _date_new_records(db: Db, now: datetime) -> None:
    since, records = db.key("ledger:since"), db.key("ledger:bookings")
    cursor = None if await db.redis.hlen(records) > await db.redis.zcard(since) else 0
    while cursor != 0:
        cursor, page = await db.redis.hscan(records, cursor or 0, None, _AT_ONCE)
        batch = Batch()
        for booking_id in page:
            batch.add("ZADD", since, "NX", now.timestamp(), booking_id)
        await db.apply(batch)
