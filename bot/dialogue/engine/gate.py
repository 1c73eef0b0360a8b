"""The gate: a write is read back, and only a clear yes to exactly that lets it through.

Consent is `turn.agreed`. Nothing else sets it, it is never stored, and `writes.py` does nothing
without it, so no flow, prompt or node can get round this file.
"""

from datetime import date, timedelta
from decimal import Decimal

from bot.core.acts import Do
from bot.core.domain import Booking, Draft, Json, pinned
from bot.core.flows.schema import NEXT
from bot.core.meaning import Consent, Intent
from bot.core.messages import new_id
from bot.dialogue.engine import absence, agreement, caller, courses, formats
from bot.dialogue.engine.effects import Hold, Steps
from bot.dialogue.engine.family import same_person
from bot.dialogue.engine.gist import codes
from bot.dialogue.engine.handoff import hand_over
from bot.dialogue.engine.offers import explain_notice, refuse_if_closed
from bot.dialogue.engine.rules import broken_rules, max_open, too_late_to_change
from bot.dialogue.engine.saying import also_offer, button, open_prompt, say, speaks, words
from bot.dialogue.engine.scope import chosen
from bot.dialogue.engine.slots import drop_time
from bot.dialogue.engine.state import Prompt, ReadBack, Write
from bot.dialogue.engine.turn import Turn
from bot.dialogue.engine.visits import all_visits

HOLD = timedelta(minutes=5)
VOID_AFTER = timedelta(hours=1)
_RESERVATIONS = (
    Do.NO, Do.UNSURE, Do.CONDITION, Do.NEVER_MIND, Do.CORRECT, Do.OTHER_TIMES, Do.TRANSFER,
    Do.WAITLIST, Do.ANGRY, Do.WRONG_NUMBER, Do.AUTO_REPLY,
)  # fmt: skip


def confirm_booking(turn: Turn) -> Steps[str | None]:
    return (yield from _confirm_time(turn, None))


def confirm_move(turn: Turn) -> Steps[str | None]:
    if not turn.visit:
        hand_over(turn, "stuck")
        return None
    return (yield from _confirm_time(turn, turn.visit))


def confirm_cancel(turn: Turn) -> Steps[str | None]:
    yield from ()
    if not (visit := turn.visit):
        hand_over(turn, "stuck")
        return None
    if too_late_to_change(turn.clinic, visit, turn.now) and not (yield absence.IsOff(visit, False)):
        hand_over(turn, "late_change")
        return None
    write = Write(key=new_id(), old=visit)
    if agrees(turn, write):
        return NEXT
    if declines(turn):
        agreement.void(turn)
        return "declined"
    read_back(turn, write, "cancel", formats.visit_values(turn, visit))
    return None


def _confirm_time(turn: Turn, old: Booking | None) -> Steps[str | None]:
    thread = turn.thread
    if refuse_if_closed(turn):
        return None
    draft = _draft(turn, old)
    service = turn.clinic.services[draft.service_code]
    if draft.doctor in turn.switches.paused_doctors or draft.doctor not in service.doctors:
        return _gone(turn)
    visits = (yield from _visits_that_matter(turn, draft, old)) + _requested(turn)
    broken = broken_rules(
        turn.clinic,
        draft,
        visits,
        turn.now,
        turn.slots.get("age"),
        anonymous=turn.channel.anonymous,
    )
    asked_to = turn.slots.get("clinic_moves")
    if old and not asked_to and too_late_to_change(turn.clinic, old, turn.now):
        hand_over(turn, "late_change")
        return None
    if broken := [rule for rule in broken if not (old and rule in ("earlier_visit", "max_open"))]:
        if broken == ["notice"] and draft.datetime > turn.now:
            explain_notice(turn)
            turn_down(turn)
            return "changed"
        if broken == ["notice"]:
            return _gone(turn)
        hand_over(turn, "rule", f"rule_{broken[0]}")
        return None
    if clash := _clash(draft, visits):
        say(turn, "clash", **formats.visit_values(turn, clash))
        turn_down(turn)
        return "changed"
    if (series := () if old else (yield from courses.later_sessions(turn, draft, visits))) is None:
        hand_over(turn, "rule", "course_does_not_fit")
        return None
    upcoming = sum(v.status == "confirmed" and v.datetime > turn.now for v in visits)
    if series and upcoming + len(series) >= max_open(turn.clinic, turn.channel.anonymous):
        hand_over(turn, "rule", "course_over_the_limit")
        return None
    write = Write(key=draft.key, draft=draft, series=series, old=old)
    if agrees(turn, write):
        return NEXT
    if declines(turn):
        _ask_what_to_change(turn, bool(old))
        return None
    if not (yield Hold(draft, thread.thread_id, HOLD, old)):
        return _gone(turn)
    turn.released.discard(thread.thread_id)
    _warn_of_a_double(turn, draft, [] if old else visits)
    values = formats.visit_values(turn, draft) | {"details": _details(turn, draft)}
    values |= formats.visit_values(turn, old, "old_") if old else {}
    if series:
        sessions = words(
            turn, "course_sessions", count=len(series) + 1, lines=courses.lines(turn, series)
        )
        values["extra_costs"] = f"{sessions}\n{values['extra_costs']}".strip()
    read_back(turn, write, "move" if old else "booking", values)
    return None


