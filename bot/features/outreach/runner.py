"""Hands campaigns' rows to their threads: paced, outside quiet hours, and behind live patients.

A row leaves `due` in the script that queues its event, so a crash or a second daemon neither loses
nor repeats it. The next goes only once the last one's message has left the outbox, which is what
bounds the messages that a crash can repeat, and makes a pause take effect at once.
"""

import asyncio
import time
from datetime import timedelta
from typing import Protocol

import structlog
from redis.exceptions import RedisError

from bot.adapters.channels.protocol import Channel, Rationed
from bot.core.flows.schema import DONE
from bot.core.messages import Event, channel_of
from bot.dialogue.engine.state import BOT
from bot.dialogue.setup import Setup
from bot.features.outreach import links, ringing
from bot.features.outreach.campaigns import ACTIVE, Campaigns, Contact, Record
from bot.features.outreach.reach import RUNNING, reach, start_event, thread_to_write_in
from bot.features.outreach.starts import origin
from bot.runtime.pipeline.worker import room
from bot.storage import switches
from bot.storage.changes import notify
from bot.storage.db import Batch, LuaScript
from bot.storage.inbox import ENQUEUE
from bot.storage.stores import Stores
from bot.storage.thread_lua import THREAD_LUA

IDLE_SECONDS, BUSY_SECONDS = 1.0, 0.01
STILL_TALKING = timedelta(minutes=15)
RATIONED_FOR_AT_LEAST = timedelta(hours=1)  # Or each free place would wake every waiting row.
PUT_OFF_AT_MOST = timedelta(hours=24)
# A send that is being retried lets the next row by. When this many are, the channel is down.
MAX_RETRYING = 3

_GATE = f"""{THREAD_LUA}
    local flight = P .. 'campaigns:flight'
    local function may_send(at_once)
        local leaving, retrying = 0, 0
        for _, thread in ipairs(redis.call('SMEMBERS', flight)) do
            if not has_traffic(thread) then
                redis.call('SREM', flight, thread)
            elseif is_retrying(thread) then
                retrying = retrying + 1
            else
                leaving = leaving + 1
            end
        end
        return leaving < tonumber(at_once) and retrying < {MAX_RETRYING}
    end
    local key = P .. 'campaign:' .. ARGV[1]
    local state, next_at = unpack(redis.call('HMGET', key, 'state', 'next_at'))
    next_at = tonumber(next_at or 0)
"""
# A score in `due` is the row's number, or the time of its next try if it was put off.
# ARGV: the campaign, how many at once, and the time. Gives the milliseconds to wait, or a row.
_NEXT = LuaScript(f"""{_GATE}
    local left = redis.call('EXISTS', key .. ':due', key .. ':to_ring')
    if state == 'running' and left == 0 and may_send(1) then
        state = 'finished'
        redis.call('HSET', key, 'state', state)
    end
    if state ~= 'running' then
        redis.call('SREM', P .. '{ACTIVE}', ARGV[1])
        return {{-1}}
    end
    local row = redis.call('ZRANGEBYSCORE', key .. ':due', 0, ARGV[3], 'WITHSCORES', 'LIMIT', 0, 1)
    if not row[1] then return {{left > 0 and -1 or 0}} end
    if next_at > now_ms() or not may_send(ARGV[2]) then
        return {{math.max(next_at - now_ms(), 0)}}
    end
    return {{0, row[1], row[2]}}
""")
# ARGV: the campaign, how many at once, the row, its score, the batch, the gap, a thread, an event.
_TAKE = LuaScript(f"""{ENQUEUE}{_GATE}
    local score = redis.call('ZSCORE', key .. ':due', ARGV[3])
    if state ~= 'running' or tonumber(score or -1) ~= tonumber(ARGV[4]) then return 0 end
    if ARGV[7] ~= '' then
        if next_at > now_ms() or not may_send(ARGV[2]) then return 0 end
        enqueue(ARGV[7], ARGV[8])
        redis.call('SADD', flight, ARGV[7])
        local from = math.max(next_at, now_ms() - ARGV[6] / 2)
        redis.call('HSET', key, 'next_at', string.format('%.0f', from + ARGV[6]))
    end
    redis.call('ZREM', key .. ':due', ARGV[3])
    run_batch(ARGV[5])
    return 1
""")

log = structlog.get_logger()


class Needs(Stores, Protocol):
    setup: Setup
    channels: dict[str, Channel]


