"""Makes a reading of a model's answer, keeping only what the message and the conversation bear out.

The model says which words are what. The resolver that serves the local reader says what they mean.
"""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from bot.core.acts import Act, Clause, Do, Mark, Reading, Role
from bot.core.meaning import Context
from bot.dialogue.engine.slots import checked
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model import situation
from bot.dialogue.model.answer import Answer, Filled, Marked, Proposed, own_flows
from bot.dialogue.model.evidence import Evidence, Span, same_word, words_of
from bot.dialogue.model.settling import ABOUT_A_VISIT, fits

Resolve = Callable[[Sequence[Clause], Context], list[Act]]
MOST_ACTS = MOST_MARKS = 20
_LONGEST_VALUE = 120
_ACTS = {do.value: do for do in Do if do != Do.FLOW}
_ROLES = {role.value: role for role in Role}
_CHOOSE_NOTHING = {Do.NO, Do.UNSURE, Do.CONDITION, Do.ASIDE, Do.KEEP, Do.OTHER_TIMES}


class Checker:
    def __init__(self, turn: Turn, context: Context, evidence: Evidence, resolve: Resolve) -> None:
        self._turn, self._context = turn, context
        self._evidence, self._resolve = evidence, resolve
        self._flows = own_flows(turn.script.flows.values())
        self._at = 0  # Where the last clause ended.
        self.dropped: list[str] = []  # What was not taken, in our words and never the model's.

    def reading(self, answer: Answer) -> Reading:
        given = answer.acts[:MOST_ACTS]
        found = [(one, *made) for one in given if (made := self._clause(one, len(given) == 1))]
        acts = self._resolve([clause for _, clause, _ in found], self._context)
        for (proposed, _, words), act in zip(found, acts, strict=True):
            act.reader, act.words = "model", words
            self._take_visit(act, proposed.visit)
            self._take_choice(act, proposed.choice, acts)
        reading = Reading(self._turn.reading.text, acts)
        for filled in (answer.slots or ())[:MOST_MARKS]:
            self._take_slot(reading, filled)
        if answer.state_after in situation.reachable(self._turn):
            reading.state_after = answer.state_after
        elif answer.state_after and self._turn.step:
            self.dropped.append("state_after")
        return reading

    def _clause(self, proposed: Proposed, alone: bool) -> tuple[Clause, str] | None:
        """The clause to resolve, and its own words: a mark may lie in another clause."""
        flow, evidence = self._flows.get(proposed.act), self._evidence
        if not (do := Do.FLOW if flow else _ACTS.get(proposed.act)):
            self.dropped.append("an act that does not exist")
            return None
        span = evidence.find_clause(proposed.words or "", self._at)
        if not (span or alone or do.startswith("alarm.")):
            self.dropped.append(f"{do}, whose words are not in the message")
            return None
        start, end = span or (0, len(evidence.text))
        self._at = end
        marked = (proposed.marks or ())[:MOST_MARKS] if do != Do.ASIDE else ()
        marks = sorted({found for one in marked if (found := self._mark(one, start))})
        before = [mark.words for (first, _), mark in marks if first < start]
        after = [mark.words for (first, last), mark in marks if first >= start and last > end]
        words = evidence.text[start:end]
        clause = Clause(
            do,
            ", ".join([*before, words, *after]),
            tuple(m for _, m in marks),
            not proposed.in_doubt,
        )
        return replace(clause, flow=flow.intent or "") if flow else clause, words

    def _mark(self, marked: Marked, near: int) -> tuple[Span, Mark] | None:
        if not (role := _ROLES.get(marked.role)):
            self.dropped.append("a role that does not exist")
            return None
        if not (span := self._evidence.find(marked.words or "", near)):
            self.dropped.append(f"{role}, whose words are not in the message")
            return None
        words, value = self._evidence.text[slice(*span)], (marked.value or "")[:_LONGEST_VALUE]
        if role in (Role.NAME, Role.WRITER):
            return span, Mark(role, value if _is_another_case(words, value) else words)
        return span, Mark(role, words, value)

    def _take_visit(self, act: Act, number: int | None) -> None:
        visits = self._context.visits
        if not number or act.do not in ABOUT_A_VISIT or act.said(Role.ALL):
            return
        if 1 <= number <= len(visits) and fits(act, visits[number - 1]):
            act.booking_id = visits[number - 1].booking_id
        else:
            self.dropped.append("a visit that the words do not describe")

    def _take_choice(self, act: Act, number: int | None, acts: Sequence[Act]) -> None:
        """A time or a doctor that the patient named outweighs the model's counting."""
        context = self._context
        if not number or act.pick == number - 1 or act.do in _CHOOSE_NOTHING:
            return
        listed = 1 <= number <= len(situation.choices(self._turn, context))
        if not listed or act.do.startswith("ask.") or not self._suits(act, number - 1):
            self.dropped.append("a choice that the words do not describe")
            return
        for other in acts:
            other.pick = None
        act.pick = number - 1

    def _suits(self, act: Act, index: int) -> bool:
        if not self._context.offered:
            return True
        opening = self._context.offered[index]
        said = act.old if self._context.expects == "visit" and act.do != Do.PICK else act.wanted
        doctors = {code for named in act.doctors for code in named.codes}
        return (
            (not said or any(when.admits(opening.datetime) for when in said))
            and not any(when.admits(opening.datetime) for when in act.unwanted)
            and (not doctors or opening.doctor in doctors)
        )

    def _take_slot(self, reading: Reading, filled: Filled) -> None:
        turn, flow = self._turn, situation.flow_in_view(self._turn)
        if not flow or filled.name not in situation.own_slots(turn):
            self.dropped.append("a slot that is not the step's")
            return
        try:
            value = checked(turn, flow, filled.name, filled.value)
        except ValueError:
            value = None
        if value is not None and self._bears_out(filled, flow.slots[filled.name].type, value):
            reading.slots[filled.name] = value
        else:
            self.dropped.append(filled.name)

    def _bears_out(self, filled: Filled, kind: str, value: Any) -> bool:
        evidence, has = self._evidence, self._evidence.has_number
        quoted = evidence.find(filled.words or "") is not None
        match kind:
            case "name" | "text":
                return evidence.has_words(value)
            case "number":
                return has(value)
            case "date":
                today = self._context.now.date()
                named = any(w.date for act in self._turn.reading.acts for w in act.wanted)
                day = dt.date.fromisoformat(value)
                return has(day.day) or (quoted and named and day >= today)
            case "time":
                time = dt.time.fromisoformat(value)
                return (has(time.hour) or has(time.hour - 12)) and (
                    not time.minute or has(time.minute)
                )
            case "yes_no" if situation.is_binding(self._turn):
                return False
        return quoted and evidence.says_more  # A bare yes answers its own question, by its act.


def _is_another_case(typed: str, name: str) -> bool:
    """«Эльдорада» for «Эльдорадой»."""
    one, other = words_of(typed), words_of(name)
    return one != other and len(one) == len(other) and all(map(same_word, one, other))
