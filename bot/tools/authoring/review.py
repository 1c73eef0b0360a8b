"""All that `clinicbot check` has to say."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from bot.adapters.sandbox import unsupported
from bot.core.errors import InvalidFilesError, Problem
from bot.core.files import YamlFile
from bot.core.flows.node_checks import MAX_CODE
from bot.dialogue.setup import Reading, read_clinic
from bot.tools.authoring import language_advice
from bot.tools.authoring.advice import warnings


def review(
    config: Path, model: str = "", published: Mapping[str, str] | None = None
) -> list[Problem]:
    """Errors and warnings, by file and line. `model` is the one that the environment names."""
    try:
        reading = read_clinic(YamlFile.read(config), published)
    except InvalidFilesError as error:
        return error.problems
    problems = {*reading.problems, *warnings(reading, model), *language_advice.findings(reading)}
    faulty = {(problem.file, problem.line) for problem in reading.problems}
    return sorted(problems | {p for p in in_code(reading) if (p.file, p.line) not in faulty})


def in_code(reading: Reading) -> Iterator[Problem]:
    """The sandbox knows most of Python, and only it can say which parts it lacks."""
    nodes = [
        (file, name, step.code)
        for file, flow in reading.flows
        for name, step in flow.steps.items()
        if 0 < len(step.code) <= MAX_CODE
    ]
    faults = list(unsupported(code for *_, code in nodes)) if nodes else []
    for (file, name, _), fault in zip(nodes, faults, strict=True):
        if fault:
            text = f"the sandbox cannot read this code: {fault[1]}. Write it another way."
            yield file.problem(("steps", name, "code", fault[0]), text)
