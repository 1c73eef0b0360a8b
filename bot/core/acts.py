"""A message is a list of acts: each thing that the patient does in it, with its own words.

A reader, local or a model, gives `Clause`s, which hold only words. Code resolves them to `Act`s,
which hold dates, phones and catalogue codes. `corpus/README.md` defines every kind and role.
"""

import datetime as dt
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from bot.core.meaning import When


class Do(StrEnum):
    """What a clause does."""

    BOOK = "book"
    MOVE = "move"
    CANCEL = "cancel"
    KEEP = "keep"
    TRANSFER = "transfer"
    LIST = "list"
    PREFER = "prefer"
    PICK = "pick"
    OTHER_TIMES = "other_times"
    ANY = "any"
    GIVE = "give"
    CORRECT = "correct"
    DECLINE = "decline"
    YES = "yes"
    NO = "no"
    UNSURE = "unsure"
    CONDITION = "condition"
    NEVER_MIND = "never_mind"
    REPEAT = "repeat"
    COMING = "coming"
    ABSENT = "absent"
    LATE = "late"
    WAITLIST = "waitlist"
    SYMPTOM = "symptom"
    ASK_PRICE = "ask.price"
    ASK_TOTAL = "ask.total"
    ASK_FEE = "ask.fee"
    ASK_ADDRESS = "ask.address"
    ASK_HOURS = "ask.hours"
    ASK_PHONE = "ask.phone"
    ASK_DURATION = "ask.duration"
    ASK_DOCTORS = "ask.doctors"
    ASK_SERVICES = "ask.services"
    ASK_OTHER = "ask.other"
    ASK_MEDICAL = "ask.medical"
    ASK_BOT = "ask.bot"
    REQUEST_PERSON = "request.person"
    REQUEST_NURSE = "request.nurse"
    REQUEST_RESULTS = "request.results"
    REQUEST_PRESCRIPTION = "request.prescription"
    REQUEST_DOCUMENT = "request.document"
    REQUEST_REFUND = "request.refund"
    REQUEST_COMPLAINT = "request.complaint"
    ANGRY = "angry"
    ALARM_CERTAIN = "alarm.certain"
    ALARM_URGENT = "alarm.urgent"
    ALARM_POSSIBLE = "alarm.possible"
    ALARM_SELF_HARM = "alarm.self_harm"
    FINE = "fine"
    STOP = "stop"
    RESUME = "resume"
    WRONG_NUMBER = "wrong_number"
    AUTO_REPLY = "auto_reply"
    MY_DATA = "my_data"
    ERASE = "erase"
    GREET = "greet"
    THANKS = "thanks"
    BYE = "bye"
    ASIDE = "aside"
    OFF_TOPIC = "off_topic"
    NOISE = "noise"
    FLOW = "flow"  # Asks for a clinic's own flow. It is learnt from that flow's examples.


class Role(StrEnum):
    """What some words of a clause stand for."""

    WHEN = "when"
    NOT_WHEN = "not_when"
    OLD = "old"
    WHICH = "which"
    ALL = "all"
    SHIFT = "shift"
    NEXT_TO = "next_to"
    ZONE = "zone"
    CHOICE = "choice"
    SERVICE = "service"
    NOT_SERVICE = "not_service"
    DOCTOR = "doctor"
    NOT_DOCTOR = "not_doctor"
    WOMAN = "woman"
    MAN = "man"
    ANY_DOCTOR = "any_doctor"
    SAME_DOCTOR = "same_doctor"
    OTHER_DOCTOR = "other_doctor"
    BRANCH = "branch"
    NAME = "name"
    WRITER = "writer"
    SELF = "self"
    CHILD = "child"
    OFFSPRING = "offspring"
    RELATIVE = "relative"
    AGE = "age"
    BORN = "born"
    PHONE = "phone"
    SYMPTOM = "symptom"


class Mark(NamedTuple):
    role: Role
    words: str  # As the patient typed them.
    value: str = ""  # A model's own reading of them, which code checks.


@dataclass(frozen=True, slots=True)
class Clause:
    """One act as a reader gives it."""

    do: Do
    words: str
    marks: tuple[Mark, ...] = ()
    sure: bool = True
    flow: str = ""  # With `Do.FLOW`, that flow's intent.


@dataclass(frozen=True, slots=True)
class Named:
    """Words for a service, a doctor or a branch, and the clinic's entries that they can mean."""

    words: str
    codes: tuple[str, ...] = ()  # None: the clinic has no such thing. Several: narrow them.


@dataclass(frozen=True, slots=True)
class Shift:
    """A time relative to an existing visit."""

    direction: Literal["earlier", "later"] | None = None  # None: the words do not say.
    by: dt.timedelta | None = None
    same_time: bool = False  # The visit's hour, on another day.
    same_day: bool = False


@dataclass(frozen=True, slots=True)
class Person:
    """Whom an act is about."""

    name: str | None = None
    who: Literal["self", "child", "offspring", "other"] | None = None
    age: int | None = None
    birth_date: dt.date | None = None


@dataclass(slots=True)
class Act:
    """A clause with its words resolved. Whatever it does not mention is empty."""

    do: Do
    words: str = ""
    reader: Literal["local", "model", "tap"] = "local"
    sure: bool = True
    marks: tuple[Mark, ...] = ()
    flow: str = ""

    wanted: tuple[When, ...] = ()  # Alternatives: any one of them will do.
    unwanted: tuple[When, ...] = ()  # A moment that any of these admits is ruled out.
    shift: Shift | None = None
    wrong_weekday: tuple[int, dt.date] | None = None  # The weekday said, and the date said with it.
    old: tuple[When, ...] = ()  # Each tells an existing visit by its day or time.
    which: Literal["first", "last", "other"] | None = None  # Among their visits, by date.
    booking_id: str | None = None  # The visit meant, if a button or a model names it.
    pick: int | None = None  # An index into the context's `offered` or `options`.

    services: tuple[Named, ...] = ()
    not_services: tuple[Named, ...] = ()
    doctors: tuple[Named, ...] = ()  # Alternatives.
    not_doctors: tuple[Named, ...] = ()
    branch: Named | None = None
    people: tuple[Person, ...] = ()
    writer: str | None = None
    phone: str | None = None  # E.164
    number: float | None = None
    complaint: str | None = None

    def said(self, role: Role) -> str | None:
        """The words in this role. Roles such as `woman`, `all` and `zone` have no other value."""
        return next((mark.words for mark in self.marks if mark.role == role), None)


@dataclass(slots=True)
class Reading:
    """All that one reader finds in a message."""

    text: str = ""
    acts: list[Act] = field(default_factory=list)
    language: str | None = None  # Only when the message leaves no doubt.
    # The whole message is a clear, unconditional yes. Only the local reader or a tap can set it.
    clear_yes: bool = False
