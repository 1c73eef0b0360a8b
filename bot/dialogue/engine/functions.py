"""Calling a flow's Functions. One that changes something is a write like any other.

It is read back, passes the gate, and is committed as pending before it runs. The write's key is
its idempotency key, so a turn that is cut short sends the same request again.
"""

from contextlib import suppress
from typing import Any

from bot.core.domain import Json
from bot.core.flows.nodes import Function
from bot.core.flows.schema import ERROR, NEXT, reply_key
from bot.core.flows.template import PLACEHOLDER, expand_json
from bot.core.meaning import Consent
from bot.core.messages import new_id
from bot.dialogue.engine import agreement, formats, gate, writes
from bot.dialogue.engine.effects import CallFunction, Failed, Steps
from bot.dialogue.engine.handoff import tell_staff
from bot.dialogue.engine.saying import add, fill, say
from bot.dialogue.engine.scope import value_of
from bot.dialogue.engine.slots import keep
from bot.dialogue.engine.state import Write
from bot.dialogue.engine.turn import Turn


def call_in_step(turn: Turn, name: str) -> Steps[str | None]:
    """A Function node. Gives its outcome, or None to wait."""
    assert turn.flow
    function, asked = turn.flow.functions[name], turn.thread.read_back
    standing = asked.write.call if asked and not turn.changed else None
    if standing and (standing["name"], standing["aside"]) == (name, False) and function.changes:
        return (yield from seek_consent(turn, standing))
    call = _prepare(turn, name, {}, aside=False)
    return (yield from seek_consent(turn, call) if function.changes else _run(turn, call))


def call_aside(turn: Turn, name: str, parameters: Json) -> Steps[None]:
    """A model's call, while a step waits. The step goes on afterwards, however it ends."""
    assert turn.flow
    call = _prepare(turn, name, parameters, aside=True)
    turn.answer = None
    if turn.flow.functions[name].changes:
        yield from seek_consent(turn, call)
    else:
        yield from _run(turn, call)


def seek_consent(turn: Turn, call: Json) -> Steps[str | None]:
    write, said = Write(key=new_id(), call=call), turn.answer
    details = said and (said.when, said.service, said.doctor, said.patient_name, said.phone)
    if said and said.consent == Consent.YES and any(details or ()):
        said.consent = Consent.CHANGE  # Nothing here can tell whether that detail is the same.
    if gate.agrees(turn, write):
        return (yield from writes.write(turn))
    if gate.declines(turn):
        agreement.close_question(turn)
        return "declined"
    gate.read_back(turn, write, "call", {"question": call["question"]})
    turn.parts = [part for part in turn.parts if part.key != "read_back_again"]  # Of a visit.
    return None


def settle(turn: Turn) -> Steps[str]:
    """Carries out the pending call. The patient is always told how it went."""
    pending = turn.thread.pending
    assert pending and pending.call
    turn.thread.pending, turn.purpose, turn.progressed = None, "result", True
    return (yield from _run(turn, pending.call, pending.key))


def _prepare(turn: Turn, name: str, parameters: Json, *, aside: bool) -> Json:
    """All that will be sent, fixed now: what runs after a yes is what was read back."""
    assert turn.flow
    function = turn.flow.functions[name]

    def lookup(variable: str) -> Any:
        return parameters[variable] if variable in parameters else value_of(turn, variable)

    values = {}
    for variable in PLACEHOLDER.findall(function.url):
        with suppress(KeyError):
            values[variable] = lookup(variable)
    return {
        "flow": turn.flow.name,
        "name": name,
        "aside": aside,
        "values": values,
        "arguments": expand_json(function.arguments, lookup),
        "parameters": parameters,
        "question": _worded(turn, function.read_back, parameters),
    }


def _run(turn: Turn, call: Json, key: str = "") -> Steps[str]:
    name, flow = call["name"], turn.script.flows.get(call["flow"])
    function = flow.functions.get(name) if flow else None
    answer: Any = Failed("it is no longer in the flow's file", may_have_run=True)
    if function:
        answer = yield CallFunction(name, function, call["values"], call["arguments"], key)
    sent = call["values"] | call["arguments"]
    if function and not isinstance(answer, Failed):
        outputs = {variable: _field(answer, path) for variable, path in function.outputs.items()}
        turn.trace.call(name, sent, outputs)
        keep(turn, outputs)
        _tell(turn, function, call["parameters"] | outputs, changed=bool(key))
        return NEXT
    turn.trace.call(name, sent, {"error": answer.cause})
    turn.trace.notes.append(f"{name} failed: {answer.cause}")
    if key and answer.may_have_run:
        say(turn, "function_unknown")
        tell_staff(turn, "write_unknown", name)
    elif key or call["aside"]:
        say(turn, "function_not_done" if key else "function_failed")
    return ERROR


def _tell(turn: Turn, function: Function, values: Json, *, changed: bool) -> None:
    if function.say:
        key = reply_key(function.say) or "text"
        add(turn, key, _worded(turn, function.say, values), fixed=True)
    elif changed:
        say(turn, "function_done")


def _worded(turn: Turn, text: dict[str, str], values: Json) -> str:
    key = reply_key(text)
    return fill(turn, turn.replies[key] if key else formats.text(turn, text), **values)


def _field(answer: Any, path: str) -> Any:
    """None if the answer has no such field. The path `.` is the whole answer."""
    for part in filter(None, path.split(".")):
        if isinstance(answer, list) and part.isdecimal():
            answer = answer[int(part)] if int(part) < len(answer) else None
        else:
            answer = answer.get(part) if isinstance(answer, dict) else None
    return answer
