"""What `clinicbot backup`, `restore` and `status` do, and the lines that they print."""

from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import orjson
from redis.exceptions import RedisError

from bot.core.errors import UserError
from bot.core.wording import Wording
from bot.dialogue.engine.state import QUEUE
from bot.features.handoffs import actions as handoffs
from bot.runtime.app import App
from bot.storage.backlog import Queue, channels_with_messages
from bot.storage.redis_check import redis_fault, redis_warnings
from bot.storage.set_aside import Failure, SetAside
from bot.tools.ops import backup
from bot.tools.ops.reconcile import to_reconcile
from bot.tools.ops.status import Status, read_status

Lines = AsyncIterator[str]
LISTED = 20


async def back_up(app: App, to: Path) -> Lines:
    now = app.clock()
    path = _destination(to, app.clinic.id, now)
    keys = await backup.back_up(app.db, backup.Header(clinic=app.clinic.id, taken_at=now), path)
    with suppress(RedisError):  # A Redis that takes no writes is all the more worth saving.
        await backup.note_made(app.db, now)
    yield f"Saved {keys} keys to {path}"
    if not keys:
        yield f'The clinic "{app.clinic.id}" has no data here. Check --clinic and REDIS_URL.'


def _destination(to: Path, clinic: str, now: datetime) -> Path:
    path = to / backup.file_name(clinic, now) if to.is_dir() or not to.suffix else to
    if path.exists():
        with suppress(UserError):
            backup.verify(path, clinic)
            return path
        raise UserError(f"{path} exists, and is no backup of this clinic. Choose another name.")
    return path


async def restore(app: App, file: Path, replace: bool) -> Lines:
    header = backup.verify(file, app.clinic.id)
    if await backup.holds_data(app.db):
        if not replace:
            raise UserError(
                "This Redis already has data of the clinic. Nothing was changed. Restore into an "
                "empty one, or add --replace to back that data up and replace it."
            )
        name = "replaced-" + backup.file_name(app.clinic.id, app.clock())
        async for line in back_up(app, app.settings.clinicbot_data / name):
            yield line
    await backup.restore(app.db, file, app.clock())
    yield f"Restored the backup of {app.clinic.local(header.taken_at):%Y-%m-%d %H:%M}."
    yield "To reconcile:"
    for matter, items in await to_reconcile(app, header.taken_at):
        yield f"- {matter}{':' if items else '.'}"
        for item in items:
            yield f"    {item}"


async def status(app: App, replay: str | None, discard: str | None, as_json: bool) -> Lines:
    aside, done = SetAside(app.db), []
    for failure in _chosen(await aside.all(), replay):
        await _take_back(app, failure.thread_id)
        if await aside.replay(failure):
            done.append(f"Replayed {failure.id}.")
    for failure in _chosen(await aside.all(), discard):
        await aside.discard(failure)
        done.append(f"Discarded {failure.id}.")

    found = await read_status(app.db, await channels_with_messages(app.db), app.clock())
    failures, warnings = await aside.all(), await redis_warnings(app.db)
    warnings += filter(None, [await redis_fault(app.db)])
    if as_json:
        listed = [{"id": f.id, "thread_id": f.thread_id, "at": f.at} for f in failures]
        more = {"set_aside": listed, "warnings": warnings}
        yield orjson.dumps(found.model_dump(mode="json") | more).decode()
        return
    for line in done:
        yield line
    for label, text in (*_rows(app, found, failures), *(("Warning", w) for w in warnings)):
        yield f"{label:<16}{text}"


def _chosen(failures: list[Failure], wanted: str | None) -> list[Failure]:
    """Oldest first, as they were written."""
    chosen = [failure for failure in reversed(failures) if wanted in ("all", failure.id)]
    if wanted not in (None, "all") and not chosen:
        raise UserError(f'Nothing set aside has the id "{wanted}". `clinicbot status` lists them.')
    return chosen


async def _take_back(app: App, thread_id: str) -> None:
    """The bot is silent in a thread that it handed over, unless it gets the thread back."""
    request = await app.threads.request(thread_id)
    if request and set(request.reasons) == {"error"}:
        await handoffs.give_back(app, thread_id, QUEUE, tell=False)


def _rows(app: App, found: Status, failures: list[Failure]) -> Iterator[tuple[str, str]]:
    fmt = Wording("en", app.clinic, app.clock())
    for daemon in found.daemons:
        channels = ", ".join(daemon.channels) or "no channel"
        yield "Daemon", f"{daemon.name}, version {daemon.release}: {channels}"
    if not found.daemons:
        yield "Daemon", "none is running"
    for part, cause in found.failing.items():
        yield "Failing", f"{part}: {cause}"
    yield "Inbox", _queue(found.inbox)
    oldest = found.oldest_waiting
    yield "Oldest waiting", f"{oldest.seconds} s, in {oldest.thread_id}" if oldest else "none"
    for channel, queue in found.outbox.items():
        yield "Outbox", f"{channel}: {_queue(queue)}"
    if not found.outbox:
        yield "Outbox", "empty"
    yield "Timers", f"{found.timers} set, {found.timers_due} due"
    yield "For staff", f"{found.requests} open"
    yield "Last backup", fmt.when(found.last_backup) if found.last_backup else "none"
    yield "Set aside", f"{len(failures)}; run again with --replay ID or all" if failures else "none"
    for failure in failures[:LISTED]:
        yield "", f"{failure.id}  {fmt.when(failure.at)}  {failure.thread_id}"
    if len(failures) > LISTED:
        yield "", "--json lists the rest"


def _queue(queue: Queue) -> str:
    if not queue.threads:
        return "empty"
    return f"messages {queue.messages}, threads {queue.threads}, being retried {queue.retrying}"
