"""What a flow's file may say. docs/flows.md explains it to those who write one."""

import re
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema

from bot.clinic.values import ANY_LANGUAGE, Id, Localised, Section, Version, Words
from bot.flows.formula import Formula
from bot.meaning import Kind

DONE = "done"
NEXT = "next"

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


def _items(key: str) -> BeforeValidator:
    """Lets `x` stand for `[{key: x}]`."""

    def widen(value: Any) -> Any:
        items = [] if value is None else value if isinstance(value, list | tuple) else [value]
        return [{key: item} if isinstance(item, str) else item for item in items]

    return BeforeValidator(widen)


def _options(value: Any) -> Any:
    return {str(item): str(item) for item in value} if isinstance(value, list) else value


Condition = Annotated[Formula, PlainValidator(_formula), WithJsonSchema({"type": "string"})]


class Slot(Section):
    """A question of the clinic's own."""

    type: Literal["text", "number", "yes_no", "enum", "date", "time", "name", "phone"] = "text"
    description: str = ""
    options: Annotated[dict[str, Localised], BeforeValidator(_options)] = Field(
        default_factory=dict
    )
    """For an enum: each value, and its button's label."""


class Need(Section):
    slot: Id
    ask: Localised = Field(default_factory=dict)
    """A reply's key, or the question itself. By default, the reply `ask_<slot>`."""
    unless: Condition | None = None
    optional: bool = False
    """The patient may decline to answer, which leaves it null."""


Needs = Annotated[tuple[Need, ...], _items("slot")]


class Transition(Section):
    to: Id
    when: Condition | None = None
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
    prompt: str = ""
    history: int | None = Field(None, ge=0, le=50)
    """How many earlier messages a model sees in this step."""
    wiki_sources: Words = ("**",)
    say: Localised = Field(default_factory=dict)
    """Said on entering: a reply's key, or the text itself."""
    needs: Needs = ()
    do: Action | None = None
    on: dict[str, Id] = Field(default_factory=dict)
    """Where each of the action's other outcomes leads."""
    next: Annotated[tuple[Transition, ...], _items("to")] = ()
    """The first that holds is taken."""
    flow: str | None = None
    """In place of `next`: go on with the flow of this name or intent."""

    @property
    def targets(self) -> list[str]:
        return [*(way.to for way in self.next), *self.on.values()]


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
    slots: dict[Id, Slot] = Field(default_factory=dict)
    guards: tuple[Guard, ...] = ()
    steps: dict[Id, Step] = Field(min_length=1)

    @property
    def first_step(self) -> str:
        return next(iter(self.steps))

    @cached_property
    def actions(self) -> frozenset[str]:
        return frozenset(step.do for step in self.steps.values() if step.do)

    def kind_of(self, slot: str) -> Kind | None:
        return self.slots[slot].type if slot in self.slots else SLOT_KINDS.get(slot)

    def step_that(self, action: str) -> str | None:
        return next((name for name, step in self.steps.items() if step.do == action), None)
