"""Runs a command on the clinic's real data, and prints its lines."""

import asyncio
import logging
from collections.abc import Callable

from redis.exceptions import RedisError

from bot.core.errors import UserError
from bot.core.settings import read_settings
from bot.daemon import open_app
from bot.dialogue.setup import load_setup
from bot.logs import configure_logs
from bot.runtime.app import App
from bot.tools.ops.commands import Lines


def run(clinic: str, command: Callable[[App], Lines], *, may_create: bool = False) -> None:
    configure_logs(logging.WARNING)
    setup, settings = load_setup(clinic), read_settings()
    folder = settings.clinicbot_data.absolute()
    if not (may_create or settings.redis_url or (folder / "redis").is_dir()):
        raise UserError(f"{folder} has no data. Set CLINICBOT_DATA or REDIS_URL as for the daemon.")

    async def main() -> None:
        async with open_app(setup, settings) as app:
            async for line in command(app):
                print(line)

    try:
        asyncio.run(main())
    except RedisError:
        remedy = "Check that it is up and has memory and disk to spare, then run this again."
        raise UserError(f"Redis failed before this was done. {remedy}") from None
