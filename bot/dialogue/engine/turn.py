"""One turn's working state: what came in, and all that it will commit."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from bot.core.abilities import Abilities
from bot.core.acts import Alarm, Reading
from bot.core.clinic.config import Clinic
from bot.core.domain import Booking, Json, Opening, Passage
from bot.core.flows.schema import DONE, Flow, Step
from bot.core.messages import Button, Document, Event, Message, Purpose, Template, Voice, signal
from bot.dialogue.catalogue import Catalogue
from bot.dialogue.engine.facts import Fact
from bot.dialogue.engine.gist import Gist
from bot.dialogue.engine.state import BOT, Request, Switches, Thread, Write


@dataclass(frozen=True)
class Script:
    """All that a clinic has authored, parsed."""

    clinic: Clinic
    flows: Mapping[str, Flow]
    replies: Mapping[str, Mapping[str, str]]  # By language, then by key.
    catalogue: Catalogue
    # The keys that each language lacks, for which `replies` has the English.
    untranslated: Mapping[str, frozenset[str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.catalogue.clinic is not self.clinic:  # A copy with another clinic.
            object.__setattr__(self, "catalogue", self.catalogue.of(self.clinic))

    @cached_property
    def spoken_replies(self) -> Mapping[str, Mapping[str, str]]:
        """As `replies`, with `spoken_<key>` in place of each key that the language has one for."""
        return {
            language: dict(replies)
            | {
                key.removeprefix("spoken_"): text
                for key, text in replies.items()
                if key.startswith("spoken_") and key not in self.untranslated.get(language, ())
            }
            for language, replies in self.replies.items()
        }

    def flow_for(self, intent: str) -> Flow | None:
        """The flow that this intent starts, or else the one of this name."""
        started = (flow for flow in self.flows.values() if flow.intent == intent)
        return next(started, self.flows.get(intent))


@dataclass(slots=True)
class Trace:
    """Why the bot said what it said."""

    intent: str | None = None
    acts: list[Json] = field(default_factory=list)
    readings: Json = field(default_factory=dict)  # With a model: `local`, `model` and `why`.
    hearing: Json = field(default_factory=dict)  # In a call: `confidence`, `keyed` and `in_time`.
    alarm: Alarm | None = None
    source: str = "local"  # Or `tap`, `model`, `signal`.
    flow: str | None = None
    steps: list[str] = field(default_factory=list)
    state_after: str | None = None
    slots_updated: Json = field(default_factory=dict)
    when: Json | None = None
    retrieved: list[Json] = field(default_factory=list)
    tool_calls: list[Json] = field(default_factory=list)
    replies: list[str] = field(default_factory=list)  # The keys of what was said.
    notes: list[str] = field(default_factory=list)
    model_calls: int = 0
    tokens_in: int = 0
    tokens_out: int = 0
    model_ms: float = 0
    ms: float = 0

    def call(self, name: str, args: Json, result: Any) -> None:
        self.tool_calls.append({"name": name, "args": args, "result": result})


class Part(NamedTuple):
    """A paragraph of the reply."""

    key: str
    text: str
    fixed: bool  # Rendered from data: no model may reword it.


@dataclass(kw_only=True)
class Hearing:
    """What the message says, and what the steps have made of it so far."""

    reading: Reading = field(default_factory=Reading)  # Set by the interpreter.
    gist: Gist = field(default_factory=Gist)  # Of the acts that are being dealt with.
    answer: Gist | None = None  # The gist, until the step that was waiting has used it.
    picked: Opening | None = None
    agreed: Write | None = None  # Set only by `agreement`. It lasts for this turn alone.
    understood: bool = False
    progressed: bool = False
    switched: bool = False
    silenced: bool = False  # It has given the thread to staff.
    quotes_another: bool = False  # It replies to a message that is not the open question.
    too_early: bool = False  # It is only a yes or a no, written before the question had arrived.
    answered: bool = False  # Its side questions have been.
    put_off: bool = False  # It has added to the agenda,
    left_out: bool = False  # and more than that holds.
    wants_to_wait: bool = False  # It asks for the waiting list before any time was offered.
    over_limit: int = 0  # By how many messages the chat is over its limit for this minute.
    changed: set[str] = field(default_factory=set)  # The slots that this turn has set.
    goal: str | None = None  # In flex mode, the step that a model has chosen to ask about.


@dataclass(kw_only=True)
class Reply:
    """The turn's one message, while it is being built. See `saying`."""

    parts: list[Part] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    more_buttons: list[Button] = field(default_factory=list)  # They follow the question's own.
    passages: list[Passage] = field(default_factory=list)
    data: Any = None  # A step's answer in JSON.
    purpose: Purpose = "reply"
    author: str = ""
    share_phone: str = ""
    document: Document | None = None
    template: Template | None = None
    expires: datetime | None = None
    voice: Voice | None = None
    repeats: bool = False  # In a call, it only asks the last question again.
    message: Message | None = None  # The parts as one message, once the turn has ended.


@dataclass(kw_only=True)
class Commit:
    """All else that is stored with the thread, or not at all."""

    heard: str = ""  # What the transcript shows for the event.
    private: bool = False  # Nothing of this turn may be kept in the transcript.
    timers: dict[str, Event | None] = field(default_factory=dict)
    released: set[str] = field(default_factory=set)  # Whose holds end with the commit.
    facts: list[Fact] = field(default_factory=list)

    def announce(self, fact: Fact) -> None:
        self.facts.append(fact)

    def announced(self, *kinds: type[Fact]) -> bool:
        return any(isinstance(fact, kinds) for fact in self.facts)


@dataclass
class Turn(Hearing, Reply, Commit):
    script: Script
    thread: Thread
    now: datetime  # On the clinic's clock.
    event: Event
    owner: str = BOT
    request: Request | None = None
    switches: Switches = field(default_factory=Switches)
    trace: Trace = field(default_factory=Trace)
    channel: Abilities = field(default_factory=Abilities)

    @property
    def clinic(self) -> Clinic:
        return self.script.clinic

    @property
    def slots(self) -> Json:
        return self.thread.slots

    @property
    def written_at(self) -> datetime:
        """What "tomorrow" counts from: a message may be delivered long after it was written."""
        return min(self.now, self.clinic.local(self.event.at))

    @property
    def replies(self) -> Mapping[str, str]:
        replies = self.script.spoken_replies if self.channel.speaks else self.script.replies
        return replies.get(self.thread.language) or replies[self.clinic.language]

    @property
    def visit(self) -> Booking | None:
        """The existing visit that the flow is about."""
        stored = self.slots.get("visit")
        return Booking.model_validate(stored) if stored else None

    @property
    def flow(self) -> Flow | None:
        """The flow in progress."""
        if self.thread.current_step in (None, DONE):
            return None
        return self.script.flows.get(self.thread.flow or "")

    @property
    def step(self) -> Step | None:
        return self.flow.steps.get(self.thread.current_step or "") if self.flow else None

    def wake_at(self, due: datetime, timer: str, name: str, /, **data: Any) -> None:
        """Has this signal come to the thread then, in place of the timer's earlier one."""
        self.timers[timer] = signal(self.thread.thread_id, name, due, **data)
