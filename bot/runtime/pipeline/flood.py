"""Limits how many turns a minute one chat gets. Its messages are still kept, and screened."""

from datetime import timedelta

from bot.dialogue.engine.turn import Turn
from bot.runtime.app import App
from bot.runtime.interpreter import Interpreter, LocalInterpreter

WINDOW = timedelta(minutes=1)


class Throttle:
    """Stands in front of the interpreter, so that a flood never reaches a model."""

    def __init__(self, app: App) -> None:
        self._app, self._inner = app, app.interpreter
        self._local = LocalInterpreter(lambda: app.setup.understander)

    async def read(self, turn: Turn) -> None:
        if turn.event.kind != "signal" and not turn.event.variables:
            now = turn.now.timestamp()
            began, count = turn.thread.extra.get("flood", (now, 0))
            if not 0 <= now - began < WINDOW.total_seconds():
                began, count = now, 0
            turn.thread.extra["flood"] = (int(began), count + 1)
            turn.over_limit = max(0, count + 1 - self._app.clinic.limits.messages_per_minute)
        await self._for(turn).read(turn)

    async def reword(self, turn: Turn) -> None:
        await self._for(turn).reword(turn)

    def _for(self, turn: Turn) -> Interpreter:
        return self._local if turn.over_limit else self._inner


def install(app: App) -> None:
    app.interpreter = Throttle(app)
