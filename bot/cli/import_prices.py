"""`clinicbot import-prices`: loads services, and any doctors and rotas beside them."""

from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import sheet_options as sheets
from bot.cli.options import ClinicOption
from bot.core.errors import UserError

if TYPE_CHECKING:
    from bot.core.domain import Json
    from bot.dialogue.setup import Setup
    from bot.features.clinic_files.plan import Plan
    from bot.features.clinic_files.tables import Remark

AUTHOR = "import-prices"


def import_prices(
    file: sheets.FileArgument,
    clinic: ClinicOption,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only preview it.")] = False,
    as_json: sheets.JsonOption = False,
    to_file: Annotated[
        bool, typer.Option("--to-file", help="Write into the config file, not as a desk edit.")
    ] = False,
    remove_missing: Annotated[
        bool, typer.Option("--remove-missing", help="Remove the services that the list lacks.")
    ] = False,
    doctor: Annotated[
        str, typer.Option(help="Who gives the services that name nobody: an id, or * for all.")
    ] = "",
    price_column: Annotated[str, typer.Option(help="Its heading, if there are several.")] = "",
    encoding: sheets.EncodingOption = "",
    dates: sheets.DatesOption = None,
    sheet: Annotated[str, typer.Option(help="By default, all that have a table.")] = "",
) -> None:
    """Load services from a price list, and doctors with their rotas from a sheet of them."""
    import asyncio

    from bot.adapters.sheets.options import Options
    from bot.adapters.sheets.reader import read_file
    from bot.cli.edited import with_edits
    from bot.core.clock import system_clock
    from bot.core.errors import suggest
    from bot.core.paths import sample_names
    from bot.dialogue.setup import load_setup
    from bot.features.clinic_files.loading import Choices, plan_file
    from bot.features.manage.proposals import base_of
    from bot.tools.authoring.export import write_values

    if to_file and clinic in sample_names():
        raise UserError("A sample's file is not changed. Make your own with `clinicbot init`.")
    content, setup = read_file(file), load_setup(clinic)
    base = base_of(setup.path, {}) if to_file else with_edits(setup)
    choices = Choices(Options(encoding, dates, sheet), price_column, doctor, remove_missing)
    plan = plan_file(content, base, base.current.local(system_clock()).date(), choices)
    if doctor not in ("", "*", *(doctors := plan.planned().doctors)):
        raise UserError(f'There is no doctor "{doctor}". {suggest(doctor, doctors)}')
    if to_file and not dry_run:
        write_values(setup.path, base, plan.values)
    elif not dry_run:
        asyncio.run(_save(setup, plan.values))
    if plan.note:
        typer.echo(plan.note.text(), err=True)
    if as_json:
        sheets.print_json(_as_json(plan))
        return
    _print(plan, remove_missing)
    if dry_run:
        typer.echo("Nothing was written.")
    elif to_file:
        typer.echo(f"Written to {setup.path}.")
    else:
        typer.echo(
            "Saved as an edit, which the desk can undo. `chat` and `check` read only the files: "
            "use `clinicbot export`, or --to-file, to have it there."
        )


async def _save(setup: "Setup", values: "Json") -> None:
    import logging

    from bot.core.settings import read_settings
    from bot.daemon import open_app
    from bot.features.manage import proposals
    from bot.logs import configure_logs

    configure_logs(logging.WARNING)
    async with open_app(setup, read_settings()) as app:
        change = (await proposals.propose(app, values, AUTHOR)).change
        try:
            if change.new:
                await proposals.save(app, change, AUTHOR)
        except proposals.OvertakenError:
            raise UserError("Somebody has just edited the same values. Run this again.") from None


def _as_json(plan: "Plan") -> "Json":
    services = plan.planned().services

    def remarks(rows: list["Remark"]) -> list["Json"]:
        return [{"row": line.row, "reason": line.explain(fault)} for line, fault in rows]

    def number(price: object) -> float | int | None:
        return price if price is None else int(n) if (n := float(str(price))).is_integer() else n

    return {
        "services": [
            {
                "id": code,
                "name": listed.name,
                "category": listed.category or None,
                "price": number(listed.amount.price),
                "price_is_from": listed.amount.is_from
                or listed.amount.price_to is not None
                or len({*listed.own_prices.values(), listed.amount.price}) > 1,
                "price_to": number(listed.amount.price_to),
                "minutes": services[code].minutes,
                "doctors": services[code].doctors,
                "walk_in": services[code].walk_in,
            }
            for code, listed in plan.services.items()
        ],
        "skipped": remarks(plan.skipped),
        "warnings": remarks(plan.warnings),
        "unread_rotas": [{"doctor": r.doctor, "reason": r.fault.text()} for r in plan.unread_rotas],
        "missing": plan.missing,
    }


def _print(plan: "Plan", removing: bool) -> None:
    from bot.core.clinic.values import localise
    from bot.features.clinic_files.tables import grouped
    from bot.features.manage.places import is_entry, parts_of, subject_of, value_at

    old, new = plan.clinic, plan.planned()
    added = [place for place, value in plan.values.items() if is_entry(place) and value]
    changes = {
        place: (before, after)
        for place in plan.values
        if not is_entry(place) and value_at(old, subject_of(place))
        if (before := value_at(old, place)) != (after := value_at(new, place))
        if value_at(new, subject_of(place))
    }

    def names(codes: list[str]) -> list[str]:
        services = {**old.services, **new.services}
        return [localise(services[code].name, old.language) for code in codes]

    lists = {
        "Changed": [f"{place}: {before} → {after}" for place, (before, after) in changes.items()],
        "Worth a look": [f"row {rows}: {text}" for rows, text in grouped(plan.warnings)],
        "Skipped": [f"row {rows}: {text}" for rows, text in grouped(plan.skipped)],
        "Rotas to fill in on the desk": [f"{r.name}: {r.fault.text()}" for r in plan.unread_rotas],
        "With no doctor, so staff book them (see --doctor)": names(
            [code for code in plan.unstaffed if not new.services[code].doctors]
        ),
        "Removed" if removing else "Not in the list, and kept (see --remove-missing)": names(
            plan.missing
        ),
    }
    for title, lines in lists.items():
        if lines:
            typer.secho(title, bold=True)
            typer.echo("".join(f"  {' '.join(line.split())}\n" for line in lines))
    kinds = [parts_of(place)[0] for place in added]
    changed = len({subject_of(place) for place in changes})
    typer.echo(
        f"{sheets.count(len(plan.services), 'service')} read, {kinds.count('services')} of them "
        f"new; {sheets.count(kinds.count('doctors'), 'new doctor')}; {changed} changed; "
        f"{sheets.count(len(plan.skipped), 'row')} skipped."
    )
