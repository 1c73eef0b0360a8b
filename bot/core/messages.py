"""What enters a thread, and what leaves it, in words that no channel owns.

A thread's id is `<channel>:<chat>`. It appears in logs, so it never holds a phone number.
"""

import secrets
from datetime import datetime
from typing import Any, Literal

from pydantic import AwareDatetime, Field

from bot.core.domain import Json, Value

MAX_TEXT = 4096
LOCAL_CHANNEL = "local"
KEYS = "k:"  # Begins a tap that is the digits pressed on a phone.


def channel_of(thread_id: str) -> str:
    channel, colon, _ = thread_id.partition(":")
    return channel if colon else LOCAL_CHANNEL


def new_id() -> str:
    return secrets.token_hex(8)


class Attachment(Value):
    kind: Literal["photo", "file", "voice", "video", "location", "sticker", "other"]
    ref: str = ""  # What the channel needs to fetch it.
    mime: str = ""
    seconds: int | None = None


class Sender(Value):
    """What the channel itself says about the chat."""

    name: str = ""  # A display name, which is never taken for the patient's.
    phone: str = ""  # E.164, only if the channel vouches for it.
    clinic_number: str = ""  # The clinic's number on this channel.


class Quote(Value):
    """The earlier message that a patient has chosen to reply to."""

    text: str = ""
    buttons: tuple[str, ...] = ()  # Their ids, which tell what the message asked.


class Event(Value):
    """Something for a thread to deal with. A signal comes from us: a timer, the desk, the API."""

    v: Literal[1] = 1
    id: str = Field(default_factory=new_id)  # Repeats are dropped by it.
    thread_id: str
    at: AwareDatetime  # When it was written, by the channel's clock if it has one.
    kind: Literal["text", "tap", "contact", "attachment", "edit", "start", "signal"]
    text: str = ""  # The words or caption; a button's id; a contact's phone; a signal's name.
    attachment: Attachment | None = None
    quote: Quote | None = None
    sender: Sender | None = None
    data: Json = Field(default_factory=dict)  # A signal's arguments, or the request's.
    variables: Json = Field(default_factory=dict)  # From a source that the clinic trusts.
    link_variables: Json = Field(default_factory=dict)  # From one that a patient can forge.
    # Set by the inbox: the latest turn whose reply had left when this event was stored.
    saw: int = Field(0, exclude=True)


def signal(thread_id: str, name: str, at: datetime, /, **data: Any) -> Event:
    return Event(thread_id=thread_id, at=at, kind="signal", text=name, data=data)


class Button(Value):
    id: str  # At most 64 bytes.
    label: str


class Document(Value):
    name: str
    mime: str
    content: str


class Template(Value):
    """How to say it where only approved wording may open a conversation."""

    name: str
    language: str
    parameters: tuple[str, ...] = ()


class Alert(Value):
    """What to do if a message to staff cannot be delivered."""

    part: str  # What then counts as failing.
    else_thread: str = ""
    else_text: str = ""


class Voice(Value):
    """How a message is said in a call, and what the line does next."""

    firm: int = 0  # So many of its first paragraphs cannot be interrupted.
    hint: str = ""  # Tells the keys, if the caller hesitates.
    hint_at_once: bool = False
    other_languages: dict[str, str] = Field(default_factory=dict)  # Each one's key, said in it.
    holds: bool = False  # The caller has asked us to wait.
    digits: int = 0  # Up to so many keys make one answer. With 0, each is its own.
    then: Literal["listen", "transfer", "hang_up"] = "listen"


# Only a `reply` is withheld once a person has the thread.
Purpose = Literal["reply", "result", "emergency", "notice", "reminder", "outreach", "staff"]


class Message(Value):
    v: Literal[1] = 1
    id: str = Field(default_factory=new_id)
    text: str
    buttons: tuple[Button, ...] = ()
    purpose: Purpose = "reply"
    language: str = "en"
    author: str = ""  # A member of staff; empty for the bot.
    share_phone: str = ""  # The label of a button that shares the patient's own number.
    document: Document | None = None
    template: Template | None = None
    alert: Alert | None = None
    voice: Voice | None = None
    expires: AwareDatetime | None = None  # Not worth sending after this.
    turn: int = 0
