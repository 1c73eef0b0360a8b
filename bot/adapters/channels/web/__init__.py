"""The web chat: a channel whose other end is a page that we serve ourselves."""

from bot.adapters.channels.kind import ChannelKind
from bot.core.abilities import Abilities

NAME = "web"
KIND = ChannelKind(NAME, Abilities(anonymous=True))
