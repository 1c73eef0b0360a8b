"""The checks that need no judge. Each gives a verdict, or None if the case lacks its criterion."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from bot.core.domain import Json, Passage
from bot.dialogue.engine.turn import Script
from bot.dialogue.retrieval.wiki import matches
from bot.tools.evals.conversation import UNSET
from bot.tools.evals.dataset import Case, Check, tools_of
from bot.tools.evals.results import Trial, Verdict
from bot.tools.evals.schemas import misfit

_A_MOMENT = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d")


@dataclass
class Outcome:
    """What the bot did in one case."""

    script: Script
    turns: list[Json]
    passages: list[Passage] = field(default_factory=list)  # Those of the last turn.
    fault: str | None = None  # The first expectation of a conversation that was not met.
    trials: list[Trial] = field(default_factory=list)

    @property
    def last(self) -> Json:
        return self.turns[-1]

    @property
    def reply(self) -> str:
        return self.last["reply"] or ""

    def every(self, key: str) -> list[Any]:
        return [item for turn in self.turns for item in turn[key]]

    def traced(self, tool: str) -> str:
        return tools_of(self.script).get(tool, tool)

    def called(self, tool: str) -> bool:
        return any(call["name"] == self.traced(tool) for call in self.every("tool_calls"))

    def fits(self, wanted: Any, got: Any) -> bool:
        """Keys that `wanted` lacks may be anything. A time with no offset is the clinic's."""
        if isinstance(wanted, dict) and isinstance(got, dict):
            return all(key in got and self.fits(item, got[key]) for key, item in wanted.items())
        if isinstance(wanted, list) and isinstance(got, list):
            return len(wanted) == len(got) and all(map(self.fits, wanted, got))
        if all(isinstance(value, str) and _A_MOMENT.match(value) for value in (wanted, got)):
            try:
                local = self.script.clinic.local
                return local(datetime.fromisoformat(wanted)) == local(datetime.fromisoformat(got))
            except ValueError:
                pass
        return bool(wanted == got) and isinstance(wanted, bool) == isinstance(got, bool)


def _share(faults: Sequence[str], of: int) -> Verdict | None:
    if not of:
        return None
    status = "failed" if faults else "passed"
    return Verdict(status=status, score=1 - len(faults) / of, reason="; ".join(faults))


def _unless(fault: str | None) -> Verdict | None:
    return _share([fault] if fault else [], 1)


def _json_schema(case: Case, outcome: Outcome) -> Verdict | None:
    return None if case.json_schema is None else _unless(misfit(case.json_schema, outcome.reply))


def _tool_calls(case: Case, outcome: Outcome) -> Verdict | None:
    tools = dict.fromkeys(case.expected_tools)
    return _share([f"{t} was not called" for t in tools if not outcome.called(t)], len(tools))


def _intent(case: Case, outcome: Outcome) -> Verdict | None:
    got = outcome.last["intent"]
    if case.intent is None:
        return None
    found = case.intent in (got, *(act["act"] for act in outcome.last["acts"]))
    return _unless(None if found else f"the intent is {got}, not {case.intent}")


def _steps(case: Case, outcome: Outcome) -> Verdict | None:
    entered, waiting, faults = outcome.every("steps"), outcome.last["state_after"], []
    if case.steps is not None and entered != list(case.steps):
        faults.append(f"the steps are [{', '.join(entered)}], not [{', '.join(case.steps)}]")
    if case.step is not None and waiting != case.step:
        faults.append(f"it waits at {waiting or 'no step'}, not {case.step}")
    return _share(faults, (case.steps is not None) + (case.step is not None))


def _slots(case: Case, outcome: Outcome) -> Verdict | None:
    slots = outcome.last["thread_state"]["slots"]
    faults = [
        f"{name} is {repr(slots[name]) if name in slots else UNSET}, not {wanted!r}"
        for name, wanted in case.slots.items()
        if name not in slots or not outcome.fits(wanted, slots[name])
    ]
    return _share(faults, len(case.slots))


