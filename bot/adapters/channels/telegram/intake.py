"""Stores updates, from polling or the webhook. They are acknowledged only once `take` returns."""

import asyncio
from contextlib import suppress

import structlog

from bot.adapters.channels.host import Host
from bot.adapters.channels.raw import ODD
from bot.adapters.channels.telegram.api import Api, ApiError
from bot.adapters.channels.telegram.library import methods
from bot.adapters.channels.telegram.updates import joined_group, read_update
from bot.core.domain import Json

log = structlog.get_logger()


class Intake:
    def __init__(self, app: Host, api: Api) -> None:
        self._app, self._api = app, api
        self._answers: set[asyncio.Task[None]] = set()

    async def take(self, updates: list[Json]) -> None:
        """Raises RedisError. An update that cannot be read is skipped, and holds up no other."""
        events, now = [], self._app.clock()
        for update in updates:
            try:
                if query := update.get("callback_query"):
                    task = asyncio.create_task(self._answer(str(query["id"])))
                    self._answers.add(task)
                    task.add_done_callback(self._answers.discard)
                if event := read_update(update, self._api.bot_id, now):
                    events.append(event)
                elif group := joined_group(update):
                    log.info("telegram_group_joined", chat_id=group)
            except ODD as error:
                log.warning("telegram_update_unreadable", error=error)
        if events:
            await self._app.inbox.put(events)

    async def _answer(self, query_id: str) -> None:
        """Stops the button's spinner. Telegram refuses this for an old tap, which still counts."""
        with suppress(ApiError, ValueError):
            await self._api.call(methods.AnswerCallbackQuery(callback_query_id=query_id), 5)

    async def aclose(self) -> None:
        for task in self._answers:
            task.cancel()
        await asyncio.gather(*self._answers, return_exceptions=True)
