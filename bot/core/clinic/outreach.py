"""The config's `campaigns` and `api` sections."""

from datetime import timedelta
from typing import Literal, get_args

from pydantic import Field

from bot.core.clinic.crm import Address, Variable
from bot.core.clinic.values import Duration, Section

WebhookEvent = Literal[
    "booking.created",
    "booking.cancelled",
    "visit.confirmed",
    "handoff.opened",
    "message.sent",
    "call.ended",
]


class CampaignsConfig(Section):
    per_minute: int = Field(300, ge=1, le=6000)
    """The pace of a campaign that names none."""
    at_once: int = Field(1, ge=1, le=20)
    """How many first messages may be on their way. A crash can repeat this many."""
    link_lasts: Duration = Field(timedelta(days=14), gt=timedelta())
    """How long a personal link works."""
    keep: Duration = Field(timedelta(days=90), gt=timedelta())
    """How long a campaign, with its contacts and its report, is kept."""


class Webhook(Section):
    url: Address
    secret_env: Variable
    """The environment variable that holds the signing secret."""
    events: tuple[WebhookEvent, ...] = get_args(WebhookEvent)


class ApiConfig(Section):
    webhooks: tuple[Webhook, ...] = ()
    reply_timeout: Duration = timedelta(seconds=30)
    """How long a request waits for the bot's reply."""
