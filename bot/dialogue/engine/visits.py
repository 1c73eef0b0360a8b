"""Actions on the thread's own visits: finding the one that is meant, and listing them all."""

import re
from collections.abc import Callable
from contextlib import suppress

from bot.core.domain import Booking
from bot.core.flows.schema import DONE, NEXT
from bot.core.flows.template import as_text
from bot.core.meaning import Consent, Cue, Intent, When
from bot.dialogue.engine import absence, approval, facts, formats, linking
from bot.dialogue.engine.effects import Annotate, FindBookings, Steps
from bot.dialogue.engine.family import same_person
from bot.dialogue.engine.gist import Gist
from bot.dialogue.engine.saying import also_offer, menu, open_prompt, say, words
from bot.dialogue.engine.slots import put, stored_wish, wish_of
from bot.dialogue.engine.turn import Turn

MAX_LISTED = 9


def all_visits(turn: Turn) -> Steps[list[Booking]]:
    yield from linking.match(turn)
    found: list[Booking] = yield FindBookings(turn.thread.linked_phone)
    return found


def upcoming(turn: Turn) -> Steps[list[Booking]]:
    found = yield from all_visits(turn)
    visits = [visit for visit in found if visit.status == "confirmed" and visit.end > turn.now]
    turn.thread.note_details(*visits)
    arguments = {"thread_id": turn.thread.thread_id}
    turn.trace.call("crm.find_bookings", arguments, [visit.public() for visit in visits])
    return visits


def narrowed(turn: Turn, visits: list[Booking], said: Gist) -> list[Booking]:
    """Those that the message can mean. A detail that fits none of them is passed over."""
    name, when = said.patient_name, said.when
    of_a_child = bool(said.cues & {Cue.FOR_CHILD, Cue.FOR_OFFSPRING})
    children = {member.name for member in turn.thread.family if member.is_child}
    shared = (
        set.intersection(*({*v.patient_name.casefold().split()} for v in visits))
        if visits
        else set()
    )
    typed = set(re.findall(r"\w{2,}", said.text.casefold()[:300])) - shared  # "Move Lily's."
    tests: list[Callable[[Booking], object]] = [
        lambda visit: name and same_person(name, visit.patient_name),
        lambda visit: any(same_person(word, visit.patient_name) for word in typed),
        lambda visit: visit.service_code == said.service,
        lambda visit: visit.doctor == said.doctor,
        lambda visit: of_a_child and visit.patient_name in children,
        lambda visit: when and _describes(turn, when, visit),
    ]
    for test in tests:
        visits = [visit for visit in visits if test(visit)] or visits
    return visits


def _describes(turn: Turn, when: When, visit: Booking) -> bool:
    """As in "the Monday one", and also in "I cannot make Monday"."""
    moment = turn.clinic.local(visit.datetime)
    if when.date or when.time or when.time_to or when.weekdays:
        return when.admits(moment)
    return not when.admits(moment)


def find_visit(turn: Turn) -> Steps[str | None]:
    prompt, answer = turn.thread.prompt, turn.answer
    visits = yield from upcoming(turn)
    if not visits:
        if not approval.tell_of_requests(turn):
            return _none(turn)
        say(turn, "approval_how_to_change")
        return DONE
    wanted = turn.slots["visit"]["booking_id"] if turn.slots.get("visit") else None
    if answer and prompt and prompt.expects == "visit" and answer.pick is not None:
        wanted = prompt.values[answer.pick] if answer.pick < len(prompt.values) else None
    meant = [visit for visit in visits if visit.booking_id == wanted]
    meant = meant or narrowed(
        turn, visits, _given(turn) if turn.event.kind == "start" else turn.gist
    )
    if len(meant) > 1:
        turn.understood |= len(meant) < len(visits)
        ask_which(turn, meant)
        return None
    take_visit(turn, meant[0])
    return NEXT


