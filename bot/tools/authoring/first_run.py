"""The clinic that `clinicbot run` starts when none is named. It is filled in on the desk.

Its files, in the data folder, are blank but valid. All that the manager enters is a desk edit.
"""

import asyncio
import shutil
from pathlib import Path
from weakref import WeakSet

from bot.core.errors import UserError
from bot.core.files import YamlFile
from bot.core.settings import Settings
from bot.core.urls import url
from bot.dialogue.setup import Setup, load_setup
from bot.features.accounts import Accounts
from bot.runtime.app import App
from bot.tools.authoring.init import STARTER, create

ACCOUNT = "Setup"  # Has no password, and goes once the manager has an account of their own.
_TIME_TO_ANSWER = 2.0
_restarting: WeakSet[App] = WeakSet()


def folder_in(settings: Settings) -> Path:
    return settings.clinicbot_data / "clinic"


def is_guided(app: App) -> bool:
    return app.setup.path.parent == folder_in(app.settings)


def blank_clinic(settings: Settings) -> Setup:
    """Makes its files the first time. They appear whole or not at all. Raises UserError."""
    folder = folder_in(settings)
    if not folder.exists():
        draft, sample = folder.with_name(".clinic"), load_setup("demo")
        shutil.rmtree(draft, ignore_errors=True)
        create(draft, sample, YamlFile.read(STARTER / "blank.yaml").data)
        shutil.rmtree(draft / "knowledge")
        (draft / "knowledge").mkdir()
        draft.rename(folder)
    return load_setup(str(folder / "clinic.yaml"))


async def invitation(app: App) -> str | None:
    """The address of a one-time login, for as long as no admin can log in with a password."""
    accounts = Accounts(app.db)
    if any(account.is_admin and account.password_hash for account in await accounts.all()):
        return None
    if not await accounts.get(ACCOUNT):
        await accounts.add(ACCOUNT, None, "admin")
    token = await accounts.one_time_login(ACCOUNT)
    return app.settings.base_url + url(f"/login/{token}", next=url("/setup"))


def keep_secret(settings: Settings, name: str, value: str) -> None:
    """In a file that only this user reads, so it is in no backup or export. Raises UserError."""
    try:
        settings.secrets_folder.mkdir(0o700, parents=True, exist_ok=True)
        (settings.secrets_folder / name).touch(0o600)
        (settings.secrets_folder / name).write_text(value)
    except OSError as error:
        remedy = f"Set {name.upper()} in the environment."
        raise UserError(f"The data folder cannot be written: {error.strerror}. {remedy}") from None


def restart(app: App) -> None:
    """Channels are opened at the start, so a new one needs the daemon to start again."""
    _restarting.add(app)
    asyncio.get_running_loop().call_later(_TIME_TO_ANSWER, app.stopping.set)


def is_restarting(app: App) -> bool:
    return app in _restarting
