"""Long polling, by whichever daemon holds the lease. The offset moves only past what is stored."""

import asyncio
from contextlib import suppress
from http import HTTPStatus

import structlog
from redis.exceptions import RedisError

from bot.adapters.channels.host import Host
from bot.adapters.channels.telegram import NAME
from bot.adapters.channels.telegram.api import WRONG_TOKEN, Api, ApiError
from bot.adapters.channels.telegram.intake import Intake
from bot.adapters.channels.telegram.library import methods
from bot.adapters.channels.telegram.updates import ALLOWED_UPDATES
from bot.storage.leases import Lease

POLL_SECONDS = 25
LEASE_CHECK_SECONDS = 1.0
FIRST_PAUSE_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 8  # Well within the 150 seconds for which Telegram keeps a tap.
FAILING_AFTER = 3
SECOND_POLLER = (
    "Another program reads this bot's updates. Stop it, or give every daemon the same REDIS_URL."
)

log = structlog.get_logger()


class Poller:
    def __init__(self, app: Host, api: Api, intake: Intake) -> None:
        self._app, self._api, self._intake = app, api, intake
        self._lease = Lease(app.db, f"telegram:{api.bot_id}")
        self._failures = 0

    async def run(self) -> None:
        """Until it is cancelled, when it lets another daemon take over at once."""
        try:
            while True:
                await self._wait_until_lease(held=True)
                log.info("telegram_polling")
                async with asyncio.TaskGroup() as group:
                    polling = group.create_task(self._poll())
                    await self._wait_until_lease(held=False)
                    polling.cancel()
                self._recover()
        finally:
            with suppress(RedisError, TimeoutError):
                await asyncio.wait_for(self._lease.release(), 1)

    async def _wait_until_lease(self, *, held: bool) -> None:
        while True:
            try:
                kept = await self._lease.keep()
            except RedisError:
                kept = False
            if kept == held:
                return
            await asyncio.sleep(LEASE_CHECK_SECONDS)

    async def _poll(self) -> None:
        offset = None
        while True:
            try:
                offset = await self._poll_once(offset)
                self._recover()
            except ApiError as error:
                await self._pause(await self._diagnose(error), error.retry_after)
            except RedisError:
                await self._pause("Redis is unavailable, so updates wait at Telegram")
            except Exception as error:  # Whatever was answered, the other channels must go on.
                log.error("telegram_poll_fault", error=error)
                await self._pause("Telegram's answer could not be read")

    async def _poll_once(self, offset: int | None) -> int | None:
        """An offset is sent only until it has been heard: after a quiet week, ids restart lower."""
        method = methods.GetUpdates(
            offset=offset, timeout=POLL_SECONDS, allowed_updates=ALLOWED_UPDATES
        )
        updates = await self._api.call(method, POLL_SECONDS + 10)
        await self._intake.take(updates)
        return int(updates[-1]["update_id"]) + 1 if updates else None

    async def _diagnose(self, error: ApiError) -> str:
        if error.status != HTTPStatus.CONFLICT:
            return WRONG_TOKEN if error.wrong_token else str(error)
        if "webhook" not in error.description:
            return SECOND_POLLER
        with suppress(ApiError):
            await self._api.call(methods.DeleteWebhook(drop_pending_updates=False))
        return "A webhook was set. It is being removed, since TELEGRAM_WEBHOOK_SECRET is unset"

    async def _pause(self, cause: str, seconds: float | None = None) -> None:
        backoff = min(FIRST_PAUSE_SECONDS * 2 ** min(self._failures, 10), LONGEST_PAUSE_SECONDS)
        self._failures += 1
        if self._failures % 100 == 1:
            log.warning("telegram_poll_failed", cause=cause)
        if self._failures >= FAILING_AFTER:
            self._app.failing[NAME] = cause
        await asyncio.sleep(seconds or backoff)

    def _recover(self) -> None:
        if self._failures >= FAILING_AFTER:
            self._app.failing.pop(NAME, None)
        self._failures = 0
