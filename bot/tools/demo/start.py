"""Starts the demo, cut off from whatever real clinic the environment describes."""

import tempfile
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from pydantic import SecretStr

from bot.adapters.channels.web.install import mount
from bot.adapters.phone import extra
from bot.core.errors import UserError, suggest
from bot.core.paths import sample_names
from bot.core.settings import Settings
from bot.core.urls import url
from bot.dialogue.setup import Setup, load_setup
from bot.features.accounts import Accounts
from bot.features.calls import install as calls
from bot.runtime.app import App
from bot.storage.server import scratch_redis
from bot.tools.demo import DEMOS
from bot.tools.demo.activity import add_activity

ACCOUNT = "Demo"
_PASSED_ON = {"clinicbot_port", "clinicbot_model", "openai_api_key", "openai_base_url"}

Runner = Callable[[Setup, Settings, Callable[[App], Awaitable[None]]], Awaitable[None]]


async def run_demo(
    clinic: str, given: Settings, announce: Callable[[str], None], run_daemon: Runner
) -> None:
    """Only a sample will do: a clinic's own config may name its real CRM."""
    if clinic not in sample_names():
        remedy = "To try your own clinic, run `clinicbot chat`."
        raise UserError(f'"{clinic}" is no sample. {suggest(clinic, sample_names())} {remedy}')
    with scratch_redis() as redis_url, tempfile.TemporaryDirectory(prefix="clinicbot-") as data:
        settings = isolated(given, redis_url, Path(data))
        await run_daemon(load_setup(clinic), settings, partial(_prepare, announce))


def isolated(given: Settings, redis_url: str, data: Path) -> Settings:
    """No channel's token, no other store, no address but loopback, and no unasked download."""
    return Settings.model_construct(
        **given.model_dump(include=_PASSED_ON),
        clinicbot_embeddings=given.clinicbot_embeddings or "off",
        clinicbot_data=data,
        redis_url=SecretStr(redis_url),
    )


async def prepare(app: App) -> str:
    """Fills an app with sample activity. Gives the path of its one-time login."""
    DEMOS.add(app)
    mount(app)
    if extra.is_installed():  # For test calls.
        calls.connect(app)
    await add_activity(app)
    accounts = Accounts(app.db)
    await accounts.add(ACCOUNT, None, "admin")
    return url(f"/login/{await accounts.one_time_login(ACCOUNT)}", next=url("/demo"))


async def _prepare(announce: Callable[[str], None], app: App) -> None:
    announce(app.settings.base_url + await prepare(app))
