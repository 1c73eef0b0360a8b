"""Takes each act as it is meant, given the open question.

"Cancel it" is a request at the start, a yes at a cancellation's read-back, and giving up at a
booking's. Readers blur these, so the engine settles them. Nothing here makes a yes a clear one.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta

from bot.core.acts import FOR_STAFF, Act, Do, Person, Reading, Role
from bot.core.meaning import When
from bot.dialogue.engine import agenda, formats, staff_requests
from bot.dialogue.engine.context import asked, known_visits, task_in_hand
from bot.dialogue.engine.family import same_person
from bot.dialogue.engine.further_patients import others, set_apart
from bot.dialogue.engine.gist import TOPICS, codes, gist_of
from bot.dialogue.engine.saying import say
from bot.dialogue.engine.tasks import REQUESTS
from bot.dialogue.engine.turn import Turn
from bot.dialogue.engine.visit_choice import is_about_another, refers_to_a_visit

_ANY_TEXT = (*TOPICS, *FOR_STAFF, Do.ASK_MEDICAL, Do.OFF_TOPIC, Do.NOISE, Do.LIST)
_ANSWERS = (Do.YES, Do.NO, Do.PICK)
_HOLD_BACK = (Do.UNSURE, Do.CONDITION, Do.OTHER_TIMES, Do.NEVER_MIND)
_NO_DETAIL_FOR_STAFF = (Do.LIST, Do.ASK_HOURS, Do.ASK_ADDRESS, Do.ASK_PHONE, Do.ASK_PRICE)


def as_meant(turn: Turn, acts: Sequence[Act]) -> list[Act]:
    question, meant = asked(turn), [replace(act) for act in acts]
    if turn.event.kind == "tap":
        return meant
    _drop_what_is_taken_back(meant)
    if turn.quotes_another and any(act.do in _ANSWERS or act.pick is not None for act in meant):
        say(turn, "quoted_earlier")
        turn.reading.clear_yes = False
        meant = [replace(a, do=Do.REPEAT if a.do in _ANSWERS else a.do, pick=None) for a in meant]
    meant = set_apart(turn, meant)
    for act in meant:
        _check_the_pick(turn, act, meant)
        _drop_what_is_restated(turn, act)
        if act.do == Do.NO and not act.sure and _has(meant, Do.YES):
            act.do = Do.CONDITION  # "Yes, but only one" is asked about again.
        if rule := _BY_QUESTION.get(question):
            act.do = rule(turn, act, meant) or act.do
        act.do = (_in_a_booking if _is_booking(turn) else _elsewhere)(turn, act, meant) or act.do
        _mend_the_times(turn, act, meant)
        _tell_of_the_unknown(turn, act, meant)
        act.sure |= act.do == Do.LIST  # Listing changes nothing, so it needs no asking.
    if turn.reading.clear_yes and question.startswith("confirm") and not _has(meant, Do.YES):
        meant.append(Act(Do.YES))
    return meant


def _has(acts: Sequence[Act], *kinds: Do) -> bool:
    return any(act.do in kinds for act in acts)


def _has_visits(turn: Turn) -> bool:
    return bool(known_visits(turn))


def _is_booking(turn: Turn) -> bool:
    return bool(task_in_hand(turn) and turn.flow and "confirm_booking" in turn.flow.actions)


def _names_a_time(act: Act) -> bool:
    return bool(act.wanted or act.shift)


def _asks_for_a_new_visit(act: Act) -> bool:
    return bool(act.services or act.complaint or any(p.who != "self" for p in act.people))


def _drop_what_is_taken_back(acts: list[Act]) -> None:
    """ "Book me in for Friday. Actually, never mind." """
    last = max((place for place, act in enumerate(acts) if act.do == Do.NEVER_MIND), default=0)
    for act in acts[:last]:
        act.do = Do.ASIDE if act.do in REQUESTS else act.do
    if any(act.do in (Do.GIVE, Do.PICK) and act.sure for act in acts[last + 1 :]):
        for act in acts:  # Whoever goes on to answer has not given up.
            act.do = Do.ASIDE if act.do == Do.NEVER_MIND else act.do


def _drop_what_is_restated(turn: Turn, act: Act) -> None:
    """ "Yes, with Dr Lee" states no new wish, if the read-back has Dr Lee."""
    asked_about = turn.thread.read_back
    draft = asked_about and asked_about.write.draft
    if not (draft and act.do == Do.YES and turn.reading.clear_yes):
        return
    act.doctors = tuple(one for one in act.doctors if draft.doctor not in one.codes)
    act.people = tuple(
        one
        for one in act.people
        if not (one.name and one == Person(one.name) and same_person(one.name, draft.patient_name))
    )


def _check_the_pick(turn: Turn, act: Act, acts: Sequence[Act]) -> None:
    """Words that fit just one of the offered times choose it."""
    prompt = turn.thread.prompt
    count = len(prompt.listed or prompt.values) if prompt else 0
    if act.pick is not None and not 0 <= act.pick < count:
        act.pick = None
    if prompt and prompt.expects == "opening" and act.pick is None and len(act.wanted) == 1:
        wish, local = act.wanted[0], turn.clinic.local
        fitting = [
            place
            for place, opening in enumerate(prompt.listed)
            if wish.admits(local(opening.datetime))
            if opening.doctor in (codes(act.doctors) or [opening.doctor])
            if not any(no.admits(local(opening.datetime)) for one in acts for no in one.unwanted)
        ]
        settles = act.do in (Do.PICK, Do.YES) or _is_what_is_left(act, acts)
        chooses = wish.exact or (settles and (wish.has_days or wish.has_hours))
        if chooses and len(fitting) == 1 and act.do not in (*TOPICS, Do.CANCEL, Do.ASIDE):
            act.pick = fitting[0]


def _is_what_is_left(act: Act, acts: Sequence[Act]) -> bool:
    """ "I'm busy on Thursday, so Saturday." Any other wish or doubt calls for a new look."""
    only_times = all(mark.role in (Role.WHEN, Role.NOT_WHEN) for one in acts for mark in one.marks)
    others = [one for one in acts if one is not act]
    doubts = "?" in act.words or _has(acts, *_HOLD_BACK) or any(one.wanted for one in others)
    rules_out = any(one.unwanted for one in acts) or _has(others, Do.ASIDE)
    return act.do == Do.PREFER and only_times and rules_out and not doubts


def _the_same_again(turn: Turn, act: Act) -> Do:
    """For a request of the very thing that is being arranged."""
    return Do.YES if turn.reading.clear_yes or not act.has_details else Do.PREFER


def _at_a_cancellation(turn: Turn, act: Act, acts: Sequence[Act]) -> Do | None:
    if not turn.visit:
        return None
    if act.do in (Do.CANCEL, Do.ABSENT) and not act.old:
        act.old, act.unwanted = act.unwanted, ()
    another = is_about_another(turn, act, turn.visit)
    if act.do == Do.CANCEL and not another:
        return Do.YES
    if act.do in (Do.KEEP, Do.COMING):
        return Do.ASIDE if another and _has(acts, Do.YES) else None if another else Do.NO
    if act.do == Do.ABSENT and not another:
        return Do.ASIDE if len(acts) > 1 else Do.YES
    if act.do in (Do.PREFER, Do.BOOK) and _names_a_time(act) and not _asks_for_a_new_visit(act):
        moments = [visit.datetime for visit in known_visits(turn)]
        names_a_visit = any(when.admits(moment) for when in act.wanted for moment in moments)
        return None if names_a_visit or _has(acts, Do.YES, Do.CONDITION) else Do.MOVE
    return None


def _at_a_move(turn: Turn, act: Act, acts: Sequence[Act]) -> Do | None:
    if not turn.visit:
        return None
    moment = turn.clinic.local(turn.visit.datetime)
    if act.do in (Do.MOVE, Do.PREFER, Do.PICK) and act.old and not _names_a_time(act):
        moments = [visit.datetime for visit in known_visits(turn)] or [moment]
        if not any(when.admits(known) for when in act.old for known in moments):
            act.wanted, act.old = tuple(w.next_such(turn.now.date()) for w in act.old), ()
    another = is_about_another(turn, act, turn.visit)
    if (act.do == Do.MOVE and not another) or (
        act.do == Do.BOOK and not _asks_for_a_new_visit(act)
    ):
        return _the_same_again(turn, act)
    if act.do == Do.KEEP and not another and not _has(acts, Do.YES, Do.PICK, Do.PREFER, Do.MOVE):
        return Do.NEVER_MIND
    agrees = turn.thread.read_back and not turn.slots.get("clinic_moves")  # Or it is the old time.
    return Do.YES if act.do == Do.COMING and agrees else None


def _at_a_booking(turn: Turn, act: Act, acts: Sequence[Act]) -> Do | None:
    if act.do == Do.BOOK and _is_already_waiting(turn, act, acts):
        return Do.ASIDE
    if act.do == Do.BOOK and not is_a_further_booking(turn, act, acts):
        return _the_same_again(turn, act)
    if act.do == Do.CANCEL and not (_has_visits(turn) or turn.thread.linked_phone):
        return Do.NEVER_MIND
    if act.do == Do.CANCEL and _has(acts, Do.KEEP) and not refers_to_a_visit(act):
        return Do.NEVER_MIND  # "Keep the one I have, and drop this."
    if act.do == Do.ABSENT and not act.old:
        refusal = Do.NO if turn.thread.read_back else Do.OTHER_TIMES
        return Do.PREFER if act.has_details else refusal
    return Do.YES if act.do == Do.COMING else None


def _is_already_waiting(turn: Turn, act: Act, acts: Sequence[Act]) -> bool:
    """ "Nine for me, and him right after", when his booking is next in any case."""
    waits = turn.thread.next_patients or any(task.follows for task in turn.thread.agenda)
    adds = act.wanted or act.services or act.doctors or any(p.name for p in act.people)
    return bool(waits and act.said(Role.NEXT_TO) and len(acts) > 1 and not adds)


def is_a_further_booking(turn: Turn, act: Act, acts: Sequence[Act]) -> bool:
    """Whether a `book` at an offer or a read-back asks for a visit beside the one in hand."""
    slots = turn.slots
    if _has(acts, Do.NO, Do.NEVER_MIND, Do.CORRECT) or act.pick is not None:
        return False
    whos = {person.who for person in act.people if person.who}
    for_self = slots.get("patient_is") in (None, "self")
    another = bool(whos) and ("self" in whos) != for_self
    another |= _has(acts, Do.YES) and bool(slots.get("patient_name") and others(turn, act))
    settled = _has(acts, Do.YES, Do.PICK) or any(other.pick is not None for other in acts)
    if settled:
        return another or slots.get("service") not in (
            codes(act.services) or [slots.get("service")]
        )
    return another and bool(slots.get("patient_name"))


def _at_a_reminder(turn: Turn, act: Act, acts: Sequence[Act]) -> Do | None:
    reminded = [v.datetime for v in known_visits(turn) if v.booking_id in turn.thread.reminded]
    restates = not act.shift and all(any(map(when.admits, reminded)) for when in act.wanted)
    if act.do == Do.KEEP and not _has(acts, Do.MOVE, Do.CANCEL):
        return Do.COMING
    if act.do == Do.PREFER and act.unwanted and _has(acts, Do.ABSENT, Do.NO):
        spans = any(when.date_to or not any(map(when.admits, reminded)) for when in act.unwanted)
        restates &= not spans  # They are saying when they could come instead.
    if act.do == Do.OTHER_TIMES or (act.do == Do.CONDITION and not restates):
        return Do.MOVE
    if act.do in (Do.PREFER, Do.BOOK, Do.YES, Do.NO) and not _asks_for_a_new_visit(act):
        adds_one = act.do == Do.BOOK and _has(acts, Do.YES, Do.COMING)
        if not restates and not adds_one and not _has(acts, Do.LATE):
            for other in acts:  # "Yes, but at three" confirms nothing.
                other.do = Do.ASIDE if other.do in (Do.YES, Do.COMING) else other.do
            return Do.MOVE
    return None


def _at_which_visit(turn: Turn, act: Act, _: Sequence[Act]) -> Do | None:
    listed = turn.thread.prompt.listed if turn.thread.prompt else ()
    moments = [turn.clinic.local(opening.datetime) for opening in listed]
    if not act.old and act.do not in TOPICS:
        act.old = tuple(when for when in act.wanted if any(map(when.admits, moments)))[:1]
        act.wanted = tuple(when for when in act.wanted if when not in act.old)
    return None


def _at_a_text_question(turn: Turn, act: Act, _: Sequence[Act]) -> Do | None:
    """Whatever is not put as a question answers it, however much it looks like something else."""
    takes_text = turn.thread.prompt and turn.thread.prompt.expects == "text"
    if act.do in _NO_DETAIL_FOR_STAFF and act.sure and staff_requests.is_gathering(turn):
        return None
    only_a_time = act.do == Do.BOOK and (act.wanted or not act.sure) and not codes(act.services)
    odd = act.do == Do.ANGRY and not act.sure
    answers = (act.do in _ANY_TEXT or only_a_time or odd) and "?" not in act.words
    return Do.GIVE if takes_text and answers else None


def _at_a_name(turn: Turn, act: Act, _: Sequence[Act]) -> Do | None:
    """ "The 10:15 visit, for Webb" tells staff which record to look for."""
    names_one = any(person.name for person in act.people) and not act.services
    tells = act.do in (Do.BOOK, Do.LIST) and names_one and staff_requests.is_gathering(turn)
    return Do.GIVE if tells else None


def _at_the_service(_: Turn, act: Act, __: Sequence[Act]) -> Do | None:
    return Do.GIVE if act.do == Do.ASK_SERVICES and codes(act.services) else None


def _in_a_booking(turn: Turn, act: Act, _: Sequence[Act]) -> Do | None:
    """ "Move it to Friday" is about the time in hand, unless it can mean a visit that exists."""
    has_none = not (_has_visits(turn) or turn.thread.linked_phone or act.old or act.which)
    if act.do == Do.MOVE and has_none and (act.services or act.doctors):
        return Do.CORRECT  # "Change it to a skin check."
    if act.do != Do.MOVE or refers_to_a_visit(act) or not _names_a_time(act):
        return None
    return None if agenda.second_booking_of(turn, gist_of(Reading(), [act])) else Do.PREFER


def _elsewhere(turn: Turn, act: Act, acts: Sequence[Act]) -> Do | None:
    if task_in_hand(turn) or asked(turn) in ("reminder", "ask_text", "ask_name"):
        return None
    asks = _has([other for other in acts if other is not act], *REQUESTS)
    if act.do in (Do.BOOK, Do.PREFER) and _has_visits(turn) and not _asks_for_a_new_visit(act):
        if _tells_which_to_cancel(turn, act, acts):
            act.old, act.wanted, act.unwanted = act.wanted or act.unwanted, (), ()
            return Do.ABSENT
        gives_one_up = _has(acts, Do.ABSENT) and _names_a_time(act)
        relative = act.shift or any(w.shift and not w.has_days for w in act.wanted)
        if (relative or act.old or gives_one_up) and not asks:
            return Do.MOVE
    if asks or _has(acts, *FOR_STAFF, Do.TRANSFER, Do.LATE, Do.COMING, Do.KEEP, Do.ABSENT):
        return None
    if act.do == Do.ASK_SERVICES and (act.wanted or act.complaint):
        return Do.BOOK if codes(act.services) or not act.services else None
    if act.do == Do.WAITLIST and not turn.thread.waiting and not turn.flow:
        turn.wants_to_wait = True
        return Do.MOVE if _has_visits(turn) and not _asks_for_a_new_visit(act) else Do.BOOK
    names_one = act.wanted or act.services or act.doctors or act.a_doctor
    plain = not _has(acts, *TOPICS, Do.ASK_MEDICAL) or act.wanted
    return Do.BOOK if act.do in (Do.PREFER, Do.GIVE) and names_one and plain else None


def _tells_which_to_cancel(turn: Turn, act: Act, acts: Sequence[Act]) -> bool:
    """Nobody asks for the very time that they go on to cancel."""
    later = acts[next(place for place, other in enumerate(acts) if other is act) + 1 :]
    cancels = any(one.do == Do.CANCEL and not refers_to_a_visit(one) for one in later)
    moments = [visit.datetime for visit in known_visits(turn)]
    times = act.wanted or act.unwanted
    return cancels and bool(times) and all(any(map(when.admits, moments)) for when in times)


def _mend_the_times(turn: Turn, act: Act, acts: Sequence[Act]) -> None:
    if act.do == Do.ABSENT and not any(map(_names_a_time, acts)):  # That day is no good, then.
        act.unwanted += tuple(w.next_such(turn.now.date()) for w in act.old if not w.has_hours)
    if act.wrong_weekday and act.wanted and act.do not in (*TOPICS, Do.ASIDE):
        weekday, day = act.wrong_weekday
        other = day + timedelta(days=(weekday - day.weekday() + 3) % 7 - 3)
        other += timedelta(days=7 * (other < turn.now.date()))
        hours = When(time=act.wanted[0].time, time_to=act.wanted[0].time_to)
        act.wanted = tuple(hours.model_copy(update={"date": one}) for one in sorted((day, other)))
        act.pick, turn.reading.clear_yes = None, False
        days = {"day": formats.day(turn, day), "other_day": formats.day(turn, other)}
        say(turn, "wrong_weekday", **days)


def _tell_of_the_unknown(turn: Turn, act: Act, acts: Sequence[Act]) -> None:
    """Words that stand for nothing are asked about, or they would seem to have been taken in."""
    if act.do not in (Do.BOOK, Do.MOVE, Do.PREFER, Do.GIVE) or asked(turn) == "ask_text":
        return
    timed = act.old or any(_names_a_time(a) or a.unwanted or a.pick is not None for a in acts)
    timed = timed or bool(act.said(Role.NEXT_TO) and turn.thread.last_visit_end)
    if (act.said(Role.WHEN) or act.said(Role.NOT_WHEN) or act.said(Role.SHIFT)) and not timed:
        say(turn, "time_not_understood")
    if act.doctors and not codes(act.doctors):
        say(turn, "no_such_doctor")
        turn.understood = True


_BY_QUESTION: dict[str, Callable[[Turn, Act, Sequence[Act]], Do | None]] = {
    "confirm_cancel": _at_a_cancellation,
    "confirm_move": _at_a_move,
    "offer_move": _at_a_move,
    "confirm_book": _at_a_booking,
    "offer": _at_a_booking,
    "reminder": _at_a_reminder,
    "which_visit": _at_which_visit,
    "ask_text": _at_a_text_question,
    "ask_name": _at_a_name,
    "ask_service": _at_the_service,
}
