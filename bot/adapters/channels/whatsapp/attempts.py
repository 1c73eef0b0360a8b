"""Meta accepts a message first and may refuse it later, so each is kept until it is delivered."""

from datetime import timedelta
from typing import NamedTuple, Self

from bot.adapters.channels.whatsapp import contacts
from bot.adapters.channels.whatsapp.held import HELD
from bot.core.messages import Message
from bot.storage.db import Batch, Db, LuaScript
from bot.storage.thread_lua import THREAD_LUA

KEPT = timedelta(days=2)
EVERYONE = "all"
_COUNTS = frozenset("0123456789")

_BEGIN = LuaScript(f"""{THREAD_LUA}
    local wait = math.max(redis.call('PTTL', ARGV[5]), redis.call('PTTL', ARGV[6]))
    if wait > 0 and ARGV[7] ~= 'emergency' then return {{0, wait}} end
    redis.call('HSET', ARGV[1], ARGV[2], ARGV[3])
    redis.call('EXPIRE', ARGV[1], {int(KEPT.total_seconds())})
    if fate_of(ARGV[4], ARGV[2]) == '{HELD}' then clear_fate(ARGV[4], ARGV[2]) end
    return {{tonumber(redis.call('HGET', ARGV[1], ARGV[2] .. ':failures') or 0), 0}}
""")


class Attempt(NamedTuple):
    """Goes out as `biz_opaque_callback_data`, and comes back in every status."""

    thread_id: str
    message_id: str
    failures: int  # Of earlier attempts, after they were accepted.
    completes: bool = False  # With this request, the patient has the whole message.
    template: bool = False

    def encode(self) -> str:
        flags = self.completes + 2 * self.template
        return f"1|{self.thread_id}|{self.failures}|{flags}|{self.message_id}"

    @classmethod
    def decode(cls, data: str) -> Self | None:
        """None for a message that other software sent from the same number."""
        match data.split("|", 4):
            case ["1", thread_id, failures, flags, message_id] if failures in _COUNTS:
                return cls(
                    thread_id, message_id, int(failures), flags in ("1", "3"), flags in ("2", "3")
                )
        return None


async def begin(db: Db, thread_id: str, message: Message) -> tuple[Attempt, float]:
    """Keeps the message. Or, if a late refusal has paused sending, says for how many seconds."""
    failures, wait_ms = await db.run(
        _BEGIN,
        contacts.key(db, "sent", thread_id),
        message.id,
        message.model_dump_json(),
        thread_id,
        *(contacts.key(db, "pause", who) for who in (thread_id, EVERYONE)),
        message.purpose,
    )
    return Attempt(thread_id, message.id, failures), wait_ms / 1000


async def message_of(db: Db, attempt: Attempt) -> Message | None:
    stored = await db.redis.hget(contacts.key(db, "sent", attempt.thread_id), attempt.message_id)
    return Message.model_validate_json(stored) if stored else None


def count_failure(db: Db, batch: Batch, attempt: Attempt) -> None:
    sent = contacts.key(db, "sent", attempt.thread_id)
    batch.add("HSET", sent, f"{attempt.message_id}:failures", attempt.failures + 1)
    batch.add("EXPIRE", sent, int(KEPT.total_seconds()))


def end(db: Db, batch: Batch, attempt: Attempt) -> None:
    sent = contacts.key(db, "sent", attempt.thread_id)
    batch.add("HDEL", sent, attempt.message_id, f"{attempt.message_id}:failures")


def pause(db: Db, batch: Batch, who: str, seconds: float) -> None:
    """`who` is a thread or EVERYONE."""
    batch.add("SET", contacts.key(db, "pause", who), 1, "PX", int(seconds * 1000))
