"""Adds the SIP line if SIP_SERVER is set. Whatever is wrong with it, the chats go on."""

from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any, Protocol

import structlog

from bot.adapters.phone import extra
from bot.adapters.phone.sip_login import read_login
from bot.adapters.phone.switchboard import FAILING
from bot.core.errors import UserError

if TYPE_CHECKING:
    from bot.adapters.phone.sip_line import Needs

    class Hooks(Needs, Protocol):
        tasks: list[Callable[[], Coroutine[Any, Any, object]]]


log = structlog.get_logger()


def install(app: "Hooks") -> None:
    if not app.settings.sip_server:
        return
    try:
        login = read_login(app.settings)
        if not extra.is_installed():
            raise UserError(extra.MISSING)
    except UserError as error:
        app.failing[FAILING] = str(error)
        log.error("phone_down", cause=str(error))
        return
    from bot.adapters.phone.sip_line import SipLine

    app.phone.line = line = SipLine(app, login)
    app.tasks.append(line.run)
