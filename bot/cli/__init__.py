"""The `clinicbot` command. Each command's module imports its heavy parts only when it runs."""

import gc
import sys
from importlib import import_module

import typer

from bot.core.errors import UserError

# The command's name, and where its function or its group of commands is.
COMMANDS = {
    "run": "run:run",
    "demo": "demo:demo",
    "chat": "chat:chat",
    "init": "init:init",
    "check": "check:check",
    "doctor": "doctor:doctor",
    "eval": "evaluate:evaluate",
    "import": "import_visits:import_visits",
    "import-prices": "import_prices:import_prices",
    "export": "export:export",
    "campaign": "campaign:commands",
    "user": "user:commands",
    "status": "status:status",
    "backup": "backup:backup",
    "restore": "backup:restore",
    "check-crm": "check_crm:check_crm",
}


def _app(names: list[str]) -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(help="A Telegram and WhatsApp receptionist for clinics.")(lambda: None)
    for name in names:
        module, _, attribute = COMMANDS[name].partition(":")
        command = getattr(import_module(f"bot.cli.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main() -> None:
    gc.set_threshold(20_000)  # Imports free little, and a turn's objects go by their counts.
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    chosen = [name for name in sys.argv[1:2] if name in COMMANDS]
    try:
        _app(chosen or list(COMMANDS))()
    except UserError as error:
        sys.exit(str(error))
