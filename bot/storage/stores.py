"""The least that a feature or a channel needs of a running bot."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol

from bot.core.clinic.config import Clinic
from bot.core.clock import Clock
from bot.storage.db import Db
from bot.storage.inbox import Inbox
from bot.storage.outbox import Outbox
from bot.storage.threads import Threads
from bot.storage.timers import Timers


class Stores(Protocol):
    """A module that needs more extends this with a `Needs` of its own. `App` satisfies them all."""

    db: Db
    clock: Clock
    inbox: Inbox
    outbox: Outbox
    threads: Threads
    timers: Timers

    @property
    def clinic(self) -> Clinic: ...


@dataclass(frozen=True)
class Erased:
    """Whose data to erase."""

    thread_id: str
    phones: frozenset[str] = frozenset()  # Verified ones only: a typed number may be another's.
    booking_ids: frozenset[str] = frozenset()


# Erases what one part keeps of a patient. It may be run again after a failure.
Eraser = Callable[[Erased], Awaitable[object]]
