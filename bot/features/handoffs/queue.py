"""The queue as staff see it: every open request, and every thread that a person has.

It is worked out from the threads' own requests and owners, so it cannot disagree with them.
`desk:held` lists the threads that are not the bot's, by when staff last attended to each.
A grave message in a claimed thread waits, like an unclaimed request, for as long as it has an
alert: whoever has the thread may have walked away.
"""

from datetime import datetime
from typing import NamedTuple

from bot.dialogue.engine.state import STAFF, Request
from bot.features.handoffs.alerts import DUE, SAID
from bot.storage.db import Db, LuaScript
from bot.storage.thread_lua import THREAD_LUA
from bot.storage.threads import Threads

HELD = "desk:held"

_CLAIMED = f"""{THREAD_LUA}
    local claimed = {{}}
    for _, thread in ipairs(redis.call('ZRANGE', P .. '{HELD}', 0, -1)) do
        local owner = owner_of(thread)
        if owner:sub(1, {len(STAFF)}) == '{STAFF}' then claimed[thread] = owner end
    end
    local function alerting(thread)
        return redis.call('ZSCORE', P .. '{DUE}', thread)
            or redis.call('HEXISTS', P .. '{SAID}', thread) == 1
    end
"""
_WAITING = LuaScript(f"""{_CLAIMED}
    local count = count_requests()
    for thread in pairs(claimed) do
        if request_of(thread) ~= '' and not alerting(thread) then count = count - 1 end
    end
    return count
""")
_OWNERS = LuaScript(f"""{_CLAIMED}
    local rows = {{}}
    for thread, owner in pairs(claimed) do
        rows[#rows + 1] = {{thread, owner, alerting(thread) and 1 or 0}}
    end
    return rows
""")


class Item(NamedTuple):
    thread_id: str
    request: Request | None
    staff: str  # Who has claimed it.
    waits: bool  # Nobody has claimed it, or a grave message in it has no answer.


def staff_of(owner: str) -> str:
    """The person who has a thread, if one does."""
    return owner.removeprefix(STAFF) if owner.startswith(STAFF) else ""


def has_visit_today(request: Request, now: datetime) -> bool:
    return bool(request.visit_at and request.visit_at.astimezone(now.tzinfo).date() == now.date())


async def waiting_count(db: Db) -> int:
    """How many requests wait for a person."""
    return int(await db.run(_WAITING))


async def read_queue(db: Db, now: datetime) -> list[Item]:
    """Emergencies, then urgent cases and today's visits, then the rest; each by longest wait.

    `now` is on the clinic's clock.
    """
    claimed = await db.run(_OWNERS)
    staff = {thread: staff_of(owner) for thread, owner, _ in claimed}
    in_hand = {thread for thread, _, alerting in claimed if not alerting}
    requests = await Threads(db).requests()

    def place(thread: str) -> tuple[int, float, str]:
        if not (request := requests.get(thread)):
            return 3, 0, thread
        soon = request.priority == "urgent" or has_visit_today(request, now)
        rank = 0 if request.priority == "emergency" else 1 if soon else 2
        return rank, request.opened_at.timestamp(), thread

    threads = sorted(requests.keys() | staff.keys(), key=place)
    return [
        Item(one, requests.get(one), staff.get(one, ""), one in requests and one not in in_hand)
        for one in threads
    ]
