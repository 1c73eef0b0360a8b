"""The config's `whatsapp` section."""

from bot.clinic.values import Section


class WhatsAppConfig(Section):
    pass
