"""`clinicbot demo`."""

from typing import Annotated

import typer

Sample = Annotated[
    str, typer.Option("--clinic", help="A sample: demo, polyclinic, ent-ru or derma-vi.")
]


def demo(clinic: Sample = "demo") -> None:
    """Try it all in a browser: a sample clinic's web chat and desk. Needs no token or key."""
    import logging

    import uvloop

    from bot.core.settings import read_settings
    from bot.daemon import run_daemon
    from bot.logs import configure_logs
    from bot.tools.demo.start import run_demo

    def announce(address: str) -> None:
        typer.echo(f"Open this address. It logs you in once:\n\n  {address}\n")
        typer.echo("The patients are invented, and nothing is kept. Ctrl+C stops it.")

    configure_logs(logging.ERROR)  # A warning that this Redis saves nothing would only puzzle.
    typer.echo("Making a week of sample activity…", err=True)
    uvloop.run(run_demo(clinic, read_settings(), announce, run_daemon))
