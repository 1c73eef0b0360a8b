"""`clinicbot export`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import ClinicOption


def export(
    folder: Annotated[Path, typer.Argument(help="A new folder.", metavar="DIR")],
    clinic: ClinicOption,
) -> None:
    """Write the clinic as it runs, with the desk's edits, as a folder like init's."""
    from bot.cli.edited import authored, with_edits
    from bot.dialogue.setup import load_setup
    from bot.tools.authoring import export as files

    setup = load_setup(clinic)
    base, made = with_edits(setup), authored(setup)
    files.export(folder, setup, base, made)
    if base.unfit:
        typer.echo(f"Left out, as they no longer fit the files: {', '.join(base.unfit)}", err=True)
    if base.edits or (made and any(made)):
        typer.echo(f"Wrote {folder}, with the desk's edits.")
    else:
        typer.echo(f"Wrote {folder}. No desk edits were found at CLINICBOT_DATA or REDIS_URL.")
