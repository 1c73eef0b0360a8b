"""Which service a booking is for: the one asked for, or a question, and never another in its place.

Two slots are this module's. `service_choice` holds what an open question chooses among, and
`service_asked` that the service in hand was asked for, though it is also the default.
"""

from collections.abc import Sequence

from bot.core.acts import Act, Do, Named, Person
from bot.core.domain import ADULT_AGE, Json, Value
from bot.core.meaning import Consent, Cue
from bot.dialogue.catalogue.medicine import PLAIN, VISIT
from bot.dialogue.engine import service_suggestions, tasks, walk_ins
from bot.dialogue.engine.gist import TOPICS, Gist
from bot.dialogue.engine.saying import say, speaks
from bot.dialogue.engine.service_requests import requests
from bot.dialogue.engine.slots import look_again, put
from bot.dialogue.engine.turn import Turn

LONGEST_QUOTE = 40
_PARTING = frozenset({Cue.THANKS, Cue.GOODBYE})
_OF_THE_PATIENT = (
    "patient_name", "patient_is", "is_child", "age", "birth_date", "phone", "guardian_name",
    "guardian_phone",
)  # fmt: skip


class ServiceChoice(Value):
    words: str = ""  # What was asked for. An answer is read together with it.
    codes: tuple[str, ...] = ()  # None: the whole menu.
    near: bool = False  # These are not what was asked for, so even a single one is a question.
    guessed: bool = False  # With `near`: the words were not understood, so they still may be.
    page: int = 0


def open_choice(turn: Turn) -> ServiceChoice | None:
    if (stored := turn.slots.get("service_choice")) is None:
        return None
    choice = ServiceChoice.model_validate(stored)
    return choice.model_copy(update={"codes": _existing(turn, choice.codes)})


def _existing(turn: Turn, codes: Sequence[str]) -> tuple[str, ...]:
    return tuple(code for code in codes if code in turn.clinic.services)


def is_child(person: Person) -> bool:
    return person.who in ("child", "offspring") if person.age is None else person.age < ADULT_AGE


def is_for_child(turn: Turn) -> bool:
    slots = turn.slots
    if (age := slots.get("age")) is not None:
        return bool(age < ADULT_AGE)
    return bool(slots.get("is_child") or slots.get("patient_is") == "child")


def hear(turn: Turn, said: Gist, asked: str | None) -> None:
    choice, wanted = open_choice(turn), requests(turn, said.services)
    if choice and _answers(turn, said, choice, wanted):
        turn.understood = True
    elif wanted:
        _take_requests(turn, said, wanted)
    elif turn.slots.get("service") in said.not_services:
        _open(turn, ServiceChoice())
    elif choice and _turns_down_a_guess(said, choice) and _names_nothing(said):
        _open(turn, ServiceChoice(near=True, guessed=True))
    else:
        _infer(turn, said, asked, choice)


def _answers(turn: Turn, said: Gist, choice: ServiceChoice, wanted: Sequence[Named]) -> bool:
    """Whether the message narrows the open question: «повторный», "the knee"."""
    catalogue, codes = turn.script.catalogue, choice.codes
    if Cue.OTHER_TIMES in said.cues:
        turn_page(turn)
        return True
    if not codes or len(wanted) > 1:
        return False
    if len(codes) == 1 and said.consent == Consent.YES and not wanted:
        settle(turn, choice.words, codes)
        return True
    stated = " ".join(dict.fromkeys(act.words for act in said.acts if act.do not in TOPICS))
    for words in (*(one.words for one in said.services), said.complaint or stated):
        both = f"{choice.words} {words}"
        meant = catalogue.services(both) or catalogue.services(words)
        meant = meant if wanted or meant else catalogue.treating(words)
        left = [code for code in codes if code in meant]
        if not wanted and len(left) in (0, len(codes)):
            left = list(catalogue.leaning(codes, words))
        if left and (len(left) < len(codes) or (choice.near and wanted)):
            settle(turn, both, left, said.doctor)
            return True
    return False


def _take_requests(turn: Turn, said: Gist, wanted: Sequence[Named]) -> None:
    turn.understood = True
    lacking = [one for one in wanted if not one.codes]
    found = [one for one in wanted if one.codes]
    replaces = said.not_services or said.does(Do.CORRECT)
    keeps = _is_settled(turn) and not replaces
    if not found:
        has_a_time = bool(turn.slots.get("time_chosen")) and not replaces
        _refuse(turn, lacking[0], said.complaint, keeps=keeps or has_a_time)
        return
    for one in lacking:
        say_not_found(turn, one.words)
    booked = [one for one in found if not _only_walks_in(turn, one)]
    if booked or keeps:
        for one in found:
            if one not in booked:
                walk_ins.tell(turn, one.codes)
        found = booked
    if not found:
        return
    if not booked:  # They all end the flow, with one answer.
        found = [Named(found[0].words, tuple(code for one in found for code in one.codes))]
    first, *rest = found
    if keeps and _adds(turn, said, first):
        rest = found
    else:
        _take_request(turn, said, first)
    later = [[Act(Do.BOOK, one.words, services=(one,))] for one in rest]
    tasks.put_off(turn, later, after=[Act(Do.BOOK)])


