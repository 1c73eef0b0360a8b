"""What the engine asks of the outside world. It yields one, and is sent the result."""

from collections.abc import Generator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeVar

from bot.core.domain import Attendance, Booking, Draft, Json
from bot.core.flows.nodes import Function, Wanted
from bot.core.visit_changes import VisitChange

T = TypeVar("T")


class Effect:
    """`App.handlers` maps each kind to the function that carries it out."""


Steps = Generator[Effect, Any, T]


class UnavailableError(Exception):
    """Thrown into the engine when the CRM is down, or a write's outcome is unknown."""


@dataclass(frozen=True)
class FindOpenings(Effect):
    """Gives a list of Opening, earliest first."""

    service: str
    doctors: tuple[str, ...]
    start: datetime
    end: datetime
    moving: Booking | None = None  # It keeps its length, and its own time counts as free.


@dataclass(frozen=True)
class Hold(Effect):
    """Gives whether the time is now held."""

    draft: Draft
    holder: str
    lasts: timedelta
    moving: Booking | None = None


@dataclass(frozen=True)
class ChangeVisit(Effect):
    """Books, moves or cancels. Gives Made or Refused."""

    change: VisitChange


@dataclass(frozen=True)
class WithdrawChange(Effect):
    """Calls off a change that the CRM has not answered. Gives False if it has gone through."""

    change: VisitChange


@dataclass(frozen=True)
class FindBookings(Effect):
    """Gives every Booking of the thread, and of this verified phone, earliest first."""

    phone: str = ""


@dataclass(frozen=True)
class GetBooking(Effect):
    """Gives the Booking or None, by its id or else by its key."""

    booking_id: str = ""
    key: str = ""


@dataclass(frozen=True)
class Annotate(Effect):
    booking_id: str
    attendance: Attendance | None = None
    note: str | None = None


@dataclass(frozen=True)
class Search(Effect):
    """Gives a list of Passage, the best first."""

    query: str
    sources: tuple[str, ...]


@dataclass(frozen=True)
class Reread(Effect):
    """Has the turn's event understood again, after the engine has replaced it."""


@dataclass(frozen=True)
class MakeCalendar(Effect):
    """Gives a Document that adds the visit to a calendar."""

    booking: Booking
    title: str
    place: str


@dataclass(frozen=True)
class Failed:
    """What a node's effect gives in place of its result. The cause goes in the trace."""

    cause: str
    may_have_run: bool = False  # A request left, and nothing says what came of it.


@dataclass(frozen=True)
class Extract(Effect):
    """Gives each field's value, or None where the message has none."""

    fields: dict[str, Wanted]
    prompt: str = ""
    model: str = ""


@dataclass(frozen=True)
class RunCode(Effect):
    """Gives the values of the outputs."""

    code: str
    variables: Json
    outputs: tuple[str, ...]


@dataclass(frozen=True)
class CallFunction(Effect):
    """Gives the endpoint's answer, parsed."""

    name: str
    function: Function
    values: Json  # Of each `{{name}}` in the URL.
    arguments: Json
    key: str = ""  # The idempotency key, if it changes something.


@dataclass(frozen=True)
class MakeJson(Effect):
    """Gives `value`, or with none what a model writes, if that fits the schema."""

    schema: Json
    value: Any
    prompt: str = ""
    model: str = ""


@dataclass(frozen=True)
class Judge(Effect):
    """Gives a Choice: the first sentence that holds, or a Function to call. Or None."""

    sentences: tuple[str, ...]
    functions: dict[str, Function]


@dataclass(frozen=True)
class ChooseGoal(Effect):
    """Gives a Choice: the step whose question comes next, and answers heard early. Or None."""

    steps: tuple[str, ...]
    slots: tuple[str, ...]  # What those steps still need.


@dataclass(frozen=True)
class Choice:
    name: str | int | None
    values: Json
