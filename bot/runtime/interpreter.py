"""Where a message gets its meaning: from local understanding, or from a model on top of it."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Protocol

from bot.dialogue.engine.context import context_of
from bot.dialogue.engine.turn import Turn
from bot.dialogue.understanding.local import Understander

_LONG = 200  # Characters. Reading more would hold up other patients.


class Interpreter(Protocol):
    async def read(self, turn: Turn) -> None:
        """Before the engine: sets `turn.reading`. May replace a voice note's event by its text."""

    async def reword(self, turn: Turn) -> None:
        """After the engine: may replace those of `turn.parts` that are not fixed."""


class LocalInterpreter:
    def __init__(self, understander: Callable[[], Understander]) -> None:
        self._understander = understander

    async def read(self, turn: Turn) -> None:
        if turn.event.text and turn.event.kind in ("text", "attachment", "edit"):
            read = partial(self._understander().read, turn.event.text, context_of(turn))
            long = len(turn.event.text) > _LONG
            turn.reading = await asyncio.to_thread(read) if long else read()

    async def reword(self, turn: Turn) -> None:
        """The templates go out as they are."""
