"""Adds a model's proposal to the local meaning, as far as the message bears it out.

What local understanding has read stands. A model fills the gaps, and may raise an alarm. It never
touches `consent`, and beside a local yes it changes nothing that could make that yes count.
"""

import datetime as dt
from dataclasses import replace
from typing import Any, get_args

from bot.core.flows.schema import Flow
from bot.core.meaning import Consent, Cue, Intent, Meaning, Question, Topic, When
from bot.dialogue.engine.slots import checked
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model import proposal as shape
from bot.dialogue.model.evidence import Evidence, words_of
from bot.dialogue.model.prompt import listed, reachable
from bot.dialogue.model.proposal import ANY, CHOICE, WHO, Proposal
from bot.dialogue.model.visible import is_about_health

LONGEST_NAME = 6  # Words.
_ASKS = (Intent.PRICE, Intent.GENERAL_INFO)
_WHO = dict(zip(WHO, (Cue.FOR_SELF, Cue.FOR_CHILD, Cue.FOR_OFFSPRING, Cue.FOR_OTHER), strict=True))
_FIELDS = {
    "patient_name": "patient_name",
    "guardian_name": "guardian_name",
    "service": "service",
    "complaint": "complaint",
    "age": "age",
    "doctor_preference": "doctor",
    "branch_preference": "branch",
    "wish": "when",
    CHOICE: "pick",
}
_SAY_LITTLE = {Cue.GREETING, Cue.THANKS, Cue.GOODBYE, Cue.FOR_SELF, Cue.CONTINUES}


def is_understood(turn: Turn, said: Meaning) -> bool:
    """Whether local understanding is sure of the intent, or has an answer to the open question."""
    if said.sure:
        astray = said.intent == Intent.OFF_TOPIC and turn.flow  # Likelier an odd answer.
        return said.intent != Intent.UNCLEAR and not astray
    prompt = turn.thread.prompt
    if prompt is None or prompt.topic == "menu":
        return False
    if said.consent in (Consent.YES, Consent.NO) or said.pick is not None:
        return True
    details = (
        said.when, said.service, said.doctor, said.branch, said.patient_name, said.guardian_name,
        said.phone, said.age, said.birth_date, said.number, said.complaint,
    )  # fmt: skip
    answers = any(value is not None for value in details) or bool(said.cues - _SAY_LITTLE)
    return answers or (prompt.expects == "text" and not said.questions)


def judges(turn: Turn) -> bool:
    """Whether the step has a way out that only a model can take."""
    return bool(turn.step and any(way.if_ for way in turn.step.next))


