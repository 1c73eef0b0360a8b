"""Runs a bot until it is told to stop, then finishes what it has in hand."""

import asyncio
import gc
import signal
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from datetime import UTC, timedelta
from functools import partial

import structlog
from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot import features
from bot.app import App, Sweep
from bot.clock import Clock, system_clock
from bot.errors import UserError
from bot.pipeline.crm_changes import follow_crm
from bot.pipeline.sending import sender
from bot.pipeline.worker import fire_timers, worker
from bot.settings import Settings
from bot.setup import Setup
from bot.store.connection import open_db
from bot.web.server import listen, serve

# With the Redis server's own exit, these keep a stop within 10 seconds.
TURNS_GRACE_SECONDS = 5.5
SENDS_GRACE_SECONDS = 2

log = structlog.get_logger()


@asynccontextmanager
async def open_app(
    setup: Setup, settings: Settings, clock: Clock = system_clock
) -> AsyncIterator[App]:
    """The whole bot on its real Redis, not yet running. Admin commands use it too."""
    async with open_db(settings, setup.script.clinic.id) as db:
        app = App(setup, settings, db, clock)
        async with app.closing:
            app.closing.push_async_callback(app.diary.crm.aclose)
            features.install(app, features.CONVERSATION)
            yield app


async def run_daemon(
    setup: Setup, settings: Settings, prepare: Callable[[App], Awaitable[None]] | None = None
) -> None:
    with listen(settings.clinicbot_host, settings.clinicbot_port) as listener:
        async with open_app(setup, settings) as app:
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, app.stopping.set)
            features.install(app, features.DAEMON)
            if prepare:
                await prepare(app)
            gc.freeze()  # What is loaded by now stays; collections need not walk it again.
            await run_app(app, listener)


async def run_app(app: App, listener: socket.socket) -> None:
    """Runs until `app.stopping` is set. A task that raises UserError stops it with that error."""
    for check in app.startup:
        await check()
    await app.wiki.refresh()
    scheduler, turns_done = _scheduler(app), asyncio.Event()
    try:
        async with asyncio.TaskGroup() as group:
            group.create_task(serve(app, listener))
            tasks = [group.create_task(task()) for task in (app.wiki.run, *app.tasks)]
            turns = group.create_task(worker(app).run(app.stopping))
            sends = [group.create_task(sender(app, name).run(turns_done)) for name in app.channels]
            scheduler.start()
            log.info("started", clinic=app.clinic.id, channels=",".join(app.channels))

            await app.stopping.wait()
            scheduler.pause()
            await _finish(tasks, 0)
            await _finish([turns], TURNS_GRACE_SECONDS)
            await asyncio.sleep(0.05)  # Lets the senders claim the last turns' replies.
            turns_done.set()
            await _finish(sends, SENDS_GRACE_SECONDS)
    except* UserError as errors:
        raise errors.exceptions[0] from None
    finally:
        if scheduler.running:
            scheduler.shutdown(wait=False)
            await asyncio.sleep(0)  # It shuts down from the loop.
    log.info("stopped")


async def _finish(tasks: list[asyncio.Task[object]] | list[asyncio.Task[None]], s: float) -> None:
    """What is cut short loses nothing: its lease runs out and it is taken again."""
    if tasks and s:
        await asyncio.wait(tasks, timeout=s)
    for task in tasks:
        task.cancel()


def _scheduler(app: App) -> AsyncIOScheduler:
    """Only ticks. The due times are in Redis, where they survive a restart."""
    scheduler, running = AsyncIOScheduler(timezone=UTC), set[str]()

    async def tick(sweep: Sweep) -> None:
        if sweep.name in running:
            return
        running.add(sweep.name)
        try:
            with suppress(asyncio.CancelledError):
                await sweep.run()
        except Exception as error:
            log.warning("sweep_failed", sweep=sweep.name, error=error)
        finally:
            running.discard(sweep.name)

    own = (
        Sweep("timers", timedelta(seconds=1), partial(fire_timers, app)),
        Sweep("crm_changes", timedelta(minutes=1), partial(follow_crm, app)),
    )
    for sweep in (*own, *app.sweeps):
        seconds = sweep.every.total_seconds()
        scheduler.add_job(
            tick, "interval", [sweep], seconds=seconds, max_instances=2, misfire_grace_time=None
        )
    return scheduler
