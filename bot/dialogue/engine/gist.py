"""What the acts of one task come to, in the shape that a flow's steps use."""

import datetime as dt
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from bot.core.acts import Act, Do, Named, Reading, Role, Shift, main_act, main_intent
from bot.core.domain import ADULT_AGE
from bot.core.meaning import Consent, Cue, Intent, Topic, When
from bot.dialogue.engine.time_preferences import combined

T = TypeVar("T")

TOPICS: dict[Do, Topic] = {
    Do.ASK_PRICE: "price",
    Do.ASK_TOTAL: "price",
    Do.ASK_FEE: "wiki",
    Do.ASK_ADDRESS: "address",
    Do.ASK_HOURS: "hours",
    Do.ASK_PHONE: "phone",
    Do.ASK_DURATION: "duration",
    Do.ASK_DOCTORS: "doctors",
    Do.ASK_SERVICES: "services",
    Do.ASK_OTHER: "wiki",
}
CUES = {
    Do.GREET: Cue.GREETING,
    Do.THANKS: Cue.THANKS,
    Do.BYE: Cue.GOODBYE,
    Do.ASK_BOT: Cue.ABOUT_BOT,
    Do.ANGRY: Cue.ANGRY,
    Do.NEVER_MIND: Cue.NEVER_MIND,
    Do.REPEAT: Cue.REPEAT,
    Do.OTHER_TIMES: Cue.OTHER_TIMES,
    Do.ANY: Cue.NO_PREFERENCE,
    Do.DECLINE: Cue.DECLINES,
    Do.LATE: Cue.RUNNING_LATE,
    Do.COMING: Cue.COMING,
    Do.ABSENT: Cue.NOT_COMING,
    Do.WAITLIST: Cue.WAITING_LIST,
    Do.STOP: Cue.STOP,
    Do.RESUME: Cue.RESUME,
    Do.MY_DATA: Cue.MY_DATA,
    Do.ERASE: Cue.ERASE_DATA,
}
CUES_OF_ROLES = {
    Role.ANY_DOCTOR: Cue.ANY_DOCTOR,
    Role.OTHER_DOCTOR: Cue.OTHER_DOCTOR,
    Role.SAME_DOCTOR: Cue.SAME_DOCTOR,
    Role.NEXT_TO: Cue.BACK_TO_BACK,
    Role.ALL: Cue.SEVERAL_PATIENTS,
}
CUES_OF_PEOPLE = {
    "child": Cue.FOR_CHILD,
    "offspring": Cue.FOR_OFFSPRING,
    "other": Cue.FOR_OTHER,
    "self": Cue.FOR_SELF,
}
# The most reserved answer in a message is the one that counts.
CONSENTS = {
    Do.CONDITION: Consent.CHANGE,
    Do.UNSURE: Consent.UNSURE,
    Do.NO: Consent.NO,
    Do.YES: Consent.YES,
}
# What these name is not asked for.
_FILL_NOTHING = {*TOPICS, Do.ASIDE, Do.KEEP, Do.OFF_TOPIC, Do.AUTO_REPLY}


@dataclass(frozen=True, slots=True)
class Question:
    """Something asked on the side. What it names fills no slot."""

    topic: Topic
    act: Act
    services: tuple[str, ...] = ()  # Its own, or those of the clause that it follows up.

    @property
    def text(self) -> str:
        return self.act.words

    @property
    def doctors(self) -> tuple[str, ...]:
        return codes(self.act.doctors)

    @property
    def doctor(self) -> str | None:
        return only(self.doctors)

    @property
    def about_child(self) -> bool:
        return any(person.who in ("child", "offspring") for person in self.act.people)


@dataclass(slots=True)
class Gist:
    text: str = ""
    acts: Sequence[Act] = ()
    intent: str = Intent.UNCLEAR  # An Intent, or the intent of a clinic's own flow.
    sure: bool = False  # That this intent is asked for. An answer to a step only stays with it.
    consent: Consent | None = None  # The gate asks for more than this: see `gate.agrees`.
    cues: set[Cue] = field(default_factory=set)
    questions: list[Question] = field(default_factory=list)
    pick: int | None = None  # An index into the context's `offered` or `options`.

    when: When | None = None  # All the alternatives and exclusions, as one wish.
    shift: Shift | None = None
    old: tuple[When, ...] = ()
    which: Literal["first", "last", "other"] | None = None
    booking_id: str | None = None

    services: tuple[Named, ...] = ()
    not_services: tuple[str, ...] = ()
    service: str | None = None  # Only if the words can mean just one.
    doctors: tuple[str, ...] = ()  # Alternatives.
    not_doctors: tuple[str, ...] = ()
    doctor_sex: Literal["female", "male"] | None = None
    branch: str | None = None

    patient_name: str | None = None
    other_names: tuple[str, ...] = ()  # Further patients: "Mia and Tom".
    guardian_name: str | None = None  # The writer, when the patient is somebody else.
    phone: str | None = None  # E.164
    age: int | None = None
    birth_date: dt.date | None = None
    number: float | None = None
    complaint: str | None = None

    # A model's proposals, which pass the same checks as anything else.
    slots: dict[str, Any] = field(default_factory=dict)
    state_after: str | None = None

    @property
    def doctor(self) -> str | None:
        return only(self.doctors)

    def does(self, *kinds: Do) -> bool:
        return any(act.do in kinds for act in self.acts)


