"""Answers about services: which there are, how long they take, and what they cost."""

from collections.abc import Sequence
from functools import reduce

from bot.core.acts import Act, Do, Named, Role
from bot.core.clinic.catalogue import Price
from bot.core.domain import Opening
from bot.core.messages import Button
from bot.dialogue.engine import formats, last_subject, service_choice, service_menu, walk_ins
from bot.dialogue.engine.context import known_visits
from bot.dialogue.engine.gist import Question
from bot.dialogue.engine.saying import add, also_offer, button, say, words
from bot.dialogue.engine.service_requests import requests
from bot.dialogue.engine.turn import Turn

MOST_LISTED = 12
MOST_KEPT = 300  # For "more".
_MORE = "more"


def _groups(turn: Turn, question: Question) -> list[tuple[str, ...]]:
    """For each service that the question names, the entries that it can mean."""
    catalogue, act = turn.script.catalogue, question.act
    if act.reader == "tap":
        return [one.codes for one in act.services]
    named = requests(turn, act.services or [Named("", question.services)])
    child = question.about_child or (bool(turn.flow) and service_choice.is_for_child(turn))
    groups = []
    for one in named:
        young = child or "child" in catalogue.find(one.words).leanings
        groups.append(catalogue.narrow(one.codes, child=young, doctor=question.doctor))
    return groups


def named_services(turn: Turn, question: Question) -> tuple[str, ...]:
    return tuple(dict.fromkeys(code for group in _groups(turn, question) for code in group))


def services_in_hand(turn: Turn) -> tuple[str, ...]:
    if not turn.flow:
        return ()
    choice, code = service_choice.open_choice(turn), turn.slots.get("service")
    return (code,) if code in turn.clinic.services else choice.codes if choice else ()


def is_lacking(turn: Turn, question: Question) -> bool:
    """Whether all that the question names is something that the clinic does not have."""
    groups = _groups(turn, question)
    return bool(groups) and not any(groups)


def has_a_guess(turn: Turn, question: Question) -> bool:
    """Whether some service may still be what the words mean."""
    matches = (turn.script.catalogue.find(one.words) for one in question.act.services)
    return any(match.near and not match.lacking for match in matches)


def say_lacking(turn: Turn, question: Question) -> bool:
    """If the words are about a medical service, says what comes near, or that there is none."""
    last_subject.forget(turn)
    asked = requests(turn, question.act.services)
    matches = [turn.script.catalogue.find(one.words) for one in asked]
    lacking = bool(matches) and all(match.lacking for match in matches)
    if near := list(dict.fromkeys(code for match in matches for code in match.near)):
        if lacking:
            say(turn, "service_not_found")
        _list(turn, near, "price_line", "nearest_services")
    elif lacking:
        say(turn, "no_such_service")
    elif any(match.medical for match in matches):
        service_choice.say_not_found(turn, asked[0].words)
        say(turn, "ask_to_name_it")
    else:
        return False
    return True


def _services(turn: Turn, question: Question) -> Sequence[str]:
    """Those that the question names, or else the one in hand, or else all."""
    catalogue = turn.script.catalogue
    if named := named_services(turn, question):
        return named
    if question.doctor:
        in_hand = [
            c for c in services_in_hand(turn) if c in turn.clinic.services_of(question.doctor)
        ]
        return in_hand or turn.clinic.services_of(question.doctor)
    codes = catalogue.treating(question.act.complaint or "") or services_in_hand(turn)
    qualified = " " in (question.act.said(Role.SERVICE) or "")  # «Первичный приём».
    plain = question.act.a_doctor and (catalogue.is_large or qualified)
    plain = plain or _asks_about_the_visit_too(turn, question)
    if not codes and (question.about_child or plain):
        codes = (catalogue.default,) if catalogue.default else ()
    young = question.about_child
    return (
        catalogue.narrow(codes, child=True) if young and codes else codes or [*turn.clinic.services]
    )


def _asks_about_the_visit_too(turn: Turn, question: Question) -> bool:
    """After a procedure's price, "is the visit extra?" asks for no list."""
    catalogue = turn.script.catalogue
    entry = catalogue.entries.get(turn.thread.extra.get("asked_about", ""))
    return bool(entry and not entry.is_visit) and catalogue.names_a_visit(question.text)


