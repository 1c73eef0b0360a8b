"""Whether a file's own columns forbid writing to a row, as `Do not contact` or `Deceased` do."""

from collections.abc import Mapping

from bot.adapters.sheets.columns import aliases, fold
from bot.adapters.sheets.faults import RowError
from bot.adapters.sheets.reader import Sheet
from bot.adapters.sheets.statuses import is_marked, is_no, is_yes

_LONGEST = 200


class Consent:
    """In doubt it leaves somebody out, and names the column that made it."""

    def __init__(self, sheet: Sheet) -> None:
        self._refusals = [name for name in sheet.columns if _mentions(name, "refusal_column")]
        others = [name for name in sheet.columns if name not in self._refusals]
        self._consents = [name for name in others if _mentions(name, "consent_column")]
        self._actives = [name for name in others if fold(name) in aliases()["active_column"]]
        self._statuses = [name for name in others if "status" in name or _mentions(name, "status")]
        # Where others have a yes, an empty cell is no consent.
        self._ticked = {
            name for name in self._consents if any(is_yes(row.cells[name]) for row in sheet.rows())
        }

    def check(self, cells: Mapping[str, str]) -> None:
        """Raises RowError."""
        against = [
            *(name for name in self._refusals if is_marked(cells[name])),
            *(name for name in self._consents if self._withheld(name, cells[name])),
            *(name for name in self._actives if is_no(cells[name])),
            *(name for name in self._statuses if _mentions(cells[name], "refusal_column")),
        ]
        if against:
            raise RowError("marked", f"{against[0]}: {cells[against[0]] or '—'}")

    def _withheld(self, column: str, cell: str) -> bool:
        if not fold(cell[:_LONGEST]):
            return column in self._ticked
        return is_no(cell) or _mentions(cell, "is_not", "negation", "refusal_column", "cancelled")


def _mentions(text: str, *kinds: str) -> bool:
    words = f" {fold(text[:_LONGEST])} "
    return any(f" {phrase} " in words for kind in kinds for phrase in aliases()[kind])
