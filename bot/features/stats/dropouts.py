"""Where patients leave a flow. Most do it by falling silent, which no turn can report.

`stats:standing` holds each thread that is inside a flow, with its step and the time. A sweep counts
and removes those that have stood for too long. One who gives a flow up is left standing, and so is
counted the same way, unless they begin again.
"""

from datetime import timedelta

from bot.dialogue.engine import facts
from bot.dialogue.engine.turn import Turn
from bot.features.stats import KEPT
from bot.storage.db import Batch, Db, LuaScript
from bot.storage.stores import Stores

SILENCE = timedelta(hours=1)
_STANDING = "stats:standing"

_SWEEP = LuaScript(f"""
    local all = redis.call('HGETALL', P .. '{_STANDING}')
    for n = 1, #all, 2 do
        local at, day, place = all[n + 1]:match('^(%d+) (%S+) (.*)')
        if tonumber(at) <= tonumber(ARGV[1]) then
            redis.call('HINCRBY', P .. 'stats:day:' .. day, 'dropped:' .. place, 1)
            redis.call('EXPIRE', P .. 'stats:day:' .. day, {int(KEPT.total_seconds())})
            redis.call('HDEL', P .. '{_STANDING}', all[n])
        end
    end
""")


def follow_in(batch: Batch, db: Db, turn: Turn) -> None:
    """One command for a turn that moved through a flow or finished it, and none for any other."""
    thread, key = turn.thread, db.key(_STANDING)
    if turn.flow and (turn.trace.steps or turn.progressed):
        since = f"{turn.now.timestamp():.0f} {turn.now.date()}"
        batch.add("HSET", key, thread.thread_id, f"{since} {thread.flow}:{thread.current_step}")
    elif turn.announced(facts.FlowFinished):
        batch.add("HDEL", key, thread.thread_id)


async def count_silent(app: Stores) -> None:
    await app.db.run(_SWEEP, (app.clock() - SILENCE).timestamp())
