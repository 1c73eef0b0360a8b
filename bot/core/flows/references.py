"""Mistakes between files: a flow that names what the config, or the other flows, do not have."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from pydantic import BaseModel

from bot.core.clinic.config import Clinic, Mistake
from bot.core.clinic.values import ANY_LANGUAGE
from bot.core.errors import suggest
from bot.core.flows.formula import Formula
from bot.core.flows.schema import Flow
from bot.core.meaning import Intent

Place = tuple[str | int, ...]

# The engine deals with these itself, ahead of any flow.
_NEVER_A_FLOW = (Intent.EMERGENCY, Intent.MEDICAL_QUESTION, Intent.HUMAN)


def leaves(value: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    """Every text and formula in a parsed file, with its place."""
    if isinstance(value, BaseModel):
        for name, field in type(value).model_fields.items():
            yield from leaves(getattr(value, name), (*place, field.alias or name))
    elif isinstance(value, dict | list | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*place, key))
    elif isinstance(value, str | Formula):
        yield place, value


def among_flows(flow: Flow, flows: Sequence[Flow]) -> Iterator[Mistake]:
    for other in flows[: next(n for n, known in enumerate(flows) if known is flow)]:
        if other.name == flow.name:
            yield ("name",), f'another flow is named "{flow.name}". Rename one, or list it once.'
        elif flow.intent and other.intent == flow.intent:
            remedy = "Keep one of them in the config's `flows`."
            yield ("intent",), f'"{other.name}" is started by "{flow.intent}" too. {remedy}'
    if flow.intent in _NEVER_A_FLOW:
        yield ("intent",), f'the bot answers "{flow.intent}" itself. Name another intent.'
    known = {name for other in flows for name in (other.name, other.intent) if name}
    for name, step in flow.steps.items():
        if step.flow and step.flow not in known:
            remedy = suggest(step.flow, known)
            yield ("steps", name, "flow"), f'flow "{step.flow}" does not exist. {remedy}'


def in_clinic(flow: Flow, clinic: Clinic) -> Iterator[Mistake]:
    """A formula that compares with a value which can never be there."""
    possible: dict[str, tuple[str, Collection[str]]] = {
        "service": ("service", clinic.services),
        "doctor": ("doctor", clinic.doctors),
        "doctor_preference": ("doctor", clinic.doctors),
        "branch": ("branch", clinic.branches),
        "branch_preference": ("branch", clinic.branches),
        "patient_is": ("kind of patient", ("self", "child", "offspring", "other")),
    }
    extracted = (item for step in flow.steps.values() for item in step.extract.items())
    for name, field in (*flow.slots.items(), *extracted):
        if field.options:
            earlier = possible.get(name, ("", ()))[1]
            possible[name] = (f"{name}'s option", [*earlier, *field.options])
    for place, formula in leaves(flow):
        if not isinstance(formula, Formula):
            continue
        pairs = list(formula.compared)
        if place[-2] == "set" and not formula.names and isinstance(v := formula.value(str), str):
            pairs.append((str(place[-1]), v))
        for name, text in pairs:
            kind, known = possible.get(name, ("", ()))
            if kind and text and "{{" not in text and text.lower() not in map(str.lower, known):
                yield place, f'{kind} "{text}" does not exist. {suggest(text, known)}'


def own_replies(clinic: Clinic, flows: Sequence[Flow], shipped: set[str]) -> Iterator[Mistake]:
    """A key of the config's `replies` rewords one of ours, or is one that a flow says."""
    used = {text for flow in flows for _, text in leaves(flow) if isinstance(text, str)}
    known = shipped | used | {f"ask_{slot}" for flow in flows for slot in flow.slots}
    for key, texts in clinic.replies.items():
        if key.removesuffix("_other") not in known and key not in known:
            yield ("replies", key), f'nothing says the reply "{key}". {suggest(key, shipped)}'
        for code in texts.keys() - {ANY_LANGUAGE, *clinic.languages}:
            remedy = suggest(code, clinic.languages)
            yield ("replies", key, code), f'"{code}" is not in `languages`. {remedy}'
