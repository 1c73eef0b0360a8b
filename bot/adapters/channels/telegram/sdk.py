"""The parts of aiogram that are used. Import them from here, and never from aiogram itself.

On import, aiogram builds a validator for each of its hundreds of types, which would be over half
of the daemon's time to start. Updates stay raw JSON here, so only the calls below need one.
"""

from typing import Any
from unittest.mock import patch

from pydantic import BaseModel

_rebuild = vars(BaseModel)["model_rebuild"].__func__


def _unless_aiograms(model: type[BaseModel], /, **options: Any) -> Any:
    return None if model.__module__.startswith("aiogram.") else _rebuild(model, **options)


with patch.object(BaseModel, "model_rebuild", classmethod(_unless_aiograms)):
    from aiogram import Bot, methods, types
    from aiogram.client.session.aiohttp import AiohttpSession
    from aiogram.client.telegram import TelegramAPIServer
    from aiogram.exceptions import AiogramError
    from aiogram.utils.token import TokenValidationError

for _model in (
    types.InlineKeyboardButton,
    types.InlineKeyboardMarkup,
    types.KeyboardButton,
    types.ReplyKeyboardMarkup,
    methods.AnswerCallbackQuery,
    methods.DeleteWebhook,
    methods.GetFile,
    methods.GetMe,
    methods.GetUpdates,
    methods.GetWebhookInfo,
    methods.SendChatAction,
    methods.SendDocument,
    methods.SendMessage,
    methods.SetWebhook,
):
    _model.model_rebuild(_types_namespace=vars(types))

__all__ = [
    "AiogramError",
    "AiohttpSession",
    "Bot",
    "TelegramAPIServer",
    "TokenValidationError",
    "methods",
    "types",
]
