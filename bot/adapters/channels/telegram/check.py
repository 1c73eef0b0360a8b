"""Tries the connection to Telegram. It reads no updates, so a running daemon is not disturbed."""

from contextlib import aclosing

from bot.core.clinic.desk import DeskConfig
from bot.core.errors import UserError
from bot.core.settings import Settings


async def check(settings: Settings) -> str:
    if not settings.telegram_token:
        return "off: TELEGRAM_TOKEN is not set"

    from bot.adapters.channels.telegram.api import WRONG_TOKEN, Api, ApiError
    from bot.adapters.channels.telegram.library import methods

    async with aclosing(Api(settings)) as api:
        try:
            username, hook = await api.username(10), await api.call(methods.GetWebhookInfo(), 10)
        except ApiError as error:
            outage = f"{error}. Check the network, and HTTPS_PROXY where Telegram is blocked."
            raise UserError(WRONG_TOKEN if error.wrong_token else outage) from None

    waiting = hook.get("pending_update_count", 0)
    if not settings.telegram_webhook_secret:
        return f"@{username}, by long polling; {waiting} updates waiting"
    if not hook.get("url") and not settings.clinicbot_public_url:
        raise UserError("No Telegram webhook is registered. Set CLINICBOT_PUBLIC_URL and restart.")
    if waiting and (cause := hook.get("last_error_message")):
        remedy = "Check that CLINICBOT_PUBLIC_URL leads to a running daemon."
        raise UserError(f"Telegram cannot deliver {waiting} updates: {cause}. {remedy}")
    return f"@{username}, by webhook; {waiting} updates waiting"


async def alert_faults(settings: Settings, desk: DeskConfig) -> list[str]:
    if not settings.telegram_token:
        wanted = desk.staff_chat or desk.on_call_chat
        return ["Alerts to staff go by Telegram. Set TELEGRAM_TOKEN."] if wanted else []

    from bot.adapters.channels.telegram import alert_chats
    from bot.adapters.channels.telegram.api import Api, ApiError

    async with aclosing(Api(settings)) as api:
        try:
            return await alert_chats.faults(api, desk)
        except ApiError as error:
            raise UserError(f"The chats for alerts could not be tried: {error}.") from None
