"""`clinicbot run`."""

from typing import Annotated

import typer

Clinic = Annotated[
    str,
    typer.Option(
        "--clinic",
        envvar="CLINICBOT_CLINIC",
        help="A sample, or a clinic's config file. With none, the clinic is set up on the desk.",
    ),
]


def run(clinic: Clinic = "") -> None:
    """Run the daemon: every channel that has credentials, the desk, the API and reminders."""
    import os
    import sys

    import uvloop

    from bot.core.settings import read_settings
    from bot.daemon import run_daemon
    from bot.dialogue.setup import load_setup
    from bot.logs import configure_logs
    from bot.runtime.app import App
    from bot.tools.authoring import first_run

    started: list[App] = []

    async def prepare(app: App) -> None:
        started.append(app)
        if not clinic and (address := await first_run.invitation(app)):
            typer.echo(f"Set your clinic up at this address. It logs you in once:\n\n  {address}\n")

    configure_logs()
    settings = read_settings()
    setup = load_setup(clinic) if clinic else first_run.blank_clinic(settings)
    uvloop.run(run_daemon(setup, settings, prepare))
    if any(map(first_run.is_restarting, started)):
        os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])
