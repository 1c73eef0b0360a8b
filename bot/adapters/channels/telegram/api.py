"""Calls to the Bot API through aiogram. Results stay raw JSON, and errors hold no token or URL."""

import json
from http import HTTPStatus
from typing import Any

from aiohttp import BytesPayload, ClientError, ClientSession

from bot.adapters import proxy
from bot.adapters.channels.telegram.library import (
    AiogramError,
    AiohttpSession,
    Bot,
    TelegramAPIServer,
    TokenValidationError,
    methods,
)
from bot.core.domain import Json
from bot.core.errors import UserError
from bot.core.settings import Settings

TIMEOUT_SECONDS = 20
WRONG_TOKEN = "Telegram does not accept TELEGRAM_TOKEN. Copy the bot's token from @BotFather again."


class ApiError(Exception):
    """A failed call. With no answer, its status is 0. If `unsure`, it may have worked."""

    def __init__(
        self,
        status: int,
        description: str = "",
        parameters: Json | None = None,
        *,
        unsure: bool = False,
    ) -> None:
        self.unsure = unsure
        answer = f"Telegram answered {status} {description}".strip()
        super().__init__(answer if status else "Telegram cannot be reached")
        self.status, self.description = status, description.lower()
        self.retry_after: float | None = (parameters or {}).get("retry_after")
        self.migrate_to: int | None = (parameters or {}).get("migrate_to_chat_id")

    @property
    def wrong_token(self) -> bool:
        return self.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND)


class _RawSession(AiohttpSession):
    """aiogram validates an answer whole. One odd update would then block its batch for a day,
    and an odd receipt would have a delivered message sent again."""

    async def create_session(self) -> ClientSession:
        if self._session is None or self._session.closed:
            self._session = proxy.open_session(self.api.base, self._connector_init)
        return self._session

    def build_form_data(self, bot: Bot, method: methods.TelegramMethod[Any]) -> Any:
        if isinstance(method, methods.SendDocument):
            return super().build_form_data(bot, method)
        body = method.model_dump_json(exclude_unset=True, exclude_none=True)
        return BytesPayload(body.encode(), content_type="application/json")

    def check_response(
        self, bot: Bot, method: methods.TelegramMethod[Any], status_code: int, content: str
    ) -> methods.Response[Any]:
        try:
            answer = json.loads(content)
            if answer["ok"]:
                return methods.Response.model_construct(ok=True, result=answer["result"])
        except (ValueError, LookupError, TypeError):  # A proxy's page: no verdict on the call.
            unsure = status_code in (HTTPStatus.OK, HTTPStatus.GATEWAY_TIMEOUT)
            raise ApiError(status_code if status_code >= 500 else 0, unsure=unsure) from None
        raise ApiError(status_code, str(answer.get("description"))[:120], answer.get("parameters"))


class Api:
    def __init__(self, settings: Settings) -> None:
        assert settings.telegram_token
        if not settings.telegram_api_url.startswith(("http://", "https://")):
            raise UserError(
                "TELEGRAM_API_URL must begin with https:// or http://. Mend or unset it."
            )
        proxy.proxy_for(settings.telegram_api_url)  # A mistake in it stops the start.
        server = TelegramAPIServer.from_base(settings.telegram_api_url)
        self._session = _RawSession(api=server, limit=0)  # The outbox bounds what is in flight.
        try:
            self._bot = Bot(settings.telegram_token.get_secret_value().strip(), self._session)
        except TokenValidationError:
            remedy = "Copy it whole from @BotFather: digits, a colon, then letters."
            raise UserError(f"TELEGRAM_TOKEN is not a bot's token. {remedy}") from None
        self.bot_id = self._bot.id

    async def call(
        self, method: methods.TelegramMethod[Any], seconds: int = TIMEOUT_SECONDS
    ) -> Any:
        """Raises ApiError."""
        limits: Any = proxy.timeout(seconds)  # aiogram hands it to aiohttp as it is.
        try:
            return await self._bot(method, request_timeout=limits)
        except (AiogramError, UnicodeError) as error:  # These quote the URL, and so the token.
            raise ApiError(0, unsure=not isinstance(error.__cause__, proxy.NEVER_LEFT)) from None

    async def username(self, seconds: int = TIMEOUT_SECONDS) -> str:
        return str((await self.call(methods.GetMe(), seconds))["username"])

    async def download(self, file_path: str) -> bytes:
        url = self._session.api.file_url(self._bot.token, file_path)
        try:
            return b"".join([chunk async for chunk in self._session.stream_content(url)])
        except (ClientError, TimeoutError):
            raise ApiError(0) from None

    async def aclose(self) -> None:
        await self._session.close()
