"""All that is stored about a conversation between its turns."""

import datetime as dt
from decimal import Decimal
from typing import Literal

from pydantic import AwareDatetime, BaseModel, Field
from typing_extensions import TypedDict

from bot.core.acts import Act
from bot.core.domain import Booking, Draft, Json, Opening, Value
from bot.core.meaning import Kind, Topic, When
from bot.core.messages import Button, Event, Sender

# Who has a thread. A person's name follows STAFF.
BOT, QUEUE, STAFF = "", "queue", "staff:"

Priority = Literal["emergency", "urgent", "normal"]


class Request(Value):
    """What staff are asked to look at. A thread has one; later reasons are merged into it."""

    v: Literal[1] = 1
    reason: str  # The gravest; among equals, the latest.
    reasons: tuple[str, ...]
    priority: Priority = "normal"
    for_nurse: bool = False
    opened_at: AwareDatetime
    updated_at: AwareDatetime
    count: int = 1
    visit_at: AwareDatetime | None = None  # The patient's next visit.
    detail: str = ""


class Switches(Value):
    """The desk's off switch, for the whole clinic."""

    v: Literal[1] = 1
    all_to_staff: bool = False
    booking_paused: bool = False
    paused_doctors: tuple[str, ...] = ()
    paused_services: tuple[str, ...] = ()


class Write(Value):
    """A change to the outside world. A move has both a draft and an old visit."""

    key: str
    draft: Draft | None = None
    series: tuple[Draft, ...] = ()  # A course's later sessions, with no keys yet.
    old: Booking | None = None
    call: Json | None = None  # A Function that changes something: its name and arguments.
    moved: bool = False  # Only the old visit of a move is left to cancel.
    approved: bool = False
    withdrawn: bool = False  # The patient has taken it back, and the CRM has yet to say in time.
    attempts: int = 0


class ReadBack(Value):
    """Exactly what the patient was asked to agree to."""

    write: Write
    turn: int  # The turn whose reply read it out.
    at: AwareDatetime
    after: AwareDatetime  # When the message before it was written, by the channel's clock.
    price: Decimal | None = None  # The manager may change it before the yes.
    doubted: bool = False  # The patient has answered it with a doubt.


class Prompt(Value):
    """The question that is open."""

    nonce: str
    expects: Kind | None = None
    slot: str | None = None
    optional: bool = False
    topic: str = ""  # For a question that belongs to no flow, what it is about.
    values: tuple[str | bool | None, ...] = ()  # What its first buttons stand for.
    buttons: tuple[Button, ...] = ()
    listed: tuple[Opening, ...] = ()


class Offers(BaseModel):
    """The times shown in the current flow."""

    shown: dict[str, list[Opening]] = Field(default_factory=dict)  # By the prompt's nonce.
    refused: list[AwareDatetime] = Field(default_factory=list)
    refusals: int = 0
    count: int = 0
    at: AwareDatetime | None = None


class Waiting(Value):
    """An entry on the waiting list."""

    v: Literal[1] = 1
    thread_id: str
    flow: str
    slots: Json  # The booking so far, taken up again when a time comes free.
    service: str
    doctors: tuple[str, ...]
    wish: When
    since: AwareDatetime
    until: AwareDatetime
    known: tuple[AwareDatetime, ...] = ()  # Free already, so the patient did not want them.


class Detour(BaseModel):
    """How a flow stands with its global transitions."""

    held: list[str] = Field(default_factory=list)  # Formulas that held when last looked at.
    step: str | None = None  # Where `back` leads.
    trail: list[str] = Field(default_factory=list)


class Task(Value):
    """A request that waits its turn, with the acts that give its details."""

    acts: tuple[Act, ...]
    follows: bool = False  # A booking that is wanted straight after the one before it.
    same_patient: bool = False  # As that one.


class Doubt(Value):
    """An act that a reader was not sure of, while the patient is asked whether they meant it."""

    act: Act
    prompt: Prompt | None = None  # The question that was open.


class PossibleAlarm(Value):
    """While the patient is asked whether it is an emergency."""

    acts: tuple[Act, ...] = ()  # The rest of what they wrote.
    prompt: Prompt | None = None  # The question that was open.
    self_harm: bool = False
    asked_twice: bool = False


