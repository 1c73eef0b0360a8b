"""Who a visit is for. One chat can serve a family, whose members it remembers."""

from dataclasses import replace
from datetime import date

from bot.core.acts import Do
from bot.core.domain import Draft
from bot.core.flows.template import as_text
from bot.dialogue.engine.gist import CUES_OF_PEOPLE, Gist
from bot.dialogue.engine.slots import put
from bot.dialogue.engine.state import Member
from bot.dialogue.engine.turn import Turn

MAX_MEMBERS = 8
_OF_THE_PATIENT = ("patient_name", "age", "birth_date", "is_child")


def age_on(born: date, day: date) -> int:
    return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


def same_person(said: str, full: str) -> bool:
    """Whether "Mia" or «Мишу» can mean this full name."""
    parts = full.casefold().split()
    return bool(said) and all(
        any(word == part or (len(word) > 3 and word[:-1] == part[:-1]) for part in parts)
        for word in said.casefold().split()
    )


def writer(turn: Turn) -> str:
    """The name of whoever writes from this chat, if it is known."""
    return turn.thread.guardian_name or as_text(turn.thread.variables.get("patient_name")).strip()


def for_another(turn: Turn) -> bool:
    return turn.slots.get("patient_is") not in (None, "self")


def candidates(turn: Turn) -> list[Member]:
    members, who = turn.thread.family, turn.slots.get("patient_is")
    if who is None:
        return members
    if who == "self":
        return []
    others = [member for member in members if member.name != writer(turn)]
    return [
        member for member in others if who == "offspring" or member.is_child == (who == "child")
    ]


def must_ask_who(turn: Turn) -> bool:
    return "patient_name" not in turn.slots and bool(candidates(turn))


def recall(turn: Turn) -> None:
    """Fills what an earlier visit, the channel or the patient's own details already tell."""
    thread, slots = turn.thread, turn.slots
    if "patient_name" not in slots and not for_another(turn) and not slots.get("someone_new"):
        alone = all(member.name == writer(turn) for member in thread.family)
        if writer(turn) and (alone or slots.get("patient_is") == "self"):
            name_patient(turn, writer(turn))
    if born := slots.get("birth_date"):
        put(turn, "age", age_on(date.fromisoformat(born), turn.now.date()))
    phone = slots.get("phone") or thread.linked_phone or thread.phone
    if slots.get("is_child"):
        if "guardian_name" not in slots and writer(turn) not in ("", slots.get("patient_name")):
            put(turn, "guardian_name", writer(turn))
        if "guardian_phone" not in slots and phone:
            put(turn, "guardian_phone", phone)
    if "phone" not in slots and (phone := phone or slots.get("guardian_phone")):
        put(turn, "phone", phone)


def sort_names(turn: Turn, said: Gist, asked: str | None) -> Gist:
    """Tells the patient in hand from the writer, and from those whose bookings wait."""
    names = [name for name in (said.patient_name, *said.other_names) if name]
    guardian = said.guardian_name
    if asked == "guardian_name" and names and not guardian:
        guardian = names.pop(0)
    elif turn.slots.get("is_child") and (len(names) > 1 or asked == "guardian_phone"):
        known = turn.slots.get("guardian_name") or ""
        names = [name for name in names if not same_person(name, known)]
    elif asked == "patient_name" and guardian and names and _books_the_writer_first(turn):
        cues = said.cues - {*CUES_OF_PEOPLE.values()}
        return replace(
            said, patient_name=guardian, other_names=tuple(names), guardian_name=None, cues=cues
        )
    first = next(iter(names), None)
    return replace(said, patient_name=first, other_names=tuple(names[1:]), guardian_name=guardian)


def _books_the_writer_first(turn: Turn) -> bool:
    waits = any(task.acts[0].do == Do.BOOK and not task.same_patient for task in turn.thread.agenda)
    return waits and not for_another(turn)


def name_patient(turn: Turn, name: str, *, correcting: bool = False) -> None:
    """A member's first name brings back the rest of what is known about them."""
    family = [] if correcting else turn.thread.family
    exact = [member for member in family if member.name == name]
    known = exact or [member for member in family if same_person(name, member.name)]
    if len(known) != 1:
        put(turn, "patient_name", name)
        return
    member = known[0]
    put(turn, "patient_name", member.name)
    if member.birth_date:
        put(turn, "birth_date", member.birth_date.isoformat())
    if member.is_child:
        put(turn, "patient_is", "child")
    elif "patient_is" not in turn.slots or turn.slots["patient_is"] == "offspring":
        put(turn, "patient_is", "self" if member.name == writer(turn) else "other")


def change_patient(turn: Turn, who: str) -> None:
    """When the visit turns out to be somebody else's, the name given so far was the writer's."""
    slots, was_other = turn.slots, for_another(turn)
    if was_other and who != "self":
        if who == "child":
            put(turn, "patient_is", who)
        return
    if was_other == (who == "self"):
        name = slots.get("patient_name")
        if name and not was_other:
            turn.thread.guardian_name = turn.thread.guardian_name or name
        for slot in (*_OF_THE_PATIENT, "guardian_name", "guardian_phone"):
            slots.pop(slot, None)
        catalogue = turn.script.catalogue
        entry = catalogue.entries.get(slots.get("service") or "")
        if who == "self" and entry and entry.for_children:
            slots.pop("service")
            if adult := catalogue.for_adult(entry.code):
                put(turn, "service", adult)
    put(turn, "patient_is", who)


def remember(turn: Turn, visit: Draft) -> None:
    thread, service = turn.thread, turn.clinic.services.get(visit.service_code)
    is_child = bool(visit.guardian_name or (service and service.for_children))
    if visit.patient_name:
        member = Member(
            name=visit.patient_name,
            is_child=is_child,
            birth_date=visit.birth_date,
            doctor=visit.doctor,
        )
        others = [known for known in thread.family if known.name != member.name]
        thread.family = [*others, member][-MAX_MEMBERS:]
    if visit.guardian_name:
        thread.guardian_name = visit.guardian_name
    elif not is_child and not for_another(turn):
        thread.guardian_name = thread.guardian_name or visit.patient_name
    thread.phone = visit.phone or thread.phone
