"""The config's `web_chat` section."""

from bot.clinic.values import Section


class WebChatConfig(Section):
    pass
