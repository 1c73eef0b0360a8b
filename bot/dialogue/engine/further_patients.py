"""A yes that also names somebody else: "yes, and my son too".

The booking in hand keeps its patient and is read back again, and the other person's waits its turn.
"""

from dataclasses import replace

from bot.core.acts import Act, Do, Named, Person
from bot.dialogue.catalogue.medicine import AND, OTHER
from bot.dialogue.engine.context import asked
from bot.dialogue.engine.family import for_another, same_person
from bot.dialogue.engine.saying import say, speaks
from bot.dialogue.engine.turn import Turn

_MAY_NAME_ONE = (Do.YES, Do.GIVE, Do.CORRECT, Do.PREFER, Do.BOOK)
_TAKE_IT_BACK = (Do.NO, Do.NEVER_MIND, Do.CONDITION, Do.UNSURE)


def set_apart(turn: Turn, acts: list[Act]) -> list[Act]:
    """The acts, with the other person in a request of their own. The yes is then no clear one."""
    done = {act.do for act in acts}
    if asked(turn) != "confirm_book" or Do.YES not in done or done.intersection(_TAKE_IT_BACK):
        return acts
    acts = [_with_the_writer(turn, act) for act in acts]
    naming = (act for act in acts if act.do in _MAY_NAME_ONE and others(turn, act))
    if (act := next(naming, None)) is None:
        return acts
    people, rest = others(turn, act), [one for one in acts if one is not act]
    waits = _is_waiting(turn, people[0])
    if not (waits or _adds(turn, act)):
        if act.do != Do.BOOK and people[0].who and speaks(turn, "patient_changed"):
            say(turn, "patient_changed")
        return acts
    turn.reading.clear_yes = False
    rest += [Act(Do.YES, act.words)] * (act.do == Do.YES)
    if waits and not (act.wanted or act.services or act.doctors):
        turn.put_off = True
        return rest
    turn.progressed = True
    services = act.services or (() if act.complaint else _same_service(turn, people[0]))
    return [*rest, replace(act, do=Do.BOOK, sure=True, people=people, services=services, pick=None)]


def _with_the_writer(turn: Turn, act: Act) -> Act:
    """At somebody else's read-back, the reader marks nobody in a bare "and me?"."""
    said = turn.script.catalogue.vocabulary.concepts(act.words)
    bare = act.do == Do.YES and not (act.sure or act.has_details) and len(act.words.split()) <= 2
    if bare and said == {AND, OTHER} and act.words.endswith("?") and for_another(turn):
        return replace(act, people=(Person(who="self"),))
    return act


def others(turn: Turn, act: Act) -> tuple[Person, ...]:
    """Those whom the act names, apart from the patient in hand."""
    known = turn.slots.get("guardian_name")  # The reader may take a name for a word like "son".
    named = known and any(mark.words == known for mark in act.marks)
    people = (Person(known, "other"),) if named and not turn.slots.get("is_child") else act.people
    return tuple(person for person in people if _is_another(turn, person))


def _is_another(turn: Turn, person: Person) -> bool:
    if person.name:
        own = turn.slots.get("patient_name") or ""
        return not (same_person(person.name, own) or same_person(own, person.name))
    if person.who is None or not for_another(turn):
        return person.who not in (None, "self")
    return _kind(person.who) != _kind(turn.slots["patient_is"])


def _kind(who: str | None) -> str | None:
    return "child" if who == "offspring" else who


def _is_waiting(turn: Turn, person: Person) -> bool:
    bookings = (task.acts for task in turn.thread.agenda if task.acts[0].do == Do.BOOK)
    waiting = [one for acts in bookings for act in acts for one in act.people]
    waiting += [Person(name) for name in turn.thread.next_patients]
    if person.name:
        return any(same_person(person.name, one.name or "") for one in waiting)
    return any(_kind(one.who) in (_kind(person.who), None) for one in waiting)


def _adds(turn: Turn, act: Act) -> bool:
    """Whether they come as well, unlike in "yes, but it is for my son"."""
    catalogue, person = turn.script.catalogue, others(turn, act)[0]
    if catalogue.adds(act.words):
        return True
    if act.do in (Do.CORRECT, Do.GIVE) and not person.who:
        return False  # "Yes, and it's spelt Harte."
    joined = AND in catalogue.vocabulary.concepts(act.words)
    return joined or (act.do != Do.CORRECT and act.words.endswith("?"))


def _same_service(turn: Turn, person: Person) -> tuple[Named, ...]:
    catalogue, code = turn.script.catalogue, turn.slots["service"]
    if catalogue.entries[code].for_children and _kind(person.who) in ("self", "other"):
        code = catalogue.for_adult(code)
    return (Named("", (code,)),) if code else ()
