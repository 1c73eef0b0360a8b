"""Actions on the thread's own visits: finding the one that is meant, and listing them all."""

from dataclasses import replace
from datetime import datetime

from bot.core.acts import ACT_OF_INTENT, Act, Do
from bot.core.domain import Booking
from bot.core.flows.schema import DONE, NEXT
from bot.core.meaning import Cue, Intent, When
from bot.dialogue.engine import absence, approval, caller, facts, formats, linking, named_visit
from bot.dialogue.engine.effects import Annotate, FindBookings, GetBooking, Steps
from bot.dialogue.engine.gist import TOPICS, Gist
from bot.dialogue.engine.handoff import say_when_staff_answer, tell_staff
from bot.dialogue.engine.saying import also_offer, menu, open_prompt, say, words
from bot.dialogue.engine.slots import put, stored_wish, wish_of
from bot.dialogue.engine.state import OutreachNote
from bot.dialogue.engine.tasks import put_off
from bot.dialogue.engine.time_preferences import SHIFT, shifted
from bot.dialogue.engine.turn import Turn
from bot.dialogue.engine.visit_choice import described, is_about_another, kept, narrowed

MAX_LISTED = 9


def all_visits(turn: Turn) -> Steps[list[Booking]]:
    if call := turn.thread.call:
        return (yield from caller.own_visits(turn, call))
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


def find_visit(turn: Turn) -> Steps[str | None]:
    prompt, answer = turn.thread.prompt, turn.answer
    if named := named_visit.named_by_the_start(turn):
        return (yield from _find_named(turn, named))
    visits = yield from upcoming(turn)
    asked_about = turn.thread.extra.get("outreach", OutreachNote()).get("visit")
    in_hand = turn.visit and turn.visit.booking_id == asked_about
    if asked_about and in_hand and all(visit.booking_id != asked_about for visit in visits):
        return (yield from _beyond_this_chat(turn, asked_about))
    if not visits:
        if not approval.tell_of_requests(turn):
            return _none(turn)
        say(turn, "approval_how_to_change")
        return DONE
    said = turn.gist
    wanted = turn.slots["visit"]["booking_id"] if turn.slots.get("visit") else None
    if prompt and prompt.expects == "visit":  # The answer chooses among those that were listed.
        visits = [visit for visit in visits if visit.booking_id in prompt.values] or visits
        if answer and answer.pick is not None and answer.pick < len(prompt.values):
            wanted = prompt.values[answer.pick]
    meant = [visit for visit in visits if visit.booking_id == wanted] or _meant(turn, visits, said)
    if len(meant) > 1 and not _means_them_all(said, meant):
        turn.understood |= len(meant) < len(visits)
        ask_which(turn, meant)
        return None
    for visit in kept(turn, visits, said):
        say(turn, "visit_stays", **formats.visit_values(turn, visit))
    _put_off(turn, meant[1:])
    take_visit(turn, meant[0])
    return NEXT


def _meant(turn: Turn, visits: list[Booking], said: Gist) -> list[Booking]:
    if said.does(Do.MOVE, Do.CANCEL) and not said.sure:
        return visits
    astray = [when for when in said.old if not described(turn, visits, [when])]
    hours = said.when if said.when and said.when.exact and not said.when.has_days else None
    lacks_a_day = not (said.when or said.shift) or (hours and len(visits) == 1)
    if astray and turn.flow and "wish" in turn.flow.listens and lacks_a_day:
        wanted = [when.next_such(turn.now.date()) for when in astray]  # It is where to move to.
        wanted = [
            when.model_copy(update={"time": hours.time}) if hours else when for when in wanted
        ]
        put(turn, "wish", stored_wish(When.of(wanted) or When()))
    elif astray:
        say(turn, "no_visit_then")
    return narrowed(turn, visits, said)


def _means_them_all(said: Gist, meant: list[Booking]) -> bool:
    named = max(len(said.old), len(said.services), len(said.other_names) + 1)
    return Cue.SEVERAL_PATIENTS in said.cues or named == len(meant)


def _put_off(turn: Turn, visits: list[Booking]) -> None:
    """Each of them gets the same task in its turn, with a read-back of its own."""
    do = ACT_OF_INTENT.get(turn.thread.current_intent or "")
    if do in (Do.MOVE, Do.CANCEL):
        wanted = (wish_of(turn),) if turn.slots.get("wish") else ()
        shift = SHIFT.validate_python(turn.slots["shift"]) if "shift" in turn.slots else None
        acts = [Act(do, booking_id=v.booking_id, wanted=wanted, shift=shift) for v in visits]
        put_off(turn, [[act] for act in acts])


