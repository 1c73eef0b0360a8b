"""The JSON that the API takes and gives. The docstrings here appear on its OpenAPI page."""

import datetime as dt
import re
from typing import Annotated, Any, Literal, Self

import orjson
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from bot.core import domain
from bot.core.messages import MAX_TEXT, Button

MAX_JSON_BYTES = 16_384
MAX_JSON_DEPTH = 16
THREAD_ID = r"^[A-Za-z0-9_:.-]{1,100}$"


def _storable(value: dict[str, Any]) -> dict[str, Any]:
    try:
        size = len(orjson.dumps(value))
    except TypeError:
        raise ValueError("it holds a number over 64 bits, or text that is not Unicode") from None
    if size > MAX_JSON_BYTES or _depth(value) > MAX_JSON_DEPTH:
        raise ValueError(f"it is over {MAX_JSON_BYTES:,} bytes or {MAX_JSON_DEPTH} levels deep")
    return value


def _depth(value: object) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)


def _iso(value: object) -> object:
    """Pydantic would also take a bare day, or a number of seconds."""
    if not isinstance(value, str) or not re.match(r"2[01]\d\d-\d\d-\d\d[T ]\d\d:\d\d", value):
        raise ValueError("give a day and a time in ISO 8601, like 2027-01-31T09:30:00+03:00")
    return value


Data = Annotated[dict[str, Any], AfterValidator(_storable)]
Moment = Annotated[dt.datetime, BeforeValidator(_iso)]
Code = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Phone = Annotated[str, StringConstraints(max_length=40)]
ThreadId = Annotated[str, StringConstraints(pattern=THREAD_ID)]


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


def _example(**fields: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [fields]})


class Refusal(Shape):
    detail: str
    """The cause, and the remedy."""


class Booking(Shape):
    booking_id: str
    thread_id: str
    """Empty for a patient with no chat."""
    patient_name: str
    service_code: str
    doctor: str
    datetime: str = Field(json_schema_extra={"format": "date-time"})
    """With the clinic's offset."""
    branch: str
    status: Literal["confirmed", "cancelled"]

    @classmethod
    def of(cls, booking: domain.Booking) -> Self:
        return cls(**booking.public())


class Bookings(Shape):
    items: list[Booking]
    next: str | None
    """The `cursor` of the next page."""


class Change(Shape):
    tell_patient: bool = False
    """Whether the bot writes to the patient about it. Reminders follow either way."""


class NewBooking(Change):
    model_config = _example(
        patient_name="Alex Moore",
        service_code="check_up",
        doctor="lee",
        datetime="2027-01-18T11:00:00+00:00",
        phone="+447400123456",
    )

    patient_name: Name
    service_code: Code
    doctor: Code
    datetime: Moment
    """Without an offset, it is on the clinic's clock."""
    branch: Code | None = None
    """By default, where the doctor works then."""
    phone: Phone | None = None
    thread_id: ThreadId | None = None
    """Where reminders go. By default, the chat of `phone`, or WhatsApp to it."""


class Move(Change):
    model_config = _example(datetime="2027-01-19T14:00:00+00:00", tell_patient=True)

    datetime: Moment
    doctor: Code | None = None
    """By default, the same one."""
    branch: Code | None = None


class Contact(Shape):
    phone: Phone | None = None
    thread_id: ThreadId | None = None

    @model_validator(mode="after")
    def _one(self) -> Self:
        if not (self.phone or self.thread_id):
            raise ValueError("give phone or thread_id")
        return self


class Follow(Contact, Change):
    model_config = _example(phone="+447400123456")


class Start(Contact):
    model_config = _example(phone="+447400123456", variables={"patient_name": "Alex Moore"})

    variables: Data = Field(default_factory=dict)
    """Kept with the thread. One that is named like a slot fills it."""


class Started(Shape):
    thread_id: str | None
    """Null if the contact can only be given a link."""
    starts_at: dt.datetime | None
    """Later than now in quiet hours."""
    link: str | None
    """A personal Telegram link, for you to pass on. It works once."""
    link_expires: dt.datetime | None


class Incoming(Shape):
    model_config = _example(text="How much is a check-up?", customData={"plan": "premium"})

    text: Annotated[str, StringConstraints(pattern=r"\S", max_length=MAX_TEXT)] | None = None
    """What the patient wrote."""
    tap: Annotated[str, StringConstraints(min_length=1, max_length=64)] | None = None
    """Or the id of the button that they tapped."""
    custom_data: Data = Field(default_factory=dict, alias="customData")
    """For this message's prompts and nodes."""
    variables: Data = Field(default_factory=dict)
    """Kept with the thread."""

    @model_validator(mode="after")
    def _one(self) -> Self:
        if (self.text is None) == (self.tap is None):
            raise ValueError("give either text or tap")
        return self


class Reply(Shape):
    thread_id: str
    pending: bool = False
    """The bot has not answered yet. Repeat the request with the same Idempotency-Key."""
    reply: str | None = None
    """Null if the bot says nothing, as when a person has the thread."""
    buttons: list[Button] = Field(default_factory=list)
    intent: str | None = None
    step: str | None = None
    """The step that now waits."""
    handoff: str | None = None
    """Why a person has the thread, if one does."""


class Call(Shape):
    started_at: dt.datetime
    ended_at: dt.datetime | None
    ending: Literal["ended", "transferred", "lost"] | None
    outcome: Literal["", "busy", "no_answer", "failed", "machine", "hung_up", "not_in", "reached"]
    """Of the latest try at a call that the clinic made."""


class Thread(Shape):
    thread_id: str
    channel: str
    language: str
    last_seen: dt.datetime | None
    owner: Literal["bot", "queue", "staff"]
    handoff: str | None
    """The reason of its open request to staff."""
    flow: str | None
    step: str | None
    opted_out: bool
    call: Call | None = None
    """Null unless the thread is a phone call."""


class Threads(Shape):
    items: list[Thread]
    next: str | None
    """The `cursor` of the next page."""


class Line(Shape):
    id: str
    at: dt.datetime
    role: Literal["patient", "bot", "staff"]
    text: str
    buttons: list[Button]


class Conversation(Thread):
    slots: dict[str, Any]
    variables: dict[str, Any]
    messages: list[Line]
    """Oldest first. Staff's private notes are left out."""
