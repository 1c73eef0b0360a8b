"""`clinicbot campaign`: starts a flow for each row of a file. The daemon does the sending."""

import sys
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from bot.cli import sheet_options as sheets
from bot.cli.options import ClinicOption
from bot.core.errors import UserError

if TYPE_CHECKING:
    from bot.adapters.sheets.options import Options
    from bot.core.clinic.config import Clinic
    from bot.core.domain import Json
    from bot.features.outreach.campaigns import Campaign, State
    from bot.features.outreach.preview import Preview
    from bot.runtime.app import App

T = TypeVar("T")
FlowOption = Annotated[str, typer.Option(help="Its name, like confirm_visit or yearly_check.")]
IdArgument = Annotated[str, typer.Argument(metavar="ID", help="As `campaign list` shows it.")]

_WAYS = {
    "chat": "in their own chat",
    "whatsapp": "on WhatsApp",
    "call": "by a phone call",
    "link": "by a personal link",
}

commands = typer.Typer(help="Write first to each contact in a file.", no_args_is_help=True)


@commands.command()
def preview(
    file: sheets.FileArgument,
    flow: FlowOption,
    clinic: ClinicOption,
    as_json: sheets.JsonOption = False,
    encoding: sheets.EncodingOption = "",
    dates: sheets.DatesOption = None,
    sheet: sheets.SheetOption = "",
) -> None:
    """Show the first messages, and every row that would be skipped. Sends nothing."""
    from bot.adapters.sheets.options import Options

    found = _preview_of(file, flow, clinic, Options(encoding, dates, sheet))
    if as_json:
        sheets.print_json(_preview_json(found))
    else:
        _print_preview(found)
    if found.obstacle:
        typer.echo(found.obstacle.text(), err=True)


@commands.command()
def start(
    file: sheets.FileArgument,
    flow: FlowOption,
    clinic: ClinicOption,
    name: Annotated[str, typer.Option(help="By default, the file's.")] = "",
    per_minute: Annotated[int | None, typer.Option(min=1, max=6000, help="The pace.")] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    wait: Annotated[bool, typer.Option(help="Show its progress until it ends.")] = True,
    again: Annotated[bool, typer.Option("--again", help="Even if the file went today.")] = False,
    encoding: sheets.EncodingOption = "",
    dates: sheets.DatesOption = None,
    sheet: sheets.SheetOption = "",
) -> None:
    """Preview a campaign, ask, and start it."""
    from bot.adapters.sheets.options import Options
    from bot.features.outreach.preview import start_campaign

    found = _preview_of(file, flow, clinic, Options(encoding, dates, sheet))
    _print_preview(found)
    if found.obstacle:
        raise UserError(found.obstacle.text())
    if not yes:
        typer.confirm("Start it?", abort=True)

    async def begin(app: "App") -> None:
        title = name or file.stem
        campaign_id, new = await start_campaign(app, found, title, "", per_minute, again)
        if new:
            typer.echo(f"Started campaign {campaign_id}.")
        else:
            typer.echo(f"This file is already campaign {campaign_id}. --again sends it once more.")
        if wait:
            await _watch(app, campaign_id)

    _with_app(clinic, begin)


@commands.command("list")
def list_campaigns(clinic: ClinicOption, as_json: sheets.JsonOption = False) -> None:
    """List the campaigns, the latest first."""
    from bot.features.outreach.campaigns import Campaigns

    async def read(app: "App") -> tuple[list["Campaign"], "Clinic"]:
        return await Campaigns(app.db).all(), app.clinic

    found, config = _with_app(clinic, read)
    if as_json:
        sheets.print_json([_campaign_json(campaign) for campaign in found])
        return
    for one in found:
        record = one.record
        typer.echo(f"{record.id}  {record.name} ({record.flow})  {_summary(one, config)}")
    if not found:
        typer.echo("There are no campaigns. Start one with `clinicbot campaign start`.")


@commands.command()
def watch(campaign_id: IdArgument, clinic: ClinicOption) -> None:
    """Show a campaign's progress until it ends. Leaving does not stop it."""
    _with_app(clinic, lambda app: _watch(app, campaign_id))


@commands.command()
def pause(campaign_id: IdArgument, clinic: ClinicOption) -> None:
    """Send no more until it is resumed."""
    _set_state(clinic, campaign_id, "paused")


@commands.command()
def resume(campaign_id: IdArgument, clinic: ClinicOption) -> None:
    """Go on from where it was paused."""
    _set_state(clinic, campaign_id, "running")


@commands.command()
def cancel(campaign_id: IdArgument, clinic: ClinicOption) -> None:
    """Send no more, and end its personal links."""
    _set_state(clinic, campaign_id, "cancelled")


@commands.command()
def report(
    campaign_id: IdArgument,
    clinic: ClinicOption,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="By default, printed.")
    ] = None,
) -> None:
    """Write each row's outcome and personal link as CSV."""
    from bot.features.outreach.report import report_csv

    async def write(app: "App") -> None:
        campaign = await _find(app, campaign_id)
        try:
            with output.open("wb") if output else nullcontext(sys.stdout.buffer) as out:
                async for piece in report_csv(app.db, campaign):
                    out.write(piece)
        except OSError as error:
            raise UserError(f"{output} cannot be written ({error.strerror}).") from None

    _with_app(clinic, write)


