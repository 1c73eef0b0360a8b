"""A whole conversation as data: what the patient does at each turn, and what must follow."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from fnmatch import fnmatch

from pydantic import Field, model_validator

from bot.core.clinic.values import Section, Words
from bot.core.domain import Json
from bot.core.messages import Quote
from bot.dialogue.understanding import markup
from bot.tools.given_acts import Given
from bot.tools.scratch import MAIN_THREAD, Scene, Scratch

WRITES = ("crm.create_booking", "crm.cancel_booking")
UNSET = "(not set)"
_COSTS = ("ms", "model_ms", "tokens_in", "tokens_out")


class Exchange(Section):
    """One action, and any expectations."""

    say: str | None = None
    acts: str | None = None
    """A message with its acts marked, as in `corpus/`. No reader runs, so it tests the flow."""
    clear_yes: bool | None = None
    """With `acts`. By default, a yes is clear if only courtesies and questions go with it."""
    sure: bool = True
    """With `acts`: whether the reader is sure of them."""
    quotes: str | None = None
    """A pattern for an earlier reply. The message is sent as a reply to the newest match."""
    tap: str | None = None
    """A pattern for a button's label, or `first`. The newest match is tapped."""
    back: int = 0
    """How many replies to skip when looking for that button."""
    start: str | None = None
    """A flow that the clinic starts."""
    advance_to: datetime | None = None
    thread: str = MAIN_THREAD

    intent: str | None = None
    step: str | None = None
    steps: Words | None = None
    replies: Words | None = None
    """Keys of replies that are among those said."""
    says: Words = ()
    """Patterns that are all in the reply, whatever the letter case."""
    never_says: Words = ()
    times: Words | None = None
    """The clock times on the buttons."""
    slots: Json = Field(default_factory=dict)
    calls: Words = ()
    writes: Words = ()
    """Exactly these CRM writes ran, in this order. By default, none."""
    booked: Words | None = None
    """The times of all confirmed bookings, like `2027-01-14 10:00`."""
    offset: str | None = None
    source: str | None = None
    """A glob that a retrieved page matches."""
    handoff: bool | str | None = None
    """Whether a person has the thread, or why."""
    tells_staff: Words | None = None
    """Exactly these reasons were put before staff, though the bot may have kept the thread."""
    alarm: str | None = None
    silent: bool = False

    @model_validator(mode="after")
    def _one_action(self) -> "Exchange":
        actions = (self.say, self.acts, self.tap, self.start, self.advance_to)
        if sum(action is not None for action in actions) != 1:
            raise ValueError("give exactly one of say, acts, tap, start and advance_to")
        if self.acts is not None:
            markup.parse(self.acts)
        for pattern in (*self.says, *self.never_says, self.tap or "", self.quotes or ""):
            try:
                re.compile(pattern)
            except re.error as error:
                raise ValueError(
                    f'"{pattern}" is no pattern ({error}). Escape it with \\'
                ) from None
        return self


class Conversation(Scene):
    name: str = ""
    turns: list[Exchange] = Field(min_length=1)


@dataclass
class Played:
    reports: list[Json] = field(default_factory=list)  # One a turn, as `chat --json` prints them.
    fault: str | None = None  # What went wrong first.


async def play(bot: Scratch, conversation: Conversation) -> Played:
    await bot.reset(conversation)
    return await act(bot, conversation.turns, {})


