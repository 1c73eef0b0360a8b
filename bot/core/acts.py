"""A message is a list of acts: each thing that the patient does in it, with its own words.

A reader, local or a model, gives `Clause`s, which hold only words. Code resolves them to `Act`s,
which hold dates, phones and catalogue codes. `corpus/README.md` defines every kind and role.
"""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from bot.core.meaning import Intent, When

Alarm = Literal["possible", "urgent", "certain"]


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
    sure: bool = True  # If not, and the words stand for nothing, the mark is passed over.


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
    a_doctor: bool = False  # Asks to see "a doctor", which means the clinic's first service.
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

    @property
    def has_details(self) -> bool:
        """Whether it holds anything beside its kind and its words."""
        return any(getattr(self, name) != default for name, default in _DETAILS.items())

    def public(self) -> dict[str, Any]:
        """The act as a trace shows it."""
        shown: dict[str, Any] = {"act": self.flow or self.do.value, "words": self.words}
        shown |= {"reader": self.reader} | ({} if self.sure else {"sure": False})
        marks = [{"role": mark.role.value, "words": mark.words} for mark in self.marks]
        return shown | ({"marks": marks} if marks else {})


_NO_DETAILS = ("do", "words", "reader", "sure", "flow")
_DETAILS = {one.name: one.default for one in fields(Act) if one.name not in _NO_DETAILS}


@dataclass(slots=True)
class Reading:
    """All that one reader finds in a message."""

    text: str = ""
    acts: list[Act] = field(default_factory=list)
    language: str | None = None  # Only when the message leaves no doubt.
    # The whole message is a clear, unconditional yes. Only the local reader or a tap can set it.
    clear_yes: bool = False
    # A model's proposals for a clinic's own slots and ways out. The engine checks both.
    slots: dict[str, Any] = field(default_factory=dict)
    state_after: str | None = None

    def does(self, *kinds: Do) -> bool:
        return any(act.do in kinds for act in self.acts)

    def drop_answers(self) -> None:
        """For a message that was not written in answer to the open question."""
        self.acts = [act for act in self.acts if act.do not in (Do.YES, Do.NO, Do.PICK)]
        self.clear_yes = False
        for act in self.acts:
            act.pick = None

    @property
    def alarm(self) -> Alarm | None:
        if any(map(_is_certain, self.acts)):
            return "certain"
        if self.does(Do.ALARM_URGENT):
            return "urgent"
        return "possible" if self.does(Do.ALARM_POSSIBLE, Do.ALARM_SELF_HARM) else None

    @property
    def about_health(self) -> bool:
        told = any(act.complaint for act in self.acts)
        return told or bool(self.alarm) or self.does(*_ABOUT_HEALTH)


FOR_STAFF = (
    Do.REQUEST_RESULTS, Do.REQUEST_PRESCRIPTION, Do.REQUEST_DOCUMENT, Do.REQUEST_REFUND,
    Do.REQUEST_COMPLAINT,
)  # fmt: skip
_ABOUT_HEALTH = (Do.SYMPTOM, Do.ASK_MEDICAL, Do.FINE, Do.REQUEST_RESULTS, Do.REQUEST_PRESCRIPTION)
ACT_OF_INTENT: dict[str, Do] = {
    Intent.NEW_BOOKING: Do.BOOK,
    Intent.RESCHEDULE: Do.MOVE,
    Intent.CANCEL: Do.CANCEL,
    Intent.MY_BOOKINGS: Do.LIST,
    Intent.PRICE: Do.ASK_PRICE,
    Intent.GENERAL_INFO: Do.ASK_OTHER,
    Intent.MEDICAL_QUESTION: Do.ASK_MEDICAL,
    Intent.EMERGENCY: Do.ALARM_CERTAIN,
    Intent.HUMAN: Do.REQUEST_PERSON,
    Intent.SMALLTALK: Do.GREET,
    Intent.OFF_TOPIC: Do.OFF_TOPIC,
    Intent.UNCLEAR: Do.NOISE,
}
_INFORMATION = (
    Do.ASK_FEE, Do.ASK_ADDRESS, Do.ASK_HOURS, Do.ASK_PHONE, Do.ASK_DURATION, Do.ASK_DOCTORS,
    Do.ASK_SERVICES, Do.ASK_OTHER,
)  # fmt: skip
# The acts that set a message's intent, weightiest first. Within a rank the first one said wins.
_RANKS: tuple[dict[Do, str], ...] = (
    dict.fromkeys((Do.ANGRY, Do.REQUEST_PERSON, Do.REQUEST_NURSE), Intent.HUMAN),
    {
        Do.BOOK: Intent.NEW_BOOKING,
        Do.MOVE: Intent.RESCHEDULE,
        Do.TRANSFER: Intent.RESCHEDULE,
        Do.CANCEL: Intent.CANCEL,
        Do.FLOW: "",
    },
    {Do.LIST: Intent.MY_BOOKINGS},
    dict.fromkeys(FOR_STAFF, Intent.HUMAN),
    {Do.ASK_MEDICAL: Intent.MEDICAL_QUESTION},
    dict.fromkeys((Do.ASK_PRICE, Do.ASK_TOTAL), Intent.PRICE),
    dict.fromkeys(_INFORMATION, Intent.GENERAL_INFO),
    {Do.OFF_TOPIC: Intent.OFF_TOPIC},
)
_INTENTS = {do: intent for rank in _RANKS for do, intent in rank.items()}
_HEALTH_ALONE = {Do.SYMPTOM, Do.ALARM_URGENT, Do.ALARM_POSSIBLE, Do.ALARM_SELF_HARM}
_ANSWERS = {Do.YES, Do.NO, Do.PICK, Do.PREFER, Do.GIVE, Do.CORRECT, Do.OTHER_TIMES, Do.ANY}
_SMALLTALK = {Do.GREET, Do.THANKS, Do.BYE, Do.ASK_BOT}


def _is_certain(act: Act) -> bool:
    return act.do == Do.ALARM_CERTAIN or (act.do == Do.ALARM_SELF_HARM and act.sure)


def main_act(acts: Sequence[Act]) -> Act | None:
    """The weightiest request or question. None if the message only answers or chats."""
    ranked = (act for rank in _RANKS for act in acts if act.do in rank)
    return next(filter(_is_certain, acts), None) or next(ranked, None)


def main_intent(acts: Sequence[Act], task: str | None = None) -> str:
    """`task` is the intent of the flow in hand, which an answer to its question keeps."""
    main, done = main_act(acts), {act.do for act in acts} - {Do.NOISE, Do.ASIDE}
    on_the_side = main and main.do in (*_INFORMATION, Do.ASK_PRICE, Do.ASK_TOTAL, Do.OFF_TOPIC)
    if main and not (task and on_the_side and done & _ANSWERS):
        return Intent.EMERGENCY if _is_certain(main) else main.flow or _INTENTS[main.do]
    if task and done - _SMALLTALK:
        return task
    if done & _HEALTH_ALONE:
        return Intent.MEDICAL_QUESTION
    return Intent.SMALLTALK if done & _SMALLTALK else Intent.UNCLEAR
