"""`clinicbot user`: the desk's accounts. It works whether or not the daemon is running."""

import sys
from collections.abc import Awaitable, Callable
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from bot.cli.options import ClinicOption

if TYPE_CHECKING:
    from bot.features.accounts import Accounts

T = TypeVar("T")

commands = typer.Typer(no_args_is_help=True, help="Manage the desk's accounts.")

Name = Annotated[str, typer.Argument(help="What the person types to log in.")]


class Role(StrEnum):
    RECEPTIONIST = "receptionist"
    ADMIN = "admin"


@commands.command()
def add(
    name: Name,
    clinic: ClinicOption,
    admin: Annotated[bool, typer.Option("--admin", help="May also manage the clinic.")] = False,
) -> None:
    """Make an account. Asks for its password, or reads one line from a pipe."""
    secret = _ask_password()
    role = Role.ADMIN if admin else Role.RECEPTIONIST
    _run(clinic, lambda accounts: accounts.add(name, secret, role.value), "user.add", name)
    typer.echo(f"{name} can now log in at /desk, as {'an' if admin else 'a'} {role}.")


@commands.command()
def password(name: Name, clinic: ClinicOption) -> None:
    """Set a new password. It logs the person out everywhere, and lifts a login throttle."""
    secret = _ask_password()
    _run(clinic, lambda accounts: accounts.set_password(name, secret), "user.password", name)
    typer.echo(f"{name} has a new password.")


@commands.command()
def role(name: Name, role: Role, clinic: ClinicOption) -> None:
    """Make someone an admin or a receptionist."""
    _run(clinic, lambda accounts: accounts.set_role(name, role.value), "user.role", name)
    typer.echo(f"{name}'s role is now {role}.")


@commands.command()
def remove(name: Name, clinic: ClinicOption) -> None:
    """Remove an account, end its sessions, and put its chats back in the queue."""
    chats = _run(clinic, lambda accounts: accounts.remove(name), "user.remove", name)
    typer.echo(f"{name} is removed." + (f" Chats put back in the queue: {chats}." if chats else ""))


@commands.command("list")
def list_accounts(clinic: ClinicOption) -> None:
    """List the accounts and their roles."""
    found = _run(clinic, lambda accounts: accounts.all())
    for account in found:
        typer.echo(f"{account.role:<14}{account.name}")
    if not found:
        typer.echo("There are no accounts. Make one with `clinicbot user add NAME --admin`.")


def _ask_password() -> str:
    """Never an argument, which would stay in the shell's history."""
    if sys.stdin.isatty():
        return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True))
    return sys.stdin.readline().removeprefix("\ufeff").rstrip("\r\n")


def _run(
    clinic: str, work: Callable[["Accounts"], Awaitable[T]], action: str = "", name: str = ""
) -> T:
    import asyncio

    from bot.core.clinic.config import Clinic
    from bot.core.clock import system_clock
    from bot.core.files import YamlFile
    from bot.core.paths import config_path
    from bot.core.settings import read_settings
    from bot.desk import audit
    from bot.features.accounts import Accounts
    from bot.storage.connection import open_db

    config = YamlFile.read(config_path(clinic)).parse(Clinic)

    async def run() -> T:
        async with open_db(read_settings(), config.id) as db:
            result = await work(Accounts(db))
            if action:
                await audit.record(db, system_clock(), "", action, name)
            return result

    return asyncio.run(run())
