"""Nothing but the gate can open a read-back or count a yes."""

import ast
from pathlib import Path

import bot

SOURCES = {path: path.read_text() for path in Path(bot.__file__).parent.rglob("*.py")}


def files_with(names, context):
    return {
        path.name
        for path, source in SOURCES.items()
        if any(name in source for name in names)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute) and node.attr in names and isinstance(node.ctx, context)
    }


def test_one_module_sets_the_read_back_and_the_yes():
    assert files_with({"read_back", "agreed"}, ast.Store) == {"agreement.py"}


def test_only_the_gate_grants_a_yes():
    calling = {path.name for path, source in SOURCES.items() if "agreement.grant(" in source}

    assert calling == {"gate.py"}
