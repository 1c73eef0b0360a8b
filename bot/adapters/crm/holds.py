"""Time that is spoken for in Redis, whatever the CRM: holds, and the blocks that staff set.

A hold is a field of one hash, so that a commit can release it with a plain command. The field's
first letter says what it is: a holder's hold (h), a holder's look at the CRM before it gets one
(l), or a write under way (w, by the draft's key), which stops even its own holder's other writes.
Holds lapse by the bot's clock and are cleared by the next one taken. The hash itself expires a day
after its last hold would.
"""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from secrets import token_hex

import orjson
from pydantic import AwareDatetime

from bot.adapters.crm.built_in import VISITS_LUA
from bot.adapters.crm.timetable import EVERYONE, Busy, seconds, stretch
from bot.core.clinic.config import Clinic
from bot.core.clock import Clock
from bot.core.domain import Draft, Value
from bot.core.errors import UserError, suggest
from bot.storage.db import Batch, Db, LuaScript

_SHARED = f"""{VISITS_LUA}
    local function blocks(from)
        return redis.call('ZRANGEBYSCORE', P .. 'blocks:ends', '(' .. from, '+inf')
    end
    local function set_hold(field, stored, lasts)
        redis.call('HSET', P .. 'holds', field, stored)
        if redis.call('TTL', P .. 'holds') < lasts + 86400 then
            redis.call('EXPIRE', P .. 'holds', lasts + 86400)
        end
    end
"""
# Holds come back unread: orjson parses them many times faster than Lua does.
_BUSY = LuaScript(f"""{_SHARED}
    local spans = blocks(ARGV[1])
    for n = 3, #ARGV do add_visits(spans, ARGV[n], ARGV[1], ARGV[2]) end
    local holds = table.concat(redis.call('HVALS', P .. 'holds'), ',')
    return '[[' .. table.concat(spans, ',') .. '],[' .. holds .. ']]'
""")
_TAKE = LuaScript(f"""{_SHARED}
    local field, new, now = ARGV[1], cjson.decode(ARGV[2]), tonumber(ARGV[3])
    local all = redis.call('HGETALL', P .. 'holds')
    for n = 1, #all, 2 do
        local hold = cjson.decode(all[n + 1])
        if hold.lapses <= now then
            redis.call('HDEL', P .. 'holds', all[n])
        elseif hold.from < new.to and hold.to > new.from and all[n] ~= field
            and (hold.holder ~= new.holder or hold.writing)
            and (hold.doctor == new.doctor or new.room ~= '' and hold.room == new.room) then
            return 0
        end
    end
    for _, stored in ipairs(ARGV[4] == '0' and blocks(new.from) or {{}}) do
        local block = cjson.decode(stored)
        if block[3] == new.doctor and block[1] < new.to then return 0 end
    end
    if has_visit(ARGV[5], new.from, new.to, ARGV[6]) then return 0 end
    set_hold(field, ARGV[2], new.lapses - now)
    return 1
""")
_MOVE = LuaScript(f"""{_SHARED}
    local stored = redis.call('HGET', P .. 'holds', ARGV[1])
    if not stored then return 0 end
    local hold = cjson.decode(stored)
    hold.lapses, hold.writing = ARGV[3] + ARGV[4], false
    set_hold(ARGV[2], cjson.encode(hold), tonumber(ARGV[4]))
    redis.call('HDEL', P .. 'holds', ARGV[1])
""")


