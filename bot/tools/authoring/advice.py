"""Warnings about a clinic's files: what is allowed, but probably not what was meant."""

import re
from collections.abc import Collection, Iterator

from babel.numbers import is_currency
from phonenumbers import SUPPORTED_REGIONS

from bot.core.clinic.config import Clinic, Mistake
from bot.core.errors import Problem, suggest
from bot.core.flows.formula import Formula
from bot.core.flows.references import Place, leaves
from bot.core.flows.schema import ENGINE_SLOTS, SLOT_KINDS, Flow, Step
from bot.core.flows.template import PLACEHOLDER
from bot.core.meaning import Intent
from bot.core.paths import LANGUAGES
from bot.dialogue.engine.scope import FACTS, SHOWN
from bot.dialogue.replies import replies_in
from bot.dialogue.retrieval.pages import ignored_files, matches, read_pages
from bot.dialogue.setup import Reading
from bot.tools.authoring.code_advice import code_warnings
from bot.tools.authoring.leftovers import leftovers

_OF_THE_SANDBOX = ("vars", "result", "now")
_IN_A_QUESTION = ("choices", "addressed")
_REQUEST = re.compile(r"request(\.(text|thread_id|data(\..+)?))?")
_REASONS = re.compile(r"(^|/)(o\d|gpt-5(?!.*chat)|gpt-oss)|reason|think|qwq|\br1\b", re.I)
_IN_SINGLE_BRACES = re.compile(r"(?<![{$]){(\w+)}")
_NOT_EXPANDED = ("code", "sample", "examples")


def warnings(reading: Reading, model: str = "") -> list[Problem]:
    """`model` is the one that the environment names."""
    clinic = reading.config
    if clinic is None:
        return []
    pages = read_pages(reading.wiki_folder, {})
    found = [page.problem for page in pages.values() if page.problem]
    found += [*ignored_files(reading.wiki_folder), *leftovers(reading, clinic, pages)]
    paths = [path for path, page in pages.items() if page.chunks]
    found += flow_warnings(reading, paths, model)
    flows = [flow for _, flow in reading.flows]
    names = _variables(clinic, flows) | {slot for flow in flows for slot in flow.slots}
    in_config = (*_unknown_in_config(clinic, names), *_unknown_codes(clinic))
    return found + [reading.file.problem(*advice, warning=True) for advice in in_config]


def _unknown_codes(clinic: Clinic) -> Iterator[Mistake]:
    if clinic.country not in SUPPORTED_REGIONS:
        cause = f'"{clinic.country}" is no country, so no local phone number can be read.'
        yield ("country",), f"{cause} Write its ISO code, like GB, RU or VN."
    if not is_currency(clinic.currency):
        remedy = "Write its ISO code, like GBP, RUB or VND."
        yield ("currency",), f'"{clinic.currency}" is no currency. {remedy}'


def flow_warnings(reading: Reading, paths: list[str], model: str) -> Iterator[Problem]:
    """`paths` are those of the wiki's pages."""
    clinic = reading.config
    assert clinic
    names = _variables(clinic, [flow for _, flow in reading.flows])
    for file, flow in reading.flows:
        advice = (
            *_unknown_names(flow, names | flow.slots.keys()),
            *code_warnings(flow, names | flow.slots.keys()),
            *_outputs(flow),
            *_globs(flow, paths),
            *_silent_rows(flow),
            *_reasoning(flow, clinic, model or clinic.model.name),
            *_unstartable(flow, clinic),
        )
        yield from (file.problem(place, text, warning=True) for place, text in advice)


def _variables(clinic: Clinic, flows: list[Flow]) -> set[str]:
    """Variables outlive a flow, so one flow may read what another has set."""
    names = {*FACTS, *SHOWN, *SLOT_KINDS, *ENGINE_SLOTS}
    names |= {*clinic.variables.defaults, *clinic.variables.from_links}
    for flow in flows:
        names |= {*flow.given, *(name for _, name in output_places(flow))}
    return names


def output_places(flow: Flow) -> Iterator[tuple[Place, str]]:
    for name, step in flow.steps.items():
        yield from ((("steps", name, "outputs", n), out) for n, out in enumerate(step.outputs))
        yield from ((("steps", name, "extract", out), out) for out in step.extract)
    for name, function in flow.functions.items():
        yield from ((("functions", name, "outputs", out), out) for out in function.outputs)


