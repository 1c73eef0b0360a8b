"""Adds WhatsApp to the daemon. With no app secret anyone could pose as a patient: it stays off."""

import asyncio
from functools import partial

import structlog

from bot.adapters.channels.host import Hooks, Host
from bot.adapters.channels.whatsapp.account import read_account
from bot.adapters.channels.whatsapp.channel import WhatsAppChannel
from bot.adapters.channels.whatsapp.contacts import NAME, forget
from bot.adapters.channels.whatsapp.graph import (
    BAD_PARAMETER,
    WRONG_PHONE_ID,
    WRONG_TOKEN,
    Graph,
    GraphError,
    missing_settings,
)
from bot.adapters.channels.whatsapp.webhook import webhook
from bot.core.errors import UserError

START_TIMEOUT_SECONDS = 5
LOOK_AGAIN_SECONDS, LOOK_AGAIN_IF_FAILING_SECONDS = 3600, 300
SET_UP = "wa_setup"  # In `app.failing`.

log = structlog.get_logger()


def install(app: Hooks) -> None:
    app.address_erasers.append(lambda erased: forget(app, erased.thread_id))
    if missing := missing_settings(app.settings):
        if app.settings.whatsapp_token:
            app.failing[NAME] = f"WhatsApp is off. Set {' and '.join(missing)}."
            log.error("whatsapp_off", cause=app.failing[NAME])
        return
    graph = Graph(app.settings, app.clinic.whatsapp.graph_version)
    app.closing.push_async_callback(graph.aclose)
    app.channels[NAME] = channel = WhatsAppChannel(app, graph)
    app.tasks.append(partial(_watch_account, app, graph, channel))
    app.routers.append(webhook(app))
    app.startup.append(partial(_try_token, graph))


async def _try_token(graph: Graph) -> None:
    """A wrong token or number stops the daemon. An outage does not."""
    try:
        await asyncio.wait_for(graph.profile(), START_TIMEOUT_SECONDS)
    except TimeoutError:
        log.warning("whatsapp_unreachable")
    except GraphError as error:
        if error.code in WRONG_TOKEN:
            raise UserError(f"{error}.") from None
        if error.code == BAD_PARAMETER:
            raise UserError(WRONG_PHONE_ID) from None
        log.warning("whatsapp_unreachable", cause=str(error), remedy="run clinicbot doctor")


async def _watch_account(app: Host, graph: Graph, channel: WhatsAppChannel) -> None:
    """A lost subscription makes no call fail, and a paused template only the next reminder."""
    while True:
        try:
            channel.account = await read_account(graph, app.clinic)
        except GraphError as error:
            log.warning("whatsapp_unreachable", cause=str(error))
            await asyncio.sleep(LOOK_AGAIN_IF_FAILING_SECONDS)
            continue
        if faults := channel.account.faults:
            app.failing[SET_UP] = faults[0]
        else:
            app.failing.pop(SET_UP, None)
        await asyncio.sleep(LOOK_AGAIN_IF_FAILING_SECONDS if faults else LOOK_AGAIN_SECONDS)
