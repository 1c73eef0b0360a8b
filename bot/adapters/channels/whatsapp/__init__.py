"""WhatsApp, through the Cloud API. A thread is `wa:<random id>`, which hides who it is."""

from bot.adapters.channels.kind import ChannelKind
from bot.adapters.channels.whatsapp.contacts import ALIASES_KEPT, NAME, forget, thread_for_phone
from bot.core.abilities import Abilities

KIND = ChannelKind(
    NAME,
    Abilities(verifies_phone=True),
    is_set_up=lambda settings: bool(settings.whatsapp_token and settings.whatsapp_app_secret),
    thread_for_phone=thread_for_phone,
)

__all__ = ["ALIASES_KEPT", "KIND", "NAME", "forget", "thread_for_phone"]
