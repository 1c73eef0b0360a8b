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
        self._flags = [name for name in columns if fold(name) in aliases()["cancelled_column"]]

    def doubts(self, cells: Mapping[str, str]) -> list[Fault]:
        """What cannot be understood. Raises RowError if the visit is off."""
        doubts = []
        if status := cells.get("status"):
            if (meaning := _meaning(status[:_LONGEST])) == "cancelled":
                raise RowError("cancelled", status)
            if meaning != "standing":
                doubts.append(Fault("unknown_status", shorten(status)))
        for column in self._flags:
            said, cell = fold(cells[column][:_LONGEST]), f"{column}: {cells[column]}"
            if not said.strip("0 ") or said in aliases()["is_not"]:
                continue
            # Some systems put the day of the cancellation there.
            if said in aliases()["is_so"] or said[0].isdigit() or _meaning(said) == "cancelled":
                raise RowError("cancelled", cell)
            doubts.append(Fault("unknown_status", shorten(cell)))
        return doubts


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
