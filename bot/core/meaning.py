"""What readers and the engine both speak of: intents, wishes for a time, the open question."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from bot.core.domain import Json, Opening, Value


class Intent(StrEnum):
    NEW_BOOKING = "new_booking"
    RESCHEDULE = "reschedule"
    CANCEL = "cancel"
    MY_BOOKINGS = "my_bookings"
    PRICE = "price"
    GENERAL_INFO = "general_info"
    MEDICAL_QUESTION = "medical_question"
    EMERGENCY = "emergency"
    HUMAN = "human"
    SMALLTALK = "smalltalk"
    OFF_TOPIC = "off_topic"
    UNCLEAR = "unclear"


class Consent(StrEnum):
    YES = "yes"  # Clear and unconditional, perhaps with a side question.
    NO = "no"
    CHANGE = "change"  # Asks for something else, or sets a condition, whatever else it says.
    UNSURE = "unsure"  # Doubts or delays.


class Cue(StrEnum):
    """Things that a message can say beside its intent."""

    GREETING = "greeting"
    THANKS = "thanks"
    GOODBYE = "goodbye"
    ABOUT_BOT = "about_bot"  # "Are you a robot?", "what can you do?"
    ANGRY = "angry"
    NEVER_MIND = "never_mind"  # Drop what we are doing.
    REPEAT = "repeat"  # "Say that again."
    OTHER_TIMES = "other_times"  # "None of those", "anything else?"
    ANY_DOCTOR = "any_doctor"
    OTHER_DOCTOR = "other_doctor"
    OTHER_VISIT = "other_visit"  # "Not that one", "my other appointment."
    SAME_DOCTOR = "same_doctor"
    NO_PREFERENCE = "no_preference"  # "Any", "doesn't matter."
    DECLINES = "declines"  # "I'd rather not say."
    A_DOCTOR = "a_doctor"  # A visit with no service named: "see a doctor".
    FOR_SELF = "for_self"  # The writer is the patient: "for me", "my ear hurts".
    FOR_OFFSPRING = "for_offspring"  # "My daughter": a child or not, by the age.
    FOR_CHILD = "for_child"  # Plainly a minor: "my baby", "for a child".
    FOR_OTHER = "for_other"  # Another adult: "my mother", "my husband".
    SEVERAL_PATIENTS = "several_patients"  # "Both my children", "two kids".
    BACK_TO_BACK = "back_to_back"  # "Right after", "one after the other".
    WRONG_NAME = "wrong_name"  # Says that the name is wrong.
    RUNNING_LATE = "running_late"
    COMING = "coming"  # "I'll be there."
    NOT_COMING = "not_coming"  # "Can't make it."
    WAITING_LIST = "waiting_list"
    STOP = "stop"  # No more messages that were not asked for.
    RESUME = "resume"  # Opts in again.
    MY_DATA = "my_data"  # Asks for a copy of their data.
    ERASE_DATA = "erase_data"
    CONTINUES = "continues"  # A fragment that carries on the last question: "and for children?"


Topic = Literal["price", "address", "hours", "phone", "doctors", "services", "duration", "wiki"]
Kind = Literal[
    "text",
    "number",
    "yes_no",
    "enum",
    "date",
    "time",
    "name",
    "phone",
    "age",
    "birth_date",
    "complaint",
    "service",
    "doctor",
    "branch",
    "opening",
    "visit",
]
# The kinds of open question that a reader tells apart. `corpus/README.md` explains each.
Asked = Literal[
    "start", "offer", "offer_move", "confirm_book", "confirm_move", "confirm_cancel", "reminder",
    "which_visit", "ask_name", "ask_age", "ask_phone", "ask_who", "ask_service", "ask_complaint",
    "ask_doctor", "choice", "yes_no", "ask_text", "alarm_check",
]  # fmt: skip


class When(Value):
    """A wish for a day or time, on the clinic's clock, before opening hours are applied."""

    date: dt.date | None = None
    date_to: dt.date | None = None  # Inclusive.
    time: dt.time | None = None  # Alone, an exact time.
    time_to: dt.time | None = None  # With it, a window.
    weekdays: tuple[int, ...] = ()  # Only these, Monday being 0: "Tuesday or Thursday".
    not_dates: tuple[dt.date, ...] = ()
    not_weekdays: tuple[int, ...] = ()
    not_hours: tuple[tuple[dt.time, dt.time], ...] = ()  # "Not in the morning", "not at 10".
    earliest: bool = False  # "As soon as possible."
    shift: Literal["earlier", "later", "between"] | None = None  # Relative to what was offered.
    after: dt.datetime | None = None  # The engine's reading of a shift.
    before: dt.datetime | None = None
    any_of: tuple["When", ...] = ()  # Alternatives, of which one must hold as well.
    none_of: tuple["When", ...] = ()  # A moment that one of these admits is ruled out.

    @classmethod
    def of(cls, wanted: Sequence["When"], unwanted: Sequence["When"] = ()) -> "When | None":
        """One wish for these alternatives and exclusions. Its own days span the alternatives'."""
        wanted = list(dict.fromkeys(wanted))
        if not (wanted or unwanted):
            return None
        wish = wanted[0] if len(wanted) == 1 else cls(any_of=tuple(wanted))
        days = [day for one in wanted for day in (one.date, one.date_to or one.date) if day]
        if wish.any_of and len(days) == 2 * len(wanted):
            wish = wish.model_copy(update={"date": min(days), "date_to": max(days)})
        return wish.model_copy(update={"none_of": (*wish.none_of, *unwanted)})

    @property
    def exact(self) -> bool:
        return self.time is not None and self.time_to is None

    @property
    def has_days(self) -> bool:
        return bool(self.date or self.weekdays)

    @property
    def has_hours(self) -> bool:
        return self.time is not None or self.time_to is not None

    def next_such(self, today: dt.date) -> "When":
        """Of an existing visit, "Monday" is any Monday. As a wish, it is the coming one."""
        if self.date or len(self.weekdays) != 1:
            return self
        ahead = (self.weekdays[0] - today.weekday() - 1) % 7 + 1
        return self.model_copy(update={"date": today + dt.timedelta(ahead), "weekdays": ()})

    def admits_day(self, day: dt.date) -> bool:
        if self.date and not self.date <= day <= (self.date_to or self.date):
            return False
        if self.weekdays and day.weekday() not in self.weekdays:
            return False
        return day not in self.not_dates and day.weekday() not in self.not_weekdays

    def admits_time(self, time: dt.time) -> bool:
        if any(start <= time < end or start == time for start, end in self.not_hours):
            return False
        if self.time_to is None:
            return self.time is None or time == self.time
        return (self.time or dt.time.min) <= time < self.time_to

    def admits(self, moment: dt.datetime) -> bool:
        if (self.after and moment <= self.after) or (self.before and moment >= self.before):
            return False
        if self.any_of and not any(one.admits(moment) for one in self.any_of):
            return False
        if any(one.admits(moment) for one in self.none_of):
            return False
        return self.admits_day(moment.date()) and self.admits_time(moment.time())

    def public(self) -> Json:
        def clock(time: dt.time | None) -> str | None:
            return None if time is None else f"{time:%H:%M}"

        if self.any_of and len({(one.time, one.time_to) for one in self.any_of}) == 1:
            hours = {"time": self.any_of[0].time, "time_to": self.any_of[0].time_to}
            return self.model_copy(update=hours | {"any_of": ()}).public()
        days = {"date": self.date, "date_to": self.date_to}
        shown: Json = {key: day and day.isoformat() for key, day in days.items()}
        return shown | {"time": clock(self.time), "time_to": clock(self.time_to)}