def price(turn: Turn, question: Question) -> None:
    groups = _groups(turn, question)
    if not all(groups):
        for one in requests(turn, question.act.services):
            if not one.codes:
                service_choice.say_not_found(turn, one.words)
    groups = [group for group in groups if group]
    if question.act.do == Do.ASK_TOTAL or len(groups) > 1:
        groups = _for_a_total(turn, question, groups)
    if len(groups) > 1 and sum(map(len, groups)) <= MOST_LISTED:
        _total(turn, groups, question.doctor)
    else:
        _one_or_list(turn, question, _services(turn, question), "price", "prices")


def _for_a_total(
    turn: Turn, question: Question, groups: list[tuple[str, ...]]
) -> list[tuple[str, ...]]:
    """With the visit that «приём с эндоскопией» takes for granted, and once for each patient."""
    catalogue, act = turn.script.catalogue, question.act
    visit = services_in_hand(turn) or tuple(filter(None, [catalogue.default]))
    if len(act.people) > 1:
        young = [service_choice.is_child(person) for person in act.people]
        wanted = groups or [visit] * bool(visit)
        return [catalogue.narrow(group, child=child) for child in young for group in wanted]
    if not groups:
        return _all_in_view(turn, visit)
    talks = any(catalogue.entries[code].is_visit for group in groups for code in group)
    in_hand = bool(services_in_hand(turn)) and not any(set(visit) & set(g) for g in groups)
    if len(groups) == 1 and visit and not talks and (in_hand or catalogue.names_a_visit(act.words)):
        return [catalogue.narrow(visit, child=question.about_child), *groups]
    return groups


def _all_in_view(turn: Turn, visit: tuple[str, ...]) -> list[tuple[str, ...]]:
    """What "both" means: the bookings under way, or else the one in view and those held."""
    waiting = [one.codes for task in turn.thread.agenda for one in task.acts[0].services]
    if turn.flow and visit and waiting:
        return [visit, *waiting]
    held = [one.service for one in known_visits(turn)]
    asked = turn.thread.extra.get("asked_about")
    new = () if turn.visit else services_in_hand(turn) or ((asked,) if asked not in held else ())
    groups = [*((code,) for code in held), new]
    known = [tuple(c for c in group if c and c in turn.clinic.services) for group in groups]
    return [group for group in known if group]


def _total(turn: Turn, groups: Sequence[Sequence[str]], doctor: str | None) -> None:
    values = [formats.service_values(turn, code, doctor) for group in groups for code in group]
    lines = "\n".join(words(turn, "price_line", **one) for one in values)
    spans = [Price.spanning([formats.price_of(turn, c, doctor) for c in group]) for group in groups]
    known = [span for span in spans if span]
    total = reduce(Price.plus, known) if known else None
    if total and len(known) < len(spans):
        total = total._replace(most=None)
    say(turn, "price_total", lines=lines, total=formats.amount(turn, total))
    last_subject.forget(turn)
    if walk_ins.all_walk_in(turn, codes := [code for group in groups for code in group]):
        walk_ins.tell_when(turn, codes)


def offered(turn: Turn, question: Question) -> None:
    codes = named_services(turn, question)
    if not codes and question.doctor:
        codes = tuple(turn.clinic.services_of(question.doctor))
    _one_or_list(turn, question, codes or list(turn.clinic.services), "service", "services")


def duration(turn: Turn, question: Question) -> None:
    codes, doctor = _services(turn, question), _doctor(turn, question)
    values = [formats.service_values(turn, code, doctor) for code in codes]
    lengths = {one["minutes"] for one in values}
    if len(values) == 1:
        say(turn, "duration", **values[0])
    elif len(lengths) == 1:
        say(turn, "duration_any", minutes=lengths.pop())
    elif len(values) > MOST_LISTED:
        say(turn, "duration_depends")
    else:
        say(turn, "durations", lines="\n".join(words(turn, "duration_line", **v) for v in values))