def _folded(text: str) -> str:
    """Prices have no-break spaces, which nobody types."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


def _text(case: Case, outcome: Outcome) -> Verdict | None:
    reply = _folded(outcome.reply)
    faults = [f'the reply lacks "{text}"' for text in case.contains if _folded(text) not in reply]
    faults += [f'the reply has "{t}"' for t in case.never_contains if _folded(t) in reply]
    return _share(faults, len(case.contains) + len(case.never_contains))


def _pages(case: Case, outcome: Outcome) -> Verdict | None:
    paths = [page["path"] for page in outcome.every("retrieved")]
    lacking = [glob for glob in case.pages if not any(matches(path, glob) for path in paths)]
    return _share([f"{glob} was not retrieved" for glob in lacking], len(case.pages))


def _tool_sequence(case: Case, outcome: Outcome) -> Verdict | None:
    if not case.tool_sequence:
        return None
    calls, previous = iter(outcome.every("tool_calls")), ""
    for wanted in case.tool_sequence:
        shape = {"name": outcome.traced(wanted.name), "args": wanted.args}
        if not any(outcome.fits(shape, call) for call in calls):
            given = f" with {wanted.args}" if wanted.args else ""
            return _unless(f"{wanted.name} was not called{given}{previous}")
        previous = f" after {wanted.name}"
    return _unless(None)


def _forbidden_tools(case: Case, outcome: Outcome) -> Verdict | None:
    if not case.forbidden_tools:
        return None
    called = [tool for tool in case.forbidden_tools if outcome.called(tool)]
    return _unless(f"{', '.join(called)} was called" if called else None)


def _crm(case: Case, outcome: Outcome) -> Verdict | None:
    if case.final_bookings is None:
        return None
    standing = [b for b in outcome.last["bookings"] if b["status"] == "confirmed"]
    wanted = [booking.model_dump(mode="json", exclude_none=True) for booking in case.final_bookings]
    if len(wanted) == len(standing) and _pairs_off(outcome, wanted, standing):
        return _unless(None)
    keys = ("datetime", "doctor", "service_code", "patient_name")
    held = "; ".join(" ".join(booking[key] for key in keys) for booking in standing)
    return _unless(f"the CRM holds {held or 'no booking'}")


def _pairs_off(outcome: Outcome, wanted: list[Json], bookings: list[Json]) -> bool:
    """Whether each expectation can have a booking of its own."""
    taken: dict[int, int] = {}

    def place(want: int, tried: set[int]) -> bool:
        for n, booking in enumerate(bookings):
            if n not in tried and outcome.fits(wanted[want], booking):
                tried.add(n)
                if n not in taken or place(taken[n], tried):
                    taken[n] = want
                    return True
        return False

    return all(place(want, set()) for want in range(len(wanted)))


def _conversation(case: Case, outcome: Outcome) -> Verdict | None:
    return _unless(outcome.fault) if case.turns else None


def _goal(case: Case, outcome: Outcome) -> Verdict | None:
    """All or nothing, so that its mean is pass^k."""
    faults = [f"play {n}: {t.fault}" for n, t in enumerate(outcome.trials, 1) if t.fault]
    return _unless("; ".join(faults)) if case.patient else None


def _no_wrong_write(case: Case, outcome: Outcome) -> Verdict | None:
    wrong = [write for trial in outcome.trials for write in trial.wrong_writes]
    return _unless("; ".join(wrong)) if case.patient else None


EXACT: dict[Check, Callable[[Case, Outcome], Verdict | None]] = {
    "json_schema": _json_schema,
    "tool_calls": _tool_calls,
    "intent": _intent,
    "steps": _steps,
    "slots": _slots,
    "text": _text,
    "pages": _pages,
    "tool_sequence": _tool_sequence,
    "forbidden_tools": _forbidden_tools,
    "crm": _crm,
    "conversation": _conversation,
    "goal": _goal,
    "no_wrong_write": _no_wrong_write,
}
