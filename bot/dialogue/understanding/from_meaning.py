"""Gives a `Meaning` as acts, for the readers that do not give acts themselves."""

from collections.abc import Iterator
from typing import Any

from bot.core.acts import ACT_OF_INTENT, Act, Do, Mark, Named, Person, Reading, Role
from bot.core.meaning import Consent, Context, Cue, Intent, Meaning, Question
from bot.dialogue.engine.gist import CONSENTS, CUES, CUES_OF_PEOPLE, CUES_OF_ROLES

_ASKS = {"wiki": Do.ASK_OTHER}
_NO_REQUEST = (Intent.UNCLEAR, Intent.PRICE, Intent.GENERAL_INFO, Intent.SMALLTALK)


def reading_of(said: Meaning, context: Context) -> Reading:
    acts = [Act(do, said.text) for do, cue in CUES.items() if cue in said.cues]
    acts += [Act(do, said.text) for do, consent in CONSENTS.items() if consent == said.consent]
    acts += [Act(Do.ALARM_URGENT, said.text)] if said.urgent else []
    request, details = _request(said, context), _details(said)
    if request and request.do in (Do.BOOK, Do.MOVE, Do.CANCEL, Do.FLOW):
        details.do, details.sure, details.flow = request.do, request.sure, request.flow
        acts.append(details)
    else:
        acts += [request] if request else []
        acts += [details] if details.has_details else []
    if Cue.WRONG_NAME in said.cues:
        people = (Person(said.patient_name),) if said.patient_name else ()
        acts.append(Act(Do.CORRECT, said.text, people=people))
    if not context.in_flow:
        acts.sort(key=lambda act: act.do == Do.NEVER_MIND)
    acts += map(_question, said.questions)
    if not acts:
        acts.append(Act(Do.GREET if said.intent == Intent.SMALLTALK else Do.NOISE, said.text))
    clear = said.consent == Consent.YES
    return Reading(said.text, acts, said.language, clear, said.slots, said.state_after)


def _request(said: Meaning, context: Context) -> Act | None:
    vague = not said.sure and not said.questions and not context.in_flow
    if vague and said.intent in _NO_REQUEST and (said.service or said.doctor or said.complaint):
        return Act(Do.BOOK, said.text, sure=False)
    stays = context.in_flow and not said.sure and said.intent != Intent.MEDICAL_QUESTION
    if stays or said.intent in _NO_REQUEST:
        return None
    do = ACT_OF_INTENT.get(said.intent, Do.FLOW)
    sure = said.sure or do in (Do.REQUEST_PERSON, Do.MOVE, Do.CANCEL)
    return Act(do, said.text, sure=sure, flow=said.intent if do == Do.FLOW else "")


def _named(*codes: str | None) -> tuple[Named, ...]:
    return tuple(Named("", (code,)) for code in codes if code)


def _people(said: Meaning) -> Iterator[Person]:
    who: Any = next((who for who, cue in CUES_OF_PEOPLE.items() if cue in said.cues), None)
    if (first := Person(said.patient_name, who, said.age, said.birth_date)) != Person():
        yield first
    yield from (Person(name, who) for name in said.other_names)


def _details(said: Meaning) -> Act:
    roles: list[Role] = [role for role, cue in CUES_OF_ROLES.items() if cue in said.cues]
    return Act(
        Do.PREFER if said.when else Do.GIVE,
        said.text,
        marks=tuple(Mark(role, said.text) for role in roles),
        wanted=(said.when,) if said.when else (),
        which="other" if Cue.OTHER_VISIT in said.cues else None,
        pick=said.pick,
        services=_named(said.service),
        a_doctor=Cue.A_DOCTOR in said.cues,
        doctors=_named(said.doctor),
        branch=next(iter(_named(said.branch)), None),
        people=tuple(_people(said)),
        writer=said.guardian_name,
        phone=said.phone,
        number=said.number,
        complaint=said.complaint,
    )


def _question(asked: Question) -> Act:
    return Act(
        _ASKS.get(asked.topic) or Do(f"ask.{asked.topic}"),
        asked.text,
        services=(Named(asked.text),) if asked.unknown_subject else _named(*asked.services),
        doctors=_named(asked.doctor),
        people=(Person(who="child"),) if asked.about_child else (),
    )
