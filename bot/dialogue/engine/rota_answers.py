"""Answers from the rota: when a doctor works, who works at a branch, and whom to choose."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.core.acts import Do, Role
from bot.dialogue.engine import (
    formats,
    last_subject,
    prices,
    rota_wording,
    service_suggestions,
    walk_ins,
)
from bot.dialogue.engine.gist import Question, only
from bot.dialogue.engine.saying import say
from bot.dialogue.engine.turn import Turn

DAYS_SHOWN = 14
DAYS_SEARCHED = 120  # For the next day on which a doctor works.
MOST_ROTAS, MOST_PROFILES, MOST_DOCTORS = 3, 4, 15


def hours(turn: Turn, question: Question) -> bool:
    """False if the question is about the clinic's own opening hours."""
    codes = prices.named_services(turn, question) if question.act.services else ()
    if _lacks_the_doctor(turn, question):
        return True
    days = _days_asked(turn, question)
    if walk_ins.all_walk_in(turn, codes):
        walk_ins.tell_when(turn, codes)
    elif team := question.doctors or _giving(turn, codes):
        for doctor in team[:MOST_ROTAS]:
            _say_rota(turn, doctor, days)
        if team[MOST_ROTAS:]:
            say(turn, "more_doctors")
        _note_the_subject(turn, question, codes)
    elif branch := _branch(question):
        name = formats.text(turn, turn.clinic.branches[branch].name)
        week = rota_wording.week(turn, turn.clinic.hours_at(branch))
        say(turn, "branch_hours", branch=name, hours=week)
        # A reader hardly tells "who works there on Friday?" from "is it open then?".
        if days and any(_is_there(turn, code, branch, days) for code in turn.clinic.doctors):
            doctors(turn, question)
    else:
        return False
    return True


def doctors(turn: Turn, question: Question) -> None:
    clinic, branch, days = turn.clinic, _branch(question), _days_asked(turn, question)
    if _lacks_the_doctor(turn, question):
        return
    codes = prices.named_services(turn, question)
    if not codes and (complaint := question.act.complaint or turn.gist.complaint):
        codes = turn.script.catalogue.treating(complaint)
        if not (turn.flow or question.doctors or turn.gist.does(Do.BOOK, Do.ASK_MEDICAL)):
            shown = service_suggestions.for_a_complaint(turn, complaint, child=question.about_child)
            service_suggestions.tell(turn, shown)
    if not (codes or branch or days or question.doctors):
        codes = prices.services_in_hand(turn)
    if walk_ins.all_walk_in(turn, codes):
        walk_ins.tell_when(turn, codes)
        return
    team = question.doctors or _giving(turn, codes) or tuple(clinic.doctors)
    said = question.act.said
    sex = "female" if said(Role.WOMAN) else "male" if said(Role.MAN) else None
    found = [
        code
        for code in team
        if _is_there(turn, code, branch, days) and sex in (None, clinic.doctors[code].sex or sex)
    ]
    if not found:
        say(turn, "no_doctor_there")
        return
    lines = [_about(turn, code, days, branch, len(found) <= MOST_PROFILES) for code in found]
    say(turn, "doctors", lines="\n".join(lines[:MOST_DOCTORS]))
    if lines[MOST_DOCTORS:]:
        say(turn, "more_doctors")
    if question.doctor and not days:  # Whoever asks after one doctor wants to know when, too.
        _say_rota(turn, question.doctor, ())
    _note_the_subject(turn, question, codes)


def _note_the_subject(turn: Turn, question: Question, codes: Sequence[str]) -> None:
    if question.doctors:
        last_subject.note(turn, doctors=question.doctors)
    else:
        last_subject.note(turn, services=codes)


def explain_branch(turn: Turn, able: Sequence[str]) -> None:
    """Gives up a wish for a branch at which none of these doctors works, and says so."""
    clinic, wished = turn.clinic, turn.slots.get("branch_preference")
    places = [at for at in clinic.branches if any(at in clinic.branches_of(one) for one in able)]
    if places and wished in clinic.branches and wished not in places:
        name, *others = (formats.text(turn, clinic.branches[at].name) for at in (wished, *places))
        say(turn, "not_at_that_branch", branch=name, branches=formats.listed(turn, others))
        turn.slots["branch_preference"] = None


def _lacks_the_doctor(turn: Turn, question: Question) -> bool:
    if lacking := bool(question.act.doctors) and not question.doctors:
        say(turn, "no_such_doctor")
    return lacking


def _branch(question: Question) -> str | None:
    return only(question.act.branch.codes) if question.act.branch else None


def _giving(turn: Turn, codes: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(d for code in codes for d in turn.clinic.services[code].doctors))


def _days_asked(turn: Turn, question: Question) -> list[date]:
    today, days = turn.now.date(), set[date]()
    for wish in question.act.wanted or [one.next_such(today) for one in question.act.old]:
        if wish.date or wish.weekdays:
            days.update(filter(wish.admits_day, _days_from(max(today, wish.date or today))))
    return sorted(days)[:DAYS_SHOWN]


def _days_from(first: date, count: int = DAYS_SHOWN) -> list[date]:
    return [first + timedelta(n) for n in range(count)]


def _is_there(turn: Turn, code: str, branch: str | None, days: Sequence[date]) -> bool:
    clinic = turn.clinic
    if days:
        shifts = (shift for day in days for shift in clinic.shifts_on(code, day))
        return any(branch in (None, shift.branch) for shift in shifts)
    has_left = (clinic.doctors[code].ends or date.max) < turn.now.date()
    return not has_left and branch in (None, *clinic.branches_of(code))


def _about(turn: Turn, code: str, days: Sequence[date], branch: str | None, fully: bool) -> str:
    doctor = turn.clinic.doctors[code]
    parts = [formats.doctor_name(turn, code), formats.text(turn, doctor.speciality)]
    if len(days) == 1:
        there = [s for s in turn.clinic.shifts_on(code, days[0]) if branch in (None, s.branch)]
        parts.append(rota_wording.shifts(turn, there))
    elif fully and not branch and len(turn.clinic.branches) > 1:
        places = (turn.clinic.branches[at].name for at in turn.clinic.branches_of(code))
        parts.append(formats.listed(turn, sorted(formats.text(turn, name) for name in places)))
    line = "• " + ", ".join(filter(None, parts))
    profile = formats.text(turn, doctor.profile) if fully else ""
    return f"{line}. {profile}" if profile else line


def _say_rota(turn: Turn, code: str, asked: Sequence[date]) -> None:
    """By weekday if the coming weeks are all alike, and otherwise by date."""
    clinic, name = turn.clinic, formats.doctor_name(turn, code)
    days = asked or _days_from(turn.now.date())
    texts = [(day, rota_wording.shifts(turn, clinic.shifts_on(code, day))) for day in days]
    weekly = {(day.weekday(), text) for day, text in texts}
    if not asked and len(weekly) == 7 and not clinic.doctors[code].rota:
        lines = rota_wording.by_weekday(turn, [text for _, text in sorted(weekly)])
    else:
        lines = rota_wording.by_date(turn, texts)
    if lines:
        listed = "\n".join(f"{when}: {text}" for when, text in lines)
        say(turn, "doctor_hours", doctor=name, lines=listed)
        return
    later = (day for day in _days_from(days[0], DAYS_SEARCHED) if clinic.shifts_on(code, day))
    say(turn, "doctor_off_then" if asked else "doctor_away", doctor=name)
    if day := next(later, None):
        hours = rota_wording.shifts(turn, clinic.shifts_on(code, day))
        say(turn, "doctor_next_day", doctor=name, day=formats.day(turn, day), hours=hours)
