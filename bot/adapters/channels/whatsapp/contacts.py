"""Who each thread is. A phone number and a user id are aliases of one thread; either may be absent.

`whatsapp:alias:<alias>` names the thread. `whatsapp:contact:<thread>` has its present `phone` and
`user`, every alias that it ever had, and when the patient was last `heard`. They expire together.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.adapters.channels.host import Host
from bot.adapters.channels.whatsapp.numbers import spellings
from bot.core.domain import Json
from bot.core.messages import new_id
from bot.storage.db import Batch, Db, LuaScript

NAME = "wa"
ALIASES_KEPT = timedelta(days=730)  # Until the first message; then the clinic's `keep_threads`.
WINDOW = timedelta(hours=24) - timedelta(minutes=2)  # Clocks differ, and a send takes time.

_ALIASES = """
    local function contact(thread) return P .. 'whatsapp:contact:' .. thread end
    local function alias(kind, value) return P .. 'whatsapp:alias:' .. kind .. ':' .. value end
    local function find(kind, value)
        return value ~= '' and redis.call('GET', alias(kind, value))
    end
    local function point(thread, kind, value, present)
        if value == '' then return end
        redis.call('SET', alias(kind, value), thread)
        redis.call('HSET', contact(thread), alias(kind, value), 1)
        if present then redis.call('HSET', contact(thread), kind, value) end
    end
    local function own_aliases(thread)
        local found = {}
        for _, field in ipairs(redis.call('HKEYS', contact(thread))) do
            if field:sub(1, #P) == P and redis.call('GET', field) == thread then
                found[#found + 1] = field
            end
        end
        return found
    end
    local function keep(thread, seconds)
        for _, key in ipairs(own_aliases(thread)) do redis.call('EXPIRE', key, seconds) end
        redis.call('EXPIRE', contact(thread), seconds)
    end
    local function number(thread, field)
        return tonumber(redis.call('HGET', contact(thread), field) or 0)
    end
"""

_RESOLVE = LuaScript(f"""{_ALIASES}
    local phone, user, at = ARGV[1], ARGV[2], tonumber(ARGV[5])
    local by_user, by_phone = find('user', user), find('phone', phone)
    local holder = by_phone and redis.call('HGET', contact(by_phone), 'user')
    if holder and user ~= '' and holder ~= user and by_phone ~= by_user then
        -- The number has passed to somebody else, who must not get its last owner's visits.
        if at < number(by_phone, 'as_of') then
            phone = ''
        elseif redis.call('HGET', contact(by_phone), 'phone') == phone then
            redis.call('HDEL', contact(by_phone), 'phone')
        end
        by_phone = false
    end
    local thread = by_user or by_phone or ARGV[3]
    local present = at >= number(thread, 'as_of')
    point(thread, 'phone', phone, present)
    point(thread, 'user', user, present)
    if present then redis.call('HSET', contact(thread), 'as_of', at) end
    keep(thread, ARGV[4])
    -- One who was known only by id may have been written to by number, in a second thread.
    local threads = {{thread, by_phone ~= thread and by_phone or nil}}
    for _, opened in ipairs(threads) do
        if ARGV[6] ~= '' and at >= number(opened, 'heard') then
            redis.call('HSET', contact(opened), 'heard', at, 'last_id', ARGV[6])
            if at + 1 > number(opened, 'knocked') then
                redis.call('HDEL', contact(opened), 'knocked')
            end
        end
    end
    return threads
""")

_LINK = LuaScript(f"""{_ALIASES}
    local thread = ARGV[1]
    if redis.call('EXISTS', contact(thread)) == 0 then return 0 end
    for kind, value in pairs({{phone = ARGV[2], user = ARGV[3]}}) do
        if not find(kind, value) then
            point(thread, kind, value, redis.call('HEXISTS', contact(thread), kind) == 0)
        end
    end
    keep(thread, ARGV[4])
    return 1
""")

_RENAME = LuaScript(f"""{_ALIASES}
    local thread = find('user', ARGV[2]) or find('phone', ARGV[1])
    if not thread or tonumber(ARGV[6]) < number(thread, 'as_of') then return end
    local old = redis.call('HGET', contact(thread), 'phone')
    if old and find('phone', old) == thread then redis.call('DEL', alias('phone', old)) end
    redis.call('HDEL', contact(thread), 'phone')
    point(thread, 'phone', ARGV[3], true)
    point(thread, 'user', ARGV[4], true)
    redis.call('HSET', contact(thread), 'as_of', ARGV[6])
    keep(thread, ARGV[5])
""")

_CLOSE_WINDOW = LuaScript(f"""{_ALIASES}
    if number(ARGV[1], 'heard') <= tonumber(ARGV[2]) then
        redis.call('HDEL', contact(ARGV[1]), 'heard')
    end
""")

_KNOCK = LuaScript("""
    if redis.call('EXISTS', ARGV[1]) == 1 then redis.call('HSET', ARGV[1], 'knocked', ARGV[2]) end
""")

_DIALLED = LuaScript(f"""{_ALIASES}
    local thread = find('phone', ARGV[1])
    if thread then redis.call('HSET', contact(thread), 'dialled:' .. ARGV[1], ARGV[2]) end
""")

_MARKETING = LuaScript(f"""{_ALIASES}
    local thread, at = ARGV[1], tonumber(ARGV[2])
    if redis.call('EXISTS', contact(thread)) == 1 and at >= number(thread, 'marketing_at') then
        redis.call('HSET', contact(thread), 'marketing_at', at, 'no_marketing', ARGV[3])
    end
""")

_FORGET = LuaScript(f"""{_ALIASES}
    for _, key in ipairs(own_aliases(ARGV[1])) do redis.call('DEL', key) end
    run_batch(ARGV[2])
""")


class Address(NamedTuple):
    phone: str = ""  # Digits only, as WhatsApp writes it.
    user: str = ""


@dataclass(frozen=True)
class Contact:
    address: Address
    heard: float  # When the patient last wrote, in Unix seconds.
    knocked: float  # When they were last told that a message is waiting.
    last_id: str  # Of their last message.
    refuses_marketing: bool  # By WhatsApp's own setting, which leaves reminders on.

    @property
    def recipient(self) -> Json:
        phone, user = self.address
        # Without the plus, Meta may put the clinic's own country code in front.
        return {"to": f"+{phone}"} if phone else {"recipient": user}

    def window_open(self, now: datetime) -> bool:
        return self.heard > (now - WINDOW).timestamp()


def key(db: Db, kind: str, thread_id: str) -> str:
    return db.key("whatsapp", kind, thread_id)


def unread_timer(thread_id: str) -> str:
    return f"whatsapp_unread:{thread_id}"


async def read(db: Db, thread_id: str) -> Contact | None:
    fields = ("phone", "user", "heard", "knocked", "last_id", "no_marketing")
    phone, user, heard, knocked, last_id, refusal = await db.redis.hmget(
        key(db, "contact", thread_id), fields
    )
    if not (phone or user):
        return None
    address = Address(phone or "", user or "")
    return Contact(address, float(heard or 0), float(knocked or 0), last_id or "", refusal == "1")


async def resolve(
    db: Db, address: Address, keep: timedelta, at: datetime | None = None, message_id: str = ""
) -> list[str]:
    """The address's thread, made if need be, then any other that turns out to be the same person.

    With the id of a message from the patient, their window opens from `at`.
    """
    for other in set(spellings(address.phone)) - {address.phone}:
        if thread_id := await db.redis.get(db.key("whatsapp", "alias", "phone", other)):
            await link(db, thread_id, Address(address.phone), keep)
    stamp = int(at.timestamp()) if at else 0
    fresh, seconds = f"{NAME}:{new_id()}", int(keep.total_seconds())
    return list(await db.run(_RESOLVE, *address, fresh, seconds, stamp, message_id))


async def thread_for_phone(db: Db, e164: str) -> str:
    """The thread in which to write to this number. Its answers will come to the same one."""
    return (await resolve(db, Address(phone=e164.removeprefix("+")), ALIASES_KEPT))[0]


async def link(db: Db, thread_id: str, address: Address, keep: timedelta) -> bool:
    """Adds the aliases that no thread has yet. False if the thread is unknown or erased."""
    return bool(await db.run(_LINK, thread_id, *address, int(keep.total_seconds())))


async def note_dialled(db: Db, wa_id: str, number: str) -> None:
    """Meta delivered to this id what was sent to that number."""
    if wa_id and number and wa_id != number:
        await db.run(_DIALLED, wa_id, spellings(number)[0])


async def dialled(db: Db, thread_id: str, wa_id: str) -> str:
    """The number as the clinic's records have it."""
    known = await db.redis.hget(key(db, "contact", thread_id), f"dialled:{wa_id}")
    return str(known or spellings(wa_id)[0])


async def note_marketing(db: Db, thread_id: str, at: datetime, *, refused: bool) -> None:
    await db.run(_MARKETING, thread_id, int(at.timestamp()), int(refused))


async def rename(db: Db, old: Address, new: Address, keep: timedelta, at: datetime) -> None:
    """The patient has a new number, which WhatsApp may withhold. The old one is not theirs now."""
    await db.run(_RENAME, *old, *new, int(keep.total_seconds()), int(at.timestamp()))


async def close_window(db: Db, thread_id: str, at: datetime) -> None:
    """Meta found it closed at that time, whatever we thought. A later message keeps it open."""
    await db.run(_CLOSE_WINDOW, thread_id, at.timestamp())


async def note_knock(db: Db, thread_id: str, at: datetime) -> None:
    await db.run(_KNOCK, key(db, "contact", thread_id), at.timestamp())


async def forget(app: Host, thread_id: str) -> None:
    """Erases all that this channel keeps about a thread. Harmless for another channel's."""
    db, batch = app.db, Batch()
    batch.add(
        "DEL", *(key(db, kind, thread_id) for kind in ("contact", "held", "sent", "pause", "ids"))
    )
    batch.add("ZREM", db.key("whatsapp", "written_first"), thread_id)
    app.timers.set(batch, unread_timer(thread_id), None)
    await db.run(_FORGET, thread_id, batch.encode())
