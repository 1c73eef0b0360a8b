"""The config's `desk` and `web_chat` sections."""

from bot.clinic.values import Section


class DeskConfig(Section):
    pass


class WebChatConfig(Section):
    pass