def _unknown_names(flow: Flow, known: set[str]) -> Iterator[Mistake]:
    for place, text in leaves(flow):
        if place[0] in _NOT_EXPANDED or (place[2:] and place[2] in _NOT_EXPANDED):
            continue
        own = flow.functions[str(place[1])].parameters if place[0] == "functions" else ()
        extra = _IN_A_QUESTION if "ask" in place else own
        used = text.names if isinstance(text, Formula) else PLACEHOLDER.findall(text)
        yield from _unknown(place, used, {*known, *extra}, isinstance(text, Formula))
        single = _IN_SINGLE_BRACES.findall(text) if isinstance(text, str) else ()
        for name in known.intersection(single):
            yield place, f"{{{name}}} stays as written. Write {{{{{name}}}}}."


def _unknown_in_config(clinic: Clinic, known: set[str]) -> Iterator[Mistake]:
    shipped = replies_in(LANGUAGES / "en")
    for key, texts in clinic.replies.items():
        given = {*known, *_IN_A_QUESTION, *PLACEHOLDER.findall(shipped.get(key, ""))}
        for code, text in texts.items():
            yield from _unknown(("replies", key, code), PLACEHOLDER.findall(text), given)
    for key in ("prompt", "router_prompt"):
        yield from _unknown(("model", key), PLACEHOLDER.findall(getattr(clinic.model, key)), known)


def _unknown(
    place: Place, names: Collection[str], known: set[str], in_formula: bool = False
) -> Iterator[Mistake]:
    for name in names:
        if name.partition(".")[0] in known or _REQUEST.fullmatch(name):
            continue
        near = suggest(name, known)
        remedy = near if near.startswith("Did") else "If it comes from outside, list it in `given`."
        if in_formula:
            yield place, f'nothing sets "{name}", so it is empty. Text goes in quotes. {remedy}'
        else:
            yield place, f"nothing sets {{{{{name}}}}}, so it stays as written. {remedy}"


def _outputs(flow: Flow) -> Iterator[Mistake]:
    for place, name in output_places(flow):
        if name in _OF_THE_SANDBOX:
            yield place, f'in code, "{name}" means something else. Rename this output.'


def _globs(flow: Flow, paths: list[str]) -> Iterator[Mistake]:
    for name, step in flow.steps.items():
        for glob in step.wiki_sources if "wiki_sources" in step.model_fields_set else ():
            if not any(matches(path, glob) for path in paths):
                remedy = "Add a page there, or remove the glob."
                yield ("steps", name, "wiki_sources"), f'"{glob}" matches no page. {remedy}'


def _silent_rows(flow: Flow) -> Iterator[Mistake]:
    def onward(step: Step) -> Iterator[tuple[str, Step]]:
        """The nodes that can follow it with no question in between."""
        names = flow.reach(step.targets, lambda s: not (s.nodes or s.needs or s.do))
        for name in sorted(names & flow.steps.keys()):
            later = flow.steps[name]
            if later.nodes and not later.needs and not flow.asks_consent(later):
                yield name, later

    for first, step in flow.steps.items():
        rows = (
            (b, c)
            for b, second in onward(step)
            for c, _ in onward(second)
            if len({first, b, c}) == 3
        )
        if step.nodes and (row := next(rows, None)):
            cause = f"{first}, {row[0]} and {row[1]} are three silent nodes in a row"
            yield ("steps", first), f"{cause}, and the patient waits for each. Merge two."


def _reasoning(flow: Flow, clinic: Clinic, model: str) -> Iterator[Mistake]:
    effort = clinic.model.options.get("reasoning_effort")
    for name, step in flow.steps.items():
        asks = step.extract or (step.json_ and step.json_.value is None)
        used = step.model or model
        if asks and _REASONS.search(used) and effort not in ("none", "minimal"):
            cause = f'"{used}" is a reasoning model, which is slow for a silent node'
            yield ("steps", name, "model"), f"{cause}. Give this step a faster `model`."


def _unstartable(flow: Flow, clinic: Clinic) -> Iterator[Mistake]:
    known = flow.intent in set(Intent) or flow.intent in clinic.understanding.examples
    if flow.intent and not known and not flow.examples:
        yield ("intent",), f'no message is known to mean "{flow.intent}". Add `examples`.'
