"""What a channel may use of the bot that it runs in, and where it adds its parts."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING, Any, Protocol

from bot.adapters.channels.protocol import Channel
from bot.core.settings import Settings
from bot.dialogue.setup import Setup
from bot.storage.stores import Eraser, Stores

if TYPE_CHECKING:
    from fastapi import APIRouter


class Host(Stores, Protocol):
    settings: Settings
    setup: Setup
    stopping: asyncio.Event
    failing: dict[str, str]


class Hooks(Host, Protocol):
    """For a channel's `install`. `App` describes each of these."""

    channels: dict[str, Channel]
    routers: list["APIRouter"]
    startup: list[Callable[[], Awaitable[object]]]
    tasks: list[Callable[[], Coroutine[Any, Any, object]]]
    erasers: list[Eraser]
    address_erasers: list[Eraser]
    closing: AsyncExitStack