class Grounding:
    def __init__(self, turn: Turn, proposal: Proposal, evidence: Evidence) -> None:
        self._turn, self._proposal, self._evidence = turn, proposal, evidence
        self._said = turn.meaning
        self._understood = is_understood(turn, turn.meaning)
        self.dropped: list[str] = []  # The parts of the proposal that were not taken.

    def apply(self, *, wiki_answers: bool) -> None:
        said, proposal = self._said, self._proposal
        unclear = not self._understood and bool(self._evidence.unread)
        said.urgent |= bool(proposal.urgent) and (is_about_health(said) or unclear)
        if Intent.EMERGENCY in (proposal.intent, said.intent):
            said.intent, said.sure = Intent.EMERGENCY, True
            return
        if proposal.state_after in reachable(self._turn):
            said.state_after = proposal.state_after
        elif proposal.state_after:
            self.dropped.append("state_after")
        if said.consent != Consent.YES:
            self._take_intent(wiki_answers)
            self._take_question(wiki_answers)
        fillable = shape.slots(self._turn)
        for name, value in proposal.slots_updated.items():
            if name not in fillable or not self._take_slot(name, value):
                self.dropped.append(name if name in fillable else "a slot that is not the step's")

    def _take_intent(self, wiki_answers: bool) -> None:
        said, intent = self._said, self._proposal.intent
        if intent == Intent.UNCLEAR or intent not in shape.intents(self._turn):
            return
        only_wiki = all(question.topic == "wiki" for question in said.questions)
        if said.intent == Intent.MEDICAL_QUESTION and intent in _ASKS:
            return  # It would be answered from the wiki, in place of the refusal.
        if said.intent == Intent.GENERAL_INFO and said.sure and only_wiki:
            open_to_it = intent == Intent.MEDICAL_QUESTION or not wiki_answers
        elif said.intent in (Intent.OFF_TOPIC, Intent.SMALLTALK) and said.sure:
            open_to_it = bool(self._evidence.unread)
        else:
            open_to_it = not self._understood
        if not open_to_it or (intent == said.intent and said.sure):
            return
        turn = self._turn
        stays = turn.flow and turn.thread.prompt and intent == turn.thread.current_intent
        said.intent, said.sure, self._understood = intent, not stays, False
        if intent not in _ASKS and (
            intent == Intent.MEDICAL_QUESTION or not self._proposal.question
        ):
            said.questions = [question for question in said.questions if question.topic != "wiki"]

    def _take_question(self, wiki_answers: bool) -> None:
        said, proposal = self._said, self._proposal
        asks = said.intent in _ASKS
        topic: Any = proposal.question if proposal.question in get_args(Topic) else None
        topic = topic or (asks and ("price" if said.intent == Intent.PRICE else "wiki"))
        if not topic or said.intent == Intent.MEDICAL_QUESTION:
            return
        about = proposal.question_about or ""
        named = (about,) if about in self._turn.clinic.services else ()
        if not said.questions and (asks or "?" in said.text) and not self._understood:
            said.questions = [
                Question(topic, said.text, named or tuple(filter(None, [said.service])))
            ]
            if asks:  # What a question names fills no slot.
                said.service = said.doctor = said.when = said.pick = said.complaint = None
        elif len(said.questions) == 1 and not wiki_answers:
            local = said.questions[0]
            if local.topic == "wiki" or (local.unknown_subject and named):
                said.questions = [
                    replace(
                        local, topic=topic, services=local.services or named, unknown_subject=False
                    )
                ]

    def _take_slot(self, name: str, value: Any) -> bool:
        """Whether the slot will have that value, by this proposal or without it."""
        said, turn, flow = self._said, self._turn, shape.flow_in_view(self._turn)
        held = turn.slots if turn.flow else {}
        local = getattr(said, _FIELDS[name]) if name in _FIELDS else None
        if local is not None:
            return name in ("wish", "complaint", CHOICE) or words_of(str(local)) == words_of(
                str(value)
            )
        if name in held and held[name] == (None if value == ANY else value):
            return True
        if name == "patient_is" and said.cues & {*_WHO.values()}:
            return True
        if value == ANY and said.cues & {Cue.ANY_DOCTOR, Cue.NO_PREFERENCE}:
            return True
        if said.consent == Consent.YES or (said.consent == Consent.NO and value is False):
            return isinstance(value, bool) and value == (said.consent == Consent.YES)
        if flow is None or said.intent in _ASKS or (name in held and self._understood):
            return False
        try:
            self._fill(flow, name, value)
        except (ValueError, TypeError):
            return False
        return True

    def _fill(self, flow: Flow, name: str, value: Any) -> None:
        """Raises ValueError for a value that nothing bears out."""
        said, turn = self._said, self._turn
        if name == CHOICE:
            plain = not self._understood and not said.questions and said.consent is None
            _require(plain and type(value) is int and 1 <= value <= len(listed(turn)))
            said.pick = value - 1
        elif name == "wish":
            said.when = self._wish(value)
        elif (name, value) == ("doctor_preference", ANY):
            _require(not self._understood)
            said.cues.add(Cue.ANY_DOCTOR)
        else:
            _require(isinstance(value, str | int | float))
            value = checked(turn, flow, name, value)
            _require(self._bears_out(flow, name, value))
            if name == "patient_is":
                said.cues.add(_WHO[value])
            elif name in _FIELDS:
                setattr(said, _FIELDS[name], value)
            else:
                said.slots[name] = value

    def _bears_out(self, flow: Flow, name: str, value: Any) -> bool:
        evidence, prompt = self._evidence, self._turn.thread.prompt
        asked = bool(prompt and prompt.slot == name)
        match flow.kind_of(name):
            case "name":
                words = value.split()
                plain = (
                    all(c.isalpha() or c in " -'’." for c in value) and len(words) <= LONGEST_NAME
                )
                return plain and evidence.has_words(value) and any(map(evidence.quotes, words))
            case "complaint" | "text":
                return evidence.quotes(value) or (asked and evidence.has_words(value))
            case "age":
                return evidence.has_number(value) and 0 <= value <= 120 and not self._said.when
            case "number":
                return evidence.has_number(value)
            case "date":
                return evidence.has_number(dt.date.fromisoformat(value).day)
            case "time":
                return self._has_time(dt.time.fromisoformat(value))
            case "yes_no":  # Never where a yes would be written to the diary.
                undecided = self._said.consent is None and not self._understood
                return asked and undecided and "mark_coming" not in flow.actions
        # One of a list of values. It takes words that could stand for it.
        return evidence.has_rare_words if self._understood else asked or bool(evidence.unread)

    def _wish(self, value: Any) -> When:
        """Only where to look for free times. An exact time must have been written."""
        _require(isinstance(value, dict) and isinstance(value.get("words"), str))
        _require(self._evidence.quotes(value["words"]))
        wish = When.model_validate(
            {k: value.get(k) for k in ("date", "date_to", "time", "time_to")}
        )
        today = self._turn.written_at.date()
        last = today + dt.timedelta(days=2 * 365)
        days = [day for day in (today, wish.date, wish.date_to, last) if day]
        times = [time for time in (wish.time, wish.time_to) if time]
        _require(not any(time.tzinfo for time in times) and times == sorted(set(times)))
        _require(days == sorted(days) and bool(wish.date or (times and not wish.date_to)))
        _require(not (wish.exact and wish.time) or self._has_time(times[0]))
        return wish

    def _has_time(self, time: dt.time) -> bool:
        has = self._evidence.has_number
        return (has(time.hour) or has(time.hour - 12)) and (not time.minute or has(time.minute))


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("not grounded")
