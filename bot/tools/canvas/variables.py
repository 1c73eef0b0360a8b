"""Every name that a flow can read: where its value comes from, and where the flow uses it."""

import re
from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel, Field

from bot.core.flows.formula import Formula
from bot.core.flows.references import Place, leaves
from bot.core.flows.schema import ENGINE_SLOTS, SLOT_KINDS, Flow
from bot.core.flows.template import PLACEHOLDER
from bot.dialogue.engine.scope import FACTS, SHOWN
from bot.dialogue.engine.turn import Script
from bot.tools.authoring.advice import output_places

BUILT_IN = tuple(dict.fromkeys((*SLOT_KINDS, *sorted(SHOWN | ENGINE_SLOTS), *FACTS, "request")))
_IN_CODE = re.compile(r"""vars(?:\[|\.get\()\s*["'](\w+)""")

Source = Literal["slot", "output", "given", "default", "link", "other_flow", "built_in"]
Part = tuple[str, str]  # A section of the flow, and a step's or a Function's name.


class Variable(BaseModel):
    name: str
    source: Source
    default: Any = None
    set_in: list[Part] = Field(default_factory=list)
    used_in: list[Part] = Field(default_factory=list)


def variables_of(script: Script, flow: Flow | None) -> list[Variable]:
    config, found = script.clinic.variables, dict[str, Variable]()
    others = [other for other in script.flows.values() if not flow or other.name != flow.name]
    sources: dict[Source, list[str]] = {
        "slot": list(flow.slots) if flow else [],
        "output": [name for _, name in output_places(flow)] if flow else [],
        "given": list(flow.given) if flow else [],
        "default": list(config.defaults),
        "link": list(config.from_links),
        "built_in": list(BUILT_IN),
        "other_flow": [name for other in others for _, name in output_places(other)],
    }
    for source, names in sources.items():
        for name in names:
            default = config.defaults.get(name)
            found.setdefault(name, Variable(name=name, source=source, default=default))
    if flow:
        for place, name in _settings(flow):
            if name in found and _part(place) not in found[name].set_in:
                found[name].set_in.append(_part(place))
        for place, name in _uses(flow):
            if name in found and _part(place) not in found[name].used_in:
                found[name].used_in.append(_part(place))
    return list(found.values())


def _settings(flow: Flow) -> Iterator[tuple[Place, str]]:
    yield from output_places(flow)
    for name, step in flow.steps.items():
        yield from ((("steps", name), need.slot) for need in step.needs)
    for guard in flow.guards:
        yield from ((("guards",), name) for name in (*guard.set, *(n.slot for n in guard.needs)))


def _uses(flow: Flow) -> Iterator[tuple[Place, str]]:
    for place, text in leaves(flow):
        if isinstance(text, Formula):
            names = sorted(text.names)
        else:
            names = (_IN_CODE if place[-1] == "code" else PLACEHOLDER).findall(text)
        yield from ((place, name.partition(".")[0]) for name in names)


def _part(place: Place) -> Part:
    return str(place[0]), str(place[1]) if place[0] in ("steps", "functions") else ""
