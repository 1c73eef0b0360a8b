"""What a flow's file may say. docs/clinic/flows.md explains it to those who write one."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema

from bot.core.clinic.values import ANY_LANGUAGE, Id, Localised, Section, Version, Words
from bot.core.flows.formula import Formula
from bot.core.flows.nodes import Function, JsonAnswer, Slot, Variable, Wanted
from bot.core.meaning import Kind

DONE = "done"
BACK = "back"  # To where the patient was when a global transition took them away.
NEXT = "next"
ERROR = "error"
NODES = ("extract", "code", "call", "json")

# The slots that every flow has, and the kind of answer that fills each.
SLOT_KINDS: dict[str, Kind] = {
    "patient_name": "name",
    "patient_is": "enum",
    "service": "service",
    "complaint": "complaint",
    "is_child": "yes_no",
    "age": "age",
    "birth_date": "birth_date",
    "phone": "phone",
    "guardian_name": "name",
    "guardian_phone": "phone",
    "doctor_preference": "doctor",
    "branch_preference": "branch",
    "wish": "date",
}
ENGINE_SLOTS = frozenset(
    {"time_candidates", "time_chosen", "doctor", "branch", "booking_id", "confirmed", "visit"}
)

Action = Literal[
    "offer",
    "find_visit",
    "list_visits",
    "confirm_booking",
    "confirm_move",
    "confirm_cancel",
    "write",
    "mark_coming",
    "handoff",
]
# How an action can end, other than by going to `next`.
OUTCOMES: dict[str, tuple[str, ...]] = {
    "find_visit": ("none",),
    "list_visits": ("none",),
    "confirm_booking": ("changed",),
    "confirm_move": ("changed",),
    "confirm_cancel": ("declined",),
    "write": ("taken",),
}
READ_BACKS = ("confirm_booking", "confirm_move", "confirm_cancel")


def reply_key(text: dict[str, str]) -> str | None:
    """Text like `ask_age` names a reply. Anything else is the wording itself."""
    only = text.get(ANY_LANGUAGE, "")
    return only if re.fullmatch(r"[a-z][a-z0-9_]*", only) else None


def _formula(value: Any) -> Formula:
    if isinstance(value, Formula):
        return value
    return Formula(str(value).lower() if isinstance(value, bool) else str(value))


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _items(key: str, model: Any) -> BeforeValidator:
    """Lets `x` stand for `[{key: x}]`."""

    def widen(value: Any) -> Any:
        items = [] if value is None else value if isinstance(value, list | tuple) else [value]
        return [{key: item} if isinstance(item, str) else item for item in items]

    return BeforeValidator(widen, json_schema_input_type=str | model | list[str | model])


Condition = Annotated[
    Formula, PlainValidator(_formula), WithJsonSchema({"type": ["string", "boolean", "number"]})
]


class Need(Section):
    slot: Id
    ask: Localised = Field(default_factory=dict)
    """A reply's key, or the question itself. By default, the reply `ask_<slot>`."""
    unless: Condition | None = None
    optional: bool = False
    """The patient may decline to answer, which leaves it null."""


Needs = Annotated[tuple[Need, ...], _items("slot", Need)]


class Transition(Section):
    to: Id
    when: Condition | None = None
    """A formula, like: age < 18 and plan == "gold"."""
    if_: str = Field("", alias="if")
    """A sentence that a model judges. With no model it never holds."""


class Guard(Section):
    """A rule that holds in every step."""

    when: Condition
    set: dict[Id, Condition] = Field(default_factory=dict)
    """Slots, and the formula that gives each its value."""
    needs: Needs = ()
    before: Id | None = None
    """The step from which on `needs` must be met. By default, the first."""


