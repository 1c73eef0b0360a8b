"""Sends the commands of one pass of the event loop in one write.

Under load, a system call and a wake-up for each command cost more than the turns themselves.
"""

import asyncio
from typing import Any

Call = tuple[tuple[Any, ...], asyncio.Future[Any]]


class AutoPipeline:
    def __init__(self, redis: Any) -> None:
        self._redis = redis
        self._waiting: list[Call] = []
        self._sending: set[asyncio.Task[None]] = set()

    def call(self, *command: Any) -> asyncio.Future[Any]:
        """Each command has its own result or error. A lost connection fails them all."""
        result = asyncio.get_running_loop().create_future()
        if not self._waiting:
            task = asyncio.create_task(self._send())
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)
        self._waiting.append((command, result))
        return result

    async def _send(self) -> None:
        calls, self._waiting = [call for call in self._waiting if not call[1].done()], []
        pipeline = self._redis.pipeline(transaction=False)
        for command, _ in calls:
            pipeline.execute_command(*command)
        try:
            answers = await pipeline.execute(raise_on_error=False)
        except Exception as error:
            answers = [error] * len(calls)
        for (_, result), answer in zip(calls, answers, strict=True):
            if result.done():
                continue
            if isinstance(answer, Exception):
                result.set_exception(answer)
            else:
                result.set_result(answer)