class Member(Value):
    """A patient who was booked from this chat."""

    name: str
    is_child: bool = False
    birth_date: dt.date | None = None
    doctor: str = ""  # Of the visit that was booked last.


class Said(Value):
    role: Literal["user", "agent"]
    text: str
    complaint: bool = False  # It describes a health trouble.
    by_staff: bool = False


class OutreachNote(TypedDict, total=False):
    """The last flow that the clinic started for this chat."""

    flow: str
    turn: int  # Whose reply opened it.
    variables: list[str]  # Those that the start brought.
    campaign: Json | None  # Its id, row and expiry, for as long as the row is followed.
    until: float
    answers: Json
    answered: tuple[str, bool]  # The event that gave its first yes or no, and which.
    slots: Json
    visit: str  # The booking that it asks about,
    visit_at: float  # When the visit that it asks about begins.
    why_not: str  # or why the one that was named cannot be asked about.
    not_in_diary: bool
    after_consent: str  # The flow that waits for the patient's consent.


class Notes(TypedDict, total=False):
    """Small notes, each kept by one part."""

    matched: str  # `linking`: the number that has been looked up in the diary,
    vouched: str  # one that staff have vouched for,
    unclear: str  # one that waits for them,
    unlinked: str  # one that must stay unlinked,
    given: list[str]  # and the patients whom staff's links gave to the chat.
    asked_about: str  # `noted_facts`: the service that a yes would book.
    last_subject: tuple[int, list[str], list[str]]  # `last_subject`: a turn, services, doctors.
    more_prices: list[str]  # `prices`: the services that "more" would list.
    waiting_questions: list[str]  # `answers`: asked at a step that may not read their pages.
    flood: tuple[int, int]  # `flood`: when the minute began, and its count of messages.
    desk: tuple[int, str]  # The patient index: a checksum of what is indexed, and the terms.
    outreach: OutreachNote
    campaign_visits: dict[str, Json]  # By booking: the campaign's row that its fate is reported in.
    ended: list[str]  # `writes`: the last visits that the patient moved or cancelled here.
    put_off: dict[str, int]  # `absence`: visits whose doctor is away, and the turn that said so,
    put_off_heard: list[str]  # and those of them that the patient has answered.


class Postponed(Value):
    """What waits while a caller shows who they are."""

    event: Event
    acts: tuple[Act, ...] = ()
    prompt: Prompt | None = None  # The question that was open.


Stage = Literal[
    "talk", "who", "birth_date", "emergency", "transfer", "message", "number", "goodbye"
]
Ending = Literal["ended", "transferred", "lost"]
# Of a call that we made. `hung_up` is before they said who they were.
CallOutcome = Literal["", "busy", "no_answer", "failed", "machine", "hung_up", "not_in", "reached"]


class CallState(BaseModel):
    """Of a thread that is a phone call. See `calls`."""

    number: str = ""  # The other end's, in E.164. A caller's can be forged.
    language: str
    started_at: AwareDatetime
    ended_at: AwareDatetime | None = None
    ending: Ending | None = None
    outcome: CallOutcome = ""
    recorded: bool = False
    stage: Stage = "talk"

    said: list[tuple[str, str]] = Field(default_factory=list)  # The last reply's keys and texts.
    keys: list[Button] = Field(default_factory=list)  # What 1, 2 and so on stand for.
    keyed: bool = False  # The last answer was.
    closing: bool = False  # We have asked whether there is anything else.
    silences: int = 0
    news: tuple[int, str] | None = None  # A turn, and what it told that the caller must not miss.
    transfer_failed: bool = False
    asked_for_number: bool = False

    postponed: Postponed | None = None
    born: dt.date | None = None  # As the caller gave it, and a visit under their number has it.
    proven: bool = False  # That is so. It outlasts the call, and `born` does not.
    wrong_dates: int = 0
    locked: bool = False  # Too many wrong dates of birth have come from this number.
    reminds_of: str = ""  # The visit that we ring about,
    wanted: str = ""  # whom we ask for,
    patient: str = ""  # and that name again once they are on the phone.
    times_asked: int = 0
    holding: bool = False  # They have asked us to wait.


