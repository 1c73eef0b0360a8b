"""The calls that are to be made, and who may be rung. `bot.features.calls` makes them.

A try is counted before it is dialled, so a crash neither loses an order nor rings for ever.
"""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Literal

import phonenumbers
from pydantic import AwareDatetime, Field

from bot.adapters.channels import calls
from bot.core.clinic.config import Clinic
from bot.core.domain import Json, Value
from bot.core.flows.template import as_text
from bot.features.outreach.campaigns import Campaigns
from bot.storage.changes import notify_in
from bot.storage.db import Batch, Db, LuaScript
from bot.storage.stores import Erased, Stores

Refusal = Literal["opted_out", "blocked"]
_QUEUES = ("single", "campaigns")  # A reminder never waits behind a campaign.
_ORDINARY = (
    phonenumbers.PhoneNumberType.FIXED_LINE,
    phonenumbers.PhoneNumberType.MOBILE,
    phonenumbers.PhoneNumberType.FIXED_LINE_OR_MOBILE,
    phonenumbers.PhoneNumberType.VOIP,
    phonenumbers.PhoneNumberType.UNKNOWN,  # A range that is newer than the library's tables.
)

# ARGV: the time, how many at once, when to try again, and when the call is surely over.
_TAKE = LuaScript(f"""
    local outgoing = P .. 'calls:outgoing'
    redis.call('ZREMRANGEBYSCORE', outgoing, '-inf', ARGV[1])
    if redis.call('ZCARD', outgoing) >= tonumber(ARGV[2]) then return nil end
    for _, name in ipairs({{'{_QUEUES[0]}', '{_QUEUES[1]}'}}) do
        local due = P .. 'calls:due:' .. name
        for _, id in ipairs(redis.call('ZRANGEBYSCORE', due, '-inf', ARGV[1], 'LIMIT', 0, 40)) do
            local order = redis.call('HGET', P .. 'calls:orders', id)
            if not order then
                redis.call('ZREM', due, id)
            elseif not redis.call('ZSCORE', outgoing, id) then
                redis.call('ZADD', due, ARGV[3], id)
                redis.call('ZADD', outgoing, ARGV[4], id)
                return order
            end
        end
    end
""")
_UPDATE = LuaScript("""
    if redis.call('HEXISTS', P .. 'calls:orders', ARGV[1]) == 0 then return 0 end
    run_batch(ARGV[2])
    return 1
""")


class Order(Value):
    """A call to make. All its tries share one thread."""

    v: Literal[1] = 1
    thread_id: str = Field(default_factory=calls.new_thread)
    phone: str
    flow: str = ""
    variables: Json = Field(default_factory=dict)
    campaign: Json | None = None  # Its id, row and expiry.
    reminds_of: str = ""  # A booking's id, in place of a flow.
    expires: AwareDatetime | None = None
    tries: int = 0

    @property
    def queue(self) -> str:
        return _QUEUES[bool(self.campaign)]


def for_flow(clinic: Clinic, phone: str, flow: str, variables: Json) -> Order:
    """One that names a visit's date and time is not worth making once that has come."""
    expires = None
    with suppress(ValueError):
        day, time = (as_text(variables.get(name)) for name in ("date", "time"))
        expires = clinic.local(datetime.fromisoformat(f"{day}T{time[:5]}"))
    return Order(phone=phone, flow=flow, variables=variables, expires=expires)


def may_ring(clinic: Clinic, phone: str) -> bool:
    """Never a premium-rate number, or one in a country that the clinic has not listed."""
    config = clinic.calls.outgoing
    if not config.enabled:
        return False
    try:
        number = phonenumbers.parse(phone)
    except phonenumbers.NumberParseException:
        return False
    region = phonenumbers.region_code_for_number(number)
    region = region or phonenumbers.region_code_for_country_code(number.country_code or 0)
    listed = region in (config.countries or (clinic.country,))
    return listed and phonenumbers.number_type(number) in _ORDINARY


def digest(phone: str) -> str:
    return hashlib.sha256(phone.encode()).hexdigest()[:24]


async def refusals(db: Db, phones: Sequence[str]) -> list[Refusal | None]:
    digests = [digest(phone) for phone in phones]
    return list(await db.redis.hmget(db.key("calls:refused"), digests)) if phones else []


def refuse_in(batch: Batch, db: Db, phone: str, why: Refusal | None) -> None:
    """None lifts it."""
    if why:
        batch.add("HSET", db.key("calls:refused"), digest(phone), why)
    else:
        batch.add("HDEL", db.key("calls:refused"), digest(phone))


def order_in(batch: Batch, db: Db, order: Order, due: datetime) -> None:
    batch.add("HSET", db.key("calls:orders"), order.thread_id, order.model_dump_json())
    batch.add("ZADD", db.key("calls:due", order.queue), due.timestamp(), order.thread_id)
    if row := order.campaign:
        Campaigns(db).add_in(batch, row["id"], row["expires"], "SADD", "to_ring", row["row"])


async def take(app: Stores) -> Order | None:
    """The next that is due, if one more call may be made. `release` must follow."""
    config, now = app.clinic.calls, app.clock()
    over = now + config.outgoing.ring_for + config.longest + timedelta(minutes=5)
    times = ((now + config.outgoing.try_again_after).timestamp(), over.timestamp())
    stored = await app.db.run(_TAKE, now.timestamp(), config.outgoing.at_once, *times)
    return Order.model_validate_json(stored) if stored else None


async def release(db: Db, thread_id: str) -> None:
    await db.redis.zrem(db.key("calls:outgoing"), thread_id)


async def put_back(db: Db, order: Order, due: datetime) -> bool:
    """False if it has been erased meanwhile."""
    order_in(batch := Batch(), db, order, due)
    return bool(await db.run(_UPDATE, order.thread_id, batch.encode()))


async def finish(db: Db, order: Order, skipped: str = "") -> None:
    """`skipped` is why a campaign's row was not rung."""
    batch, campaigns = Batch(), Campaigns(db)
    batch.add("HDEL", db.key("calls:orders"), order.thread_id)
    batch.add("ZREM", db.key("calls:due", order.queue), order.thread_id)
    if row := order.campaign:
        commands: list[tuple[str | int, ...]] = [("SREM", "to_ring", row["row"])]
        if not order.tries:
            commands.append(("SREM", "started", row["row"]))
        if skipped and not order.tries:
            commands += [("SADD", "skipped", row["row"]), ("HSET", "reasons", row["row"], skipped)]
        for command in commands:
            campaigns.add_in(batch, row["id"], row["expires"], *command)
    if row:
        notify_in(batch, db, "campaigns")
    await db.apply(batch)


async def forget(db: Db, erased: Erased) -> None:
    async for _, stored in db.redis.hscan_iter(db.key("calls:orders"), count=1000):
        order = Order.model_validate_json(stored)
        theirs = order.phone in erased.phones or order.reminds_of in erased.booking_ids
        if theirs or order.thread_id == erased.thread_id:
            await finish(db, order)
