"""Tries the connection to WhatsApp. It sends no message."""

from contextlib import aclosing

from bot.adapters.channels.whatsapp.account import Account, read_account
from bot.adapters.channels.whatsapp.channel import invitations_a_day
from bot.adapters.channels.whatsapp.graph import (
    BAD_PARAMETER,
    WRONG_PHONE_ID,
    Graph,
    GraphError,
    Remedy,
    missing_settings,
)
from bot.core.clinic.config import Clinic
from bot.core.clinic.whatsapp import WhatsAppConfig
from bot.core.errors import UserError
from bot.core.settings import Settings

_OUTAGE = " Check the network, and HTTPS_PROXY if it needs one."


async def check(settings: Settings) -> str:
    if not settings.whatsapp_token:
        return "off: WHATSAPP_TOKEN is not set"
    if missing := missing_settings(settings):
        raise UserError(f"WhatsApp is off. Set {' and '.join(missing)}.")
    async with aclosing(Graph(settings, WhatsAppConfig().graph_version)) as graph:
        try:
            profile = await graph.profile()
        except GraphError as error:
            cause = f"{error}.{_OUTAGE if error.remedy is Remedy.RETRY else ''}"
            raise UserError(WRONG_PHONE_ID if error.code == BAD_PARAMETER else cause) from None
    name, number = profile.get("verified_name"), profile.get("display_phone_number")
    note = (
        "" if settings.whatsapp_verify_token else "; set WHATSAPP_VERIFY_TOKEN to add the webhook"
    )
    return f"{name}, {number}; quality {str(profile.get('quality_rating')).lower()}{note}"


async def check_account(settings: Settings, clinic: Clinic) -> Account:
    async with aclosing(Graph(settings, clinic.whatsapp.graph_version)) as graph:
        try:
            account = await read_account(graph, clinic)
        except GraphError as error:
            raise UserError(f"{error}.{_OUTAGE}") from None
    if (allowed := invitations_a_day(clinic.whatsapp, account)) < 1000:
        account.notes.append(f"Campaigns wait once {allowed} people a day were written to first.")
    return account
