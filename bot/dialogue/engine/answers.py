"""Side questions. Prices, doctors, hours and addresses are the config's; the rest, the wiki's."""

from collections.abc import Callable
from datetime import date, timedelta
from itertools import groupby

from bot.core.acts import Do, Role
from bot.core.domain import Passage
from bot.core.meaning import Intent
from bot.dialogue.engine import facts, formats
from bot.dialogue.engine.context import task_in_hand
from bot.dialogue.engine.effects import Search, Steps
from bot.dialogue.engine.gist import Question
from bot.dialogue.engine.saying import add, also_offer, menu, say, speaks, words
from bot.dialogue.engine.turn import Turn

MAX_LISTED = 12
MAX_DESCRIBED = 3
EVERYTHING = ("**",)
_A_MONDAY = date(2024, 1, 1)


def answer_all(turn: Turn, *, or_say_so: bool = True) -> Steps[None]:
    """Once a turn. Without `or_say_so`, a question that has no answer is left to staff."""
    questions, turn.answered = [] if turn.answered else turn.gist.questions, True
    for question in questions:
        if question.topic != "wiki" and not question.unknown_subject:
            _FROM_CONFIG[question.topic](turn, question)
            if question.topic == "doctors" and len(question.doctors) > 1:
                yield from _compare_doctors(turn, question)
        elif not (yield from _from_wiki(turn, question)):
            if not or_say_so or not (question.act.sure or "?" in question.text):
                continue  # Perhaps nothing was asked.
            _no_answer(turn, question)
        turn.understood, turn.thread.last_topic = True, question.topic


def _sources(turn: Turn) -> tuple[str, ...]:
    return turn.step.wiki_sources if turn.step and task_in_hand(turn) else EVERYTHING


def look_up(turn: Turn, query: str, sources: tuple[str, ...] = EVERYTHING) -> Steps[Passage | None]:
    """The wiki's passage that answers this, if one does."""
    passages: list[Passage] = (yield Search(query, sources)) if sources else []
    turn.passages += passages
    turn.trace.retrieved += [{"path": p.path, "score": round(p.score, 3)} for p in passages]
    return passages[0] if passages and passages[0].answers else None


def _from_wiki(turn: Turn, question: Question) -> Steps[bool]:
    queries = [question.text]
    changing = turn.gist.does(Do.CANCEL, Do.MOVE) or (turn.flow and turn.visit)
    if question.act.do == Do.ASK_FEE and changing and speaks(turn, "search_cancellation_fee"):
        about = words(turn, "search_cancellation_fee")  # "Is there a charge?" says for what.
        queries = [f"{about} {question.text}", question.text, about]
    for query in queries:
        if passage := (yield from look_up(turn, query, _sources(turn))):
            add(turn, "wiki", passage.text, fixed=False)
            return True
    return False


def _no_answer(turn: Turn, question: Question) -> None:
    also_offer(turn, menu(turn, Intent.HUMAN))
    if _sources(turn) != EVERYTHING:
        say(turn, "no_answer_here")
        return
    key = "no_price" if question.topic == "price" else "no_answer"
    add(turn, key, words(turn, key), fixed=False)
    turn.announce(facts.QuestionUnanswered(question.text))


def _compare_doctors(turn: Turn, question: Question) -> Steps[None]:
    """The config says who they are. Their pages may say how they differ."""
    if all(turn.clinic.doctors[code].profile for code in question.doctors):
        return
    if passage := (yield from look_up(turn, question.text, _sources(turn))):
        add(turn, "wiki", passage.text, fixed=True)


def _services(turn: Turn, question: Question) -> list[str]:
    """Those that the question names, or else the one in hand, or else all."""
    clinic, named = turn.clinic, list(question.services)
    if question.about_child and clinic.child_service and named in ([], [clinic.first_service]):
        return [clinic.child_service]
    if not named and question.doctor:
        return clinic.services_of(question.doctor)
    in_hand = turn.slots.get("service") if turn.flow else None
    return named or ([in_hand] if in_hand in clinic.services else list(clinic.services))


