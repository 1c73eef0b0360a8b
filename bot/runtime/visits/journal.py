"""Each change to a visit, kept in Redis from before its first write until it is settled.

    open ──► decided ──► done        open     the old visit is claimed; the new one may be written
     ▲ │        │                    decided  all is checked and booked; the old one is to go
     │ ▼        ▼                    dropped  nothing was found written; it may be asked for again
    dropped ──► void                 void     called off for good; what it wrote is cancelled

Every step is a compare-and-set, so of two who race, one finishes a change and the other sees that.
A claim has no time limit: it lasts until its change is settled, by whoever next needs the visit.
"""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

import orjson

from bot.core.clock import Clock
from bot.core.domain import Booking, Json
from bot.core.visit_changes import VisitChange
from bot.storage.db import Batch, Db, LuaScript

State = Literal["", "open", "decided", "done", "dropped", "void"]
IN_HAND = timedelta(seconds=90)  # After this long, whoever began a change is taken for dead.
KEPT = timedelta(days=7)  # How long a settled change is remembered, without the patient's details.
_AT_ONCE = 100
_WHAT_WAS_BOOKED = {"booking_id", "datetime", "doctor", "branch", "first_key", "revision"}

# ARGV[1] is always the change's key.
_SHARED = """
    local key, claims, unsettled = ARGV[1], P .. 'visits:claims', P .. 'visits:unsettled'
    local record = P .. 'visits:change:' .. key
    local state = redis.call('HGET', record, 'state') or ''
    local function unclaim()
        local visit = redis.call('HGET', record, 'claims')
        if visit and redis.call('HGET', claims, visit) == key then
            redis.call('HDEL', claims, visit)
        end
    end
"""
_BEGIN = LuaScript(f"""{_SHARED}
    local change, visit, in_hand_until = ARGV[2], ARGV[3], ARGV[4]
    if state ~= 'done' and state ~= 'void' then
        if state ~= 'decided' then
            local rival = visit ~= '' and redis.call('HGET', claims, visit)
            if rival and rival ~= key then return rival end
            unclaim()
            if visit ~= '' then redis.call('HSET', claims, visit, key) end
            redis.call('HSET', record, 'state', 'open', 'change', change, 'claims', visit)
        end
        redis.call('HSET', record, 'until', in_hand_until)
        redis.call('PERSIST', record)
        redis.call('ZADD', unsettled, in_hand_until, key)
    end
    return {{state, unpack(redis.call('HMGET', record, 'until', 'change', 'new'))}}
""")
# ARGV: the states to move from, the next state, when to look again (or never), fields, a batch.
_STEP = LuaScript(f"""{_SHARED}
    if not cjson.decode(ARGV[2])[state] then return state end
    local following = ARGV[3]
    if following ~= 'open' and following ~= 'decided' then unclaim() end
    redis.call('HSET', record, 'state', following, unpack(cjson.decode(ARGV[5])))
    if ARGV[4] ~= '' then
        redis.call('PERSIST', record)
        redis.call('ZADD', unsettled, ARGV[4], key)
    else
        redis.call('ZREM', unsettled, key)
        redis.call('HDEL', record, 'change', 'claims', 'until')
        redis.call('EXPIRE', record, following == '' and 0 or {KEPT.total_seconds():.0f})
    end
    run_batch(ARGV[6])
    return state
""")


class Entry(NamedTuple):
    state: State
    idle_from: float  # Unix seconds. Until then, somebody is at work on it.
    change: VisitChange | None  # None once it is settled.
    booked: Json | None  # From `decided` on: the new visit's id, time and place.


class Rival(NamedTuple):
    """The change that has claimed the visit."""

    key: str


class Journal:
    def __init__(self, db: Db, clock: Clock) -> None:
        self._db, self._clock = db, clock

    async def begin(self, change: VisitChange) -> Entry | Rival:
        """Claims the old visit. The entry has the state that the change was in before."""
        visit = change.old.booking_id if change.old else ""
        until = (self._clock() + IN_HAND).timestamp()
        found = await self._db.run(_BEGIN, change.key, change.model_dump_json(), visit, until)
        return Rival(found) if isinstance(found, str) else _entry(*found)

    async def get(self, key: str) -> Entry:
        record = self._db.key("visits:change", key)
        return _entry(*await self._db.redis.hmget(record, "state", "until", "change", "new"))

    async def due(self) -> list[str]:
        """The keys of unsettled changes that it is time to look at."""
        keys, now = self._db.key("visits:unsettled"), self._clock().timestamp()
        return list(await self._db.redis.zrangebyscore(keys, "-inf", now, 0, _AT_ONCE))

    async def unsettled(self) -> list[str]:
        return list(await self._db.redis.zrange(self._db.key("visits:unsettled"), 0, -1))

    async def decide(self, change: VisitChange, new: Booking | None) -> bool:
        """The point after which a move only goes forward. False if it has been given up."""
        booked = new.model_dump_json(include=_WHAT_WAS_BOOKED) if new else ""
        fields = {"change": change.model_dump_json(), "new": booked}
        was = await self._step(change.key, ["open"], "decided", self._clock() + IN_HAND, fields)
        return was in ("open", "decided", "done")

    async def finish(self, key: str, also: Batch) -> bool:
        """Whether this call did. `also` is applied only then."""
        unfinished: list[State] = ["", "open", "decided", "dropped", "void"]
        return await self._step(key, unfinished, "done", None, {}, also) != "done"

    async def put_down(self, key: str) -> None:
        """Leaves a change as it is, for anybody to take up."""
        now = self._clock()
        for state in ("open", "decided"):
            await self._step(key, [state], state, now, {"until": str(now.timestamp())})

    async def give_up(
        self, change: VisitChange, states: Collection[State], to: Literal["dropped", "void"]
    ) -> State:
        """Frees the claim, and watches for a write that lands late. Gives the state before."""
        now = self._clock()
        fields = {"change": change.model_dump_json(), "until": str(now.timestamp())}
        return await self._step(change.key, states, to, now, fields)

    async def look_again(self, key: str, state: State, when: datetime | None) -> None:
        """With no time, the change is settled as it stands."""
        await self._step(key, [state], state, when, {})

    async def discard(self, key: str, state: State = "open") -> bool:
        """Forgets a change that is known to have written nothing."""
        return await self._step(key, [state], "", None, {}) in (state, "")

    async def rewrite(self, change: VisitChange, state: State) -> None:
        fields = {"change": change.model_dump_json()}
        await self._step(change.key, [state], state, self._clock(), fields)

    async def _step(
        self,
        key: str,
        states: Collection[State],
        to: State,
        look_again: datetime | None,
        fields: dict[str, str],
        also: Batch | None = None,
    ) -> State:
        was: State = await self._db.run(
            _STEP,
            key,
            orjson.dumps(dict.fromkeys(states, True)),
            to,
            look_again.timestamp() if look_again else "",
            orjson.dumps([part for field in fields.items() for part in field]),
            (also or Batch()).encode(),
        )
        return was


def _entry(state: State | None, until: str | None, change: str | None, new: str | None) -> Entry:
    return Entry(
        state or "",
        float(until or 0),
        VisitChange.model_validate_json(change) if change else None,
        orjson.loads(new) if new else None,
    )