def _preview_of(file: Path, flow: str, clinic: str, options: "Options") -> "Preview":
    from bot.adapters.sheets.reader import read_file
    from bot.features.outreach.preview import preview_campaign

    content = read_file(file)
    return _with_app(clinic, lambda app: preview_campaign(app, content, flow, options))


def _with_app(clinic: str, work: Callable[["App"], Awaitable[T]]) -> T:
    import asyncio

    from bot.adapters.crm.protocol import CrmDownError
    from bot.core.settings import read_settings
    from bot.daemon import open_app
    from bot.dialogue.setup import load_setup

    async def run() -> T:
        async with open_app(load_setup(clinic), read_settings()) as app:
            return await work(app)

    try:
        return asyncio.run(run())
    except CrmDownError as error:
        raise UserError(str(error)) from None


async def _find(app: "App", campaign_id: str) -> "Campaign":
    from bot.features.outreach.campaigns import Campaigns

    if not (campaign := await Campaigns(app.db).get(campaign_id)):
        raise UserError(f'There is no campaign "{campaign_id}". See `clinicbot campaign list`.')
    return campaign


def _set_state(clinic: str, campaign_id: str, state: "State") -> None:
    from bot.features.outreach.campaigns import Campaigns

    async def change(app: "App") -> None:
        await _find(app, campaign_id)
        if (now := await Campaigns(app.db).set_state(campaign_id, state)) != state:
            raise UserError(f"Campaign {campaign_id} is {now}, so it cannot be changed.")
        typer.echo(f"Campaign {campaign_id} is {state}.")

    _with_app(clinic, change)


async def _watch(app: "App", campaign_id: str) -> None:
    import asyncio

    from redis.exceptions import RedisError
    from rich import progress
    from rich.console import Console

    from bot.features.outreach.reach import daemon_runs

    campaign, why = await _find(app, campaign_id), ""
    columns = ("{task.description}", progress.BarColumn(), progress.MofNCompleteColumn())
    console = Console(stderr=True)
    with progress.Progress(*columns, progress.TimeRemainingColumn(), console=console) as bar:
        task = bar.add_task("Sending", total=campaign.record.rows, completed=campaign.done)
        while campaign.state == "running" and not why:
            if 0 < campaign.rationed == campaign.waiting:
                break
            await asyncio.sleep(0.3)
            try:
                campaign = await _find(app, campaign_id)
                if not await daemon_runs(app.db):
                    why = "No daemon is running. It will be sent once `clinicbot run` is."
            except RedisError:
                raise UserError(
                    "Redis has stopped. The campaign goes on with the daemon."
                ) from None
            if (until := app.clinic.after_quiet_hours(now := app.clock())) > now:
                why = f"It is quiet hours. It will go on at {app.clinic.local(until):%H:%M}."
            bar.update(task, completed=campaign.done)
    typer.echo(_summary(campaign, app.clinic))
    if why and campaign.waiting:
        typer.echo(why)
    if campaign.counts["link"]:
        typer.echo(f"The links to pass on are in `clinicbot campaign report {campaign_id}`.")


def _summary(campaign: "Campaign", clinic: "Clinic") -> str:
    counts = {"waiting": campaign.waiting} | campaign.counts
    told = (
        f"{n:,} {mark.replace('_', ' ')}" for mark, n in counts.items() if n and mark != "started"
    )
    summary = f"{campaign.state}, {sheets.count(campaign.record.rows, 'row')}: {', '.join(told)}"
    if campaign.state != "running" or not campaign.next_try:
        return summary
    return (
        f"{summary}\n  Rows that wait for WhatsApp: {campaign.rationed:,}. Its daily limit is used "
        "up, or it has just refused a template: see `clinicbot status`. The next try is on "
        f"{clinic.local(clinic.after_quiet_hours(campaign.next_try)):%Y-%m-%d at %H:%M}."
    )


def _print_preview(found: "Preview") -> None:
    for row, phone, way, message, why_not in found.samples:
        typer.secho(", ".join(filter(None, (f"Row {row}", phone, _WAYS[way]))), bold=True)
        lines = (
            message.text.splitlines()
            if message
            else [f"(Nothing to send: {why_not and why_not.text()}.)"]
        )
        lines += [" ".join(f"[{b.label}]" for b in message.buttons)] if message else []
        typer.echo("".join(f"  {line}\n" for line in lines))
    sheets.print_rows("Skipped", found.skipped)
    if found.note:
        typer.echo(f"{found.note.text()} Choose one with --sheet.")
    ways = ", ".join(f"{n:,} {_WAYS[way]}" for way, n in found.ways.items())
    contacts, rows = sheets.count(len(found.accepted), "contact"), len(found.skipped)
    typer.echo(f"{contacts}{ways and f' ({ways})'}; {sheets.count(rows, 'row')} skipped.")


def _preview_json(found: "Preview") -> "Json":
    from bot.features.outreach.campaigns import variables_of

    return {
        "accepted": [
            {"row": entry.row, "way": way, "variables": variables_of(found.columns, entry.cells)}
            for entry, way in found.accepted
        ],
        "skipped": sheets.rows_json(found.skipped),
        "messages": [
            {"row": one.row, "text": one.message and one.message.text} for one in found.samples
        ],
    }


def _campaign_json(campaign: "Campaign") -> "Json":
    record = campaign.record.model_dump(include={"id", "name", "flow", "created_at", "rows"})
    waiting = {"waiting": campaign.waiting, "rationed": campaign.rationed}
    return record | {"state": campaign.state, **waiting, **campaign.counts}
