"""Takes what a message says into the flow's slots, whichever question was open."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from bot.core.acts import Act, Do, Person, Shift
from bot.core.domain import ADULT_AGE
from bot.core.flows.schema import Flow
from bot.core.meaning import Consent, Cue, When
from bot.dialogue.engine import doctor_preferences, family, service_choice, service_menu
from bot.dialogue.engine.gist import TOPICS, Gist
from bot.dialogue.engine.saying import say
from bot.dialogue.engine.scope import chosen
from bot.dialogue.engine.slots import checked, exactly, put, put_from_outside, stored_wish, wish_of
from bot.dialogue.engine.state import Prompt
from bot.dialogue.engine.time_preferences import SHIFT, merged, shifted
from bot.dialogue.engine.turn import Turn

SOMEONE_ELSE = ""  # The value of the button beside the family's names.
_YES_OR_NO: dict[Consent | None, bool] = {Consent.YES: True, Consent.NO: False}
_NO_ANSWER = (Do.GREET, Do.THANKS, Do.REPEAT, Do.ASK_BOT, Do.DECLINE, Do.ASK_MEDICAL)
_WHO = {
    Cue.FOR_CHILD: "child",
    Cue.FOR_OFFSPRING: "offspring",
    Cue.FOR_OTHER: "other",
    Cue.FOR_SELF: "self",
}


def listen(turn: Turn, flow: Flow, said: Gist, prompt: Prompt | None) -> None:
    asked = prompt.slot if prompt else None
    heard = {*flow.listens, asked}
    if prompt and asked and said.pick is not None and said.pick < len(prompt.values):
        _take_choice(turn, asked, prompt.values[said.pick])
        if "wish" in heard:
            _hear_wish(turn, said, None)
        if "doctor_preference" in heard - {asked}:
            doctor_preferences.hear(turn, replace(said, pick=None), None)
        return
    if heard & {"patient_name", "patient_is", "guardian_name"}:
        _hear_people(turn, said, asked)
    _hear_details(turn, said, heard, asked)
    _hear_catalogue(turn, said, heard, asked)
    if "wish" in heard:
        _hear_wish(turn, said, prompt)
    if asked and asked not in turn.slots:
        _hear_answer(turn, flow, said, asked, bool(prompt and prompt.optional))
    put_from_outside(turn, flow, said.slots)


def _take_choice(turn: Turn, slot: str, value: Any) -> None:
    turn.understood = True
    if slot == "service":
        service_menu.take(turn, str(value))
    elif slot != "patient_name":
        put(turn, slot, value)
    elif value == SOMEONE_ELSE:
        turn.slots["someone_new"] = True
        family.change_patient(turn, turn.slots.get("patient_is") or "other")
    elif value is True:
        family.change_patient(turn, "self")
    else:
        family.name_patient(turn, value)


def _hear_people(turn: Turn, said: Gist, asked: str | None) -> None:
    said = family.sort_names(turn, said, asked)
    slots, name, guardian = turn.slots, said.patient_name, said.guardian_name
    who = next((kind for cue, kind in _WHO.items() if cue in said.cues), None)
    if asked in ("guardian_name", "guardian_phone", "age") or (guardian and who == "self"):
        who = who if who == "child" else None  # "I am his mother" is about the guardian.
    writers = name and family.same_person(name, slots.get("guardian_name") or "")
    if who == "self" and family.for_another(turn) and (said.complaint or name) and not writers:
        who = None
    name = slots["guardian_name"] if who == "self" and writers else name
    if not who and "patient_is" not in slots and "is_child" not in slots:
        if said.age is not None and said.age < ADULT_AGE:
            who = None if "patient_name" in slots else "child"
        elif said.complaint:
            who = "self"
    if name and slots.get("someone_new") and name == slots.get("guardian_name"):
        who = "self"  # After the child's booking comes the parent's own.
    if who:
        family.change_patient(turn, who)
    if guardian:
        put(turn, "guardian_name", guardian)
    if name:
        first = slots.get("patient_name", "")
        if asked == "patient_name" and len(first.split()) == len(name.split()) == 1:
            name = name if name == first else f"{first} {name}"  # The surname that was asked for.
        family.name_patient(turn, name, correcting=bool(first) and Cue.WRONG_NAME in said.cues)
    elif Cue.WRONG_NAME in said.cues and slots.pop("patient_name", None):
        slots["someone_new"], turn.thread.guardian_name = True, ""
        turn.thread.variables.pop("patient_name", None)
        turn.changed.add("patient_name")
    if said.other_names:
        turn.thread.next_patients = _not_yet_waiting(turn, said.other_names[: family.MAX_MEMBERS])
    elif Cue.SEVERAL_PATIENTS in said.cues and not _has_more_to_book(turn):
        turn.thread.next_patients = [None]
    turn.understood |= bool(who or name or guardian or turn.changed)


def _not_yet_waiting(turn: Turn, names: Sequence[str]) -> list[str | None]:
    """Gives the names to the waiting bookings that lack one, and returns those left over."""
    left, agenda = list(names), turn.thread.agenda
    for at, task in enumerate(agenda):
        named = any(person.name for act in task.acts for person in act.people)
        if left and task.acts[0].do == Do.BOOK and not (named or task.same_patient):
            given = Act(Do.GIVE, people=(Person(name=left.pop(0)),))
            agenda[at] = task.model_copy(update={"acts": (*task.acts, given)})
    return [*left]


def _has_more_to_book(turn: Turn) -> bool:
    waits = any(task.acts[0].do == Do.BOOK for task in turn.thread.agenda)
    return waits or bool(turn.thread.next_patients)


def _hear_details(turn: Turn, said: Gist, heard: set[str | None], asked: str | None) -> None:
    born = said.birth_date and said.birth_date.isoformat()
    phone_slot = "guardian_phone" if turn.slots.get("is_child") and asked != "phone" else "phone"
    details = {
        "complaint": said.complaint,
        "age": said.age,
        "birth_date": born,
        phone_slot: said.phone,
    }
    for slot, value in details.items():
        if value is not None and (slot in heard or (slot, asked) == ("birth_date", "age")):
            put(turn, slot, value)
            turn.understood = True
    if said.phone and "phone" in turn.slots and "phone" in heard:
        put(turn, "phone", said.phone)


def _hear_catalogue(turn: Turn, said: Gist, heard: set[str | None], asked: str | None) -> None:
    if "service" in heard:
        service_choice.hear(turn, said, asked)
    if "doctor_preference" in heard:
        doctor_preferences.hear(turn, said, asked)
    if said.branch and "branch_preference" in heard:
        put(turn, "branch_preference", said.branch)
        turn.understood = True


def _hear_wish(turn: Turn, said: Gist, prompt: Prompt | None) -> None:
    wish, opening = said.when, chosen(turn)
    if Cue.BACK_TO_BACK in said.cues and not wish and turn.thread.last_visit_end:
        end = turn.clinic.local(turn.thread.last_visit_end)
        wish = exactly(end) if end > turn.now else None
    if not (wish or said.shift) or (said.pick is not None and prompt and prompt.listed):
        return
    wish, turn.understood = wish or When(), True
    agrees = said.consent not in (Consent.CHANGE, Consent.NO) and not wish.earliest
    if turn.thread.stalls and said.consent != Consent.YES and not wish.exact:
        agrees = False  # To one who goes on asking for the afternoon, 17:20 is not in it.
    if opening and agrees and not (wish.shift or said.shift) and wish.admits(opening.datetime):
        return  # "Yes, tomorrow at 10" only repeats what was read back.
    offered = prompt.listed if prompt and prompt.expects == "opening" else ()
    moments = [turn.clinic.local(known.datetime) for known in ([opening] if opening else offered)]
    refused = [moment for moment in moments if any(one.admits(moment) for one in wish.none_of)]
    turn.thread.offers.refused += moments if opening and not wish.exact else refused
    new = _shifted(turn, merged(wish_of(turn), wish, moments), said, moments)
    turn.slots.pop("wish", None)  # Even the same wish, said again, calls for a new look.
    put(turn, "wish", stored_wish(new))


def _shifted(turn: Turn, wish: When, said: Gist, shown: list[datetime]) -> When:
    """A shift counts from the time that was read back, or else from the visit to be moved."""
    shift, word = said.shift, said.when.shift if said.when else None
    if not shift and not shown and word in ("earlier", "later"):
        shift = Shift("later" if word == "later" else "earlier")
    if not shift:
        return wish
    other_doctor = said.doctors or said.doctor_sex or Cue.OTHER_DOCTOR in said.cues
    if shift.same_time and other_doctor and not wish.has_days:
        shift = replace(shift, same_day=True)
    visit = turn.clinic.local(turn.visit.datetime) if turn.visit else None
    hour = said.when.time if said.when and said.when.exact else None
    bases = [moment.time() for moment in ([visit] if visit else shown)]
    if shift.by and shift.by < timedelta(days=1) and hour and bases and hour not in bases:
        return wish  # "Three hours later, so at two" has done the sum.
    if shown and not (visit and (shift.same_time or shift.same_day or (shift.by and shown[1:]))):
        visit = min(shown) if shift.direction == "earlier" else max(shown)
    if visit is None and "find_visit" in turn.script.flows[turn.thread.flow or ""].actions:
        turn.slots["shift"] = SHIFT.dump_python(shift, mode="json")  # Until the visit is known.
    return shifted(wish, shift, visit) if visit else wish


def text_answer(said: Gist) -> str:
    """The message as the answer to a question that takes any text, without its side questions."""
    if all(act.do in _NO_ANSWER or act.do in TOPICS for act in said.acts):
        return ""
    if not said.questions:
        return said.text
    asked = {question.text for question in said.questions}
    stated = (act.words for act in said.acts if act.do not in _NO_ANSWER)
    return " ".join(words for words in dict.fromkeys(stated) if words not in (*asked, said.text))


def _hear_answer(turn: Turn, flow: Flow, said: Gist, slot: str, optional: bool) -> None:
    """The answer to a question of the clinic's own, and a refusal to answer any."""
    when, kind = said.when, flow.kind_of(slot)
    answers: dict[str | None, Any] = {
        "text": text_answer(said),
        "number": said.number,
        "yes_no": _YES_OR_NO.get(said.consent),
        "date": when and when.date,
        "time": when and when.time,
        "name": said.patient_name,
        "phone": said.phone,
    }
    value = answers.get(kind) if slot in flow.slots or slot == "is_child" else None
    open_choice = slot.endswith("_preference") or optional
    declines = said.cues & {Cue.DECLINES, Cue.NO_PREFERENCE}
    if open_choice and (declines or (optional and value is None and said.consent)):
        put(turn, slot, None)
    elif value not in (None, ""):
        put(turn, slot, checked(turn, flow, slot, value))
    elif Cue.DECLINES in said.cues:
        say(turn, "answer_is_needed")
        turn.understood = True
    elif optional and turn.changed & {"service", "doctor_preference"}:
        put(turn, slot, None)  # The patient has moved on.
    turn.understood |= slot in turn.slots
