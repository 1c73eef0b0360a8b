"""What a channel declares about itself. It holds whether or not the channel is running."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.core.abilities import Abilities
from bot.core.settings import Settings
from bot.storage.db import Db


@dataclass(frozen=True)
class ChannelKind:
    name: str  # What its threads' ids begin with.
    abilities: Abilities
    # Whether the settings turn it on. Only a channel that can write first needs to say.
    is_set_up: Callable[[Settings], bool] = lambda _: False
    # For one that can write first to a phone number: the thread in which to do so.
    thread_for_phone: Callable[[Db, str], Awaitable[str]] | None = None
    # For one that a link can open: what stands before the link's token. Empty if not yet known.
    link_address: Callable[[Db], Awaitable[str]] | None = None
    # For one that can carry alerts: the thread of a group that the config gives by its number.
    group_thread: Callable[[int], str] | None = None
