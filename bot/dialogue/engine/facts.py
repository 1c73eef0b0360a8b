"""What happened in a turn, for those who watch commits: the desk, webhooks, statistics.

A fact's `name` is public: it is a webhook's type and a metric's label.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal

from bot.core.domain import Booking
from bot.dialogue.engine.state import Priority, Waiting, Write

Outcome = Literal["accepted", "declined", "lapsed", "withdrawn"]


class Fact:
    name: ClassVar[str]


@dataclass(frozen=True)
class BookingFact(Fact):
    booking: Booking
    by: str  # `patient`, `staff`, `api`, `crm`, `import`, or `call` for a chat's visit.
    moved: bool  # It is one half of a move.


class BookingCreated(BookingFact):
    name = "booking.created"


class BookingCancelled(BookingFact):
    name = "booking.cancelled"


@dataclass(frozen=True)
class VisitFact(Fact):
    booking: Booking


class VisitConfirmed(VisitFact):
    name = "visit.confirmed"


class VisitLate(VisitFact):
    name = "visit.late"


@dataclass(frozen=True)
class FlowFact(Fact):
    flow: str | None
    step: str | None


class FlowStarted(FlowFact):
    name = "flow.started"


class FlowFinished(FlowFact):
    name = "flow.finished"


class FlowDropped(FlowFact):
    name = "flow.dropped"


@dataclass(frozen=True)
class HandoffOpened(Fact):
    name = "handoff.opened"
    reason: str
    priority: Priority
    first: bool  # The thread had no request open.


@dataclass(frozen=True)
class ApprovalRequested(Fact):
    name = "approval.requested"
    write: Write


@dataclass(frozen=True)
class ApprovalEnded(Fact):
    name = "approval.ended"
    write: Write
    outcome: Outcome


@dataclass(frozen=True)
class WaitingJoined(Fact):
    name = "waiting.joined"
    entry: Waiting


class WaitingLeft(Fact):
    name = "waiting.left"


@dataclass(frozen=True)
class QuestionUnanswered(Fact):
    name = "question.unanswered"
    text: str


@dataclass(frozen=True)
class CallEnded(Fact):
    name = "call.ended"
    outcome: str  # How it ended, or what came of one that we made.


class WrongBirthDate(Fact):
    name = "call.wrong_birth_date"


class ConsentGiven(Fact):
    name = "consent.given"


class DataErased(Fact):
    name = "data.erased"


class OptedOut(Fact):
    name = "opted_out"


class OptedIn(Fact):
    name = "opted_in"