def codes(named: Iterable[Named]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(code for one in named for code in one.codes))


def only(values: Sequence[T]) -> T | None:
    return values[0] if len(values) == 1 else None


def _last(values: Iterable[T | None]) -> T | None:
    """Of two values in one message, the later corrects the earlier."""
    return next((value for value in reversed(list(values)) if value is not None), None)


def gist_of(reading: Reading, acts: Sequence[Act], task: str | None = None) -> Gist:
    """`acts` are those of the reading that belong together. `task` is the intent in hand."""
    main, done = main_act(acts), {act.do for act in acts}
    said = Gist(reading.text, acts, main_intent(acts, task), bool(main and main.sure))
    said.slots, said.state_after = reading.slots, reading.state_after
    said.consent = next((consent for do, consent in CONSENTS.items() if do in done), None)
    said.cues = {CUES[do] for do in done if do in CUES}
    said.questions = list(_questions(acts))
    stated = [act for act in acts if act.do not in _FILL_NOTHING]
    said.pick = _last(act.pick for act in stated)
    said.number = _last(act.number for act in stated)
    roles = {mark.role for act in stated for mark in act.marks}
    said.cues |= {cue for role, cue in CUES_OF_ROLES.items() if role in roles}
    said.doctor_sex = "female" if Role.WOMAN in roles else "male" if Role.MAN in roles else None
    _add_times(said, stated)
    _add_catalogue(said, stated)
    _add_people(said, stated)
    return said


def _questions(acts: Sequence[Act]) -> Iterator[Question]:
    """In "a skin check, and how much is it?" the question is about the service named before."""
    subject = next((codes(act.services) for act in acts if act.services), ())
    for act in acts:
        subject = codes(act.services) or subject
        if act.do in TOPICS:
            own = act.services or act.people or act.do == Do.ASK_SERVICES
            yield Question(TOPICS[act.do], act, codes(act.services) if own else subject)


def _add_times(said: Gist, acts: Sequence[Act]) -> None:
    wanted = [when for act in acts for when in act.wanted]
    said.when = combined(wanted, [when for act in acts for when in act.unwanted])
    said.shift = _last(act.shift for act in acts)
    said.old = tuple(when for act in acts for when in act.old)
    said.which = _last(act.which for act in acts)
    said.booking_id = _last(act.booking_id for act in acts)
    if said.which == "other":
        said.cues.add(Cue.OTHER_VISIT)


def _add_catalogue(said: Gist, acts: Sequence[Act]) -> None:
    said.not_services = codes(named for act in acts for named in act.not_services)
    said.services = _last(act.services or None for act in acts) or ()
    said.service = only([c for c in codes(said.services) if c not in said.not_services])
    said.not_doctors = codes(named for act in acts for named in act.not_doctors)
    doctors = codes(named for act in acts for named in act.doctors)
    said.doctors = tuple(code for code in doctors if code not in said.not_doctors)
    said.branch = _last(only(act.branch.codes) for act in acts if act.branch)
    if any(act.a_doctor for act in acts):
        said.cues.add(Cue.A_DOCTOR)


def _add_people(said: Gist, acts: Sequence[Act]) -> None:
    people = [person for act in acts for person in act.people]
    by_act = ([person.name for person in act.people if person.name] for act in acts)
    names = list(dict.fromkeys(max(by_act, key=lambda names: len("".join(names)), default=[])))
    corrections = [act for act in acts if act.do == Do.CORRECT]
    if corrected := _last(person.name for act in corrections for person in act.people):
        names = [corrected]
    if corrected or (said.consent != Consent.YES and any(not a.has_details for a in corrections)):
        said.cues.add(Cue.WRONG_NAME)
    said.patient_name, said.other_names = next(iter(names), None), tuple(names[1:])
    said.age = next((person.age for person in people if person.age is not None), None)
    said.birth_date = next((person.birth_date for person in people if person.birth_date), None)
    said.guardian_name = _last(act.writer for act in acts)
    own = next((person.name for person in people if person.who == "self"), None)
    if own and any(person.who not in (None, "self") for person in people):
        others = (person.name for person in people if person.name != own)
        said.guardian_name, said.patient_name, said.other_names = own, _last(others), ()
    said.phone = _last(act.phone for act in acts)
    complaints = (act.complaint or (act.words if act.do == Do.SYMPTOM else "") for act in acts)
    said.complaint = ", ".join(dict.fromkeys(filter(None, complaints))) or None
    said.cues |= {CUES_OF_PEOPLE[person.who] for person in people if person.who}
    if Cue.FOR_OFFSPRING in said.cues and said.age is not None and said.age < ADULT_AGE:
        said.cues.add(Cue.FOR_CHILD)
