"""What the parts of this feature share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol

from bot.adapters.channels.calls import CallChannel
from bot.adapters.crm.diary import Diary
from bot.adapters.phone.switchboard import Switchboard
from bot.core.settings import Settings
from bot.dialogue.engine.turn import Script
from bot.dialogue.setup import Setup
from bot.storage.stores import Stores


class Needs(Stores, Protocol):
    setup: Setup
    settings: Settings
    diary: Diary
    phone: Switchboard


@dataclass(frozen=True)
class Phone:
    app: Needs
    channel: CallChannel
    # For a bot with no daemon: runs the turns that are waiting.
    run_turns: Callable[[], Awaitable[None]] | None = None

    @property
    def script(self) -> Script:
        return self.app.setup.script
