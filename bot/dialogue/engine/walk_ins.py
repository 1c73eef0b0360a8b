"""Services that are never booked: the patient is told when and where to come."""

from collections.abc import Sequence

from bot.dialogue.engine import formats, last_subject, rota_wording
from bot.dialogue.engine.saying import add, say, words
from bot.dialogue.engine.turn import Turn

MOST_LISTED = 8


def all_walk_in(turn: Turn, codes: Sequence[str]) -> bool:
    services = turn.clinic.services
    return bool(codes) and all(code in services and services[code].walk_in for code in codes)


def in_hand(turn: Turn) -> Sequence[str]:
    """The services that the flow is about to book, if none of them needs it."""
    slots, choice = turn.slots, turn.slots.get("service_choice") or {}
    if not turn.flow or "confirm_booking" not in turn.flow.actions or choice.get("near"):
        return ()
    codes = [slots["service"]] if "service" in slots else choice.get("codes", ())
    return codes if all_walk_in(turn, codes) else ()


def tell(turn: Turn, codes: Sequence[str]) -> None:
    values = [formats.service_values(turn, code) for code in codes[:MOST_LISTED]]
    lines = [words(turn, "price_line", **one) for one in values]
    if len(codes) > MOST_LISTED:
        lines.append(words(turn, "more_services"))
    add(turn, "walk_in_prices", "\n".join(lines), fixed=True)
    tell_when(turn, codes)
    if len(values) == 1:
        add(turn, "preparation", values[0]["preparation"], fixed=True)


def tell_when(turn: Turn, codes: Sequence[str]) -> None:
    """Services with the same hours and places are told of together."""
    clinic, services = turn.clinic, turn.clinic.services
    last_subject.note(turn, services=codes)
    groups: dict[str, list[str]] = {}
    for code in codes:
        places: dict[str, list[str]] = {}
        for at in services[code].walk_in_at or clinic.branches:
            hours = rota_wording.week(turn, services[code].walk_in_hours or clinic.hours_at(at))
            places.setdefault(hours, []).append(formats.address(turn, clinic.branches[at]))
        lines = (
            words(turn, "walk_in_line", hours=hours, address=formats.listed(turn, addresses))
            for hours, addresses in places.items()
        )
        groups.setdefault("\n".join(lines), []).append(formats.service_name(turn, code))
    for where, names in groups.items():
        which = f"{formats.listed(turn, names[:MOST_LISTED])}." if len(groups) > 1 else ""
        say(turn, "walk_in", services=which, lines=where)
