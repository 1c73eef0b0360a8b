"""`clinicbot doctor`."""

import typer

from bot.cli.options import ClinicOption

_COLOURS = {"ok": "green", "failed": "red", "note": "yellow"}


def doctor(clinic: ClinicOption) -> None:
    """Try Redis, the channels, the model and the CRM, and say what to fix. Nothing is sent."""
    import asyncio
    import logging

    from bot.core.paths import config_path
    from bot.core.settings import read_settings
    from bot.logs import configure_logs
    from bot.tools.authoring.doctor import examine

    configure_logs(logging.CRITICAL)

    async def failures() -> int:
        count = 0
        async for mark, part, text in examine(config_path(clinic), read_settings()):
            typer.echo(f"{typer.style(mark.ljust(6), fg=_COLOURS.get(mark))}  {part:<9}  {text}")
            count += mark == "failed"
        return count

    failed = asyncio.run(failures())
    typer.echo("Mend what failed, and run this again." if failed else "Nothing failed.")
    raise typer.Exit(1 if failed else 0)
