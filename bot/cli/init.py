"""`clinicbot init`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer


def init(
    folder: Annotated[Path, typer.Argument(help="The new clinic's folder.")],
    sample: Annotated[
        str,
        typer.Option("--from", help="A sample (demo, polyclinic, ent-ru, derma-vi), or a clinic."),
    ] = "demo",
) -> None:
    """Start a clinic of your own: copy a sample's config, flows and wiki, to edit."""
    from bot.core.errors import UserError
    from bot.core.paths import config_path, sample_names
    from bot.dialogue.setup import load_setup
    from bot.tools.authoring.init import create

    try:
        config_path(sample)
    except UserError as error:
        raise UserError(str(error).replace("--clinic", "--from", 1)) from None
    create(folder, load_setup(sample))
    # A bare `demo` would mean the sample, and not the new folder of that name.
    name = shlex.quote(f"./{folder}" if str(folder) in sample_names() else str(folder))
    typer.echo(
        f"Made {folder}. Next:\n"
        f"  1. Put your clinic's details in {folder / 'clinic.yaml'}\n"
        f"  2. Replace the sample's pages in {folder / 'knowledge'}\n"
        f"  3. clinicbot check --clinic {name}\n"
        f"  4. clinicbot chat --clinic {name}"
    )
