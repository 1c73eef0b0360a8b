"""Whether a row's visit still stands, by its status or by a column such as `Canceled`."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from bot.adapters.sheets.columns import aliases, fold
from bot.adapters.sheets.faults import Fault, RowError, shorten

_BRACKETS = re.compile(r"[(\[].*?[)\]]")
_LONGEST = 200


class Statuses:
    def __init__(self, columns: Iterable[str]) -> None:
        # A repeated heading has a number after it.
        headings = {name: fold(name).rstrip("0123456789 ") for name in columns if name != "status"}

        def named(*words: str) -> list[str]:
            return [name for name, heading in headings.items() if heading in words]

        words = aliases()
        self._flags = named(*words["cancelled_column"])
        self._actives = named(*words["active_column"])
        self._more_statuses = named("status", *words["status"])
        # "Rescheduled" may mark the new visit, and "No show" count the patient's earlier ones.
        hints = named(*words["cancelled"], *words["unsure"])
        self._hints = [name for name in hints if name not in self._flags]

    def doubts(self, cells: Mapping[str, str]) -> list[Fault]:
        """What cannot be understood. Raises RowError if the visit is off."""
        doubts = []
        if status := cells.get("status"):
            if (meaning := _meaning(status[:_LONGEST])) == "cancelled":
                raise RowError("cancelled", status)
            if meaning != "standing":
                doubts.append(Fault("unknown_status", shorten(status)))
        for column in self._more_statuses:
            if _meaning(cells[column][:_LONGEST]) == "cancelled":
                raise RowError("cancelled", cells[column])
        for column in self._actives:
            if is_no(cells[column]):
                raise RowError("cancelled", f"{column}: {cells[column]}")
        for column in self._hints:
            if is_marked(cells[column]):
                doubts.append(Fault("unknown_status", shorten(f"{column}: {cells[column]}")))
        for column in self._flags:
            said, cell = fold(cells[column][:_LONGEST]), f"{column}: {cells[column]}"
            if not is_marked(said):
                continue
            # Some systems put the day of the cancellation there.
            if said in aliases()["is_so"] or said[0].isdigit() or _meaning(said) == "cancelled":
                raise RowError("cancelled", cell)
            doubts.append(Fault("unknown_status", shorten(cell)))
        return doubts


def is_yes(cell: str) -> bool:
    return fold(cell[:_LONGEST]) in ("1", *aliases()["is_so"])


def is_no(cell: str) -> bool:
    return fold(cell[:_LONGEST]) in ("0", *aliases()["is_not"])


def is_marked(cell: str) -> bool:
    """Anything but an empty cell or a plain no."""
    return bool(fold(cell[:_LONGEST]).strip("0 ")) and not is_no(cell)


@lru_cache(maxsize=1024)
def _meaning(status: str) -> str:
    """A remark in brackets never puts a visit off, but may put it in doubt."""
    everywhere, outside = _kinds(status), _kinds(_BRACKETS.sub(" ", status))
    if (outside or everywhere) == {"cancelled"}:
        return "cancelled"
    return "standing" if everywhere == {"standing"} else "unsure"


def _kinds(text: str) -> set[str]:
    pattern, kinds = _phrases()
    return {
        "standing" if negation and kinds[phrase] == "cancelled" else kinds[phrase]
        for negation, phrase in pattern.findall(fold(text))
    }


@cache
def _phrases() -> tuple[re.Pattern[str], dict[str, str]]:
    """The longest phrase wins, so "cancellation slot" is no cancellation."""
    words = aliases()
    kinds = {phrase: kind for kind in ("unsure", "standing", "cancelled") for phrase in words[kind]}
    phrases = "|".join(sorted(kinds, key=len, reverse=True))
    return re.compile(rf"\b(?:({'|'.join(words['negation'])}) )??({phrases})\b"), kinds
