"""What a dataset's file may say. docs/clinic/evals.md explains it to those who write one."""

import datetime as dt
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from bot.core.acts import Do
from bot.core.clinic.values import Section, Version, Words
from bot.core.domain import Json
from bot.core.errors import InvalidFilesError, Problem, UserError, suggest
from bot.core.files import Place, YamlFile
from bot.core.meaning import Intent
from bot.core.messages import MAX_TEXT
from bot.core.paths import SAMPLES, config_path, sample_names
from bot.dialogue.engine.turn import Script
from bot.tools.evals.conversation import Exchange
from bot.tools.evals.schemas import schema_fault
from bot.tools.scratch import Scene

Check = Literal[
    "task_completion", "relevance", "faithfulness", "json_schema", "tool_calls", "intent", "steps",
    "slots", "text", "pages", "tool_sequence", "forbidden_tools", "crm", "conversation", "goal",
    "no_wrong_write",
]  # fmt: skip
Habit = Literal["terse", "typos", "changes_mind", "side_questions", "taps", "old_buttons"]
Goal = Literal["book", "move", "cancel", "ask", "give_up"]
CHECKS: tuple[Check, ...] = get_args(Check)
JUDGED: tuple[Check, ...] = ("task_completion", "relevance", "faithfulness")
BUILT_IN_TOOLS = (
    "crm.get_slots", "crm.create_booking", "crm.find_bookings", "crm.cancel_booking",
    "desk.handoff",
)  # fmt: skip
MAX_HISTORY = 200


def plain(value: Any) -> Any:
    """As JSON would have it: YAML's dates become text, and so do keys."""
    if isinstance(value, dict):
        return {str(plain(key)): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set):
        return [plain(item) for item in value]
    return value.isoformat() if isinstance(value, dt.date) else value


def _filled(texts: tuple[str, ...]) -> tuple[str, ...]:
    if not all(text.strip() for text in texts):
        raise ValueError("one of these is empty. Fill it in or remove it")
    return texts


def _names(value: Any) -> Any:
    items = value if isinstance(value, list | tuple) else [] if value is None else [value]
    return [{"name": item} if isinstance(item, str) else item for item in items]


Text = Annotated[str, StringConstraints(max_length=MAX_TEXT), BeforeValidator(plain)]
Texts = Annotated[Words, BeforeValidator(plain), AfterValidator(_filled)]
Data = Annotated[Json, BeforeValidator(lambda value: {} if value is None else plain(value))]
Share = Annotated[float, Field(ge=0, le=1)]


class HistoryLine(Section):
    role: Literal["user", "agent"]
    text: Text


class State(Section):
    """The thread's state before the question."""

    thread_id: str = ""
    """Ignored, so that a `thread_state` from `chat --json` can be pasted in."""
    flow: str | None = None
    """By default, the flow that `current_intent` starts."""
    current_intent: str | None = None
    current_step: str | None = None
    slots: Data = Field(default_factory=dict)
    handoff_count: int = Field(0, ge=0)
    suspended_intent: str | None = None
    resumable_step: str | None = None
    resumable_slots: Data | None = None


class ExpectedCall(Section):
    name: str
    args: Data = Field(default_factory=dict)
    """Arguments that are not listed may be anything."""


Calls = Annotated[
    tuple[ExpectedCall, ...],
    BeforeValidator(_names, json_schema_input_type=list[ExpectedCall | str]),
]


class ExpectedBooking(Section):
    """A key that is left out may be anything."""

    datetime: dt.datetime | None = None
    doctor: str | None = None
    service_code: str | None = None
    patient_name: str | None = None
    branch: str | None = None


class Patient(Section):
    """A simulated patient. Whatever is left out is drawn from the seed."""

    goal: Goal = "book"
    habits: tuple[Habit, ...] = ()
    name: str | None = None
    service: str | None = None
    doctor: str | None = None
    day: dt.date | None = None
    language: str | None = None
    played_by: Literal["rules", "model"] = "rules"
    seed: int = 0


class Crowd(Section):
    """Simulated patients whose goals and habits are drawn from the seed."""

    count: int = Field(0, ge=0, le=10_000)
    seed: int = 0
    played_by: Literal["rules", "model"] = "rules"
    repeats: int = Field(4, ge=1, le=20)
    """How often each simulated patient is played: the k of pass^k."""


