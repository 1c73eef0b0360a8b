"""`clinicbot check`."""

import typer

from bot.cli.options import ClinicOption


def check(clinic: ClinicOption) -> None:
    """List every mistake in a clinic's config, flows and wiki. Warnings alone exit with 0."""
    from bot.core.paths import config_path
    from bot.core.settings import read_settings
    from bot.tools.authoring.review import review

    problems = review(config_path(clinic), read_settings().clinicbot_model or "")
    for problem in problems:
        typer.secho(str(problem), fg="yellow" if problem.warning else "red")
    errors = sum(not problem.warning for problem in problems)
    counts = {"error": errors, "warning": len(problems) - errors}
    summary = ", ".join(f"{n} {word}{'s' * (n > 1)}" for word, n in counts.items() if n)
    typer.echo(f"{summary}." if summary else "No mistakes.")
    raise typer.Exit(1 if errors else 0)