class FlowState(BaseModel):
    """Where the thread stands in its flow, and in the one that it left for this. See `walk`."""

    flow: str | None = None
    current_intent: str | None = None
    current_step: str | None = None
    trail: list[str] = Field(default_factory=list)  # The steps that led to the current one.
    slots: Json = Field(default_factory=dict)
    offers: Offers = Field(default_factory=Offers)
    detours: dict[str, Detour] = Field(default_factory=dict)  # By flow.
    next_patients: list[str | None] = Field(default_factory=list)
    despite_staff: bool = False  # The flow began with a reminder's button, so its buttons work.

    handoff_count: int = 0
    suspended_flow: str | None = None
    suspended_intent: str | None = None
    resumable_step: str | None = None
    resumable_trail: list[str] = Field(default_factory=list)
    resumable_slots: Json | None = None


class DialogueState(BaseModel):
    """What has been said, and what is open."""

    history: list[Said] = Field(default_factory=list)
    introduced: bool = False
    prompt: Prompt | None = None
    buttons: list[Button] = Field(default_factory=list)  # The last reply's, beside the question's.
    agenda: list[Task] = Field(default_factory=list)
    noted: list[Act] = Field(default_factory=list)  # Facts that wait for a booking to start.
    doubt: Doubt | None = None
    alarm: PossibleAlarm | None = None
    last_topic: Topic | None = None
    misses: int = 0  # Messages in a row that were not understood.
    stalls: int = 0  # Messages in a row that moved nothing forward.


class WriteState(BaseModel):
    """Changes to the outside world, from their read-back until they are settled."""

    read_back: ReadBack | None = None  # Set only by `agreement`.
    pending: Write | None = None  # Agreed and committed; settled before the next event.
    unsaid: list[str] = Field(default_factory=list)  # Goes out with the pending write's result.
    unsettled: list[Write] = Field(default_factory=list)  # The CRM has yet to answer for these.
    awaiting_approval: list[Write] = Field(default_factory=list)
    last_write: str = ""  # Its key, to recognise a second tap on the same yes.


class PrivacyState(BaseModel):
    """What the chat has allowed, and is allowed."""

    consented_at: AwareDatetime | None = None
    queued_text: str = ""  # The one message that waits for that consent.
    opted_out: bool = False
    wrong_number: bool = False  # Whoever reads this chat is not the patient.
    blocked: bool = False


class PatientState(BaseModel):
    """Who writes from this chat, and their visits."""

    sender: Sender = Sender()
    phone: str = ""  # As the patient gave it, so it proves nothing.
    linked_phone: str = ""  # Verified: visits made under this number are this thread's.
    guardian_name: str = ""
    family: list[Member] = Field(default_factory=list)
    visits: dict[str, AwareDatetime] = Field(default_factory=dict)  # Upcoming, by booking id.
    # The doctor, service and patient of each, for readers.
    visit_details: dict[str, tuple[str, str, str]] = Field(default_factory=dict)
    last_visit_end: AwareDatetime | None = None  # Of the one booked last.
    reminded: list[str] = Field(default_factory=list)  # Visits whose reminder awaits an answer.
    waiting: Waiting | None = None

    def note_details(self, *visits: Booking) -> None:
        noted = {v.booking_id: (v.doctor, v.service_code, v.patient_name) for v in visits}
        known = self.visit_details | noted
        self.visit_details = {code: known[code] for code in self.visits if code in known}


class Thread(PatientState, PrivacyState, WriteState, DialogueState, FlowState):
    """Its parts are stored as one flat object."""

    v: Literal[1] = 1
    thread_id: str
    language: str
    turn: int = 0
    last_seen: AwareDatetime | None = None
    variables: Json = Field(default_factory=dict)
    direction: Literal["inbound", "outbound", "web"] = "inbound"
    call: CallState | None = None
    extra: Notes = Field(default_factory=Notes)

    def stored(self) -> str:
        """Defaults are left out, so changing one is a change of format."""
        return '{"v":1,' + self.model_dump_json(exclude_defaults=True)[1:]
