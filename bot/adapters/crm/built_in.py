"""The built-in diary, in Redis: writes are idempotent, and no doctor has two visits at once.

Every read goes through an index, so its cost follows the answer's size and not the diary's.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime

import orjson

from bot.adapters.crm.protocol import Change
from bot.adapters.crm.stored import PATCH, decode, earliest_first, encode
from bot.adapters.crm.timetable import Grid, Timetable, seconds, stretch
from bot.core.clinic.config import Clinic
from bot.core.clock import Clock
from bot.core.domain import Booking, Draft, Json, Opening
from bot.core.errors import UserError
from bot.storage.db import Batch, Db, LuaScript

# A doctor's visits are JSON `Busy` spans scored by their end. Only the two halves of a move ever
# overlap, so of those that end after a moment, only the first two can have begun before it.
VISITS_LUA = """
    local function first_after(key, moment, count)
        return redis.call('ZRANGEBYSCORE', key, '(' .. moment, '+inf', 'LIMIT', 0, count)
    end
    local function add_visits(spans, doctor, from, to)
        local key = P .. 'mock:busy:' .. doctor
        local inside = redis.call('ZRANGEBYSCORE', key, '(' .. from, to)
        if inside[1] then spans[#spans + 1] = table.concat(inside, ',') end
        for _, span in ipairs(first_after(key, to, 2)) do spans[#spans + 1] = span end
    end
    local function has_visit(doctor, from, to, besides)
        for _, stored in ipairs(first_after(P .. 'mock:busy:' .. doctor, from, 3)) do
            local span = cjson.decode(stored)
            if span[1] < tonumber(to) and span[4] ~= besides then return true end
        end
    end
"""
_BUSY = LuaScript(f"""{VISITS_LUA}
    local spans = {{}}
    for n = 3, #ARGV do add_visits(spans, ARGV[n], ARGV[1], ARGV[2]) end
    return '[' .. table.concat(spans, ',') .. ']'
""")
_BOOK = LuaScript(f"""{VISITS_LUA}
    local booking, from, to = cjson.decode(ARGV[1]), ARGV[2], ARGV[3]
    local id = redis.call('HGET', P .. 'mock:keys', booking.key)
    if id then return redis.call('HGET', P .. 'mock:bookings', id) end
    if has_visit(booking.doctor, from, to, ARGV[5]) then return nil end
    id = 'B-' .. (ARGV[4] + redis.call('HLEN', P .. 'mock:bookings'))
    booking.booking_id = id
    local stored = cjson.encode(booking)
    redis.call('HSET', P .. 'mock:bookings', id, stored)
    redis.call('HSET', P .. 'mock:keys', booking.key, id)
    redis.call('ZADD', P .. 'mock:starts', from, id)
    local span = cjson.encode({{tonumber(from), tonumber(to), booking.doctor, id}})
    redis.call('ZADD', P .. 'mock:busy:' .. booking.doctor, to, span)
    for index, value in pairs({{thread = booking.thread_id, phone = booking.phone}}) do
        if value ~= '' then redis.call('SADD', P .. 'mock:' .. index .. ':' .. value, id) end
    end
    return stored
""")
_CANCEL = LuaScript("""
    local id = ARGV[1]
    local stored = redis.call('HGET', P .. 'mock:bookings', id)
    local from = redis.call('ZSCORE', P .. 'mock:starts', id)
    if not from then return stored end
    local booking = cjson.decode(stored)
    local to = from + booking.minutes * 60
    booking.status = 'cancelled'
    stored = cjson.encode(booking)
    redis.call('HSET', P .. 'mock:bookings', id, stored)
    redis.call('ZREM', P .. 'mock:starts', id)
    local busy = P .. 'mock:busy:' .. booking.doctor
    for _, span in ipairs(redis.call('ZRANGEBYSCORE', busy, to, to)) do
        if cjson.decode(span)[4] == id then redis.call('ZREM', busy, span) end
    end
    return stored
""")
# ARGV is a command that gives a booking's id, or several.
_LOOK_UP = LuaScript("""
    local ids, found = redis.call(unpack(ARGV)), {}
    for n, id in ipairs(type(ids) == 'table' and ids or {ids or nil}) do
        found[n] = redis.call('HGET', P .. 'mock:bookings', id)
    end
    return found
""")
_FIRST_NUMBER = 1001
_ANONYMOUS = {
    **dict.fromkeys(("thread_id", "patient_name", "guardian_name", "phone", "note"), ""),
    "birth_date": None,
}


class BuiltInDiary:
    def __init__(self, db: Db, clinic: Callable[[], Clinic], clock: Clock) -> None:
        self._db, self._clinic = db, clinic
        self._timetable = Timetable(clinic())
        self._scene: list[Opening] | None = None

    def only_free(self, openings: list[Opening] | None) -> None:
        """Puts these times in place of the doctors' hours, in this process. None undoes it."""
        local = self._clinic().local
        self._scene = (
            None if openings is None else [o._replace(datetime=local(o.datetime)) for o in openings]
        )

    def grid(self, minutes: int, doctors: Sequence[str], start: datetime, end: datetime) -> Grid:
        """The openings as they would be with nothing booked."""
        clinic = self._clinic()
        if self._scene is not None:
            distinct = {(seconds(o.datetime), o.doctor): o for o in self._scene}
            return Grid.of(o for o in distinct.values() if o.doctor in doctors).within(start, end)
        if self._timetable.clinic is not clinic:
            self._timetable = Timetable(clinic)
        return self._timetable.grid(minutes, doctors, start, end)

    async def openings(
        self,
        service: str,
        doctors: Sequence[str],
        start: datetime,
        end: datetime,
        minutes: int | None = None,
        replaces: str = "",
    ) -> list[Opening]:
        if service not in self._clinic().services:
            return []
        minutes = minutes or self._clinic().services[service].minutes
        grid = self.grid(minutes, doctors, start, end)
        if not grid.starts:
            return []
        busy = await self._db.run(_BUSY, grid.starts[0], grid.starts[-1] + minutes * 60, *doctors)
        return grid.without((span for span in orjson.loads(busy) if span[3] != replaces), minutes)

    async def book(self, draft: Draft) -> Booking | None:
        """Refuses an overlap, but not a time outside the hours: staff and imports need those."""
        arguments = encode(draft), *stretch(draft), _FIRST_NUMBER, draft.replaces
        return self._one(await self._db.run(_BOOK, *arguments))

    async def cancel(self, booking_id: str) -> Booking | None:
        booking = self._one(await self._db.run(_CANCEL, booking_id))
        if booking and self._scene is not None:
            self._scene.append(booking.opening)
        return booking

    async def by_key(self, key: str) -> Booking | None:
        return next(iter(await self._look_up("HGET", self._db.key("mock:keys"), key)), None)

    async def get(self, booking_id: str) -> Booking | None:
        return self._one(await self._db.redis.hget(self._db.key("mock:bookings"), booking_id))

    async def find(self, *, thread_id: str = "", phone: str = "") -> list[Booking]:
        sets = self._db.key("mock:thread", thread_id), self._db.key("mock:phone", phone)
        return earliest_first(await self._look_up("SUNION", *sets))

    async def between(self, start: datetime, end: datetime) -> list[Booking]:
        span = str(start.timestamp()), f"({end.timestamp()}"
        return await self._look_up("ZRANGEBYSCORE", self._db.key("mock:starts"), *span)

    async def page(self, cursor: str | None, limit: int) -> tuple[list[Booking], str | None]:
        if cursor and not (cursor.isdecimal() and len(cursor) < 20):
            raise UserError("That cursor is not ours. Pass the `next` of the page before.")
        first = int(cursor or _FIRST_NUMBER)
        ids = [f"B-{first + n}" for n in range(limit + 1)]
        *stored, more = await self._db.redis.hmget(self._db.key("mock:bookings"), ids)
        return self._many(filter(None, stored)), str(first + limit) if more else None

    async def annotate(self, booking_id: str, changes: Json) -> Booking | None:
        return self._one(await self._db.run(PATCH, "mock", booking_id, orjson.dumps(changes)))

    async def forget(self, thread_id: str) -> None:
        for booking in await self.find(thread_id=thread_id):
            await self.annotate(booking.booking_id, _ANONYMOUS)

    async def changes(self) -> list[Change]:
        """Nobody writes to this diary but us."""
        return []

    async def change_of(self, booking_id: str) -> Change | None:
        return None

    def watch_in(self, batch: Batch, visit: Booking | None, booking_id: str) -> None:
        pass

    async def aclose(self) -> None:
        pass

    async def _look_up(self, *command: str) -> list[Booking]:
        return self._many(await self._db.run(_LOOK_UP, *command))

    def _one(self, stored: str | None) -> Booking | None:
        return decode(stored, self._clinic()) if stored else None

    def _many(self, stored: Iterable[str]) -> list[Booking]:
        clinic = self._clinic()
        return [decode(one, clinic) for one in stored]