def take_the_one_meant(turn: Turn) -> Steps[bool]:
    """Whether the patient has turned to another of their visits: "no, the one on Tuesday"."""
    said, asked, current = turn.gist, turn.thread.read_back, turn.visit
    outright = Cue.OTHER_VISIT in said.cues
    cancelling = asked and not asked.write.draft  # In a move, a day alone is where to move it.
    by_day = cancelling and said.consent == Consent.CHANGE and Cue.COMING not in said.cues
    if not current or not (outright or (by_day and said.when)):
        return False
    visits = yield from upcoming(turn)
    meant = [visit for visit in visits if not outright or visit.booking_id != current.booking_id]
    if when := said.when:
        meant = [visit for visit in meant if when.admits(turn.clinic.local(visit.datetime))]
    if len(meant) != 1 or meant[0].booking_id == current.booking_id:
        return False
    take_visit(turn, meant[0])
    return True


def _none(turn: Turn) -> str:
    also_offer(turn, menu(turn, Intent.NEW_BOOKING, Intent.HUMAN))
    return "none"


def _given(turn: Turn) -> Gist:
    """The visit that a campaign's row or an API call names."""
    given, when = turn.event.variables, None
    with suppress(ValueError):
        when = When.model_validate({key: given.get(key) or None for key in ("date", "time")})
    return Gist(patient_name=as_text(given.get("patient_name")), when=when)


def take_visit(turn: Turn, visit: Booking) -> None:
    turn.understood = True
    wish, moment = wish_of(turn), turn.clinic.local(visit.datetime)
    put(turn, "visit", visit.model_dump(mode="json", exclude_defaults=True))
    put(turn, "patient_name", visit.patient_name)
    put(turn, "service", visit.service_code)
    shift = turn.gist.when and turn.gist.when.shift
    if shift:
        edge = {"after" if shift == "later" else "before": moment}
        turn.slots["wish"] = stored_wish(wish.model_copy(update=edge))
    elif (wish.date or wish.time) and not wish.date_to and wish.admits(moment):
        turn.slots.pop("wish", None)  # It only said which visit is meant.
    elif wish.exact and not wish.date:
        turn.slots["wish"] = stored_wish(wish.model_copy(update={"date": moment.date()}))


def ask_which(turn: Turn, visits: list[Booking], topic: str = "") -> None:
    visits = visits[:MAX_LISTED]
    say(turn, "which_visit", visits=_lines(turn, visits))
    values = [formats.visit_values(turn, visit) for visit in visits]
    choices = [
        (value["booking_id"], words(turn, "button_visit", number=number, **value))
        for number, value in enumerate(values, 1)
    ]
    listed = tuple(visit.opening for visit in visits)
    open_prompt(turn, choices, expects="visit", listed=listed, topic=topic)


def list_visits(turn: Turn) -> Steps[str | None]:
    visits = yield from upcoming(turn)
    waiting = approval.tell_of_requests(turn)
    if not visits:
        return NEXT if waiting else _none(turn)
    if len(visits) == 1:
        say(turn, "your_visit", **formats.visit_values(turn, visits[0]))
    else:
        say(turn, "your_visits", visits=_lines(turn, visits[: 2 * MAX_LISTED]))
    for visit in visits[:MAX_LISTED]:
        if (yield absence.IsOff(visit)):
            absence.tell(turn, visit)
    if not turn.thread.suspended_flow:
        also_offer(turn, menu(turn, Intent.RESCHEDULE, Intent.CANCEL))
    return NEXT


def _lines(turn: Turn, visits: list[Booking]) -> str:
    values = (formats.visit_values(turn, visit) for visit in visits)
    return "\n".join(words(turn, "visit_line", number=n, **v) for n, v in enumerate(values, 1))


def mark_coming(turn: Turn) -> Steps[str | None]:
    if turn.visit:
        yield from confirm_attendance(turn, turn.visit)
    return NEXT


def confirm_attendance(turn: Turn, visit: Booking) -> Steps[None]:
    if (yield from absence.tell_if_off(turn, visit)):
        return
    if visit.attendance is None:
        yield Annotate(visit.booking_id, attendance="coming")
    turn.thread.reminded = [other for other in turn.thread.reminded if other != visit.booking_id]
    turn.announce(facts.VisitConfirmed(visit))
    say(turn, "see_you", **formats.visit_values(turn, visit))
