"""What the commands that read a table share: its options, and how its rows' faults are printed."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from bot.adapters.sheets.faults import Fault

FileArgument = Annotated[Path, typer.Argument(help="A CSV or Excel file.", metavar="FILE")]
EncodingOption = Annotated[str, typer.Option(help="Of a CSV file that is not UTF-8, like cp1251.")]
DatesOption = Annotated[
    Literal["dmy", "mdy"] | None,
    typer.Option(help="Whether the day or the month comes first, if the file does not show it."),
]
SheetOption = Annotated[str, typer.Option(help="By default, the first that has the columns.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def print_rows(title: str, rows: Iterable[tuple[int, "Fault"]]) -> None:
    if lines := [f"  row {row}: {' '.join(fault.text().split())}" for row, fault in rows]:
        typer.echo("\n".join([typer.style(title, bold=True), *lines, ""]))


def rows_json(rows: Iterable[tuple[int, "Fault"]]) -> list[dict[str, object]]:
    return [{"row": row, "reason": fault.text()} for row, fault in rows]


def print_json(value: object) -> None:
    import orjson

    typer.echo(orjson.dumps(value))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
