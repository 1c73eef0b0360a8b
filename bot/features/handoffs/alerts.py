"""Alerts to the staff's Telegram group and to the person on call. They never name a patient.

`desk:alerts` says when each request is next to be looked at, and `desk:alerted` what was last
said of it. An alert is queued in the same step that moves both on, so daemons never repeat one.
"""

from datetime import datetime, timedelta
from typing import Literal, Protocol

from pydantic import AwareDatetime

from bot.adapters.channels import kinds
from bot.adapters.channels.protocol import Channel
from bot.core.domain import Value
from bot.core.messages import Alert, Message
from bot.core.settings import Settings
from bot.core.urls import thread_url, url
from bot.core.wording import Wording
from bot.dialogue.engine.state import STAFF, Priority, Request
from bot.storage.db import Batch, Db, LuaScript
from bot.storage.stores import Stores
from bot.storage.thread_lua import THREAD_LUA

DUE, SAID = "desk:alerts", "desk:alerted"
STALE_AFTER = timedelta(hours=1)
AT_ONCE = 200
ONE_BY_ONE = 3  # More routine alerts than this at one time become one line.

_READ_DUE = LuaScript(f"""{THREAD_LUA}
    local rows = {{}}
    local due = redis.call('ZRANGEBYSCORE', P .. '{DUE}', '-inf', ARGV[1], 'LIMIT', 0, {AT_ONCE})
    for i, thread in ipairs(due) do
        rows[i] = {{
            thread,
            request_of(thread),
            redis.call('HGET', P .. '{SAID}', thread) or '',
            owner_of(thread),
        }}
    end
    return rows
""")
_IF_UNCHANGED = LuaScript(f"""{THREAD_LUA}
    for i = 2, #ARGV, 3 do
        if not redis.call('ZSCORE', P .. '{DUE}', ARGV[i])
            or request_of(ARGV[i]) ~= ARGV[i + 1]
            or (redis.call('HGET', P .. '{SAID}', ARGV[i]) or '') ~= ARGV[i + 2]
        then return end
    end
    run_batch(ARGV[1])
""")


class Needs(Stores, Protocol):
    settings: Settings
    channels: dict[str, Channel]


class _Said(Value):
    v: Literal[1] = 1
    priority: Priority
    next_at: AwareDatetime | None  # None: all is said, and a further reason starts anew.


async def alert_staff(app: Needs, text: str) -> bool:
    """Queues a line for the staff's group. False if the clinic has none."""
    batch = Batch()
    _add(app, batch, app.clinic.desk.staff_chat, text)
    await app.db.apply(batch)
    return bool(batch.commands)


def raise_in(batch: Batch, db: Db, thread_id: str, now: datetime) -> None:
    batch.add("ZADD", db.key(DUE), now.timestamp(), thread_id)


def silence_in(batch: Batch, db: Db, thread_id: str) -> None:
    batch.add("ZREM", db.key(DUE), thread_id)
    batch.add("HDEL", db.key(SAID), thread_id)


async def send_alerts(app: Needs) -> None:
    now, batch = app.clock(), Batch()
    rows = await app.db.run(_READ_DUE, now.timestamp())
    if not rows:
        return
    routine: list[str] = []
    for thread_id, request, said, owner in rows:
        asked = Request.model_validate_json(request) if request else None
        # Whoever has the thread may have walked away, so a grave message alerts until they answer.
        if not asked or (owner.startswith(STAFF) and asked.priority == "normal"):
            silence_in(batch, app.db, thread_id)
        else:
            before = _Said.model_validate_json(said) if said else None
            routine += _step(app, batch, thread_id, asked, before)
    if len(routine) > ONE_BY_ONE:
        text = _wording(app).t("alerts.many", n=len(routine))
        routine = [f"{text}\n{app.settings.base_url}{url('/inbox')}"]
    for text in routine:
        _add(app, batch, app.clinic.desk.staff_chat, text)
    await app.db.run(_IF_UNCHANGED, batch.encode(), *(part for row in rows for part in row[:3]))


def _step(
    app: Needs, batch: Batch, thread_id: str, request: Request, said: _Said | None
) -> list[str]:
    """Moves one request's alerts on. Queues a grave alert itself, and returns a routine one."""
    config, now, fmt = app.clinic.desk, app.clock(), _wording(app)
    emergency, text = request.priority == "emergency", ""
    if said is None or said.next_at is None or said.priority != request.priority:
        text, chats = fmt.t(f"alerts.new.{request.priority}"), {config.staff_chat}
        chats |= {config.on_call_chat} if emergency else set()
        next_at = now + (config.on_call_every if emergency else config.alert_again_after)
        said = _Said(priority=request.priority, next_at=next_at)
    elif said.next_at <= now:
        grave = request.priority != "normal"
        key = f"alerts.{request.priority}_unclaimed" if grave else "alerts.unclaimed"
        text = fmt.t(key, wait=fmt.since(request.opened_at))
        chats = {(emergency and config.on_call_chat) or config.staff_chat}
        said = _Said(
            priority=said.priority, next_at=now + config.on_call_every if emergency else None
        )

    batch.add("HSET", app.db.key(SAID), thread_id, said.model_dump_json())
    if said.next_at:
        raise_in(batch, app.db, thread_id, said.next_at)
    else:
        batch.add("ZREM", app.db.key(DUE), thread_id)
    if not text:
        return []
    text += f"\n{app.settings.base_url}{thread_url(thread_id)}"
    if request.priority == "normal":
        return [text]
    for chat in chats:
        _add(app, batch, chat, text, emergency=emergency)
    return []


def _wording(app: Needs) -> Wording:
    return Wording(app.clinic.language, app.clinic, app.clock())


def _add(app: Needs, batch: Batch, chat: int | None, text: str, *, emergency: bool = False) -> None:
    """An emergency that cannot reach the group or the person on call goes to the other."""
    carrier = next((k.group_thread for k in kinds.among(app.channels) if k.group_thread), None)
    if not (chat and carrier):
        return
    desk = app.clinic.desk
    part, other = (
        ("staff_chat", desk.on_call_chat)
        if chat == desk.staff_chat
        else ("on_call_chat", desk.staff_chat)
    )
    alert = Alert(part=part)
    if emergency and other and other != chat:
        why = _wording(app).t(f"ops.unreached.{part}")
        alert = Alert(part=part, else_thread=carrier(other), else_text=f"{text}\n{why}")
    message = Message(text=text, purpose="staff", expires=app.clock() + STALE_AFTER, alert=alert)
    (app.outbox.add_ahead if emergency else app.outbox.add)(batch, carrier(chat), message)
