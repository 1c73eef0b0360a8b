"""Silent nodes: steps that work between the patient's message and the reply."""

from functools import partial

from bot.core.flows.schema import ERROR, NEXT, Step
from bot.core.flows.template import expand_json
from bot.dialogue.engine import functions
from bot.dialogue.engine.effects import Extract, Failed, MakeJson, RunCode, Steps
from bot.dialogue.engine.scope import everything, value_of
from bot.dialogue.engine.slots import keep
from bot.dialogue.engine.turn import Turn


def run(turn: Turn) -> Steps[str | None]:
    """The action of a step with no `do`. Gives its outcome, or None to wait."""
    step = turn.step
    assert step
    if step.call:
        return (yield from functions.call_in_step(turn, step.call))
    if not step.nodes:
        return NEXT
    failed = yield from {"extract": _extract, "code": _code, "json": _json}[step.nodes[0]](
        turn, step
    )
    if failed:
        turn.trace.notes.append(f"{turn.thread.current_step} failed: {failed.cause}")
    return ERROR if failed else NEXT


def _extract(turn: Turn, step: Step) -> Steps[Failed | None]:
    """A value that the message lacks is emptied, so that none outlives the message it came in."""
    found = yield Extract(step.extract, step.prompt, step.model)
    values = {name: None if isinstance(found, Failed) else found.get(name) for name in step.extract}
    keep(turn, values)
    if isinstance(found, Failed):
        return found
    _note(turn, values)
    lacking = [name for name, field in step.extract.items() if field.required]
    lacking = [name for name in lacking if values[name] is None]
    return Failed(f"the message has no {', '.join(lacking)}") if lacking else None


def _code(turn: Turn, step: Step) -> Steps[Failed | None]:
    found = yield RunCode(step.code, everything(turn), step.outputs)
    if isinstance(found, Failed):
        return found
    keep(turn, found)
    _note(turn, found)
    return None


def _json(turn: Turn, step: Step) -> Steps[Failed | None]:
    """A patient in a messenger is never sent JSON."""
    assert step.json_
    if not turn.channel.takes_json:
        return None
    value = expand_json(step.json_.value, partial(value_of, turn))
    answer = yield MakeJson(step.json_.schema_, value, step.prompt, step.model)
    if isinstance(answer, Failed):
        return answer
    turn.data = answer
    return None


def _note(turn: Turn, values: dict[str, object]) -> None:
    shown = ", ".join(f"{name}={value!r:.80}" for name, value in values.items())
    turn.trace.notes.append(f"{turn.thread.current_step} gave {shown or 'nothing'}")