def _about_services(turn: Turn, codes: list[str], one: str, line: str, many: str) -> None:
    values = [formats.service_values(turn, code) for code in codes[:MAX_LISTED]]
    if len(values) == 1:
        say(turn, one, **values[0])
        return
    say(turn, many, lines="\n".join(words(turn, line, **value) for value in values))
    if len(codes) > MAX_LISTED:
        say(turn, "more_services")


def _price(turn: Turn, question: Question) -> None:
    _about_services(turn, _services(turn, question), "price", "price_line", "prices")


def _duration(turn: Turn, question: Question) -> None:
    codes = _services(turn, question)
    lengths = {turn.clinic.services[code].minutes for code in codes}
    if len(codes) > 1 and len(lengths) == 1:
        say(turn, "duration_any", minutes=lengths.pop())
    else:
        _about_services(turn, codes, "duration", "duration_line", "durations")


def _catalogue(turn: Turn, question: Question) -> None:
    codes = list(question.services or turn.clinic.services)
    _about_services(turn, codes, "service", "price_line", "services")


def _address(turn: Turn, _: Question) -> None:
    places = [
        {"branch": formats.text(turn, branch.name), "address": formats.text(turn, branch.address)}
        for branch in turn.clinic.branches.values()
    ]
    if len(places) == 1:
        say(turn, "address", **places[0])
    else:
        say(turn, "addresses", lines="\n".join(words(turn, "address_line", **p) for p in places))


def _hours(turn: Turn, question: Question) -> None:
    clinic, lines = turn.clinic, []
    doctor = clinic.doctors.get(question.doctor or "")
    week = doctor.hours if doctor and doctor.hours else clinic.hours
    for spans, run in groupby(range(7), key=week.__getitem__):
        names = [formats.day(turn, _A_MONDAY + timedelta(n), "format_weekday") for n in run]
        days = names[0] if len(names) == 1 else f"{names[0]}–{names[-1]}"
        hours = ", ".join(map(str, spans)) or words(turn, "closed")
        lines.append(f"{days}: {hours}")
    today = turn.now.date()
    off = clinic.holidays | (doctor.days_off if doctor else frozenset())
    soon = sorted(day for day in off if today <= day <= today + timedelta(days=14))
    if soon:
        lines.append(words(turn, "holidays", days="; ".join(formats.day(turn, d) for d in soon)))
    name = formats.doctor_name(turn, question.doctor or "")
    say(turn, "doctor_hours" if doctor else "hours", lines="\n".join(lines), doctor=name)


def _doctors(turn: Turn, question: Question) -> None:
    clinic = turn.clinic
    codes = [d for code in _services(turn, question) for d in clinic.services[code].doctors]
    lines = []
    sex = "female" if question.act.said(Role.WOMAN) else question.act.said(Role.MAN) and "male"
    fitting = [code for code in codes if clinic.doctors[code].sex == sex] if sex else []
    listed = question.doctors or tuple(dict.fromkeys(fitting or codes))
    for code in listed:
        doctor = clinic.doctors[code]
        names = (formats.doctor_name(turn, code), formats.text(turn, doctor.speciality))
        profile = formats.text(turn, doctor.profile) if len(listed) <= MAX_DESCRIBED else ""
        lines.append("• " + ". ".join(filter(None, [", ".join(filter(None, names)), profile])))
    say(turn, "doctors", lines="\n".join(lines[:MAX_LISTED]))


_FROM_CONFIG: dict[str, Callable[[Turn, Question], None]] = {
    "price": _price,
    "duration": _duration,
    "services": _catalogue,
    "address": _address,
    "hours": _hours,
    "doctors": _doctors,
    "phone": lambda turn, _: say(turn, "phone"),
}