class Step(Section):
    goal: str = ""
    """What the step is for, as a model is told."""
    prompt: str = ""
    """A model's instructions in this step."""
    history: int | None = Field(None, ge=0, le=50)
    """How many earlier messages a model sees in this step."""
    wiki_sources: Words = ("**",)
    say: Localised = Field(default_factory=dict)
    """Said on entering: a reply's key, or the text itself."""
    forget: Words = ()
    """Slots that are emptied on entering, so that they are asked again."""
    needs: Needs = ()
    """The slots to ask for, in this order. One that is known is skipped."""
    functions: Words = ()
    """Functions that a model may call while the step waits."""
    do: Action | None = None
    extract: dict[Variable, Wanted] = Field(default_factory=dict)
    """An Extract node: the variables to take from the patient's message."""
    model: str = ""
    """The model for `extract` or `json`, in place of the clinic's."""
    code: str = ""
    """A Code node: Python that reads `vars` and writes `result`."""
    outputs: Annotated[
        tuple[Variable, ...],
        BeforeValidator(_listed, json_schema_input_type=str | list[str]),
    ] = ()
    """The keys of `result` that are kept as variables."""
    call: str = ""
    """A Function node: the name of one of the flow's `functions`."""
    json_: JsonAnswer | None = Field(None, alias="json")
    on: dict[str, Id] = Field(default_factory=dict)
    """Where each of the action's other outcomes leads."""
    next: Annotated[tuple[Transition, ...], _items("to", Transition)] = ()
    """The first that holds is taken."""
    flow: str | None = None
    """In place of `next`: go on with the flow of this name or intent."""

    @property
    def targets(self) -> list[str]:
        return [*(way.to for way in self.next), *self.on.values()]

    @cached_property
    def nodes(self) -> tuple[str, ...]:
        """Which kind of node it is. More than one is a mistake."""
        given = (self.extract, self.code, self.call, self.json_)
        return tuple(kind for kind, value in zip(NODES, given, strict=True) if value)


class Flex(Section):
    """Lets a model choose the order of the flow's questions."""

    prompt: str = ""
    """How to choose."""


def _flex(value: Any) -> Any:
    return ({} if value else None) if isinstance(value, bool) else value


class Flow(Section):
    version: Version = 1
    name: Id
    intent: Id | None = None
    """The intent that starts it. Without one, only a campaign, the API or another flow does."""
    description: str = ""
    examples: Words = ()
    """Messages that mean this intent."""
    listens: Words = ()
    """Slots that any message may fill or correct, asked or not."""
    given: Words = ()
    """Variables that come from outside, such as a campaign's columns. Only `check` reads this."""
    slots: dict[Id, Slot] = Field(default_factory=dict)
    functions: dict[Id, Function] = Field(default_factory=dict)
    guards: tuple[Guard, ...] = ()
    globals_: tuple[Transition, ...] = Field((), alias="global")
    """Transitions that hold in every step."""
    flex: Annotated[Flex | None, BeforeValidator(_flex, json_schema_input_type=bool | Flex)] = None
    steps: dict[Id, Step] = Field(min_length=1)

    @property
    def first_step(self) -> str:
        return next(iter(self.steps))

    @cached_property
    def actions(self) -> frozenset[str]:
        return frozenset(step.do for step in self.steps.values() if step.do)

    @cached_property
    def side_steps(self) -> frozenset[str]:
        """Those that only a global transition leads to."""
        return frozenset(self.steps.keys() - self.reach([self.first_step]))

    def reach(
        self, starts: Iterable[str], passes: Callable[[Step], bool] = lambda _: True
    ) -> set[str]:
        """These names, and all that they lead to through steps that `passes` lets by."""
        seen: set[str] = set()
        waiting = list(starts)
        while waiting:
            if (name := waiting.pop()) not in seen:
                seen.add(name)
                if (step := self.steps.get(name)) and passes(step):
                    waiting += step.targets
        return seen

    def asks_consent(self, step: Step) -> bool:
        """Whether the step calls a Function that changes something."""
        return step.call in self.functions and bool(self.functions[step.call].changes)

    def outcomes(self, step: Step) -> tuple[str, ...]:
        """How the step can end, other than by going to `next`."""
        if step.nodes:
            return (ERROR, "declined") if self.asks_consent(step) else (ERROR,)
        return OUTCOMES.get(step.do or "", ())

    def kind_of(self, slot: str) -> Kind | None:
        return self.slots[slot].type if slot in self.slots else SLOT_KINDS.get(slot)

    def step_that(self, action: str) -> str | None:
        return next((name for name, step in self.steps.items() if step.do == action), None)
