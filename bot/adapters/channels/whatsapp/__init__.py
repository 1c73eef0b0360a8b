"""WhatsApp, through the Cloud API. A thread is `wa:<random id>`, which hides who it is."""

from bot.adapters.channels.whatsapp.contacts import ALIASES_KEPT, NAME, forget, thread_for_phone

__all__ = ["ALIASES_KEPT", "NAME", "forget", "thread_for_phone"]