def _doctor(turn: Turn, question: Question) -> str | None:
    slots = turn.slots if turn.flow else {}
    return question.doctor or slots.get("doctor") or slots.get("doctor_preference")


def _in_doubt(turn: Turn, question: Question) -> tuple[str, ...]:
    asked = requests(turn, question.act.services) if question.act.reader != "tap" else []
    return service_choice.in_doubt(turn, asked[0]) if len(asked) == 1 else ()


def _one_or_list(turn: Turn, question: Question, codes: Sequence[str], one: str, many: str) -> None:
    doctor = _doctor(turn, question)
    last_subject.forget(turn)
    if near := _in_doubt(turn, question):
        _list(turn, near, "price_line", "nearest_services", doctor)
        return
    if len(codes) == 1:
        say(turn, one, **formats.service_values(turn, codes[0], doctor))
        if doctor not in turn.clinic.services[codes[0]].doctors:
            _by_doctor(turn, codes[0], turn.clinic.services[codes[0]].doctors)
    elif len(codes) > MOST_LISTED and len(sections := service_menu.categories(turn, codes)) > 1:
        _by_category(turn, sections)
    else:
        _list(turn, codes, "price_line", many, doctor)
    if walk_ins.all_walk_in(turn, codes):
        walk_ins.tell_when(turn, codes)
    elif question.act.services and 1 < len(codes) <= MOST_LISTED:
        last_subject.note(turn, services=codes)


def _list(turn: Turn, codes: Sequence[str], line: str, key: str, doctor: str | None = None) -> None:
    values = (formats.service_values(turn, code, doctor) for code in codes[:MOST_LISTED])
    say(turn, key, lines="\n".join(words(turn, line, **one) for one in values))
    if rest := codes[MOST_LISTED:]:
        turn.thread.extra["more_prices"] = list(rest[:MOST_KEPT])
        say(turn, "more_services")
        also_offer(turn, [button(turn, f"p:{_MORE}", "button_more")])


def _by_category(turn: Turn, sections: dict[str, list[str]]) -> None:
    ids, lines = [*turn.clinic.categories, ""], []
    for code, services in sections.items():
        name = service_menu.category_name(turn, code)
        span = Price.spanning([turn.clinic.price_of(service) for service in services])
        lines.append(words(turn, "price_line", service=name, price=formats.amount(turn, span)))
        if len(lines) <= service_menu.PAGE:
            also_offer(turn, [Button(id=f"p:{ids.index(code)}", label=name)])
    say(turn, "price_categories", lines="\n".join(lines))


def _section(turn: Turn, name: str) -> str | None:
    return {str(n): code for n, code in enumerate([*turn.clinic.categories, ""])}.get(name)


def label(turn: Turn, name: str) -> str:
    section = _section(turn, name)
    return (
        words(turn, "button_more") if section is None else service_menu.category_name(turn, section)
    )


def tapped(turn: Turn, name: str) -> Act | None:
    """The question that a button under a list of prices asks. None if it is out of date."""
    clinic = turn.clinic
    if name == _MORE:
        codes = [c for c in turn.thread.extra.pop("more_prices", []) if c in clinic.services]
    else:
        section = _section(turn, name)
        codes = service_menu.categories(turn, list(clinic.services)).get(
            name if section is None else section, []
        )
    named = (Named(turn.heard, tuple(codes)),)
    return Act(Do.ASK_PRICE, turn.heard, "tap", services=named) if codes else None


def note_differences(turn: Turn, times: Sequence[Opening]) -> None:
    """Before an offer whose doctors charge differently."""
    if not turn.visit:
        _by_doctor(turn, turn.slots["service"], list(dict.fromkeys(one.doctor for one in times)))


def _by_doctor(turn: Turn, code: str, doctors: Sequence[str]) -> None:
    if len({turn.clinic.price_of(code, doctor) for doctor in doctors}) > 1:
        priced = ((formats.doctor_name(turn, d), formats.price(turn, code, d)) for d in doctors)
        lines = [words(turn, "price_line", service=name, price=text) for name, text in priced]
        text = words(turn, "price_by_doctor", lines="\n".join(lines[:MOST_LISTED]))
        add(turn, "price_by_doctor", text, fixed=True)
