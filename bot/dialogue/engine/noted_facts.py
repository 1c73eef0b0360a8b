"""What a patient tells us before they ask to book is kept, so that it is not asked for later."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.acts import Act, Do, Reading
from bot.core.domain import Json
from bot.core.flows.schema import Flow
from bot.core.meaning import Consent
from bot.dialogue.engine import last_subject
from bot.dialogue.engine.family import writer
from bot.dialogue.engine.gist import Gist, codes, gist_of
from bot.dialogue.engine.service_requests import requests
from bot.dialogue.engine.turn import Turn

MAX_NOTED = 6
_TELL_FACTS = (Do.GIVE, Do.CORRECT, Do.SYMPTOM, Do.PREFER, Do.ASK_MEDICAL, Do.GREET)


def note(turn: Turn, acts: Sequence[Act]) -> None:
    alone = all(person.who in (None, "self") for act in acts for person in act.people)
    for act in acts:
        complaint = act.complaint or (act.words if act.do == Do.SYMPTOM else None)
        if complaint:
            last_subject.forget(turn)
        if act.do in _TELL_FACTS and (act.has_details or complaint):
            people = (replace(p, who="self") if alone and p.name else p for p in act.people)
            fact = replace(act, do=Do.GIVE, words="", pick=None, wanted=(), complaint=complaint)
            turn.thread.noted.append(replace(fact, people=tuple(people)))
    del turn.thread.noted[:-MAX_NOTED]


def take(turn: Turn, flow: Flow, said: Gist) -> tuple[Json, Gist]:
    """The slots that a new booking starts with, and its gist with all that was noted."""
    thread = turn.thread
    if "service" not in flow.listens:
        return {}, said
    asked_about, noted, thread.noted = thread.extra.pop("asked_about", None), thread.noted, []
    slots = {"service": asked_about} if _is_still_meant(turn, asked_about, said) else {}
    noted = [_as_it_holds(act, said) for act in noted]
    noted += last_subject.take(turn, said, slots.get("service"))
    if not noted:
        return slots, said
    reading = Reading(said.text, slots=said.slots, state_after=said.state_after)
    return slots, gist_of(reading, [*noted, *said.acts])


def _is_still_meant(turn: Turn, code: str | None, said: Gist) -> bool:
    """Whether a request is for the service that was asked about, or for that and another."""
    catalogue = turn.script.catalogue
    named = [
        one
        for one in requests(turn, said.services)
        if one.codes or catalogue.find(one.words).medical
    ]
    as_well = said.consent == Consent.YES or catalogue.adds(said.text)
    return code in turn.clinic.services and (not named or code in codes(named) or as_well)


def _as_it_holds(fact: Act, said: Gist) -> Act:
    """If the booking is for somebody else, only what tells of the writer still holds."""
    now = {person.who for act in said.acts for person in act.people}
    then = {person.who for person in fact.people}
    if not (now and then) or (now == then and not said.patient_name):
        return fact
    own = next((person.name for person in fact.people if person.who == "self"), None)
    for_another = bool(now - {None, "self"})
    return Act(Do.GIVE, writer=fact.writer or (own if for_another else None), phone=fact.phone)


def known_name(turn: Turn) -> str:
    """Of the patient in hand, or else of the writer."""
    noted = gist_of(Reading(), turn.thread.noted)
    in_hand = turn.slots.get("patient_name") if turn.flow else None
    return in_hand or noted.patient_name or noted.guardian_name or writer(turn)
