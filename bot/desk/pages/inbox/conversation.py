"""One thread as staff read it: who has it, why, and what became of each message."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from fastapi import HTTPException

from bot.adapters.channels.kinds import abilities_of
from bot.core.messages import channel_of
from bot.dialogue.engine.state import Request, Thread
from bot.features.handoffs.actions import step_of
from bot.features.handoffs.queue import staff_of
from bot.features.patients import index as people
from bot.runtime.app import App
from bot.storage.inbox import parse_event
from bot.storage.outbox import parse_message
from bot.storage.thread_state import read_thread
from bot.storage.threads import LINES_KEPT, Line

LINES_AT_ONCE = 100


class Entry(NamedTuple):
    line: Line
    fate: str = ""  # Of a message to the patient: `sending`, `sent`, or one of the deliveries'.
    cause: str = ""  # Why it failed.
    step: str = ""  # Set if the line only records a change of hands.


@dataclass(frozen=True)
class Conversation:
    thread: Thread
    owner: str
    request: Request | None
    entries: list[Entry]
    next_limit: int | None

    @property
    def name(self) -> str:
        return people.title_of(self.thread)

    @property
    def channel(self) -> str:
        return channel_of(self.thread.thread_id)

    @property
    def is_a_call(self) -> bool:
        return abilities_of(self.thread.thread_id).speaks

    @property
    def staff(self) -> str:
        return staff_of(self.owner)

    @property
    def last_heard(self) -> str:
        """The id of the patient's latest line."""
        return next((e.line.id for e in reversed(self.entries) if e.line.role == "patient"), "")

    @property
    def hears_a_person(self) -> bool:
        """Whether the last thing that the clinic said was a person's, and did not fail."""
        last = next((entry for entry in reversed(self.entries) if entry.fate), None)
        return bool(last and last.line.role == "staff" and last.fate != "failed")


def parse_thread(app: App, thread_id: str, state: str) -> Thread:
    """A thread whose state is gone or unreadable may still have a patient waiting."""
    if not state:
        return Thread(thread_id=thread_id, language=app.clinic.language)
    return read_thread(thread_id, state, app.clinic.language)


async def read_conversation(app: App, thread_id: str, limit: int = LINES_AT_ONCE) -> Conversation:
    state, owner, request, lines, inbox, outbox, marks = await app.threads.whole(
        thread_id, limit + 1
    )
    if not (state or request or lines):
        raise HTTPException(404)
    fates = dict(zip(marks[::2], marks[1::2], strict=True))
    fates |= {parse_message(item).id: "sending" for item in outbox}
    entries = [_entry(Line.model_validate_json(line), fates) for line in lines[-limit:]]
    return Conversation(
        parse_thread(app, thread_id, state),
        owner,
        Request.model_validate_json(request) if request else None,
        entries + _queued_replies(inbox),
        min(limit * 2, LINES_KEPT) if len(lines) > limit else None,
    )


def _entry(line: Line, fates: dict[str, str]) -> Entry:
    if line.role in ("patient", "note"):
        return Entry(line, step=step_of(line))
    fate, _, cause = fates.get(line.id, "sent").partition(": ")
    return Entry(line, fate, cause)


def _queued_replies(inbox: list[str]) -> list[Entry]:
    entries = []
    for item in inbox:
        with suppress(ValueError):
            event = parse_event(item)
            if event.kind == "signal" and event.text == "staff_reply":
                text, author = event.data.get("text", ""), event.data.get("author", "")
                line = Line(id=event.id, at=event.at, role="staff", text=text, author=author)
                entries.append(Entry(line, "sending"))
    return entries
