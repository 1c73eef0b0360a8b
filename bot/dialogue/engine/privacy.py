"""A patient's own data: a copy of it, its erasure, and old messages running out."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.core.meaning import Consent, Cue
from bot.dialogue.engine import agreement, facts, formats, visits
from bot.dialogue.engine.effects import Effect, Steps, UnavailableError
from bot.dialogue.engine.handoff import tell_staff
from bot.dialogue.engine.saying import open_prompt, say, words
from bot.dialogue.engine.state import BOT, Thread
from bot.dialogue.engine.turn import Turn

LAST_WORD_LEAVES_IN = timedelta(minutes=10)
TIME_TO_AGREE = timedelta(hours=1)


@dataclass(frozen=True)
class ExportData(Effect):
    """Gives a Document with all that is kept of the thread."""


@dataclass(frozen=True)
class EraseData(Effect):
    """Erases what other parts keep of the thread. Safe to repeat."""


@dataclass(frozen=True)
class EraseAddress(Effect):
    """Erases what the channel needs to reach the thread."""


@dataclass(frozen=True)
class DropOldLines(Effect):
    """Gives the time of the transcript's oldest line that is left, or None."""

    before: datetime


def request(turn: Turn) -> Steps[bool]:
    """Whether the message asks for one of these, or answers the question about erasure."""
    thread, said, prompt = turn.thread, turn.gist, turn.thread.prompt
    if prompt and prompt.topic == "erase" and said.consent in (Consent.YES, Consent.NO):
        thread.prompt = None
        fresh = turn.now - (thread.last_seen or turn.now) < TIME_TO_AGREE
        if said.consent == Consent.NO:
            say(turn, "erase_declined")
        elif fresh and turn.reading.clear_yes and turn.event.saw >= thread.turn:
            yield from erase(turn)
        else:
            yield from _ask(turn)
    elif Cue.ERASE_DATA in said.cues:
        yield from _ask(turn)
    elif Cue.MY_DATA in said.cues:
        turn.document = yield ExportData()
        turn.purpose = "result"
        agreement.void(turn)
        say(turn, "your_data")
    else:
        return False
    return True


def _ask(turn: Turn) -> Steps[None]:
    agreement.void(turn)
    turn.purpose = "notice"
    for visit in (yield from visits.upcoming(turn)):
        say(turn, "erase_keeps_visit", **formats.visit_values(turn, visit))
    say(turn, "ask_erase")
    choices = [(True, words(turn, "button_erase")), (False, words(turn, "button_no"))]
    open_prompt(turn, choices, expects="yes_no", topic="erase")


def erase(turn: Turn, tell: bool = True) -> Steps[None]:
    """Also the `erase` signal, which the desk sends."""
    old = turn.thread
    if old.unsettled:  # The CRM may be holding a visit that the patient has not been told of.
        tell_staff(turn, "write_unknown")
        say(turn, "erase_later")
        return
    try:
        yield EraseData()
    except UnavailableError:
        tell_staff(turn, "call_back")
        say(turn, "erase_later")
        return
    turn.timers |= {f"remind:{code}": None for code in old.visits}
    for write in old.awaiting_approval:
        turn.released.add(f"approval:{write.key}")
        turn.timers[f"approval:{write.key}"] = None
        turn.announce(facts.ApprovalEnded(write, "withdrawn"))
    kept = {"turn", "language", "opted_out", "wrong_number", "blocked", "thread_id"}
    turn.thread = Thread(introduced=True, **old.model_dump(include=kept))
    turn.owner, turn.request, turn.private, turn.purpose = BOT, None, True, "result"
    turn.announce(facts.DataErased())
    turn.wake_at(turn.now + LAST_WORD_LEAVES_IN, f"erased:{old.thread_id}", "erase_address")
    if tell:
        say(turn, "erased")


def erase_address(turn: Turn) -> Steps[None]:
    """Once the last reply has left, unless the patient has written again."""
    if not turn.thread.history:
        yield EraseAddress()


def tidy(turn: Turn) -> Steps[None]:
    """The `tidy` signal, due when the transcript's oldest line has been kept long enough."""
    thread, keep = turn.thread, turn.clinic.privacy.keep_transcripts
    oldest: datetime | None = yield DropOldLines(turn.now - keep)
    if oldest is None or turn.now - (thread.last_seen or turn.now) > timedelta(days=1):
        thread.history, thread.queued_text = [], ""
        thread.noted, thread.agenda, thread.doubt = [], [], None
        for slots in (thread.slots, thread.resumable_slots or {}):
            if slots.get("complaint"):
                slots["complaint"] = None
    if oldest:
        due = max(oldest + keep, turn.now + timedelta(days=1))
        turn.wake_at(due, f"tidy:{thread.thread_id}", "tidy")
