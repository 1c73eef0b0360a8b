"""Sends to Telegram, and says of each failure whether to try again."""

import asyncio
from contextlib import suppress
from http import HTTPStatus

import structlog

from bot.adapters.channels.parts import send_parts
from bot.adapters.channels.protocol import Pace, RetryLaterError, UndeliverableError
from bot.adapters.channels.telegram.api import WRONG_TOKEN, Api, ApiError
from bot.adapters.channels.telegram.library import methods
from bot.adapters.channels.telegram.render import Call, render
from bot.core.messages import Attachment, Message
from bot.storage.db import Db

GROUP_GAP_MS = 3100  # 20 a minute.
WRONG_TOKEN_PAUSE_SECONDS = 30

log = structlog.get_logger()


class TelegramChannel:
    def __init__(self, db: Db, api: Api, sends_per_second: float) -> None:
        self._db, self._api = db, api
        self.pace = Pace(sends_per_second, chat_gap=1, chat_burst=3) if sends_per_second else Pace()

    async def send(self, thread_id: str, message: Message) -> None:
        chat = _chat(thread_id)
        if not (calls := render(chat, message)):
            raise UndeliverableError("the message is empty")
        try:
            send = self._api.call if chat > 0 else self._to_group
            await send_parts(self._db, message.id, calls, send)
        except ApiError as error:
            raise _verdict(error) from None

    async def _to_group(self, call: Call) -> None:
        """A group that grows gets a new id, while the clinic's config keeps the old one."""
        moves, first_id = self._db.key("telegram", "moved_groups"), str(call.chat_id)
        call.chat_id = int(await self._db.redis.hget(moves, first_id) or first_id)
        if self.pace.per_second:
            await self._group_turn(first_id)
        try:
            await self._api.call(call)
        except ApiError as error:
            if not error.migrate_to:
                raise
            log.info("telegram_group_moved", old=first_id, chat_id=error.migrate_to)
            await self._db.redis.hset(moves, first_id, error.migrate_to)
            call.chat_id = error.migrate_to
            await self._api.call(call)

    async def _group_turn(self, group: str) -> None:
        turn = self._db.key("telegram", "group_turn", group)
        while not await self._db.redis.set(turn, 1, nx=True, px=GROUP_GAP_MS):
            left_ms = await self._db.redis.pttl(turn)
            await asyncio.sleep(max(left_ms, 1) / 1000)

    async def typing(self, thread_id: str) -> None:
        with suppress(ApiError, UndeliverableError):
            await self._api.call(
                methods.SendChatAction(chat_id=_chat(thread_id), action="typing"), 3
            )

    async def fetch(self, attachment: Attachment) -> tuple[bytes, str]:
        try:
            file = await self._api.call(methods.GetFile(file_id=attachment.ref))
            content = await self._api.download(file["file_path"])
        except ApiError as error:
            raise _verdict(error) from None
        return content, attachment.mime or "application/octet-stream"


def _chat(thread_id: str) -> int:
    try:
        return int(thread_id.partition(":")[2])
    except ValueError:
        raise UndeliverableError("a Telegram chat's id is a number") from None


def _verdict(error: ApiError) -> RetryLaterError | UndeliverableError:
    if error.wrong_token:  # Messages wait for the right token.
        return RetryLaterError(WRONG_TOKEN, WRONG_TOKEN_PAUSE_SECONDS, everyone=True)
    if error.status == HTTPStatus.FORBIDDEN and "initiate conversation" in error.description:
        return UndeliverableError("this person has never pressed Start in the bot")
    if error.status == HTTPStatus.FORBIDDEN:
        return UndeliverableError("the bot was blocked or removed, or the account is deleted")
    if error.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE):
        return UndeliverableError(str(error))
    return RetryLaterError(str(error), error.retry_after, unsure=error.unsure)