def take_the_one_meant(turn: Turn) -> Steps[bool]:
    """Whether the patient has turned to another of their visits: "no, the one on Tuesday"."""
    said, asked, current = turn.gist, turn.thread.read_back, turn.visit
    if not current:
        return False
    cancelling = asked and not asked.write.draft  # In a move, a day alone is where to move it.
    acts = [act for act in said.acts if act.do not in (Do.KEEP, Do.ASIDE, Do.COMING, *TOPICS)]
    as_meant = (replace(act, do=Do.CANCEL if cancelling else Do.MOVE) for act in acts)
    another = any(is_about_another(turn, act, current) for act in as_meant)
    if not (another or Cue.SEVERAL_PATIENTS in said.cues):
        return False
    others = [v for v in (yield from upcoming(turn)) if v.booking_id != current.booking_id]
    if not another:  # "Both."
        queued = {act.booking_id for task in turn.thread.agenda for act in task.acts}
        _put_off(turn, [visit for visit in others if visit.booking_id not in queued])
        turn.understood = True
        return False
    fitting = [
        visit
        for visit in others
        if not any(
            is_about_another(turn, replace(act, do=Do.CANCEL if cancelling else Do.MOVE), visit)
            for act in acts
            if not act.which
        )
    ]
    if not (meant := narrowed(turn, fitting, said)):
        return False
    unseen = turn.event.saw < turn.thread.turn  # So it cannot be putting our question right.
    if unseen and not (said.which or said.does(Do.NO, Do.CORRECT, Do.KEEP)):
        _put_off(turn, [current])
    if len(meant) > 1 and turn.flow and (step := turn.flow.step_that("find_visit")):
        del turn.slots["visit"]
        turn.thread.current_step, turn.thread.trail, turn.understood = step, [], True
    else:
        take_visit(turn, meant[0])
    return True


def _none(turn: Turn) -> str:
    also_offer(turn, menu(turn, Intent.NEW_BOOKING, Intent.HUMAN))
    return "none"


def _find_named(turn: Turn, named: named_visit.Named) -> Steps[str | None]:
    turn.slots.pop("visit", None)  # An earlier flow may have left its own.
    own = yield from all_visits(turn)
    found = yield from named_visit.look_up(turn, named, own)
    note = turn.thread.extra.get("outreach", OutreachNote())
    turn.trace.call("crm.find_bookings", {}, [visit.public() for visit in found.standing])
    if found.why_not:
        note["why_not"] = found.why_not
        return DONE
    if not found.standing:
        note["not_in_diary"] = True
        return _none(turn)
    visit, *others = found.standing
    if others and all(one in own for one in found.standing):
        turn.thread.note_details(*found.standing)
        ask_which(turn, found.standing)
        return None
    if (yield from absence.tell_if_off(turn, visit)):
        return DONE
    if turn.flow and "write" in turn.flow.actions and visit not in own:
        return (yield from _beyond_this_chat(turn, visit.booking_id))
    note["visit"] = visit.booking_id
    take_visit(turn, visit)
    return NEXT


def _beyond_this_chat(turn: Turn, booking_id: str) -> Steps[str]:
    """The visit that was asked about is gone, or is another chat's, which only staff may change."""
    visit: Booking | None = yield GetBooking(booking_id)
    if visit and visit.status == "confirmed" and visit.end > turn.now:
        tell_staff(turn, "wants_change", booking_id)
        say(turn, "campaign_staff_will_change")
        say_when_staff_answer(turn)
    else:
        say(turn, "visit_is_gone")
    return DONE


def take_visit(turn: Turn, visit: Booking) -> None:
    turn.understood = True
    wish, moment = wish_of(turn), turn.clinic.local(visit.datetime)
    put(turn, "visit", visit.model_dump(mode="json", exclude_defaults=True))
    put(turn, "patient_name", visit.patient_name)
    put(turn, "service", visit.service_code)
    if shift := turn.slots.pop("shift", None):
        turn.slots["wish"] = stored_wish(shifted(wish, SHIFT.validate_python(shift), moment))
    elif wish.any_of and (rest := [one for one in wish.any_of if not _only_names(one, moment)]):
        turn.slots["wish"] = stored_wish(When.of(rest, wish.none_of) or When())
    elif _only_names(wish, moment) and not turn.gist.old:
        turn.slots.pop("wish", None)
    elif wish.exact and not wish.has_days:
        turn.slots["wish"] = stored_wish(wish.model_copy(update={"date": moment.date()}))


def _only_names(wish: When, visit: datetime) -> bool:
    """Whether the wish only said which visit is meant."""
    return bool(wish.date or wish.exact) and not wish.date_to and wish.admits(visit)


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
        visit: Booking | None = yield GetBooking(turn.visit.booking_id)  # Days may have passed.
        if visit and visit.status == "confirmed" and visit.end > turn.now:
            yield from confirm_attendance(turn, visit)
        else:
            say(turn, "visit_is_gone")
    return NEXT


def confirm_attendance(turn: Turn, visit: Booking) -> Steps[None]:
    if (yield from absence.tell_if_off(turn, visit)):
        return
    if visit.attendance is None:
        yield Annotate(visit.booking_id, attendance="coming")
    turn.thread.reminded = [other for other in turn.thread.reminded if other != visit.booking_id]
    turn.announce(facts.VisitConfirmed(visit))
    say(turn, "see_you", **formats.visit_values(turn, visit))
