"""Runs a bot until it is told to stop, then finishes what it has in hand."""

import asyncio
import gc
import os
import signal
import socket
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

import structlog
from apscheduler.schedulers.asyncio import AsyncIOScheduler
from redis.exceptions import RedisError

from bot import wiring
from bot.core.clock import Clock, system_clock
from bot.core.errors import UserError
from bot.core.settings import Settings
from bot.dialogue.setup import Setup
from bot.features.flows import published
from bot.features.manage import edits
from bot.runtime.app import App, Sweep
from bot.runtime.pipeline.sending import sender
from bot.runtime.pipeline.worker import fire_timers, worker
from bot.runtime.web.server import listen, serve
from bot.storage.connection import open_db

# Docker kills 10 seconds after SIGTERM. The private Redis's exit must fit in too.
TURNS_GRACE_SECONDS = 5.5
SENDS_GRACE_SECONDS = 2
EXIT_ANYWAY_SECONDS = 9.3
FIRST_SWEEP_WITHIN = timedelta(seconds=10)  # Or restarts would put a daily sweep off for ever.
RESTART_SECONDS = 1.0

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
            wiring.install(app, wiring.CONVERSATION)
            await published.catch_up(app)
            await edits.catch_up(app)
            yield app


async def run_daemon(
    setup: Setup, settings: Settings, prepare: Callable[[App], Awaitable[None]] | None = None
) -> None:
    """Owns the process: its signals, and its exit."""
    app: App | None = None

    async def run() -> None:
        nonlocal app
        with listen(settings.clinicbot_host, settings.clinicbot_port) as listener:
            async with open_app(setup, settings) as app:
                wiring.install(app, wiring.DAEMON)
                if prepare:
                    await prepare(app)
                _ = app.setup.understander  # Built on first use, which would hold up patients.
                gc.freeze()  # What is loaded by now stays; collections need not walk it again.
                await run_app(app, listener)

    def stop() -> None:
        if app:
            app.stopping.set()
        else:
            running.cancel()
        # A thread that is downloading or embedding cannot be cancelled, and would be waited for.
        last_resort = threading.Timer(EXIT_ANYWAY_SECONDS, os._exit, [0])
        last_resort.daemon = True
        last_resort.start()

    running = asyncio.create_task(run())
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop)
    await asyncio.wait([running])
    try:
        if not running.cancelled():
            running.result()
    except RedisError:
        raise UserError("Redis went away during the start. Check it, and start again.") from None


async def run_app(app: App, listener: socket.socket) -> None:
    """Runs until `app.stopping` is set. A task that raises UserError stops it with that error."""
    sweeps, turns_done = _Sweeps(app), asyncio.Event()
    try:
        async with asyncio.TaskGroup() as group:
            starting = group.create_task(_start(app))
            stopping = group.create_task(app.stopping.wait())
            await asyncio.wait([starting, stopping], return_when=asyncio.FIRST_COMPLETED)
            if app.stopping.is_set():
                await _finish([starting])
                return
            starting.result()

            group.create_task(serve(app, listener))
            tasks = [group.create_task(_keep_up(task)) for task in (app.wiki.run, *app.tasks)]
            turns = group.create_task(worker(app).run(app.stopping))
            sends = [group.create_task(sender(app, name).run(turns_done)) for name in app.channels]
            sweeps.start()
            channels, port = ",".join(app.channels), listener.getsockname()[1]
            log.info("started", clinic=app.clinic.id, channels=channels, port=port)

            await stopping
            group.create_task(sweeps.stop())
            group.create_task(_finish(tasks))
            await _finish([turns], TURNS_GRACE_SECONDS)
            group.create_task(_once_sent(app, turns_done))
            await _finish(sends, SENDS_GRACE_SECONDS)
            turns_done.set()
    except* UserError as errors:
        raise errors.exceptions[0] from None
    except* RedisError as errors:
        raise errors.exceptions[0] from None
    finally:
        await sweeps.stop()
    log.info("stopped")


async def _start(app: App) -> None:
    for check in app.startup:
        await check()
    await app.wiki.refresh()


async def _keep_up(task: Callable[[], Awaitable[object]]) -> None:
    """One feature's fault must not take the patients' other channels down with it."""
    while True:
        try:
            await task()
            return
        except UserError:
            raise
        except Exception as error:
            log.error("task_failed", error=error)
            await asyncio.sleep(RESTART_SECONDS)


async def _once_sent(app: App, done: asyncio.Event) -> None:
    """Sets `done` when the senders have claimed the last turns' replies, or soon anyway."""
    with suppress(RedisError, TimeoutError):
        async with asyncio.timeout(SENDS_GRACE_SECONDS / 2):
            while await app.outbox.backlog(app.channels):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
    done.set()


async def _finish(tasks: Collection[asyncio.Task[Any]], seconds: float = 0) -> None:
    """What is cut short loses nothing: its lease runs out and it is taken again."""
    if tasks and seconds:
        await asyncio.wait(tasks, timeout=seconds)
    while left := [task for task in tasks if task.cancel()]:
        await asyncio.wait(left, timeout=1)  # Then again: a library may have swallowed the first.


class _Sweeps:
    """APScheduler only ticks. The due times are in Redis, where they survive a restart."""

    def __init__(self, app: App) -> None:
        self._app, self._scheduler = app, AsyncIOScheduler(timezone=UTC)
        self._running: dict[str, asyncio.Task[None]] = {}
        self._ticking = False

    def start(self) -> None:
        own = (
            Sweep("timers", timedelta(seconds=1), partial(fire_timers, self._app)),
            Sweep("crm_changes", timedelta(minutes=1), self._app.visits.follow_crm),
        )
        for sweep in (*own, *self._app.sweeps):
            self._scheduler.add_job(
                self._tick,
                "interval",
                [sweep],
                seconds=sweep.every.total_seconds(),
                next_run_time=datetime.now(UTC) + min(sweep.every, FIRST_SWEEP_WITHIN),
                misfire_grace_time=None,
            )
        self._ticking = True
        self._scheduler.start()

    async def stop(self) -> None:
        if self._ticking:
            self._ticking = False
            self._scheduler.pause()
            await asyncio.sleep(0)  # A tick that is cancelled before it runs is logged as a fault.
            self._scheduler.shutdown(wait=False)
            await asyncio.sleep(0)  # It shuts down from the loop.
        await _finish(self._running.values())

    async def _tick(self, sweep: Sweep) -> None:
        last = self._running.get(sweep.name)
        if self._ticking and (last is None or last.done()):
            self._running[sweep.name] = asyncio.create_task(self._run(sweep))

    async def _run(self, sweep: Sweep) -> None:
        try:
            await sweep.run()
        except Exception as error:
            log.warning("sweep_failed", sweep=sweep.name, error=error)