class Runner:
    def __init__(self, app: Needs) -> None:
        self._app, self._campaigns = app, Campaigns(app.db)
        self._last = ""  # The campaign that sent last. They take turns.
        self._announced = self._notified = 0.0
        self._changed = False

    async def run(self) -> None:
        while True:
            try:
                wait = await self.step()
                await self._tell_others()
            except RedisError as error:
                log.warning("redis_unavailable", part="campaigns", error=error)
                wait = IDLE_SECONDS
            await asyncio.sleep(wait)

    async def step(self) -> float:
        """Deals with one row, if one may go. Gives the seconds until another may."""
        app, now, wait = self._app, self._app.clock(), IDLE_SECONDS
        active = await app.db.redis.smembers(app.db.key(ACTIVE))
        if not active or not app.channels or app.clinic.after_quiet_hours(now) > now:
            return wait
        if (await switches.read(app.db)).all_to_staff:
            return wait
        if await room(app, app.channels) <= 1:
            return 10 * BUSY_SECONDS
        for campaign_id in sorted(active, key=lambda one: (one <= self._last, one)):
            at_once = app.clinic.campaigns.at_once
            ms, *row = await app.db.run(_NEXT, campaign_id, at_once, now.timestamp())
            self._changed |= bool(row) or ms < 0
            if row:
                self._last = campaign_id
                await self._take(campaign_id, int(row[0]), row[1])
                return 0
            wait = wait if ms < 0 else min(wait, max(ms / 1000, BUSY_SECONDS))
        return wait

    async def _take(self, campaign_id: str, row: int, score: str) -> None:
        app, batch = self._app, Batch()
        campaign = await self._campaigns.get(campaign_id)
        if not campaign or not (contact := await self._campaigns.contact(campaign_id, row)):
            await app.db.redis.zrem(self._campaigns.key(campaign_id, "due"), row)
            return
        record = campaign.record
        event = await self._decide(record, contact, batch)
        queued = (event.thread_id, event.model_dump_json()) if event else ("", "")
        head = (campaign_id, app.clinic.campaigns.at_once, row, score, batch.encode())
        if await app.db.run(_TAKE, *head, 60_000 // record.per_minute, *queued):
            app.inbox.ready.set()

    async def _decide(self, record: Record, contact: Contact, batch: Batch) -> Event | None:
        """Looks at the contact afresh: much can change between the preview and its turn."""
        app, now = self._app, self._app.clock()

        def note(*command: str | int, **changes: object) -> None:
            stored = contact.model_copy(update=changes).model_dump_json(exclude_none=True)
            for one in ((*command, contact.row), ("HSET", "rows", contact.row, stored)):
                self._campaigns.add_in(batch, record.id, record.expires, *one)

        self._campaigns.add_in(batch, record.id, record.expires, "ZREM", "rationed", contact.row)
        (way,) = await reach(app, [(contact.phone, contact.thread_id)], set(app.channels))
        if record.flow not in app.setup.script.flows:
            note("SADD", "skipped", fault=("no_flow", record.flow, ""))
        elif not way.possible:
            note("SADD", "skipped", fault=(way.way, contact.thread_id, ""))
        elif way.way == "link":
            lasts, token = app.clinic.campaigns.link_lasts, links.new_token()
            link = links.Link(expires=now + lasts, campaign=record.id, row=contact.row)
            links.add(batch, app.db, token, link, lasts)
            note("SADD", "link", token=token)
        elif way.way == "call":
            order = ringing.for_flow(
                app.clinic, contact.phone, record.flow, record.variables(contact)
            )
            order = order.model_copy(update={"campaign": origin(record, contact)})
            ringing.order_in(batch, app.db, order, now)
            note("SADD", "started")
        else:
            thread_id = await thread_to_write_in(app.db, way, contact.phone)
            channel = app.channels.get(channel_of(thread_id))
            at = await channel.may_invite_at(thread_id) if isinstance(channel, Rationed) else now
            if at is None:
                note("SADD", "skipped", fault=("opted_out", "", ""))
                return None
            if at > app.clock():
                for part in ("due", "rationed"):
                    note("ZADD", part, int(max(at, now + RATIONED_FOR_AT_LEAST).timestamp()))
                return None
            if not await self._is_busy(thread_id):
                note("SADD", "started")
                phone, source = "" if way.thread_id else contact.phone, origin(record, contact)
                variables = record.variables(contact)
                return start_event(thread_id, now, record.flow, variables, phone, campaign=source)
            if now - (since := contact.put_off or now) < PUT_OFF_AT_MOST:
                note("ZADD", "due", int((now + STILL_TALKING).timestamp()), put_off=since)
            else:
                note("SADD", "skipped", fault=("busy", "", ""))
        return None

    async def _is_busy(self, thread_id: str) -> bool:
        app = self._app
        if not (thread := await app.threads.get(thread_id)):
            return bool(await app.inbox.waiting(thread_id))
        recent = thread.last_seen and app.clock() - thread.last_seen < STILL_TALKING
        talking = recent and (thread.prompt or thread.current_step not in (None, DONE))
        waiting = thread.pending or await app.inbox.waiting(thread_id)
        return bool(talking or waiting or await app.threads.owner(thread_id) != BOT)

    async def _tell_others(self) -> None:
        """Commands learn that a daemon runs, and open desks that there is progress."""
        app, now = self._app, time.monotonic()
        if now - self._announced > 5:
            await app.db.redis.set(app.db.key(RUNNING), " ".join(app.channels), ex=15)
            self._announced = now
        if self._changed and now - self._notified >= 1:
            await notify(app.db, "campaigns")
            self._notified, self._changed = now, False
