"""Finding a thread: by the start of any word of a name, by a phone's last digits, or by recency.

`desk:search` holds `<term> <thread id>` in alphabetical order, so a look-up reads only its
matches. `desk:terms` holds each thread's terms, which is what lets a thread be forgotten.
"""

import re
import unicodedata
import zlib
from datetime import datetime

from bot.dialogue.engine.state import Thread
from bot.storage.db import Batch, Db, LuaScript

RECENT, TERMS, INDEX = "desk:recent", "desk:terms", "desk:search"
MAX_TERMS, MAX_WORDS, MAX_LETTERS = 60, 6, 24
MIN_DIGITS = 3
# Enough to tell numbers apart, and too few to reach a country code or a trunk prefix.
LAST_DIGITS = 9
CANDIDATES = 5000

# ARGV: how many to give, then the terms. It reads the rarest term's matches, and checks the rest.
_SEARCH = LuaScript(f"""
    local index, rarest, fewest = P .. '{INDEX}'
    for i = 2, #ARGV do
        local count = redis.call('ZLEXCOUNT', index, '[' .. ARGV[i], '(' .. ARGV[i] .. '\\255')
        if not fewest or count < fewest then rarest, fewest = ARGV[i], count end
    end
    local from, to, found, seen = '[' .. rarest, '(' .. rarest .. '\\255', {{}}, {{}}
    for _, entry in ipairs(redis.call('ZRANGEBYLEX', index, from, to, 'LIMIT', 0, {CANDIDATES})) do
        local thread = entry:match(' (.*)')
        local fits = not seen[thread]
        seen[thread] = true
        if fits and #ARGV > 2 then
            local terms = ' ' .. (redis.call('HGET', P .. '{TERMS}', thread) or '')
            for i = 2, #ARGV do fits = fits and terms:find(' ' .. ARGV[i], 1, true) end
        end
        local at = fits and redis.call('ZSCORE', P .. '{RECENT}', thread)
        if at then found[#found + 1] = {{thread, tonumber(at)}} end
    end
    table.sort(found, function(a, b) return a[2] > b[2] end)
    local threads = {{}}
    for i = 1, math.min(#found, tonumber(ARGV[1])) do threads[i] = found[i][1] end
    return threads
""")
_REMOVE = LuaScript(f"""
    for _, thread in ipairs(ARGV) do
        for term in (redis.call('HGET', P .. '{TERMS}', thread) or ''):gmatch('[^ ]+') do
            redis.call('ZREM', P .. '{INDEX}', term .. ' ' .. thread)
        end
        redis.call('HDEL', P .. '{TERMS}', thread)
        redis.call('ZREM', P .. '{RECENT}', thread)
    end
""")


def names_of(thread: Thread) -> list[str]:
    """The best name for the chat first: one that was given to us, and then the channel's."""
    slots, members = thread.slots, sorted(thread.family, key=lambda member: member.is_child)
    names = (
        thread.guardian_name,
        slots.get("guardian_name"),
        *(member.name for member in members),
        slots.get("patient_name"),
        thread.sender.name,
    )
    return list(dict.fromkeys(str(name) for name in names if name))


def phones_of(thread: Thread) -> list[str]:
    """The verified ones first."""
    typed = (thread.phone, thread.slots.get("phone"), thread.slots.get("guardian_phone"))
    phones = (thread.linked_phone, thread.sender.phone, *typed)
    return list(dict.fromkeys(str(phone) for phone in phones if phone))


def title_of(thread: Thread) -> str:
    """Empty for a stranger."""
    return next(iter(names_of(thread) + phones_of(thread)), "")


def touch_in(batch: Batch, db: Db, thread_id: str, now: datetime) -> None:
    batch.add("ZADD", db.key(RECENT), now.timestamp(), thread_id)


def index_in(batch: Batch, db: Db, thread: Thread) -> bool:
    """Indexes the names and phones if they have changed. If so, the thread needs saving."""
    known = names_of(thread) + phones_of(thread)
    checksum = zlib.crc32("\n".join(known).encode())
    old_checksum, old = thread.extra.get("desk", (0, ""))
    if checksum == old_checksum:
        return False
    terms = list(dict.fromkeys(term for text in known for term in terms_of(text)))[:MAX_TERMS]
    if stale := set(old.split()) - set(terms):
        batch.add("ZREM", db.key(INDEX), *(f"{term} {thread.thread_id}" for term in stale))
    if terms:
        entries = (part for term in terms for part in (0, f"{term} {thread.thread_id}"))
        batch.add("ZADD", db.key(INDEX), *entries)
    batch.add("HSET", db.key(TERMS), thread.thread_id, " ".join(terms))
    thread.extra["desk"] = (checksum, " ".join(terms))
    return True


async def search(db: Db, query: str, limit: int) -> list[str]:
    """The threads that match every word, the latest first."""
    terms = terms_of(query)[:MAX_WORDS]
    return list(await db.run(_SEARCH, limit, *terms)) if terms else []


async def recent(db: Db, limit: int) -> list[str]:
    return list(await db.redis.zrevrange(db.key(RECENT), 0, limit - 1))


async def active_before(db: Db, time: str, skip: int, limit: int) -> list[tuple[str, float]]:
    """Threads with the time of their last turn, the latest first."""
    return list(await db.redis.zrevrangebyscore(db.key(RECENT), time, 0, skip, limit, True))


async def silent_since(db: Db, moment: datetime, limit: int) -> list[str]:
    return list(await db.redis.zrangebyscore(db.key(RECENT), "-inf", moment.timestamp(), 0, limit))


async def remove(db: Db, thread_id: str) -> None:
    await db.run(_REMOVE, thread_id)


def terms_of(text: str) -> list[str]:
    """Words without case or accents, and a phone's digits backwards."""
    letters = unicodedata.normalize("NFKD", text.casefold()).replace("đ", "d")
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    terms = [word[:MAX_LETTERS] for word in re.findall(r"[^\W\d_]+", plain)]
    digits = re.sub(r"\D", "", plain)
    return terms + ([digits[::-1][:LAST_DIGITS]] if len(digits) >= MIN_DIGITS else [])
