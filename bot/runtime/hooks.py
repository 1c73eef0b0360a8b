"""The shapes of what a feature adds to the `App`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from bot.dialogue.engine.turn import Turn
from bot.storage.db import Batch

Handler = Callable[[Any, Turn], Awaitable[Any]]
Observer = Callable[[Turn, Batch], None]


@dataclass(frozen=True)
class Sweep:
    """Periodic work. Every daemon runs it, so it must be safe to run twice at once."""

    name: str
    every: timedelta
    run: Callable[[], Awaitable[object]]