def agrees(turn: Turn, write: Write) -> bool:
    """Whether this message is a clear yes to this very write. If so, sets `turn.agreed`."""
    asked, answer, event = _standing(turn, write), turn.answer, turn.event
    if not asked or not answer or answer.consent != Consent.YES:
        return False
    if not turn.reading.clear_yes or turn.reading.alarm:
        return False
    turn.understood = True
    if event.kind == "tap":
        said_after = event.text == f"y:{asked.write.key}"
        said_after &= not turn.channel.speaks or event.saw >= asked.turn
    else:
        said_after = event.kind == "text" and event.saw >= asked.turn and event.at >= asked.after
    if not said_after or turn.changed - {"complaint"} or _has_reservations(turn, write):
        return False
    agreement.grant(turn, asked.write)
    return True


def declines(turn: Turn) -> bool:
    refused = bool(turn.answer and turn.answer.consent == Consent.NO and turn.thread.read_back)
    turn.understood |= refused
    return refused and not turn.changed


def _standing(turn: Turn, write: Write) -> ReadBack | None:
    """The open read-back, if it is of this write at this price, and still fresh."""
    asked = turn.thread.read_back
    if not asked or turn.now - asked.at >= VOID_AFTER or asked.price != _price(turn, write):
        return None
    told, now = asked.write.draft, write.draft
    if told and now and told.datetime.utcoffset() != now.datetime.utcoffset():
        return None  # In the clinic's new time zone, the same moment reads differently.
    return asked if _substance(write) == _substance(asked.write) else None


def _price(turn: Turn, write: Write) -> Decimal | None:
    price = write.draft and turn.clinic.price_of(write.draft.service_code, write.draft.doctor)
    return price.least if price else None


def _substance(write: Write) -> Write:
    """The write without its random key, to compare with another."""
    draft, old = (
        visit and visit.model_copy(update={"key": "", "datetime": pinned(visit.datetime)})
        for visit in (write.draft, write.old)
    )
    return write.model_copy(update={"key": "", "draft": draft, "old": old})


def _has_reservations(turn: Turn, write: Write) -> bool:
    """Whether any act doubts the write or names another detail, though no flow listens for it."""
    visit, said = write.draft or write.old, turn.gist
    if turn.reading.does(*_RESERVATIONS) or said.shift or said.which == "other":
        return True
    if visit is None:
        return False
    moments = [turn.clinic.local(known.datetime) for known in (write.draft, write.old) if known]
    doctor = turn.clinic.doctors.get(visit.doctor)
    return (
        visit.doctor not in (said.doctors or [visit.doctor])
        or visit.doctor in said.not_doctors
        or said.doctor_sex not in (None, doctor and doctor.sex)
        or said.branch not in (None, visit.branch)
        or bool(said.services and visit.service_code not in codes(said.services))
        or visit.service_code in said.not_services
        or bool(said.patient_name and not same_person(said.patient_name, visit.patient_name))
        or any(not any(map(when.admits, moments)) for when in (*said.old, said.when) if when)
        or bool(said.when and (said.when.shift or said.when.earliest))
    )


def read_back(turn: Turn, write: Write, kind: str, values: Json) -> None:
    """Reads the write out. Saying the same again keeps its buttons working."""
    thread, answer, standing = turn.thread, turn.answer, _standing(turn, write)
    doubts = answer and answer.consent in (Consent.CHANGE, Consent.UNSURE)
    doubts = doubts or (answer and answer.does(Do.YES) and answer.does(Do.PREFER))  # "Yes, but…"
    turn.understood |= bool(doubts)
    if standing and not doubts:
        murky = bool(answer and any(act.do == Do.YES and not act.sure for act in answer.acts))
        asked = standing.model_copy(update={"at": turn.now, "doubted": standing.doubted or murky})
    else:
        after = turn.event.at.replace(microsecond=0)
        asked = ReadBack(
            write=write, turn=thread.turn + 1, at=turn.now, after=after, price=_price(turn, write)
        )
        asked = asked.model_copy(update={"doubted": bool(standing and doubts)})
    agreement.open_read_back(turn, asked)
    if standing and doubts and not turn.changed:
        say(turn, "read_back_unsure")
    elif standing and answer and answer.consent == Consent.YES and not turn.reading.clear_yes:
        # Asked once, apart from the turn that a doubt took. After that it is a miss like any other.
        turn.understood = thread.stalls <= int(standing.doubted)
        plain = "read_back_plain" if turn.understood else "read_back_button"
        say(turn, plain if speaks(turn, plain) else "read_back_unsure")
    elif answer and answer.consent == Consent.YES and not turn.changed:
        turn.understood = True
        say(turn, "read_back_again")
    say(turn, f"read_back_{kind}", **values)
    key = asked.write.key
    turn.buttons = [
        button(turn, f"y:{key}", f"button_yes_{kind}"),
        button(turn, f"n:{key}", f"button_no_{kind}"),
    ]
    thread.prompt = Prompt(nonce=key, expects="yes_no")


