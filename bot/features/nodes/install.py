"""Registers a handler for each node's effect. None of them costs anything until it is used."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bot.adapters.endpoints import Endpoints
from bot.adapters.sandbox import Sandbox
from bot.core.domain import Json
from bot.core.flows.template import expand_json
from bot.dialogue.engine import effects
from bot.dialogue.engine.turn import Turn
from bot.features.nodes import choices, extract, json_answers
from bot.runtime.app import App


def install(app: App) -> None:
    app.handlers |= {
        effects.RunCode: Sandbox(app.closing).run,
        effects.CallFunction: Endpoints(app.closing).call,
        effects.Extract: partial(extract.extract, app),
        effects.MakeJson: partial(json_answers.make, app),
        effects.Judge: partial(choices.judge, app),
        effects.ChooseGoal: partial(choices.choose_goal, app),
    }


def rehearse(app: App, mocks: Callable[[], Json]) -> None:
    """For scratch state: a mock or a sample answers, and nothing is ever changed for real."""
    for_real = app.handlers[effects.CallFunction]

    async def call(effect: effects.CallFunction, turn: Turn) -> Any:
        function, given = effect.function, mocks()
        if effect.name in given:
            answer = given[effect.name]
            return effects.Failed("its mock fails") if answer is None else answer
        if function.sample is None and not function.changes:
            return await for_real(effect, turn)
        turn.trace.notes.append(f"{effect.name} was not called: this is a rehearsal")
        return expand_json(function.sample, (effect.values | effect.arguments).__getitem__)

    app.handlers[effects.CallFunction] = call
