"""What a large clinic may book for a complaint. It is shown or asked about, and never advice."""

from collections.abc import Sequence

from bot.dialogue.engine import formats
from bot.dialogue.engine.saying import say, words
from bot.dialogue.engine.turn import Turn

MOST_VISITS, MOST_OTHERS = 4, 6


def beside(turn: Turn, complaint: str, visits: Sequence[str], *, child: bool) -> tuple[str, ...]:
    """What to ask about, where these visits are not the only answer or there are none."""
    catalogue = turn.script.catalogue
    if not catalogue.is_large or catalogue.is_generic(complaint):
        return ()
    others = catalogue.remedies(complaint)
    seen = visits or tuple(filter(None, [catalogue.default]))
    seen = catalogue.narrow(seen, child=child) if seen else ()
    if visits and set(others) <= set(seen):
        return ()
    return tuple(dict.fromkeys((*seen[:MOST_VISITS], *others[:MOST_OTHERS])))


def for_a_complaint(turn: Turn, complaint: str | None, *, child: bool) -> tuple[str, ...]:
    """What to show beside an answer that books nothing yet. A small clinic's menu says as much."""
    catalogue = turn.script.catalogue
    if not (complaint and catalogue.is_large):
        return ()
    visits = catalogue.treating(complaint)
    if not (visits or catalogue.remedies(complaint)):
        return ()
    codes = beside(turn, complaint, visits, child=child)
    return codes or catalogue.narrow(visits, child=child)[:MOST_VISITS]


def tell(turn: Turn, codes: Sequence[str]) -> None:
    if codes:
        lines = (words(turn, "price_line", **formats.service_values(turn, code)) for code in codes)
        say(turn, "may_be_booked", lines="\n".join(lines))
