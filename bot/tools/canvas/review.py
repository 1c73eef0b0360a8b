"""A draft's mistakes, by `clinicbot check`'s own code, each with the field that has it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from bot.core.errors import Problem
from bot.core.files import YamlFile
from bot.core.flows.schema import Flow
from bot.dialogue.setup import Reading, Setup, desk_file, flow_problems, lay_over
from bot.tools.authoring.advice import flow_warnings
from bot.tools.authoring.review import in_code


class Finding(NamedTuple):
    place: tuple[str, ...]  # Like (`steps`, `ask`, `say`). Empty if it is in another flow.
    text: str
    warning: bool

    @property
    def name(self) -> str:
        """The step, slot or Function, if it is in one."""
        named = self.place[1:] and self.place[0] in ("steps", "slots", "functions")
        return self.place[1] if named else ""


class Review(NamedTuple):
    flow: Flow | None  # As far as it can be read.
    findings: list[Finding]

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.warning]


def review(
    setup: Setup, name: str, text: str, pages: Iterable[str] = (), model: str = ""
) -> Review:
    """`pages` are the wiki's paths, and `model` is the environment's. It blocks."""
    script = setup.script
    others = [(YamlFile(n, ""), flow) for n, flow in script.flows.items() if n != name]
    reading = Reading(YamlFile("", ""), script.clinic, [], others, flow_files=setup.flow_files)
    flow = lay_over(reading, name, text)
    if flow:
        keys = set[str]().union(*script.replies.values())
        reading.problems += flow_problems(reading, keys, script.clinic, whole=True)
        faulty = {problem.line for problem in reading.problems}
        code = in_code(replace(reading, flows=reading.flows[-1:]))
        reading.problems += [problem for problem in code if problem.line not in faulty]
        advice = flow_warnings(reading, list(pages), model)
        reading.problems += [problem for problem in advice if problem.file == desk_file(name)]
    problems = sorted(set(reading.problems), key=lambda problem: (problem.warning, problem))
    findings = [_placed(problem, name) for problem in problems]
    # A Function with a mistake is left out of the reading, and need not be called missing too.
    echoes = tuple(f'function "{f.name}" is not' for f in findings if f.place[:1] == ("functions",))
    return Review(flow, [finding for finding in findings if not finding.text.startswith(echoes)])


def with_flow(setup: Setup, flow: Flow) -> Setup:
    """The clinic as it would be with this flow. It blocks."""
    script, old = setup.script, setup.script.flows.get(flow.name)
    new = replace(setup, script=replace(script, flows={**script.flows, flow.name: flow}))
    if _teaches(old) == _teaches(flow):
        vars(new)["understander"] = setup.understander  # It is slow to build.
    _ = new.understander
    return new


def _teaches(flow: Flow | None) -> tuple[str, ...]:
    return (flow.intent, *flow.examples) if flow and flow.intent and flow.examples else ()


def _placed(problem: Problem, flow: str) -> Finding:
    if problem.file != desk_file(flow):
        return Finding((), f"{problem.file}: {problem.text}", problem.warning)
    place = tuple(str(part) for part in problem.place if part != "[key]")
    return Finding(place, problem.text.removeprefix(f"{'.'.join(place)}: "), problem.warning)
