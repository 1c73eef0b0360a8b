"""`clinicbot status`."""

from typing import Annotated

import typer

from bot.cli.options import ClinicOption


def status(
    clinic: ClinicOption,
    replay: Annotated[
        str | None, typer.Option(metavar="ID|all", help="Run what was set aside again.")
    ] = None,
    discard: Annotated[
        str | None, typer.Option(metavar="ID|all", help="Drop what was set aside.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Show the daemons, the queues, the oldest waiting message and the turns set aside."""
    from bot.cli import on_data
    from bot.tools.ops import commands

    on_data.run(
        clinic,
        lambda app: commands.status(app, replay, discard, as_json),
        despite_mistakes=not (replay or discard),
    )
