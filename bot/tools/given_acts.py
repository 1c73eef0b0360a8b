"""Lets a test conversation say what a message's acts are, in place of any reader."""

from collections.abc import Callable
from typing import NamedTuple

from bot.core.acts import Clause, Do, Reading
from bot.dialogue.engine.context import context_of
from bot.dialogue.engine.turn import Turn
from bot.dialogue.setup import Setup
from bot.dialogue.understanding.clear_yes import BESIDE_A_YES
from bot.dialogue.understanding.markup import text_of
from bot.runtime.interpreter import Interpreter


class Given(NamedTuple):
    clauses: list[Clause]
    clear_yes: bool | None = None  # None: if nothing but courtesies and questions go with a yes.


class GivenActs:
    """Stands in front of the interpreter, which still reads every other message."""

    def __init__(self, inner: Interpreter, setup: Callable[[], Setup]) -> None:
        self._inner, self._setup = inner, setup
        self.next: Given | None = None

    async def read(self, turn: Turn) -> None:
        given = self.next
        if not given or (turn.event.kind, turn.event.text) != ("text", text_of(given.clauses)):
            await self._inner.read(turn)
            return
        acts = self._setup().understander.resolve(given.clauses, context_of(turn))
        done = {act.do for act in acts}
        clear = Do.YES in done and done <= BESIDE_A_YES
        clear = clear if given.clear_yes is None else given.clear_yes
        turn.reading = Reading(turn.event.text, acts, clear_yes=clear)

    async def reword(self, turn: Turn) -> None:
        await self._inner.reword(turn)
