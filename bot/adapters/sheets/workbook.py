"""Prints one sheet of the workbook on standard input as CSV. It runs as a process of its own.

The library lays a sheet out as a full grid, so one stray cell in a far corner of a tiny file asks
for gigabytes, and running out aborts the process. Here that ends only this process, at a limit,
and the daemon's loop never waits on the parser.

Its argument is the sheet's place among the visible ones. Their names come first, as a JSON line.
"""

import csv
import datetime as dt
import io
import json
import resource
import sys
from contextlib import suppress

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

MAX_MEMORY = 640 * 2**20  # What it may reserve. It touches about half of that.
UNREADABLE = 3


def text_of(cell: object) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, float):
        return f"{cell:.15g}"  # Excel's own precision, with no ".0" after a phone.
    if isinstance(cell, dt.timedelta):
        minutes = round(cell.total_seconds() / 60)
        return f"{minutes // 60:02}:{minutes % 60:02}"
    if isinstance(cell, dt.time):
        return text_of(dt.timedelta(hours=cell.hour, minutes=cell.minute, seconds=cell.second))
    if isinstance(cell, dt.datetime):
        return (cell + dt.timedelta(seconds=30)).isoformat(" ", "minutes")
    return str(cell)


def write_rows(sheet: CalamineSheet, out: io.TextIOBase) -> None:
    """A cell that is merged down a column, such as a day's date, counts in each of its rows."""
    if sheet.start is None:
        return
    merged: dict[int, list[tuple[int, int]]] = {}
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        if left == right and 0 <= left - sheet.start[1] < sheet.width:
            merged.setdefault(top, []).append((left - sheet.start[1], bottom))
    carried: dict[int, tuple[str, int]] = {}
    writer = csv.writer(out)
    for number, row in enumerate(sheet.iter_rows()):
        cells = [text_of(cell) for cell in row]
        for column, bottom in merged.get(number, ()):
            carried[column] = cells[column], bottom
        for column, (text, bottom) in carried.items():
            if number <= bottom:
                cells[column] = text
        writer.writerow(cells)


def main() -> int:
    with suppress(ValueError):  # macOS, or a limit that is lower already.
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with io.TextIOWrapper(sys.stdout.buffer, "utf-8", "replace", newline="") as out:
        try:
            book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
            sheets = book.sheets_metadata
            names = [s.name for s in sheets if s.visible == SheetVisibleEnum.Visible]
            print(json.dumps(names), file=out)
            write_rows(book.get_sheet_by_name(names[int(sys.argv[1])]), out)
        except (CalamineError, IndexError) as error:
            return 1 if "Cell limit" in str(error) else UNREADABLE
    return 0


if __name__ == "__main__":
    sys.exit(main())
