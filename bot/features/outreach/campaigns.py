"""Campaigns as they are stored. Every key of one expires with it.

`campaign:<id>` is a hash of its `record` and its `state`. Under it, `rows` holds each row by its
number, `due` those that are yet to be sent, `rationed` those of them that their channel holds
back, `to_ring` those that wait for a call, `threads`, `answers` and `reasons` what came of
each, and a set for each mark the rows that have it.
Marking twice changes nothing, so counts are exact.
"""

import secrets
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Literal, TypeVar

from pydantic import AwareDatetime, Field

from bot.core.domain import Value
from bot.storage.db import Batch, Db, LuaScript

T = TypeVar("T")
State = Literal["running", "paused", "cancelled", "finished"]

# How the last try at a call went.
CALL_MARKS = ("busy", "no_answer", "failed", "machine", "hung_up", "not_in", "reached")
# What can be said of a row. Its outcome is the last of these that it has.
MARKS = (
    "link",
    "started",
    *CALL_MARKS,
    "sent",
    "opened",
    "skipped",
    "undelivered",
    "replied",
    "accepted",
    "declined",
    "handoff",
    "confirmed",
    "cancelled",
    "booked",
    "moved",
    "opted_out",
)
INDEX, ACTIVE = "campaigns", "campaigns:running"
PART = 1000
SAME_FILE_WITHIN = timedelta(hours=24)

# ARGV: the file's key, the id, whether to go on even if the file has a campaign, and the batch.
_OPEN = LuaScript(f"""
    local earlier = redis.call('GET', ARGV[1])
    local state = earlier and redis.call('HGET', P .. 'campaign:' .. earlier, 'state')
    if earlier == ARGV[2] or state and state ~= 'cancelled' and ARGV[3] == '0' then
        return earlier
    end
    redis.call('SET', ARGV[1], ARGV[2], 'EX', {int(SAME_FILE_WITHIN.total_seconds())})
    run_batch(ARGV[4])
    return ARGV[2]
""")
_SET_STATE = LuaScript(f"""
    local key, new = P .. 'campaign:' .. ARGV[1], ARGV[2]
    local state = redis.call('HGET', key, 'state')
    if state == 'running' or state == 'paused' or state == 'finished' and new == 'cancelled' then
        redis.call('HSET', key, 'state', new)
        redis.call(new == 'running' and 'SADD' or 'SREM', P .. '{ACTIVE}', ARGV[1])
        if new == 'running' then  -- The limit may have been raised.
            for _, row in ipairs(redis.call('ZRANGE', key .. ':rationed', 0, -1)) do
                redis.call('ZADD', key .. ':due', 'XX', row, row)
            end
            redis.call('DEL', key .. ':rationed')
        end
        return new
    end
    return state
""")
_READ = LuaScript("""
    local key = P .. 'campaign:' .. ARGV[1]
    local found = redis.call('HMGET', key, 'record', 'state')
    if not found[1] then return nil end
    found[3] = redis.call('ZCARD', key .. ':due') + redis.call('SCARD', key .. ':to_ring')
    found[4] = redis.call('ZCARD', key .. ':rationed')
    found[5] = redis.call('ZRANGE', key .. ':rationed', 0, 0, 'WITHSCORES')[2] or ''
    for n = 2, #ARGV do found[n + 4] = redis.call('SCARD', key .. ':' .. ARGV[n]) end
    return found
""")


class Contact(Value):
    """One row of a campaign's file."""

    v: Literal[1] = 1
    row: int
    phone: str = ""
    thread_id: str = ""
    cells: tuple[str, ...] = ()  # Under the record's columns.
    token: str = ""  # Of its personal link.
    fault: tuple[str, str, str] | None = None  # Why it is skipped.
    put_off: AwareDatetime | None = None  # Since when its chat has been busy.


class Record(Value):
    v: Literal[1] = 1
    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    name: str
    flow: str
    created_at: AwareDatetime
    created_by: str = ""
    per_minute: int
    rows: int
    last_row: int  # Its number.
    columns: tuple[str, ...]
    expires: int  # In Unix seconds of real time, which is what Redis goes by.

    def variables(self, contact: Contact) -> dict[str, str]:
        return variables_of(self.columns, contact.cells)


