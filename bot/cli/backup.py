"""`clinicbot backup` and `clinicbot restore`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import ClinicOption


def backup(
    clinic: ClinicOption,
    to: Annotated[
        Path, typer.Argument(help="A new file, or a folder to put a dated one in.")
    ] = Path(),
) -> None:
    """Save all of the clinic's data to one file. The daemon may keep running."""
    from bot.cli import on_data
    from bot.tools.ops import commands

    on_data.run(clinic, lambda app: commands.back_up(app, to), despite_mistakes=True)


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `clinicbot backup` wrote.")],
    clinic: ClinicOption,
    replace: Annotated[
        bool, typer.Option("--replace", help="Back up the data that is there, then replace it.")
    ] = False,
) -> None:
    """Bring a backup back while no daemon runs, and list what needs reconciling."""
    from bot.cli import on_data
    from bot.tools.ops import commands

    on_data.run(clinic, lambda app: commands.restore(app, file, replace), may_create=True)