def _only_walks_in(turn: Turn, one: Named) -> bool:
    return walk_ins.all_walk_in(turn, one.codes) and not in_doubt(turn, one)


def in_doubt(turn: Turn, one: Named) -> tuple[str, ...]:
    """What to ask about, if the services that have these words may be something else."""
    match = turn.script.catalogue.find(one.words)
    return match.near if match.codes == one.codes else ()


def say_not_found(turn: Turn, words: str) -> None:
    lacking = turn.script.catalogue.find(words).lacking
    say(
        turn, "no_such_service_named" if lacking else "service_unknown", words=words[:LONGEST_QUOTE]
    )


def _adds(turn: Turn, said: Gist, one: Named) -> bool:
    """ "And an ECG too" comes after the service in hand, where "an ECG" would replace it."""
    words = " ".join(act.words for act in said.acts if act.services)
    return turn.slots["service"] not in one.codes and turn.script.catalogue.adds(words)


def _take_request(turn: Turn, said: Gist, one: Named) -> None:
    catalogue = turn.script.catalogue
    codes = [code for code in one.codes if code not in said.not_services] or list(one.codes)
    if "child" in catalogue.find(one.words).leanings and "patient_is" not in turn.slots:
        put(turn, "patient_is", "child")
    if _is_settled(turn) and turn.slots["service"] in codes:
        turn.slots.pop("service_in_doubt", None)
        return
    if near := in_doubt(turn, one):
        _open(turn, ServiceChoice(codes=near, near=True, guessed=True))
        return
    if said.complaint:
        codes = [code for code in codes if code in catalogue.treating(said.complaint)] or codes
    in_hand = turn.slots.get("time_chosen") and turn.slots.get("service")
    settle(turn, one.words, codes, said.doctor)
    only_asked = "?" in said.text or not all(act.sure for act in said.acts if act.services)
    changed = in_hand and turn.slots.get("service") not in (None, in_hand)
    if changed and only_asked and speaks(turn, "service_changed"):
        say(turn, "service_changed")


def _refuse(turn: Turn, one: Named, complaint: str | None, *, keeps: bool) -> None:
    catalogue = turn.script.catalogue
    lacking = catalogue.find(one.words).lacking
    others = service_suggestions.for_a_complaint(turn, complaint, child=is_for_child(turn))
    near = catalogue.near(one.words) or others
    if lacking:
        say(turn, "service_not_found" if near else "no_such_service")
    elif keeps or not near:
        say_not_found(turn, one.words)
    turn.changed.add("service")  # So that a yes in the same message agrees to nothing.
    if not keeps:
        _open(turn, ServiceChoice(codes=near, near=True, guessed=not lacking))


def _infer(turn: Turn, said: Gist, asked: str | None, choice: ServiceChoice | None) -> None:
    """No service is named, so a complaint, a doctor or the default may say which."""
    catalogue, slots, doctor = turn.script.catalogue, turn.slots, said.doctor
    if _is_settled(turn) or slots.get("time_chosen"):
        if doctor and (same := catalogue.with_doctor(slots["service"], doctor)):
            put(turn, "service", same)
        return
    unsure = asked == "service" and bool(said.cues & {Cue.NO_PREFERENCE, Cue.DECLINES})
    if choice and choice.codes and not choice.near:
        left = catalogue.leaning(choice.codes, first=True) if unsure else choice.codes
        if doctor or unsure:
            settle(turn, choice.words, left, doctor)
        return
    codes = catalogue.treating(said.complaint) if said.complaint else ()
    doctors = said.doctors or tuple(filter(None, [slots.get("doctor_preference")]))
    theirs = {code for one in doctors for code in turn.clinic.services_of(one)}
    codes = tuple(code for code in codes if code in theirs or not doctors)
    if not codes and said.doctors and slots.get("service") not in theirs:
        codes = catalogue.of_doctors(said.doctors)
    plain = Cue.A_DOCTOR in said.cues or said.complaint or said.services or unsure
    plain = plain or said.doctor_sex or (asked == "service" and _asks_for_the_usual(turn, said))
    if said.complaint and not doctors and _ask_about_a_complaint(turn, said.complaint, codes):
        return
    if not codes and plain and "service" not in slots and catalogue.default:
        codes = (catalogue.default,)
    if codes:
        words = " ".join(one.words for one in said.services)
        settle(turn, "", catalogue.leaning(codes, words), doctor, asked_for=False)


