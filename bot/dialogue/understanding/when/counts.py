"""Plain quantities, such as an age: "two hundred and five" is one number."""

from bot.dialogue.understanding.when.lexicon import Tokens

Count = tuple[float, int, int]  # Its value, its first token, and the token after it.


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


def _joined(before: float, value: float) -> float | None:
    if value == 1000 and 0 < before < 1000:
        return before * 1000
    if value == 100 and 0 < (hundreds := before % 1000) < 20:
        return before + hundreds * 99
    unit = 1000 if value >= 100 else 100
    return before + value if before and before % unit == 0 and value < unit else None


def _is(tokens: Tokens, at: int, *classes: str) -> bool:
    return any(name in classes for name, _, _ in tokens.edges[at])
