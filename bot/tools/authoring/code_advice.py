"""Warnings about a Code node that parses, but would fail or give nothing when it runs."""

import ast
import builtins
import symtable
from collections.abc import Collection, Iterator

from bot.core.clinic.config import Mistake
from bot.core.errors import suggest
from bot.core.flows.node_checks import MAX_CODE
from bot.core.flows.schema import ENGINE_SLOTS, Flow, Step

_GIVEN = frozenset({"vars", "result", "now", "days_between", "add_days", *dir(builtins)})


def code_warnings(flow: Flow, variables: Collection[str]) -> Iterator[Mistake]:
    for name, step in flow.steps.items():
        if 0 < len(step.code) <= MAX_CODE:
            try:
                found = list(_warnings(step, variables))
            except (SyntaxError, ValueError, RecursionError, MemoryError):
                continue  # That is an error, and is reported as one.
            yield from ((("steps", name, *place), text) for place, text in found)


def _warnings(step: Step, variables: Collection[str]) -> Iterator[Mistake]:
    nodes = list(ast.walk(ast.parse(step.code)))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    defined = _GIVEN.union(_bound(symtable.symtable(step.code, "code", "exec")))
    for name, line in {node.id: node.lineno for node in names if node.id not in defined}.items():
        remedy = f'Write vars["{name}"].' if name in variables else suggest(name, variables)
        yield ("code", line), f'the code fails at "{name}", which it does not define. {remedy}'
    for key, line in _keys_of("vars", nodes):
        if key not in variables and key != "request":
            remedy = suggest(key, variables)
            yield ("code", line), f'the code reads "{key}", which nothing sets. {remedy}'
    results = [key for key, _ in _keys_of("result", nodes)]
    if len(results) == sum(node.id == "result" for node in names):  # Or its keys are computed.
        misnamed = {"vars", "result", "now", *ENGINE_SLOTS}  # Each is reported as that.
        for output in sorted({*step.outputs} - {*results} - misnamed):
            yield ("outputs",), f'the code never sets the output "{output}". Set it, or remove it.'


def _bound(table: symtable.SymbolTable) -> Iterator[str]:
    for symbol in table.get_symbols():
        if symbol.is_assigned() or symbol.is_parameter() or symbol.is_imported():
            yield symbol.get_name()
    for child in table.get_children():
        yield from _bound(child)


def _keys_of(mapping: str, nodes: list[ast.AST]) -> Iterator[tuple[str, int]]:
    """Each `mapping["key"]`, with its line."""
    for node in nodes:
        match node:
            case ast.Subscript(ast.Name(name), ast.Constant(str(key))) if name == mapping:
                yield key, node.lineno
