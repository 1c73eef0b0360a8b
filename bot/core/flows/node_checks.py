"""Mistakes in a flow's nodes and Functions."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from bot.core.clinic.config import Mistake
from bot.core.errors import suggest
from bot.core.flows.nodes import JsonAnswer, Wanted
from bot.core.flows.schema import ENGINE_SLOTS, Flow, Step
from bot.core.meaning import Consent, Cue

Place = tuple[str | int, ...]

MAX_CODE = 20_000
# Each of these could run an import, or reach for a file.
_FORBIDDEN = {"__import__", "__builtins__", "compile", "eval", "exec", "open"}
_CUES = [f"@{name}" for name in (*Cue, *Consent)]


def node_mistakes(flow: Flow) -> Iterator[Mistake]:
    for name, step in flow.steps.items():
        yield from _step(flow, name, step)
    for name, function in flow.functions.items():
        place = ("functions", name)
        yield from _outputs((*place, "outputs"), function.outputs)
        yield from _fields((*place, "parameters"), function.parameters)
        if function.changes and not function.read_back:
            remedy = "Add `read_back:` with the question that the patient must say yes to."
            yield place, f'function "{name}" writes with no read-back. {remedy}'
        if not function.description and any(name in s.functions for s in flow.steps.values()):
            yield place, f'a model cannot tell when to call "{name}". Add a `description`.'


def _step(flow: Flow, name: str, step: Step) -> Iterator[Mistake]:
    place = ("steps", name)
    if len(kinds := [*step.nodes, *(["do"] if step.do else [])]) > 1:
        yield place, f'step "{name}" has both `{kinds[0]}` and `{kinds[1]}`. Make it two steps.'
    for key, names in (("call", filter(None, [step.call])), ("functions", step.functions)):
        for unknown in set(names) - flow.functions.keys():
            remedy = suggest(unknown, flow.functions)
            yield (*place, key), f'function "{unknown}" is not under `functions`. {remedy}'
    if step.outputs and not step.code:
        yield (*place, "outputs"), "`outputs` here belongs to `code`. Add that, or remove this."
    yield from _outputs((*place, "outputs"), step.outputs)
    yield from _outputs((*place, "extract"), step.extract)
    yield from _fields((*place, "extract"), step.extract)
    yield from _code((*place, "code"), step.code) if step.code else ()
    yield from _json((*place, "json", "schema"), step.json_) if step.json_ else ()


def _outputs(place: Place, names: Iterable[str]) -> Iterator[Mistake]:
    for name in ENGINE_SLOTS.intersection(names):
        yield (*place, name), f'only the engine sets "{name}". Give this output another name.'


def _fields(place: Place, fields: Mapping[str, Wanted]) -> Iterator[Mistake]:
    for name, field in fields.items():
        if field.type == "enum" and not field.options:
            yield (*place, name), f'the enum "{name}" has no options. List them.'
        for option, phrases in field.words.items():
            here = (*place, name, "words", option)
            if option not in field.choices:
                yield here, f'"{name}" has no option "{option}". {suggest(option, field.choices)}'
            for cue in (p for p in phrases if p.startswith("@") and p not in _CUES):
                yield here, f'no built-in phrases are named "{cue}". {suggest(cue, _CUES)}'


def _code(place: Place, code: str) -> Iterator[Mistake]:
    if len(code) > MAX_CODE:
        yield place, f"the code is over {MAX_CODE:,} characters. Split it into steps."
        return
    try:
        tree = ast.parse(code)
        compile(tree, "code", "exec")  # Finds a `return` or a `break` that is out of place.
    except SyntaxError as error:
        yield (*place, error.lineno or 1), f"the code does not parse: {error.msg}. Mend this line."
        return
    except (ValueError, RecursionError, MemoryError):
        yield place, "the code does not parse. Simplify it."
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            remedy = "For dates there are now(), days_between() and add_days()."
            yield (*place, node.lineno), f"code cannot import. {remedy}"
        elif isinstance(node, ast.Name) and node.id in _FORBIDDEN:
            yield (*place, node.lineno), f'code cannot use the name "{node.id}". Remove it.'


def _json(place: Place, answer: JsonAnswer) -> Iterator[Mistake]:
    from jsonschema import Draft202012Validator, SchemaError

    try:
        Draft202012Validator.check_schema(answer.schema_)
    except SchemaError as error:
        yield (*place, *error.path), f"this is no JSON Schema: {error.message}. Mend it."
    if _refers(answer.schema_):
        yield place, "a schema here cannot have `$ref`. Write that part out."


def _refers(schema: Any) -> bool:
    if isinstance(schema, dict):
        return bool({"$ref", "$dynamicRef"} & schema.keys()) or any(map(_refers, schema.values()))
    return isinstance(schema, list) and any(map(_refers, schema))
