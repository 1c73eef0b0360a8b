"""`clinicbot chat`."""

from typing import Annotated

import typer

from bot.cli.options import ClinicOption


def chat(
    clinic: ClinicOption = "demo",
    trace: Annotated[bool, typer.Option("--trace", help="Show each turn's decisions.")] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Read and print one JSON object a line.")
    ] = False,
) -> None:
    """Talk to the bot in the terminal, on scratch state. Nothing is saved or sent."""
    import logging

    import uvloop

    from bot.cli.terminal import talk, talk_json
    from bot.core.settings import read_settings
    from bot.dialogue.setup import load_setup
    from bot.logs import configure_logs
    from bot.storage.server import scratch_redis
    from bot.tools.scratch import open_scratch

    configure_logs(logging.WARNING)
    setup, settings = load_setup(clinic), read_settings()

    async def converse(url: str) -> None:
        async with open_scratch(setup, settings, url) as bot:
            await (talk_json(bot) if as_json else talk(bot, trace=trace))

    with scratch_redis() as url:
        uvloop.run(converse(url))
