"""How the queues stand, for `clinicbot status`, the metrics and the heartbeat."""

from contextlib import suppress
from datetime import datetime, timedelta

from bot.core.domain import Value
from bot.storage import backlog
from bot.storage.backlog import Queue
from bot.storage.db import Db
from bot.storage.inbox import parse_event
from bot.tools.ops.backup import last_made
from bot.tools.ops.daemons import Daemon, running_daemons

STUCK_AFTER = timedelta(minutes=5)


class Waiting(Value):
    thread_id: str
    seconds: int


class Status(Value):
    daemons: list[Daemon]
    inbox: Queue
    oldest_waiting: Waiting | None
    outbox: dict[str, Queue]  # By channel.
    timers: int
    timers_due: int
    requests: int
    set_aside: int
    last_backup: datetime | None

    @property
    def failing(self) -> dict[str, str]:
        return {name: why for daemon in self.daemons for name, why in daemon.failing.items()}

    @property
    def stuck(self) -> bool:
        oldest = self.oldest_waiting
        return bool(oldest and oldest.seconds > STUCK_AFTER.total_seconds())


async def read_status(db: Db, channels: list[str], now: datetime) -> Status:
    inbox, firsts = await backlog.inbox(db)
    return Status(
        daemons=await running_daemons(db),
        inbox=inbox,
        oldest_waiting=_oldest(firsts, now),
        outbox={c: await backlog.outbox(db, c) for c in channels},
        last_backup=await last_made(db),
        **await backlog.counts(db, now),
    )


def _oldest(items: list[str], now: datetime) -> Waiting | None:
    events = []
    for item in items:
        with suppress(ValueError):  # It will be set aside, and shown there.
            events.append(parse_event(item))
    if not events:
        return None
    first = min(events, key=lambda event: event.at)
    return Waiting(thread_id=first.thread_id, seconds=max(0, int((now - first.at).total_seconds())))