class KnownVisit(NamedTuple):
    """One of the patient's upcoming visits. The last three may be unknown, and so empty."""

    booking_id: str
    datetime: dt.datetime  # On the clinic's clock.
    doctor: str = ""
    service: str = ""
    patient_name: str = ""


@dataclass(frozen=True, slots=True)
class Context:
    """What understanding may know of the conversation."""

    now: dt.datetime  # On the clinic's clock.
    language: str  # The thread's, so far.
    in_flow: bool = False
    task: str | None = None  # The intent of the flow in hand.
    expects: Kind | None = None  # What the last question asked for.
    slot: str | None = None  # The slot that it fills.
    offered: tuple[Opening, ...] = ()  # The times, or the visits, that it listed.
    numbered: bool = True  # Whether it gave each a number, as it does not in a call.
    options: tuple[str, ...] = ()  # The labels of its buttons, when it listed no times.
    read_back: Opening | None = None  # The visit that awaits a yes.
    hesitated: bool = False  # They have answered that read-back with a doubt.
    last_topic: Topic | None = None  # Of a side question in the message before this one.
    asked: Asked = "start"  # The kind of the open question.
    question: str = ""  # Its words.
    visits: tuple[KnownVisit, ...] = ()  # Earliest first.
    to_book: tuple[str, ...] = ()  # Who is still to be booked after this one. Empty if unnamed.
    quoted: str = ""  # The message that this one replies to, if the patient chose one.
