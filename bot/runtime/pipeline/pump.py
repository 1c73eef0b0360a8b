"""The loop that the worker and the senders share: claim, run under lease, stop in good time."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

import structlog
from redis.exceptions import RedisError

POLL_SECONDS = 0.1  # For work that another daemon stored, or left behind.
RENEW_SECONDS = 1.5

log = structlog.get_logger()


class Leased(Protocol):
    thread_id: str
    token: str


Job = TypeVar("Job", bound=Leased)


@dataclass
class Pump(Generic[Job]):
    name: str
    ready: asyncio.Event
    # Gives up to so many jobs, and the seconds until there may be more; negative if unknown.
    claim: Callable[[int], Awaitable[tuple[Sequence[Job], float]]]
    work: Callable[[Job], Awaitable[None]]
    renew: Callable[[Mapping[str, str]], Awaitable[None]]
    capacity: int = 500
    batch: int = 32
    _in_hand: dict[asyncio.Task[None], Job] = field(default_factory=dict)

    async def run(self, stop: asyncio.Event) -> None:
        """Returns once `stop` is set and the jobs in hand are done."""
        async with asyncio.TaskGroup() as group:
            renewing = group.create_task(self._keep_leases())
            while not stop.is_set():
                self.ready.clear()
                wait = await self._start_jobs(group)
                timer = asyncio.get_running_loop().call_later(wait, self.ready.set)
                await self.ready.wait()
                timer.cancel()
            if self._in_hand:
                await asyncio.wait(self._in_hand)
            renewing.cancel()

    async def _start_jobs(self, group: asyncio.TaskGroup) -> float:
        room = min(self.batch, self.capacity - len(self._in_hand))
        try:
            jobs, wait = await self.claim(room) if room else ([], 0.01)
        except RedisError as error:
            log.warning("redis_unavailable", part=self.name, error=error)
            return 1
        for job in jobs:
            task = group.create_task(self._guarded(job))
            self._in_hand[task] = job
            task.add_done_callback(self._in_hand.pop)
        if room and len(jobs) == room:
            return 0
        return POLL_SECONDS if wait < 0 else min(wait, POLL_SECONDS)

    async def _guarded(self, job: Job) -> None:
        try:
            await self.work(job)
        except Exception as error:  # Its lease runs out, and it is taken again.
            log.warning("job_interrupted", part=self.name, thread=job.thread_id, error=error)

    async def _keep_leases(self) -> None:
        while True:
            await asyncio.sleep(RENEW_SECONDS)
            with suppress(RedisError):
                await self.renew({job.thread_id: job.token for job in self._in_hand.values()})
