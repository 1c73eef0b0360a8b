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
    failure: str = ""


class Runs:
    """One at a time, since a run shares its processor with the patients."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.job: Job | None = None
        self._task: asyncio.Task[None] | None = None
        app.closing.push_async_callback(self._stop)

    def start(self, name: str, dataset: Dataset) -> bool:
        if self.job and self.job.running:
            return False
        self.job = Job(name, len(dataset.cases) + dataset.patients.count)
        self._task = asyncio.create_task(self._work(self.job, dataset))
        return True

    async def _stop(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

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
            url = await asyncio.to_thread(server.enter_context, scratch_redis())
            bench = Bench(app.setup, app.settings, url, app.wiki)
            return await run_dataset(dataset, bench, name=job.name, on_case=count)

    def _key(self, name: str) -> str:
        return self._app.db.key("evals:runs", name)