class Case(Scene):
    name: str = ""
    question: Text | None = None
    turns: Annotated[list[Exchange], Field(min_length=1)] | None = None
    """In place of a question, a whole conversation."""
    patient: Patient | None = None
    """In place of a question, a simulated patient."""
    history: tuple[HistoryLine, ...] = Field((), max_length=MAX_HISTORY)
    custom_data: Data = Field(default_factory=dict)
    thread_state: State | None = None

    references: Texts = ()
    """Right answers. Matching one is enough."""
    judge_instruction: str = ""
    json_schema: Annotated[Any, BeforeValidator(plain)] = None
    expected_tools: Texts = ()
    intent: str | None = None
    steps: Texts | None = None
    """Exactly the steps that are entered, in order."""
    step: str | None = None
    """The step that is left waiting."""
    slots: Data = Field(default_factory=dict)
    contains: Texts = ()
    never_contains: Texts = ()
    pages: Texts = ()
    """Paths or globs, each of which a retrieved page matches."""
    tool_sequence: Calls = ()
    """Calls that are made in this order. Others may come between."""
    forbidden_tools: Texts = ()
    final_bookings: tuple[ExpectedBooking, ...] | None = None
    """Exactly the confirmed bookings at the end."""

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if sum(kind is not None for kind in (self.question, self.turns, self.patient)) != 1:
            raise ValueError("a case needs a question, or else turns or a patient: exactly one")
        if self.question is not None and not self.question.strip():
            raise ValueError("the question is empty. Write what the patient says")
        return self

    @property
    def criteria(self) -> list[Check]:
        """The checks for which it says what to expect."""
        given: dict[Check, object] = {
            "task_completion": self.references or self.judge_instruction,
            "json_schema": self.json_schema is not None,
            "tool_calls": self.expected_tools,
            "intent": self.intent,
            "steps": self.step or self.steps is not None,
            "slots": self.slots,
            "text": self.contains or self.never_contains,
            "pages": self.pages,
            "tool_sequence": self.tool_sequence,
            "forbidden_tools": self.forbidden_tools,
            "crm": self.final_bookings is not None,
            "conversation": self.turns,
            "goal": self.patient,
        }
        return [check for check, criterion in given.items() if criterion]

    @property
    def title(self) -> str:
        first = self.turns[0] if self.turns else None
        words = self.question or (first and (first.say or first.start)) or ""
        if self.patient:
            words = f"{self.patient.goal} ({', '.join(self.patient.habits) or 'no habits'})"
        text = " ".join((self.name or words).split())
        return text if len(text) <= 100 else text[:99] + "…"


class Dataset(Scene):
    """Its scene and its `custom_data` are every case's, unless the case has its own."""

    version: Version = 1
    clinic: str = ""
    """A sample's name, or the path of a config file from this file's folder."""
    description: str = ""
    custom_data: Data = Field(default_factory=dict)
    checks: tuple[Check, ...] = ()
    """By default, all."""
    thresholds: dict[Check, Share] = Field(default_factory=dict)
    """The lowest mean score of a check. With none, each of its cases must pass."""
    pass_mark: Share = 0.7
    """The judge's score from which a case passes."""
    judge: str = ""
    """The judge's model. By default, CLINICBOT_JUDGE_MODEL, or else the clinic's."""
    patients: Crowd = Crowd()
    cases: Annotated[tuple[Case, ...], BeforeValidator(lambda cases: cases or ())] = ()

    def scene_of(self, case: Case) -> Scene:
        own = case.model_fields_set
        values = {key: getattr(case if key in own else self, key) for key in Scene.model_fields}
        merged = {key: getattr(self, key) | values[key] for key in ("variables", "functions")}
        return Scene.model_construct(**values | plain(merged))


def dataset_path(name: str) -> Path:
    """A sample's name stands for its dataset."""
    return SAMPLES / "datasets" / f"{name}.yaml" if name in sample_names() else Path(name)


def clinic_of(dataset: Dataset, path: Path) -> str:
    """What to pass to `load_setup`."""
    if not dataset.clinic:
        raise UserError(f"{path} names no clinic. Add a line like `clinic: demo`, or use --clinic.")
    if dataset.clinic in sample_names():
        return dataset.clinic
    for place in (path.parent / dataset.clinic, Path(dataset.clinic)):
        if place.exists():
            return str(config_path(str(place)))
    cause = f'{path}: the clinic "{dataset.clinic}" is neither a sample nor a config file.'
    raise UserError(f"{cause} {suggest(dataset.clinic, sample_names())}")


def tools_of(script: Script) -> dict[str, str]:
    """Each tool's name as `collection.function`, and its name in a trace."""
    flows = script.flows.values()
    own = {f"{flow.name}.{name}": name for flow in flows for name in flow.functions}
    return {name: name for name in BUILT_IN_TOOLS} | own


