"""Raises a possible alarm for what may be an emergency that was misheard."""

from typing import Protocol

from bot.core.acts import Act, Do
from bot.dialogue.engine.calls.listening import SURE
from bot.dialogue.engine.turn import Turn
from bot.dialogue.setup import Setup
from bot.dialogue.spoken.near_misses import hearing_of, sounds_alarming
from bot.runtime.interpreter import Interpreter


class Needs(Protocol):
    setup: Setup
    interpreter: Interpreter


class NearMisses:
    """Stands in front of the interpreter."""

    def __init__(self, app: Needs) -> None:
        self._app, self._inner = app, app.interpreter

    async def read(self, turn: Turn) -> None:
        await self._inner.read(turn)
        event, reading = turn.event, turn.reading
        if not turn.channel.speaks or event.kind != "text" or reading.alarm:
            return
        hearing = hearing_of(self._app.setup.languages[turn.thread.language])
        unclear = event.data.get("call", {}).get("confidence", 1) < SURE
        unclear &= len(event.text.split()) > 2  # A word or two score low even when heard right.
        if (unclear and reading.does(Do.SYMPTOM)) or sounds_alarming(
            event.text, hearing, turn.clinic.understanding.emergency
        ):
            reading.acts, reading.clear_yes = [*reading.acts, Act(Do.ALARM_POSSIBLE)], False

    async def reword(self, turn: Turn) -> None:
        """A caller would wait in silence for a model, and its wording is made for reading."""
        if turn.channel.speaks:
            turn.parts = [part._replace(fixed=True) for part in turn.parts]
        await self._inner.reword(turn)
