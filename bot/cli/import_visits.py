"""`clinicbot import`: loads existing visits into the diary."""

from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import sheet_options as sheets
from bot.cli.options import ClinicOption
from bot.core.errors import UserError

if TYPE_CHECKING:
    from bot.adapters.sheets.options import Options
    from bot.core.domain import Booking, Json
    from bot.features.importing.rows import Plan


def import_visits(
    file: sheets.FileArgument,
    clinic: ClinicOption,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only preview it.")] = False,
    as_json: sheets.JsonOption = False,
    encoding: sheets.EncodingOption = "",
    dates: sheets.DatesOption = None,
    sheet: sheets.SheetOption = "",
) -> None:
    """Load existing visits from the columns date, time, doctor, service, patient and phone."""
    import asyncio

    from bot.adapters.sheets.options import Options
    from bot.adapters.sheets.reader import read_file

    options = Options(encoding, dates, sheet)
    plan, written = asyncio.run(_run(clinic, read_file(file), options, dry_run))
    if plan.note:
        typer.echo(f"{plan.note.text()} Choose one with --sheet.", err=True)
    if as_json:
        skipped, noted = sheets.rows_json(plan.skipped), sheets.rows_json(plan.warnings)
        accepted = _accepted(plan, written)
        sheets.print_json({"accepted": accepted, "skipped": skipped, "warnings": noted})
        return
    sheets.print_rows("Accepted, but worth a look", plan.warnings)
    sheets.print_rows("Skipped", plan.skipped)
    visits, rows = sheets.count(len(plan.accepted), "visit"), sheets.count(len(plan.skipped), "row")
    if dry_run:
        typer.echo(f"Would import {visits} and skip {rows}. Nothing was written.")
    else:
        typer.echo(f"Imported {visits} and skipped {rows}.")


async def _run(
    clinic: str, content: bytes, options: "Options", dry_run: bool
) -> tuple["Plan", list["Booking"]]:
    from rich.console import Console
    from rich.progress import Progress

    from bot.adapters.crm.protocol import CrmDownError, OutcomeUnknownError
    from bot.core.settings import read_settings
    from bot.daemon import open_app
    from bot.dialogue.setup import load_setup
    from bot.features.importing.plan import plan_import, write_visits

    async with open_app(load_setup(clinic), read_settings()) as app:
        try:
            plan = await plan_import(app, content, options)
            if dry_run:
                return plan, []
            console = Console(stderr=True)
            with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
                task = bar.add_task("Importing", total=len(plan.accepted))
                return plan, await write_visits(app, plan, lambda n: bar.advance(task, n))
        except (CrmDownError, OutcomeUnknownError) as error:
            raise UserError(f"{error} Then run this again: no visit is added twice.") from None


def _accepted(plan: "Plan", written: list["Booking"]) -> list["Json"]:
    """In a preview, a booking has no id yet."""
    from bot.core.domain import Booking

    bookings = written or [Booking(booking_id="", **dict(visit.draft)) for visit in plan.accepted]
    return [booking.public() | {"phone": booking.phone} for booking in bookings]
