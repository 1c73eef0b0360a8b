"""`clinicbot check-crm`: tries the clinic's own CRM, and says how to mend what fails."""

from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import ClinicOption
from bot.core.errors import UserError

if TYPE_CHECKING:
    from bot.core.clinic.config import Clinic

_COLOURS = {"ok": "green", "failed": "red", "note": "yellow"}


def check_crm(
    clinic: ClinicOption = "demo",
    read_only: Annotated[bool, typer.Option("--read-only", help="Make no test booking.")] = False,
    public_key: Annotated[
        bool, typer.Option("--public-key", help="Only print the key set to register with the CRM.")
    ] = False,
) -> None:
    """Test the clinic's CRM step by step. Makes one test booking, and cancels it."""
    import asyncio

    from bot.core.clinic.config import Clinic
    from bot.core.files import YamlFile
    from bot.core.paths import config_path

    config = YamlFile.read(config_path(clinic)).parse(Clinic)
    if config.crm.kind == "mock":
        raise UserError(
            "This clinic uses the built-in diary, so there is no CRM to check. "
            "Add a section like `crm: {kind: http, url: https://...}` to its config."
        )
    if public_key:
        return _print_public_key(config)
    typer.echo(f"Checking the {config.crm.kind} CRM at {config.crm.url}")
    passed = asyncio.run(_check(config, write=not read_only))
    typer.echo("Every step passed." if passed else "Mend what failed, and run this again.")
    raise typer.Exit(0 if passed else 1)


def _print_public_key(config: "Clinic") -> None:
    import json

    from bot.adapters.crm.credentials import Credentials

    if not config.crm.oauth:
        raise UserError("The CRM is signed in to with no key. Add crm.oauth with key_file_env.")
    typer.echo(json.dumps(Credentials(config.crm.oauth).public_keys(), indent=2))


async def _check(config: "Clinic", *, write: bool) -> bool:
    from contextlib import aclosing

    from bot.adapters.crm.adapters import open_remote
    from bot.adapters.crm.check import CrmCheck
    from bot.core.clock import system_clock

    async with aclosing(open_remote(lambda: config)) as crm:
        return await CrmCheck(crm, config, system_clock(), _print).run(write=write)


def _print(mark: str, text: str) -> None:
    typer.echo(f"{typer.style(mark.ljust(6), fg=_COLOURS[mark])}  {text}")
