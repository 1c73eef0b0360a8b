"""The one place that imports aiogram, so that only the models in use are built.

On import, aiogram builds a validator for each of the Bot API's hundreds of types, which takes about
100 MiB and two seconds. Updates are read as raw JSON here, so only a few of them are ever needed.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import BaseModel


@contextmanager
def _models_left_unbuilt() -> Iterator[None]:
    rebuild = vars(BaseModel)["model_rebuild"]

    def unless_aiograms(model: type[BaseModel], /, **options: Any) -> Any:
        if model.__module__.startswith("aiogram."):
            return None
        return rebuild.__func__(model, **options)

    BaseModel.model_rebuild = classmethod(unless_aiograms)  # type: ignore[method-assign, assignment]
    try:
        yield
    finally:
        BaseModel.model_rebuild = rebuild  # type: ignore[method-assign]


with _models_left_unbuilt():
    from aiogram import Bot, methods, types
    from aiogram.client.session.aiohttp import AiohttpSession
    from aiogram.client.telegram import TelegramAPIServer
    from aiogram.exceptions import AiogramError
    from aiogram.utils.token import TokenValidationError

__all__ = [
    "AiogramError", "AiohttpSession", "Bot", "TelegramAPIServer", "TokenValidationError",
    "methods", "types",
]  # fmt: skip

# These name other types, which pydantic cannot find by itself. The rest are built on first use.
for _model in (
    methods.SendDocument,
    methods.SendMessage,
    methods.SetWebhook,
    types.InlineKeyboardButton,
    types.InlineKeyboardMarkup,
    types.KeyboardButton,
    types.ReplyKeyboardMarkup,
):
    _model.model_rebuild(_types_namespace=vars(types))
