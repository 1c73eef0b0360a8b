"""Writes a request: first what never changes, then the step, and last this conversation's data."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, zip_longest
from pathlib import Path

from bot.core.acts import ACT_OF_INTENT
from bot.core.domain import Passage
from bot.core.flows.schema import Step
from bot.core.flows.template import PLACEHOLDER, as_text
from bot.dialogue.engine import formats
from bot.dialogue.engine.context import context_of
from bot.dialogue.engine.saying import fill
from bot.dialogue.engine.scope import shown
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model import situation, visible
from bot.dialogue.model.answer import own_flows
from bot.dialogue.model.facts import facts
from bot.dialogue.model.visible import as_data, mask
from bot.dialogue.tokens import clean

LONGEST_PASSAGE = 1500
MOST_EXAMPLES, _LONGEST_EXAMPLE = 40, 300
_A_FEW_WORDS = re.compile(r"[^\s<>{}]{0,30}(?: [^\s<>{}]{1,30}){0,3}")
_FROM_THE_CLINIC = re.compile(r"clinic\w*|after_booking|service|preparation|extra_costs|address")
_FORMS = {"date": "YYYY-MM-DD", "time": "HH:MM", "yes_no": "yes or no", "number": "in digits"}


@cache
def built_in(name: str) -> str:
    """`persona` and `router` are what a clinic's own prompts replace. The others always apply."""
    return (Path(__file__).parent / "prompts" / f"{name}.md").read_text("utf-8").strip()


def instructions(turn: Turn, *, reading: bool = True) -> str:
    """Without `reading`, only the words of a reply are wanted."""
    config = turn.clinic.model
    sections = {
        "Reading the message": built_in("reading") if reading else "",
        "The clinic's own acts": "\n".join(_own_acts(turn)) if reading else "",
        "Telling requests apart": _router(turn) if reading else "",
        "Messages that the clinic has labelled": _examples(turn) if reading else "",
        "The reply": built_in("rules"),
        "You": expanded(turn, config.prompt or built_in("persona")),
        "The clinic": facts(turn),
        "The task in progress": _task(turn),
        "Slots that you may fill": "\n".join(_own_slots(turn)) if reading else "",
    }
    return "\n\n".join(f"# {title}\n{text}" for title, text in sections.items() if text)


def content(turn: Turn, pages: Sequence[Passage]) -> str:
    quoted = [
        {"page": p.path, "heading": p.heading, "text": p.text[:LONGEST_PASSAGE]} for p in pages
    ]
    blocks = {
        "pages": quoted,
        "history": visible.history(turn),
        "situation": situation.situation(turn, context_of(turn)),
        "message": mask(turn, clean(turn.reading.text)),
    }
    return "\n".join(as_data(name, value) for name, value in blocks.items())


def expanded(turn: Turn, text: str) -> str:
    """`{{name}}` in a prompt shows nothing private, and no sentence from outside as our own."""
    values = {}
    for name in PLACEHOLDER.findall(text):
        try:
            value = as_text(shown(turn, {}, name))
        except KeyError:
            continue
        if value and (hidden := situation.placeholder(turn, name)):
            values[name] = hidden
        elif not _FROM_THE_CLINIC.fullmatch(name) or name in turn.thread.variables:
            value = mask(turn, value)
            values[name] = value if _A_FEW_WORDS.fullmatch(value) else as_data("value", value)
    return fill(turn, text, **values)


def _router(turn: Turn) -> str:
    """A clinic's own text may speak of intents, which is what its flows and datasets call them."""
    if not (own := turn.clinic.model.router_prompt):
        return built_in("router")
    pairs = ", ".join(f"{intent} is {do}" for intent, do in ACT_OF_INTENT.items())
    return f"{expanded(turn, own)}\n\nWhere that names an intent, give the nearest act: {pairs}."


def _examples(turn: Turn) -> str:
    """What staff have taught. Of too many, the latest of each meaning."""
    flows = {flow.intent: act for act, flow in own_flows(turn.script.flows.values()).items()}
    labelled = (
        [(text[:_LONGEST_EXAMPLE], flows.get(key) or ACT_OF_INTENT.get(key, key)) for text in texts]
        for key, texts in turn.clinic.understanding.examples.items()
    )
    latest = filter(None, chain(*zip_longest(*map(reversed, labelled))))
    shown = {mask(turn, text): act for text, act in list(latest)[:MOST_EXAMPLES]}
    return as_data("examples", shown) if shown else ""


def _own_acts(turn: Turn) -> Iterator[str]:
    for act, flow in own_flows(turn.script.flows.values()).items():
        like = "".join(f' Like "{example}".' for example in flow.examples[:2])
        yield f"- {act}: {flow.description}{like}"


def _own_slots(turn: Turn) -> Iterator[str]:
    flow = situation.flow_in_view(turn)
    for name in situation.own_slots(turn):
        assert flow
        slot = flow.slots[name]
        labels = {code: formats.text(turn, label) for code, label in slot.options.items()}
        options = (c if text in (c, "") else f'{c} for "{text}"' for c, text in labels.items())
        form = f"one of {', '.join(options)}" if labels else _FORMS.get(slot.type, "as written")
        yield f"- {name} ({form}): {expanded(turn, slot.description)}".removesuffix(": ")


def _task(turn: Turn) -> str:
    flow = turn.flow
    if flow is None or turn.step is None:
        return "None."
    here, *onward = situation.reachable(turn)
    lines = [f"{flow.intent or flow.name}: {flow.description}", f"The current step is {here}."]
    lines += _step(turn, turn.step)
    for way in turn.step.next:
        if way.if_:
            lines.append(f"Set state_after to {way.to} only if: {expanded(turn, way.if_)}")
    for name in onward:
        if name in flow.steps:
            lines += [f"A step that may follow is {name}.", *_step(turn, flow.steps[name])]
    return "\n".join(lines)


def _step(turn: Turn, step: Step) -> list[str]:
    about = {
        "Goal": expanded(turn, step.goal),
        "Needs, in this order": ", ".join(need.slot for need in step.needs),
        "Instructions": expanded(turn, step.prompt),
    }
    return [f"  {title}: {text}" for title, text in about.items() if text]
