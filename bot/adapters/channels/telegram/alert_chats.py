"""Whether alerts can reach the staff's group and the person on call."""

import asyncio
from contextlib import suppress
from http import HTTPStatus

from bot.adapters.channels.host import Host
from bot.adapters.channels.telegram.api import Api, ApiError
from bot.adapters.channels.telegram.library import methods
from bot.core.clinic.desk import DeskConfig

LOOK_AGAIN_SECONDS = 60
_REMEDIES = {
    "staff_chat": "Add the bot to the group, and check the id.",
    "on_call_chat": "That person must open the bot in Telegram and press Start.",
}


async def faults(api: Api, desk: DeskConfig) -> list[str]:
    """Raises ApiError if Telegram does not answer."""
    return [
        f"Alerts cannot reach desk.{name}: {cause}. {remedy}"
        for name, remedy in _REMEDIES.items()
        if (chat := getattr(desk, name)) and (cause := await _refusal(api, chat))
    ]


async def notice_recovery(app: Host, api: Api) -> None:
    """Or a chat that was mended would count as failing until the next emergency."""
    while True:
        await asyncio.sleep(LOOK_AGAIN_SECONDS)
        for name in _REMEDIES.keys() & app.failing.keys():
            with suppress(ApiError):
                if not (chat := getattr(app.clinic.desk, name)) or not await _refusal(api, chat):
                    app.failing.pop(name, None)


async def _refusal(api: Api, chat: int) -> str:
    """Showing "typing" needs the same right as writing, and leaves nothing in the chat."""
    try:
        await api.call(methods.SendChatAction(chat_id=chat, action="typing"), 10)
    except ApiError as error:
        if error.migrate_to:
            return await _refusal(api, error.migrate_to)
        if error.status not in (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN):
            raise
        return str(error)
    return ""
