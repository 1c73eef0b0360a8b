"""The model's reader: one request for a message, and the checked reading that comes of it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.adapters.model.client import ModelClient
from bot.core.acts import Reading
from bot.core.domain import Passage
from bot.dialogue.engine.context import context_of
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model import prompt
from bot.dialogue.model.answer import Answer, schema
from bot.dialogue.model.checking import Checker
from bot.dialogue.model.evidence import Evidence
from bot.dialogue.setup import Setup
from bot.dialogue.understanding.languages import load_language


class ModelReading(NamedTuple):
    reading: Reading
    reply: str  # Not yet vetted.
    dropped: list[str]  # What the checks did not take.


async def read_by_model(
    model: ModelClient, setup: Setup, turn: Turn, pages: Sequence[Passage], *, trial: bool = False
) -> ModelReading:
    """Raises ModelError. A `trial` is outside the turn's deadline, the breaker and the caps."""
    answer: Answer = await model.ask(
        prompt.instructions(turn),
        prompt.content(turn, pages),
        schema(turn.script.flows.values()),
        turn=None if trial else turn,
        trace=turn.trace,
        title="turn",
        parse=Answer.model_validate,
    )
    code = turn.thread.language
    evidence = Evidence(turn, load_language(code, setup.languages[code]).grammar)
    checker = Checker(turn, context_of(turn), evidence, setup.understander.resolve)
    reading = checker.reading(answer)
    return ModelReading(reading, answer.reply or "", list(dict.fromkeys(checker.dropped)))
