"""Gives the model and the local reader a few known messages, in the request of a real turn."""

from pathlib import Path
from typing import NamedTuple

from bot.adapters.model.client import ModelClient
from bot.core.acts import Do, Reading
from bot.core.clock import system_clock
from bot.core.files import read_language_data
from bot.core.messages import Event
from bot.dialogue.engine.state import Thread
from bot.dialogue.engine.turn import Turn
from bot.dialogue.setup import Setup
from bot.features.model.reader import read_by_model
from bot.runtime.interpreter import LocalInterpreter

_KNOWN = Path(__file__).with_name("known_messages.yaml")
_HARMFUL = {Do.BOOK, Do.MOVE, Do.CANCEL, Do.ALARM_CERTAIN}  # If the message does not have it.


class Outcome(NamedTuple):
    text: str
    local_is_right: bool
    model_is_right: bool
    seconds: float


async def try_known_messages(model: ModelClient, setup: Setup) -> list[Outcome]:
    """In the clinic's language, or else English. One at a time, as a local server takes them.

    Raises ModelError.
    """
    clinic, known, outcomes = setup.script.clinic, read_language_data(_KNOWN), []
    now = clinic.local(system_clock())
    for text, *acts in known.get(clinic.language) or known["en"]:
        event = Event(thread_id="doctor", at=now, kind="text", text=text)
        turn = Turn(setup.script, Thread(thread_id="doctor", language=clinic.language), now, event)
        await LocalInterpreter(lambda: setup.understander).read(turn)
        read = await read_by_model(model, setup, turn, [], trial=True)
        right = (_is_right(reading, set(map(Do, acts))) for reading in (turn.reading, read.reading))
        outcomes.append(Outcome(text, next(right), next(right), turn.trace.model_ms / 1000))
    return outcomes


def _is_right(reading: Reading, wanted: set[Do]) -> bool:
    found = {act.do for act in reading.acts}
    return wanted <= found and not (found - wanted) & _HARMFUL