def _draft(turn: Turn, old: Booking | None) -> Draft:
    slots, opening = turn.slots, chosen(turn)
    assert opening
    born = slots.get("birth_date")
    guardian = slots.get("guardian_name") if slots.get("is_child") else ""
    phone = slots.get("guardian_phone") or slots.get("phone") or turn.thread.linked_phone
    return Draft(
        key=new_id(),
        # A call cannot be written to later, so the visit stays with its chat, or has none.
        thread_id=(old.thread_id if old else "") if turn.channel.speaks else turn.thread.thread_id,
        patient_name=old.patient_name if old else slots["patient_name"],
        service_code=old.service_code if old else slots["service"],
        doctor=opening.doctor,
        datetime=opening.datetime,
        branch=opening.branch,
        minutes=old.minutes if old else turn.clinic.minutes_of(slots["service"], opening.doctor),
        phone=old.phone if old else phone,
        birth_date=old.birth_date if old else date.fromisoformat(born) if born else None,
        guardian_name=old.guardian_name if old else guardian or "",
    )


def _details(turn: Turn, draft: Draft) -> str:
    """All else that will be written, so that it is agreed to as well."""
    born = draft.birth_date and formats.day(turn, draft.birth_date, "format_birth_date")
    known = turn.thread.call.number if turn.thread.call else turn.thread.linked_phone
    typed = draft.phone if draft.phone != known else ""
    details = {"birth_date": born, "guardian": draft.guardian_name, "phone": typed}
    return "\n".join(words(turn, f"detail_{k}", value=v) for k, v in details.items() if v)


def _visits_that_matter(turn: Turn, draft: Draft, old: Booking | None) -> Steps[list[Booking]]:
    thread = turn.thread
    rules = (
        turn.clinic.services[draft.service_code].after
        or max_open(turn.clinic, turn.channel.anonymous) < 1
    )
    if thread.call:
        found = yield from caller.counted_visits(turn, thread.call)
    elif len(thread.visits) > 1 if old else rules or thread.visits or thread.linked_phone:
        found = yield from all_visits(turn)
    else:
        return []
    return [visit for visit in found if not old or visit.booking_id != old.booking_id]


def _clash(draft: Draft, visits: list[Booking]) -> Booking | None:
    """The same patient's other visit at that time."""
    for visit in visits:
        overlaps = visit.datetime < draft.end and draft.datetime < visit.end
        booked = visit.booking_id and visit.status == "confirmed"
        if overlaps and booked and same_person(draft.patient_name, visit.patient_name):
            return visit
    return None


def _requested(turn: Turn) -> list[Booking]:
    """Requests hold times too, so they count towards the limit of open bookings."""
    drafts = (write.draft for write in turn.thread.awaiting_approval if not write.old)
    return [Booking(**dict(draft), booking_id="") for draft in drafts if draft]


def _warn_of_a_double(turn: Turn, draft: Draft, visits: list[Booking]) -> None:
    for visit in visits:
        same = visit.service_code == draft.service_code and visit.status == "confirmed"
        if (
            same
            and visit.datetime > turn.now
            and same_person(draft.patient_name, visit.patient_name)
        ):
            key = "already_has_visit" if visit.booking_id else "approval_waiting"
            say(turn, key, **formats.visit_values(turn, visit))
            if visit.booking_id and turn.script.flow_for(Intent.RESCHEDULE):
                label = "button_move_instead" if speaks(turn, "button_move_instead") else None
                also_offer(turn, [button(turn, "m:reschedule", label or "button_reschedule")])
            return


def turn_down(turn: Turn) -> None:
    """Lets go of the chosen time, which is not offered again."""
    opening = chosen(turn)
    turn.understood = turn.progressed = True  # It counts neither as a miss nor as a refusal.
    turn.thread.offers.refused += [opening.datetime] if opening else []
    drop_time(turn)
    if wish := turn.slots.get("wish"):
        turn.slots["wish"] = wish if "time_to" in wish else wish | {"time": None}


def _gone(turn: Turn) -> str:
    say(turn, "time_taken")
    turn_down(turn)
    return "changed"


def _ask_what_to_change(turn: Turn, moving: bool) -> None:
    agreement.close_question(turn)
    parts = ["time", "nothing"] if moving else ["time", "patient_name", "service", "nothing"]
    say(turn, "what_to_change")
    open_prompt(turn, [(p, words(turn, f"button_change_{p}")) for p in parts], topic="change")