def _asks_for_the_usual(turn: Turn, said: Gist) -> bool:
    """ "Just a normal one", or "just an appointment"."""
    stated = " ".join(act.words for act in said.acts if act.do not in TOPICS)
    concepts = turn.script.catalogue.vocabulary.concepts(stated)
    return "general" in concepts or (VISIT in concepts and concepts <= PLAIN)


def _ask_about_a_complaint(turn: Turn, complaint: str, visits: Sequence[str]) -> bool:
    catalogue = turn.script.catalogue
    near = service_suggestions.beside(turn, complaint, visits, child=is_for_child(turn))
    if not near or "service" in turn.slots:
        return False
    if unseen := catalogue.sees_nobody_for(complaint):
        say(turn, "service_not_found")
    _open(turn, ServiceChoice(codes=near, near=True, guessed=not unseen))
    return True


def settle(
    turn: Turn,
    words: str,
    codes: Sequence[str],
    doctor: str | None = None,
    *,
    asked_for: bool = True,
) -> None:
    """Takes the service if only one of these fits the patient, and otherwise asks."""
    doctor = doctor or turn.slots.get("doctor_preference")
    left = turn.script.catalogue.narrow(codes, child=is_for_child(turn), doctor=doctor)
    if len(left) == 1:
        choose(turn, left[0], asked_for=asked_for)
    else:
        _open(turn, ServiceChoice(words=words, codes=left))


def choose(turn: Turn, code: str, *, asked_for: bool = True) -> None:
    turn.understood = True
    put(turn, "service", code)
    if asked_for and code in turn.script.catalogue.defaults:
        turn.slots["service_asked"] = True


def _open(turn: Turn, choice: ServiceChoice) -> None:
    turn.understood = True
    turn.slots.pop("service_asked", None)
    if turn.slots.pop("service", None):
        turn.changed.add("service")
        look_again(turn)
    put(turn, "service_choice", choice.model_dump(mode="json", exclude_defaults=True))


def turn_page(turn: Turn) -> None:
    choice = open_choice(turn) or ServiceChoice()
    _open(turn, choice.model_copy(update={"page": choice.page + 1}))


def narrow_to(turn: Turn, codes: Sequence[str]) -> None:
    """A section of a menu is shown whole: no default picks from it."""
    if len(codes) == 1:
        choose(turn, codes[0])
    else:
        choice = open_choice(turn) or ServiceChoice()
        _open(turn, ServiceChoice(words=choice.words, codes=tuple(codes)))


def _is_settled(turn: Turn) -> bool:
    """Whether there is a service, and it is more than an assumed default."""
    slots = turn.slots
    assumed = slots.get("service") in turn.script.catalogue.defaults
    named = bool(slots.get("service_asked")) or not assumed
    return "service" in slots and named and not slots.get("service_in_doubt")


def carried_over(turn: Turn, said: Gist) -> Json:
    """From the booking that has just been made to the same patient's next: who, and where."""
    slots, clinic = turn.slots, turn.clinic
    kept = {name: slots[name] for name in _OF_THE_PATIENT if name in slots}
    wanted = [code for one in said.services for code in one.codes]
    teams = [clinic.services[code].doctors for code in _existing(turn, wanted)]
    places = ({at for doctor in team for at in clinic.branches_of(doctor)} for team in teams)
    if len(clinic.branches) > 1 and teams and all(slots.get("branch") in at for at in places):
        kept["branch_preference"] = slots["branch"]
    return kept


def is_given_up(turn: Turn) -> bool:
    """ "No, thanks", once told that the clinic lacks what was asked for."""
    said, choice = turn.gist, open_choice(turn)
    if not (choice and choice.near) or _turns_down_a_guess(said, choice):
        return False
    return bool(said.consent == Consent.NO or said.cues & _PARTING) and _names_nothing(said)


def _turns_down_a_guess(said: Gist, choice: ServiceChoice) -> bool:
    """A plain no to "is that what you need?" still wants whatever was meant."""
    is_no = said.consent == Consent.NO and not said.cues & _PARTING
    return is_no and choice.guessed and bool(choice.codes)


def _names_nothing(said: Gist) -> bool:
    more = said.services or said.complaint or said.doctors or said.pick is not None
    return not more and Cue.A_DOCTOR not in said.cues
