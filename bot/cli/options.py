"""Options that several commands share."""

from typing import Annotated

import typer

ClinicOption = Annotated[
    str,
    typer.Option(
        "--clinic",
        envvar="CLINICBOT_CLINIC",
        help="A sample (demo, polyclinic, ent-ru, derma-vi), or the path of a config file.",
    ),
]