def intents_of(script: Script) -> list[str]:
    return [*map(str, Intent), *(flow.intent for flow in script.flows.values() if flow.intent)]


def parse(file: YamlFile) -> Dataset:
    """Raises InvalidFilesError. A case's mistake names it by its number and its words."""
    try:
        dataset = file.parse(Dataset)
    except InvalidFilesError as error:
        raise InvalidFilesError(_named(file, problem) for problem in error.problems) from None
    faults = ((n, schema_fault(case.json_schema)) for n, case in enumerate(dataset.cases))
    problems = [
        _about(file, dataset, n, ["json_schema"], f"json_schema is not valid: {fault}")
        for n, fault in faults
        if fault
    ]
    if problems:
        raise InvalidFilesError(problems)
    return dataset


def _named(file: YamlFile, problem: Problem) -> Problem:
    before, found, rest = problem.text.partition("cases.")
    digits = rest[: len(rest) - len(rest.lstrip("0123456789"))]
    if not (found and digits) or before not in ("", '"', 'unknown key "'):
        return problem
    case = file.data["cases"][int(digits)]
    words = (case.get("name") or case.get("question")) if isinstance(case, dict) else None
    title = f' ("{str(words)[:100]}")' if words else ""
    text = before + rest[len(digits) :].lstrip(".: ")
    return Problem(problem.file, problem.line, f"case {int(digits) + 1}{title}: {text}")


def _about(
    file: YamlFile, dataset: Dataset, n: int, place: Place, text: str, *, warning: bool = False
) -> Problem:
    named = f'case {n + 1} ("{dataset.cases[n].title}"): {text}'
    return file.problem(["cases", n, *place], named, warning=warning)


def review(file: YamlFile, dataset: Dataset, script: Script) -> list[Problem]:
    """Compares the dataset with the clinic. Gives warnings, or raises InvalidFilesError.

    An expectation that the clinic cannot meet is only a warning: its case runs, and fails.
    """
    errors = [file.problem([key], text) for key, text in _scene_mistakes(dataset, script)]
    warnings = []
    for n, case in enumerate(dataset.cases):
        mistakes = (*_scene_mistakes(case, script), *_case_mistakes(case, script))
        errors += [_about(file, dataset, n, [key], text) for key, text in mistakes]
        doubts = _unknown_names(case, script)
        warnings += [_about(file, dataset, n, [key], text, warning=True) for key, text in doubts]
    if errors:
        raise InvalidFilesError(errors)
    return warnings


def _unknown(key: str, kind: str, name: str | None, known: Any) -> Iterator[tuple[str, str]]:
    if name is not None and name not in known:
        yield key, f'no {kind} "{name}". {suggest(name, known)}'


def _scene_mistakes(scene: Scene, script: Script) -> Iterator[tuple[str, str]]:
    for time in scene.free or ():
        yield from _unknown("free", "doctor", time.doctor, script.clinic.doctors)
    for visit in scene.bookings:
        yield from _unknown("bookings", "doctor", visit.doctor, script.clinic.doctors)
        yield from _unknown("bookings", "service", visit.service_code, script.clinic.services)


def _case_mistakes(case: Case, script: Script) -> Iterator[tuple[str, str]]:
    clinic, key = script.clinic, "thread_state"
    if patient := case.patient:
        yield from _unknown("patient", "service", patient.service, clinic.services)
        yield from _unknown("patient", "language", patient.language, clinic.languages)
        service = clinic.services.get(patient.service or "")
        able = service.doctors if service else clinic.doctors
        yield from _unknown("patient", "such doctor for this visit:", patient.doctor, able)
    if not (state := case.thread_state):
        return
    yield from _unknown(key, "flow", state.flow, script.flows)
    yield from _unknown(key, "service", state.slots.get("service"), [*clinic.services])
    for name, step in (
        (state.flow or state.current_intent, state.current_step),
        (state.suspended_intent, state.resumable_step),
    ):
        flow = script.flow_for(name or Intent.NEW_BOOKING)
        yield from _unknown(key, "step", step, [*(flow.steps if flow else ()), "done"])


def _unknown_names(case: Case, script: Script) -> Iterator[tuple[str, str]]:
    tools = tools_of(script)
    named = {
        "expected_tools": case.expected_tools,
        "forbidden_tools": case.forbidden_tools,
        "tool_sequence": [call.name for call in case.tool_sequence],
    }
    for key, names in named.items():
        for name in names:
            if name not in tools.values():
                yield from _unknown(key, "tool", name, tools)
    yield from _unknown("intent", "intent", case.intent, [*intents_of(script), *map(str, Do)])
