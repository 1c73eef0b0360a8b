"""What a person can say about a file to settle what the file itself leaves open."""

from dataclasses import dataclass

from bot.adapters.sheets.dates import Order, settle_order
from bot.adapters.sheets.reader import Sheet


@dataclass(frozen=True)
class Options:
    encoding: str = ""
    dates: Order | None = None
    sheet: str = ""

    def order(self, sheet: Sheet, column: str) -> Order:
        if self.dates or column not in sheet.columns:
            return self.dates or "dmy"
        return settle_order((row.number, row.cells[column]) for row in sheet.rows())
