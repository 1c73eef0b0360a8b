"""How a booking is kept in Redis, and the Lua that the mock CRM and the ledger share."""

from collections.abc import Iterable
from datetime import datetime

import orjson

from bot.core.clinic.config import Clinic
from bot.core.domain import Booking, Draft
from bot.storage.db import LuaScript

# ARGV: the store's name, a booking's id, the fields to change, and what to start from if the
# booking has no record. Keeps the sets by thread and by phone in step.
PATCH = LuaScript("""
    local store, id = P .. ARGV[1], ARGV[2]
    local stored = redis.call('HGET', store .. ':bookings', id) or ARGV[4]
    if not stored then return nil end
    local record = cjson.decode(stored)
    local indexes = {thread_id = store .. ':thread:', phone = store .. ':phone:'}
    for field, value in pairs(cjson.decode(ARGV[3])) do
        local index = indexes[field]
        if index and record[field] then redis.call('SREM', index .. record[field], id) end
        if index and value ~= '' then redis.call('SADD', index .. value, id) end
        record[field] = value
    end
    stored = cjson.encode(record)
    redis.call('HSET', store .. ':bookings', id, stored)
    return stored
""")


def encode(visit: Draft) -> bytes:
    return orjson.dumps({"v": 1, **visit.model_dump(mode="json")})


def decode(stored: str, clinic: Clinic) -> Booking:
    fields = orjson.loads(stored)
    fields["datetime"] = clinic.local(datetime.fromisoformat(fields["datetime"]))
    return Booking.model_validate(fields)


def earliest_first(bookings: Iterable[Booking]) -> list[Booking]:
    return sorted(bookings, key=lambda booking: (booking.datetime.timestamp(), booking.booking_id))