def variables_of(columns: Iterable[str], cells: Iterable[str]) -> dict[str, str]:
    return {name: cell for name, cell in zip(columns, cells, strict=False) if cell}


@dataclass(frozen=True)
class Campaign:
    record: Record
    state: State
    waiting: int
    counts: dict[str, int]  # By mark.
    rationed: int  # Of the waiting rows, those that their channel holds back.
    next_try: datetime | None  # Of the first of those.

    @property
    def done(self) -> int:
        return self.record.rows - self.waiting


def parts(items: Iterable[T], size: int = PART) -> Iterable[list[T]]:
    rest = iter(items)
    return iter(lambda: list(islice(rest, size)), [])


class Campaigns:
    def __init__(self, db: Db) -> None:
        self._db = db

    def key(self, campaign_id: str, *part: str) -> str:
        return self._db.key("campaign", campaign_id, *part)

    def add_in(self, batch: Batch, campaign_id: str, expires: int, *command: str | int) -> None:
        """Adds a command such as `SADD sent 7`, whose key is one of the campaign's."""
        verb, part, *arguments = command
        key = self.key(campaign_id, str(part))
        batch.add(verb, key, *arguments)
        batch.add("EXPIREAT", key, expires)

    async def open(self, record: Record, digest: str, again: bool) -> str:
        """Makes stored rows a running campaign. Gives its id, or that of the same file's last."""
        batch, key = Batch(), self.key(record.id)
        batch.add("HSET", key, "record", record.model_dump_json(), "state", "running")
        batch.add("EXPIREAT", key, record.expires)
        batch.add("ZADD", self._db.key(INDEX), record.created_at.timestamp(), record.id)
        batch.add("SADD", self._db.key(ACTIVE), record.id)
        file_key = self._db.key("campaigns:file", digest)
        return str(await self._db.run(_OPEN, file_key, record.id, int(again), batch.encode()))

    async def of_file(self, digest: str) -> str | None:
        """The campaign that this file started within the last day, unless it was cancelled."""
        earlier = await self._db.redis.get(self._db.key("campaigns:file", digest))
        campaign = await self.get(earlier) if earlier else None
        return campaign.record.id if campaign and campaign.state != "cancelled" else None

    async def get(self, campaign_id: str) -> Campaign | None:
        found = campaign_id.isalnum() and await self._db.run(_READ, campaign_id, *MARKS)
        if not found:
            return None
        record, state, waiting, rationed, first, *counts = found
        marks = dict(zip(MARKS, counts, strict=True))
        at = datetime.fromtimestamp(float(first), UTC) if first else None
        return Campaign(Record.model_validate_json(record), state, waiting, marks, rationed, at)

    async def all(self) -> list[Campaign]:
        """The latest first."""
        found = []
        for campaign_id in await self._db.redis.zrevrange(self._db.key(INDEX), 0, -1):
            if campaign := await self.get(campaign_id):
                found.append(campaign)
            else:
                await self._db.redis.zrem(self._db.key(INDEX), campaign_id)
        return found

    async def set_state(self, campaign_id: str, state: State) -> State | None:
        """Gives the state afterwards. A finished one can only be cancelled, to end its links."""
        now: State | None = await self._db.run(_SET_STATE, campaign_id, state)
        return now

    async def contact(self, campaign_id: str, row: int | str) -> Contact | None:
        stored = await self._db.redis.hget(self.key(campaign_id, "rows"), row)
        return Contact.model_validate_json(stored) if stored else None

    async def contacts(self, record: Record, limit: int | None) -> AsyncIterator[list[Contact]]:
        """In the file's order, a part at a time."""
        left = record.rows if limit is None else limit
        for rows in parts(range(1, record.last_row + 1), min(PART, 2 * left)):
            stored = await self._db.redis.hmget(self.key(record.id, "rows"), rows)
            if found := [Contact.model_validate_json(one) for one in stored if one][:left]:
                yield found
            if not (left := left - len(found)):
                return