class Holds:
    def __init__(self, db: Db, clock: Clock, *, mock_visits: bool) -> None:
        """With `mock_visits`, the built-in diary's visits are read in the same round trip."""
        self._db, self._clock, self._mock_visits = db, clock, mock_visits

    async def busy(
        self, doctors: Sequence[str], start: int, end: int, holder: str, room: str
    ) -> list[Busy]:
        """Blocks and others' holds. A hold on the room makes every doctor busy."""
        visits = doctors if self._mock_visits else ()
        spans, holds = orjson.loads(await self._db.run(_BUSY, start, end, *visits))
        now = self._now()
        return [
            *spans,
            *(
                (h["from"], h["to"], EVERYONE if room and h["room"] == room else h["doctor"], "")
                for h in holds
                if h["lapses"] > now and (h["holder"] != holder or h["writing"])
            ),
        ]

    async def take(
        self, field: str, draft: Draft, holder: str, room: str, lasts: timedelta, force: bool
    ) -> bool:
        """Sets the field, unless another has the doctor or the room. `force` passes blocks."""
        visits = draft.doctor if self._mock_visits else ""
        (start, end), now = stretch(draft), self._now()
        hold = {
            "v": 1,
            "holder": holder,
            "writing": field.startswith("w"),
            "doctor": draft.doctor,
            "room": room,
            "from": start,
            "to": end,
            "lapses": now + round(lasts.total_seconds()),
        }
        arguments = field, orjson.dumps(hold), now, int(force), visits, draft.replaces
        return bool(await self._db.run(_TAKE, *arguments))

    async def move(self, field: str, to: str, lasts: timedelta) -> None:
        await self._db.run(_MOVE, field, to, self._now(), round(lasts.total_seconds()))

    async def drop(self, *fields: str) -> None:
        await self._db.redis.hdel(self._db.key("holds"), *fields)

    def drop_in(self, batch: Batch, *fields: str) -> None:
        batch.add("HDEL", self._db.key("holds"), *fields)

    def _now(self) -> int:
        return int(self._clock().timestamp())


class Block(Value):
    block_id: str
    doctor: str
    start: AwareDatetime
    end: AwareDatetime
    reason: str
    series: str = ""  # Shared by the same hours of several days.

    def hits(self, visit: Draft) -> bool:
        start, end = stretch(visit)
        return (
            visit.doctor == self.doctor and start < seconds(self.end) and seconds(self.start) < end
        )


class Blocks:
    def __init__(self, db: Db, clinic: Callable[[], Clinic]) -> None:
        self._db, self._clinic = db, clinic
        self._records, self._ends = db.key("blocks"), db.key("blocks:ends")

    async def add(
        self, doctor: str, start: datetime, end: datetime, reason: str, series: str
    ) -> Block:
        clinic = self._clinic()
        if doctor not in clinic.doctors:
            raise UserError(f'There is no doctor "{doctor}". {suggest(doctor, clinic.doctors)}')
        start, end = clinic.local(start), clinic.local(end)
        if seconds(end) <= seconds(start):
            raise UserError("A block must end after it starts. Choose a later end.")
        block = Block(
            block_id=token_hex(6), doctor=doctor, start=start, end=end, reason=reason, series=series
        )
        batch = Batch()
        stored = orjson.dumps({"v": 1, **block.model_dump(mode="json")}).decode()
        batch.add("HSET", self._records, block.block_id, stored)
        batch.add("ZADD", self._ends, seconds(end), _span(block))
        await self._db.apply(batch)
        return block

    async def remove(self, block_id: str) -> Block | None:
        if not (stored := await self._db.redis.hget(self._records, block_id)):
            return None
        block, batch = self._decode(stored), Batch()
        batch.add("HDEL", self._records, block_id)
        batch.add("ZREM", self._ends, _span(block))
        await self._db.apply(batch)
        return block

    async def touching(self, start: datetime, end: datetime) -> list[Block]:
        later = await self._db.redis.zrangebyscore(self._ends, f"({seconds(start)}", "+inf")
        ids = [span[3] for span in sorted(map(orjson.loads, later)) if span[0] < seconds(end)]
        stored = await self._db.redis.hmget(self._records, ids) if ids else []
        return [self._decode(one) for one in stored if one]

    def _decode(self, stored: str) -> Block:
        block, local = Block.model_validate_json(stored), self._clinic().local
        return block.model_copy(update={"start": local(block.start), "end": local(block.end)})


def _span(block: Block) -> str:
    busy: Busy = seconds(block.start), seconds(block.end), block.doctor, block.block_id
    return orjson.dumps(busy).decode()