async def act(bot: Scratch, turns: Sequence[Exchange], data: Json) -> Played:
    """Plays on from where the bot stands. `data` goes with every request."""
    played, shown = Played(), defaultdict[str, list[list[Json]]](list)
    for number, turn in enumerate(turns, 1):
        said, quote, bot.given.next = turn.say or "", _quote(turn, played.reports), None
        if turn.quotes and not quote:
            played.fault = f'turn {number}: there is no reply "{turn.quotes}" to quote'
            break
        if turn.tap is not None:
            label = "" if turn.tap == "first" else turn.tap
            buttons = (b for row in shown[turn.thread][turn.back :] for b in row)
            button = next((b for b in buttons if re.search(label, b["label"], re.I)), None)
            if button is None:
                played.fault = f'turn {number}: there is no button "{turn.tap}"'
                break
            await bot.send(turn.thread, "tap", button["id"], data=data)
            said = f"[{button['label']}]"
        elif turn.advance_to:
            await bot.advance_to(turn.advance_to)
            said = f"(the clock moves to {turn.advance_to:%F %R})"
        elif turn.start is not None:
            await bot.send(turn.thread, "start", turn.start, data=data | {"direction": "outbound"})
            said = f"(the clinic starts {turn.start})"
        elif turn.acts is not None:
            clauses = [replace(clause, sure=turn.sure) for clause in markup.parse(turn.acts)]
            said, bot.given.next = markup.text_of(clauses), Given(clauses, turn.clear_yes)
            await bot.send(turn.thread, "text", said, data=data, quote=quote)
        else:
            await bot.send(turn.thread, "text", said, data=data, quote=quote)
        played.reports.append(report := await turn_report(bot, turn.thread, said))
        shown[turn.thread].insert(0, report["buttons"])
        if faults := list(mismatches(turn, report)):
            played.fault = f"turn {number}: {'; '.join(faults)}"
            break
    return played


def _quote(turn: Exchange, reports: Sequence[Json]) -> Quote | None:
    for report in reversed(reports) if turn.quotes else ():
        if re.search(turn.quotes or "", report["reply"] or "", re.I):
            return Quote(text=report["reply"], buttons=tuple(b["id"] for b in report["buttons"]))
    return None


async def turn_report(bot: Scratch, thread: str, said: str) -> Json:
    """What `chat --json` prints, with what was said, who understood it and what that cost."""
    traces = bot.traces.get(thread, [])
    costs = {key: round(sum(getattr(trace, key) for trace in traces), 1) for key in _COSTS}
    source = {"source": traces[0].source} if traces else {}
    return {"said": said, **await bot.report(thread), **source, **costs}


def minute(moment: str) -> str:
    return moment.replace("T", " ")[:16]


def mismatches(turn: Exchange, report: Json) -> Iterator[str]:
    reply, slots = report["reply"] or "", report["thread_state"]["slots"]
    tools, bookings = [call["name"] for call in report["tool_calls"]], report["bookings"]
    clocks = (re.search(r"\d\d:\d\d", button["label"]) for button in report["buttons"])
    seen = {
        "intent": report["intent"],
        "step": report["state_after"],
        "steps": tuple(report["steps"]),
        "times": tuple(found[0] for found in clocks if found),
        "writes": tuple(name for name in tools if name in WRITES),
        "booked": tuple(
            sorted(minute(b["datetime"]) for b in bookings if b["status"] == "confirmed")
        ),
        "offset": bookings[-1]["datetime"][-6:] if bookings else None,
        "handoff": report["handoff"] if isinstance(turn.handoff, str) else bool(report["handoff"]),
        "tells_staff": tuple(
            call["args"]["reason"]
            for call in report["tool_calls"]
            if call["name"] == "desk.handoff"
        ),
        "alarm": report["alarm"],
        "silent": not reply,
    }
    for key, got in seen.items():
        if (wanted := getattr(turn, key)) is not None and got != wanted:
            yield f"{key} is {got!r}, not {wanted!r}"
    for name, wanted in turn.slots.items():
        got = slots.get(name, UNSET)
        if (minute(got) if name == "time_chosen" else got) != wanted:
            yield f"slot {name} is {got!r}, not {wanted!r}"
    yield from (f"{name} was not called" for name in turn.calls if name not in tools)
    yield from (f"{key} was not said" for key in turn.replies or () if key not in report["replies"])
    yield from (f"it does not say /{p}/" for p in turn.says if not re.search(p, reply, re.I))
    yield from (f"it says /{p}/" for p in turn.never_says if re.search(p, reply, re.I))
    if turn.source and not any(fnmatch(page["path"], turn.source) for page in report["retrieved"]):
        yield f"no page from {turn.source} was retrieved"
