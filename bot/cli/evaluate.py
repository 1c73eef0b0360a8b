"""`clinicbot eval`."""

import gc
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from bot.cli.sheet_options import EncodingOption, JsonOption, SheetOption
from bot.core.errors import UserError

_FILE = "A dataset, a sample's name, a CSV or Excel file of cases, or a saved run."


def evaluate(
    file: Annotated[str, typer.Argument(help=_FILE, metavar="FILE")],
    clinic: Annotated[str, Option(help="In place of the dataset's clinic.")] = "",
    checks: Annotated[str, Option(help="Only these, like tool_calls,json_schema.")] = "",
    threshold: Annotated[
        list[str] | None, Option(help="A check's lowest mean score, like relevance=0.9.")
    ] = None,
    judge: Annotated[str, Option(help="The judge's model.")] = "",
    patients: Annotated[
        int | None, Option(min=0, max=10_000, help="How many simulated patients to add.")
    ] = None,
    repeats: Annotated[
        int | None, Option(min=1, max=20, help="How often each is played: the k of pass^k.")
    ] = None,
    seed: Annotated[int | None, Option(help="Draws other simulated patients.")] = None,
    only: Annotated[str, Option(help="Only cases with this in their name or question.")] = "",
    parallel: Annotated[int, Option(min=0, max=64, help="Cases at a time. 0 means eight.")] = 0,
    as_json: JsonOption = False,
    save: Annotated[Path | None, Option(help="Write the run as JSON, for --compare.")] = None,
    junit: Annotated[Path | None, Option(help="Write JUnit XML.")] = None,
    html: Annotated[Path | None, Option(help="Write a report with each case's trace.")] = None,
    compare: Annotated[Path | None, Option(help="List what changed since this saved run.")] = None,
    table: Annotated[
        Path | None, Option("--import", help="Add this table's cases to FILE, and run nothing.")
    ] = None,
    encoding: EncodingOption = "",
    sheet: SheetOption = "",
) -> None:
    """Run a dataset on scratch state. Exits 1 if it misses its thresholds, 2 if it is invalid."""
    gc.set_threshold(50_000)  # A run keeps all that it makes, so most collections find nothing.
    from bot.tools.evals import command

    options = command.Options(
        file, clinic, checks, threshold or [], judge, patients, repeats, seed, only, parallel,
        as_json, save, junit, html, compare, encoding, sheet, _html_report,
    )  # fmt: skip
    try:
        if table:
            command.import_cases(options, table)
        elif not command.evaluate(options):
            raise typer.Exit(1)
    except UserError as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(2) from None


def _html_report(*arguments: Any) -> bytes:
    from bot.desk.run_report import html_report  # It loads the web framework.

    return html_report(*arguments)
