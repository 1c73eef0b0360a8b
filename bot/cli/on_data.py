"""Runs a command on the clinic's real data, and prints its lines."""

import asyncio
import logging
import re
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from zoneinfo import ZoneInfo

from redis.exceptions import RedisError

from bot.core.clock import system_clock
from bot.core.errors import InvalidFilesError, UserError
from bot.core.paths import config_path
from bot.core.settings import Settings, read_settings
from bot.daemon import open_app
from bot.dialogue.setup import Setup, load_setup
from bot.logs import configure_logs
from bot.runtime.app import App
from bot.storage.connection import open_db
from bot.tools.ops.commands import Lines


def run(
    clinic: str,
    command: Callable[[App], Lines],
    *,
    may_create: bool = False,
    despite_mistakes: bool = False,
) -> None:
    """`despite_mistakes` is for a command that needs nothing of the files but the clinic's id."""
    configure_logs(logging.WARNING)
    try:
        setup, sound = load_setup(clinic), True
    except InvalidFilesError as error:
        if not despite_mistakes or not (stand_in := _with_the_id_of(clinic)):
            raise
        note = "A running daemon keeps its last good files. Any times below are in UTC."
        print(error, note, sep="\n", file=sys.stderr)
        setup, sound = stand_in, False
    settings = read_settings()
    folder = settings.clinicbot_data.absolute()
    if not (may_create or settings.redis_url or (folder / "redis").is_dir()):
        raise UserError(f"{folder} has no data. Set CLINICBOT_DATA or REDIS_URL as for the daemon.")

    async def main() -> None:
        async with (open_app if sound else _open_bare)(setup, settings) as app:
            async for line in command(app):
                print(line)

    try:
        asyncio.run(main())
    except RedisError:
        remedy = "Check that it is up and has memory and disk to spare, then run this again."
        raise UserError(f"Redis failed before this was done. {remedy}") from None


def _with_the_id_of(clinic: str) -> Setup | None:
    """A sample under the clinic's id, which is found even in a file that does not parse."""
    try:
        text = config_path(clinic).read_text("utf-8-sig", "replace")
    except OSError:
        return None
    if not (found := re.search(r"""(?m)^id:\s*["']?([\w-]+)""", text)):
        return None
    sample = load_setup("demo")
    config = sample.script.clinic.model_copy(update={"id": found[1], "timezone": ZoneInfo("UTC")})
    return replace(sample, script=replace(sample.script, clinic=config))


@asynccontextmanager
async def _open_bare(setup: Setup, settings: Settings) -> AsyncIterator[App]:
    async with open_db(settings, setup.script.clinic.id) as db:
        yield App(setup, settings, db, system_clock)
