"""Introduces the daemon to Telegram: proves the token, learns the bot's name, sets the webhook."""

import asyncio
from http import HTTPStatus

import structlog
from redis.exceptions import RedisError

from bot.adapters.channels.host import Host
from bot.adapters.channels.telegram import NAME
from bot.adapters.channels.telegram.api import WRONG_TOKEN, Api, ApiError
from bot.adapters.channels.telegram.library import methods
from bot.adapters.channels.telegram.updates import ALLOWED_UPDATES
from bot.adapters.channels.telegram.webhook import PATH
from bot.core.errors import UserError

TIMEOUT_SECONDS = 5
RETRY_SECONDS = 5.0

log = structlog.get_logger()


class Introduction:
    def __init__(self, app: Host, api: Api) -> None:
        self._app, self._api, self._done = app, api, False

    async def at_start(self) -> None:
        """A mistake in the settings stops the daemon. An outage does not."""
        try:
            await self._introduce()
        except ApiError as error:
            log.warning("telegram_unreachable", cause=str(error), remedy="trying again")
            self._app.failing[NAME] = str(error)

    async def until_done(self) -> None:
        while not self._done:
            await asyncio.sleep(RETRY_SECONDS)
            try:
                await self._introduce()
                self._app.failing.pop(NAME, None)
            except (ApiError, UserError) as error:
                self._app.failing[NAME] = str(error)
            except RedisError as error:
                log.warning("redis_unavailable", part=NAME, error=error)

    async def _introduce(self) -> None:
        try:
            username = await self._api.username(TIMEOUT_SECONDS)
        except ApiError as error:
            raise (UserError(WRONG_TOKEN) if error.wrong_token else error) from None
        await self._app.db.redis.set(self._app.db.key("telegram", "username"), username)
        if secret := self._app.settings.telegram_webhook_secret:
            await self._register(secret.get_secret_value())
        self._done = True

    async def _register(self, secret: str) -> None:
        if not self._app.settings.clinicbot_public_url:
            log.warning("telegram_webhook_not_registered", remedy="set CLINICBOT_PUBLIC_URL")
            return
        url = self._app.settings.base_url + PATH
        method = methods.SetWebhook(url=url, secret_token=secret, allowed_updates=ALLOWED_UPDATES)
        try:
            await self._api.call(method, TIMEOUT_SECONDS)
        except ApiError as error:
            if error.status != HTTPStatus.BAD_REQUEST:
                raise
            raise UserError(
                f"The webhook was refused: {error}. Set CLINICBOT_PUBLIC_URL to a public https "
                "address, or unset TELEGRAM_WEBHOOK_SECRET to poll instead."
            ) from None
