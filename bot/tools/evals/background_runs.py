"""Runs a dataset in the background, on a throwaway Redis, and keeps its last two results."""

import asyncio
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import timedelta

import structlog
from pydantic import ValidationError

from bot.core.errors import UserError
from bot.logs import describe
from bot.runtime.app import App
from bot.storage import changes
from bot.storage.db import Batch
from bot.storage.server import scratch_redis
from bot.tools.evals.dataset import Dataset
from bot.tools.evals.results import CaseResult, Run
from bot.tools.evals.runner import Bench, run_dataset

TOPIC = "datasets"
KEPT = timedelta(days=30)
_TELL_EVERY = 0.5  # Seconds.

log = structlog.get_logger()


@dataclass
class Job:
    name: str
    total: int
    done: int = 0
    running: bool = True
    stopped: bool = False
    failure: str = ""


class Runs:
    """One at a time, since a run shares its processor with the patients."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.job: Job | None = None
        self._task: asyncio.Task[None] | None = None
        app.closing.push_async_callback(self.stop)

    def start(self, name: str, dataset: Dataset) -> bool:
        if self.job and self.job.running:
            return False
        self.job = Job(name, len(dataset.cases) + dataset.patients.count)
        self._task = asyncio.create_task(self._work(self.job, dataset))
        return True

    async def stop(self) -> None:
        """The results of the run before stay the latest."""
        if self._task and self.job and self.job.running:
            self._task.cancel()
            await asyncio.wait([self._task])
            self.job.running, self.job.stopped = False, True

    def is_running(self, name: str) -> bool:
        return bool(self.job and self.job.running and self.job.name == name)

    async def move(self, name: str, new: str | None) -> None:
        """Gives a dataset's results to its new name, or with none drops them."""
        redis = self._app.db.redis
        if new:
            await redis.copy(self._key(name), self._key(new), replace=True)
        await redis.delete(self._key(name))
        if self.job and self.job.name == name:
            self.job = None

    async def latest(self, name: str) -> list[Run]:
        """The newest first."""
        runs = []
        for stored in await self._app.db.redis.lrange(self._key(name), 0, 1):
            with suppress(ValidationError):  # From another release.
                runs.append(Run.model_validate_json(stored))
        return runs

    async def _work(self, job: Job, dataset: Dataset) -> None:
        db, running = self._app.db, asyncio.create_task(self._run(job, dataset))
        try:
            while not running.done():
                await changes.notify(db, TOPIC)
                await asyncio.wait([running], timeout=_TELL_EVERY)
            batch, key = Batch(), self._key(job.name)
            batch.add("LPUSH", key, running.result().model_dump_json())
            batch.add("LTRIM", key, 0, 1)
            batch.add("EXPIRE", key, int(KEPT.total_seconds()))
            await db.apply(batch)
        except Exception as error:  # Nobody awaits this task, so the page must tell.
            log.error("dataset_run_failed", error=error)
            job.failure = str(error) if isinstance(error, UserError) else describe(error)
        finally:
            running.cancel()
            await asyncio.wait([running])
            job.running = False
        await changes.notify(db, TOPIC)

    async def _run(self, job: Job, dataset: Dataset) -> Run:
        def count(_: CaseResult) -> None:
            job.done += 1

        app = self._app
        with ExitStack() as server:
            starting = asyncio.create_task(asyncio.to_thread(server.enter_context, scratch_redis()))
            try:
                url = await asyncio.shield(starting)
            finally:
                await asyncio.wait([starting])  # Or a run stopped just now leaves its server up.
            bench = Bench(app.setup, app.settings, url, app.wiki)
            return await run_dataset(dataset, bench, name=job.name, on_case=count)

    def _key(self, name: str) -> str:
        return self._app.db.key("evals:runs", name)
