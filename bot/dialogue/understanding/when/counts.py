"""Plain quantities, such as an age: "two hundred and five" is one number."""

import datetime as dt

from bot.dialogue.understanding.when.lexicon import Tokens

Count = tuple[float, int, int]  # Its value, its first token, and the token after it.
_MINUTES = {"MINUTES": 1, "HOURS": 60, "DAYS": 1440, "WEEKS": 7 * 1440, "MONTHS": 28 * 1440}
_LONGEST = 366 * 1440


def counts(tokens: Tokens) -> list[Count]:
    found: list[Count] = []
    for at, edges in enumerate(tokens.edges):
        here = [(end, value) for name, value, end in edges if name == "COUNT"]
        if not here or (found and at < found[-1][2]):
            continue
        end, value = max(here)
        if _is(tokens, at, "AFTER") and end == at + 1 and not _is(tokens, end, "MEASURE", "END"):
            continue  # Without its diacritic, "sáu", six, is "sau", after.
        if found and tokens.words[at].isalpha():
            before, start, reached = found[-1]
            linked = before >= 100 and at == reached + 1 and _is(tokens, reached, "AND")
            if (at == reached or linked) and (whole := _joined(before, value)):
                found[-1] = whole, start, end
                continue
        found.append((value, at, end))
    return found


def length(tokens: Tokens) -> dt.timedelta | None:
    """The first amount of time. A unit with no number before it is one of them."""
    amounts = {end: value for value, _, end in counts(tokens)}
    amounts |= {
        end: value for edges in tokens.edges for name, value, end in edges if name == "SOME"
    }
    for value, start, _ in counts(tokens):  # «Часа на три».
        linked = start > 2 and _is(tokens, start - 1, "AT") and _is(tokens, start - 1, "INTO")
        if linked and _is(tokens, start - 2, *_MINUTES) and _is_inverted(tokens, start - 2):
            amounts.setdefault(start - 2, value)
    minutes = 0.0
    for at, edges in enumerate(tokens.edges):
        for name, value, end in edges:
            unit = value * _MINUTES["DAYS"] if name == "SPAN" else _MINUTES.get(name)
            if unit and (not minutes or (name == "MINUTES" and at in amounts)):
                minutes += unit * amounts.get(at, 1)
                following = tokens.words[end : end + 3]
                half = any(_is(tokens, end + n, "SHARE") for n in range(len(following)))
                minutes += unit / 2 * half  # "An hour and a half."
    return dt.timedelta(minutes=minutes) if 0 < minutes <= _LONGEST else None


def _is_inverted(tokens: Tokens, unit: int) -> bool:
    """In «на час на 12» the unit has its own preposition, and the number is a time."""
    return not _is(tokens, unit - 1, "INTO")


def _joined(before: float, value: float) -> float | None:
    if value == 1000 and 0 < before < 1000:
        return before * 1000
    if value == 100 and 0 < (hundreds := before % 1000) < 20:
        return before + hundreds * 99
    unit = 1000 if value >= 100 else 100
    return before + value if before and before % unit == 0 and value < unit else None


def _is(tokens: Tokens, at: int, *classes: str) -> bool:
    return any(name in classes for name, _, _ in tokens.edges[at])
