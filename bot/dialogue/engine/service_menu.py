"""Asks which service: first or repeat, a short list, or a long one by category and by page."""

from collections.abc import Sequence

from bot.dialogue.engine import formats, service_choice
from bot.dialogue.engine.saying import Choice, open_prompt, say, say_authored, words
from bot.dialogue.engine.service_choice import ServiceChoice
from bot.dialogue.engine.turn import Turn

PAGE = 9  # With "more", as many buttons as a message has.
SPOKEN_PAGE = 4
# Buttons that stand for no service. No id can start with a star.
_MORE, _FIRST, _REPEAT, _CATEGORY = "*more", "*first", "*repeat", "*in:"
_LISTS = ("prices", "services", "nearest_services")


def ask(turn: Turn, question: dict[str, str], addressed: str) -> None:
    choice = service_choice.open_choice(turn) or ServiceChoice()
    codes, by_category = _codes(turn, choice), categories(turn, _codes(turn, choice))
    if choice.codes and len(codes) <= PAGE:  # The question gives the prices, so no answer need.
        priced = _lines(turn, codes, "price_line")
        turn.parts = [p for p in turn.parts if not (p.key in _LISTS and p.text.endswith(priced))]
    if _is_first_or_repeat(turn, choice):
        say(turn, "ask_first_or_repeat", lines=_lines(turn, codes, "price_line"))
        choices: list[Choice] = [
            (_FIRST, words(turn, "button_first_visit")),
            (_REPEAT, words(turn, "button_repeat_visit")),
        ]
    elif len(codes) > PAGE and len(by_category) > 1:
        say(turn, "ask_in_other_words" if choice.guessed else "ask_category")
        sections = [(_CATEGORY + code, category_name(turn, code)) for code in by_category]
        choices = _page(turn, sections, choice.page)
    else:
        choices = _page(turn, [(c, formats.service_name(turn, c)) for c in codes], choice.page)
        shown = [(str(code), label) for code, label in choices if code != _MORE]
        if choice.codes:
            key = "ask_which_service" if not choice.near else "ask_near_service"
            key = "ask_meant_service" if choice.guessed else key
            say(turn, key, lines=_lines(turn, [code for code, _ in shown], "choice_line"))
        elif choice.near:
            say(turn, "ask_in_other_words" if choice.guessed else "ask_another_service")
        else:
            listed = formats.listed(turn, [label for _, label in shown])
            say_authored(turn, question, fixed=False, choices=listed, addressed=addressed)
    open_prompt(turn, choices, expects="service", slot="service")


def take(turn: Turn, value: str) -> None:
    """A button of that question."""
    choice = service_choice.open_choice(turn) or ServiceChoice()
    codes = _codes(turn, choice)
    if value == _MORE:
        service_choice.turn_page(turn)
    elif value in (_FIRST, _REPEAT):
        left = turn.script.catalogue.leaning(codes, first=value == _FIRST)
        service_choice.narrow_to(turn, left)
    elif value.startswith(_CATEGORY):
        section = categories(turn, codes).get(value.removeprefix(_CATEGORY), codes)
        service_choice.narrow_to(turn, section)
    elif value in turn.clinic.services:
        service_choice.choose(turn, value)


def categories(turn: Turn, codes: Sequence[str]) -> dict[str, list[str]]:
    """In the config's order. Services with no category come last, under an empty id."""
    sections: dict[str, list[str]] = {code: [] for code in (*turn.clinic.categories, "")}
    for code in codes:
        sections[turn.clinic.services[code].category or ""].append(code)
    return {code: services for code, services in sections.items() if services}


def category_name(turn: Turn, code: str) -> str:
    category = turn.clinic.categories.get(code)
    return formats.text(turn, category.name) if category else words(turn, "button_other_services")


def _codes(turn: Turn, choice: ServiceChoice) -> Sequence[str]:
    """A section's name, typed, is as good as its button."""
    codes = choice.codes or list(turn.clinic.services)
    sections = categories(turn, codes) if len(codes) > PAGE else {}
    named = (c for c in sections if category_name(turn, c).casefold() == choice.words.casefold())
    return next((sections[code] for code in named), codes)


def _is_first_or_repeat(turn: Turn, choice: ServiceChoice) -> bool:
    entries = [turn.script.catalogue.entries[code] for code in choice.codes]
    repeats = sum("repeat" in entry.has for entry in entries)
    alike = len({entry.specialities for entry in entries}) == 1
    visits = all(entry.is_visit for entry in entries)
    return alike and visits and 0 < repeats < len(entries) <= PAGE and not choice.near


def _page(turn: Turn, choices: Sequence[Choice], number: int) -> list[Choice]:
    """After the last page, "more" leads back to the first."""
    size = SPOKEN_PAGE if turn.channel.speaks else PAGE
    if len(choices) <= size:
        return list(choices)
    starts = range(0, len(choices), size)
    start = starts[number % len(starts)]
    label = words(turn, "button_from_the_start" if start == starts[-1] else "button_more")
    return [*choices[start : start + size], (_MORE, label)]


def _lines(turn: Turn, codes: Sequence[str], key: str) -> str:
    doctor = turn.slots.get("doctor_preference")
    values = (formats.service_values(turn, code, doctor) for code in codes)
    return "\n".join(words(turn, key, number=n, **one) for n, one in enumerate(values, 1))
