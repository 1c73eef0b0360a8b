"""What a model decides for a flow: a sentence's truth, a Function to call, the next question.

With no model, or one that fails, each gives None, and the flow goes on as it is written.
"""

from typing import Any

from bot.adapters.model.client import ModelError
from bot.core.domain import Json
from bot.core.flows.nodes import Slot
from bot.dialogue.engine.effects import Choice, ChooseGoal, Judge
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model.evidence import Evidence
from bot.dialogue.model.prompt import expanded
from bot.dialogue.model.shapes import one_of, record
from bot.dialogue.understanding.languages import load_language
from bot.features.nodes import fields
from bot.features.nodes.fields import Needs

_JUDGE = "Decide about the patient's latest message. The history only helps to understand it."
_STATEMENTS = "Set `holds` to the number of the first statement that is true, or null if none is."
_FUNCTIONS = (
    "Set `call` to the function that the message asks for, or null if it asks for none of them. "
    "Fill in only that function's parameters, with null for what the patient has not said."
)
_FLEX = (
    "You lead a conversation with a clinic's patient towards the goals below, in any order. "
    "In `answers`, give what the latest message says for each field, and null for the rest. "
    "Set `next` to the goal that is most natural to ask about now."
)


async def judge(app: Needs, effect: Judge, turn: Turn) -> Choice | None:
    lines, shape = [_JUDGE], dict[str, Json]()
    if numbered := {str(n): text for n, text in enumerate(effect.sentences, 1)}:
        lines += [_STATEMENTS, *(f"{n}. {expanded(turn, text)}" for n, text in numbered.items())]
        shape["holds"] = one_of(numbered)
    if functions := effect.functions:
        lines.append(_FUNCTIONS)
        lines += [f"- {name}: {expanded(turn, f.description)}" for name, f in functions.items()]
        shape["call"] = one_of(functions)
        if takes := {
            n: fields.schema(turn, f.parameters) for n, f in functions.items() if f.parameters
        }:
            shape["parameters"] = record(takes)
    answer = await _ask(app, turn, "judge", lines, shape)
    if answer.get("holds"):
        return Choice(int(answer["holds"]) - 1, {})
    if not (name := answer.get("call")):
        return None
    wanted = functions[name].parameters
    values = fields.values(turn, wanted, answer.get("parameters", {}).get(name))
    if lacking := [key for key, field in wanted.items() if field.required and values[key] is None]:
        turn.trace.notes.append(f"{name} was not called: no {', '.join(lacking)}")
        return None
    return Choice(name, values)


async def choose_goal(app: Needs, effect: ChooseGoal, turn: Turn) -> Choice | None:
    flow = turn.flow
    assert flow and flow.flex
    lines = [_FLEX, expanded(turn, flow.flex.prompt), "Goals:"]
    for name in effect.steps:
        step = flow.steps[name]
        needs = ", ".join(need.slot for need in step.needs if need.slot in effect.slots)
        about = expanded(turn, f"{step.goal} {step.prompt}")
        lines.append(f"- {name} (needs {needs}): {about}")
    own = {slot: flow.slots[slot] for slot in effect.slots if slot in flow.slots}
    shape = {"answers": fields.schema(turn, own)} if own else {}
    answer = await _ask(app, turn, "flex", lines, shape | {"next": one_of(effect.steps)})
    if not answer:
        return None
    code = turn.thread.language
    evidence = Evidence(turn, load_language(code, app.setup.languages[code]).grammar)
    heard = fields.values(turn, own, answer.get("answers"))
    kept = {slot: v for slot, v in heard.items() if _is_borne_out(turn, evidence, own[slot], v)}
    return Choice(answer["next"], kept)


def _is_borne_out(turn: Turn, evidence: Evidence, slot: Slot, value: Any) -> bool:
    """Nobody asked for it, so the message must have it. A bare yes answers its own question."""
    if value is None or slot.type == "phone":
        return False
    if slot.type == "number":
        return evidence.has_number(value)
    if slot.type in ("text", "name"):
        return evidence.has_words(value)
    if slot.type in ("date", "time"):
        return turn.gist.when is not None
    return evidence.says_more


async def _ask(app: Needs, turn: Turn, title: str, lines: list[str], shape: Json) -> Json:
    if not app.model.name:
        return {}
    instructions, content = "\n".join(filter(None, lines)), fields.conversation(turn)
    try:
        answer: Json = await app.model.ask(
            instructions, content, record(shape), turn=turn, title=title
        )
    except ModelError as error:
        turn.trace.notes.append(f"model not used ({title}): {error}")
        return {}
    return answer
