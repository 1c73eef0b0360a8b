"""What the pipeline needs of a channel. Vendors' types stay inside the adapters."""

from datetime import datetime
from typing import Protocol, runtime_checkable

from bot.core.messages import Attachment, Message
from bot.storage.outbox import Pace

__all__ = ["Channel", "Pace", "Rationed", "RetryLaterError", "UndeliverableError"]


class RetryLaterError(Exception):
    """The message may go later. The text is a cause that is safe to log."""

    def __init__(
        self,
        cause: str,
        after: float | None = None,
        *,
        everyone: bool = False,
        unsure: bool = False,
    ) -> None:
        super().__init__(cause)
        self.after = after  # Seconds, if the channel named them.
        self.everyone = everyone  # The whole channel must wait, not just this chat.
        self.unsure = unsure  # The request left and its answer was lost, so it may have arrived.


class UndeliverableError(Exception):
    """The message will never go. The text is a cause that is safe to log and to show staff."""


class Channel(Protocol):
    @property
    def pace(self) -> Pace: ...

    async def send(self, thread_id: str, message: Message) -> None:
        """Raises RetryLaterError or UndeliverableError."""

    async def typing(self, thread_id: str) -> None:
        """Shows that a reply is being written, if the channel can. Never raises."""

    async def fetch(self, attachment: Attachment) -> tuple[bytes, str]:
        """Its content and media type. Raises RetryLaterError or UndeliverableError."""


@runtime_checkable
class Rationed(Protocol):
    """A channel whose owner limits who may be written to first."""

    async def may_invite_at(self, thread_id: str) -> datetime | None:
        """When a campaign may write to this chat, which may be now. None if its patient said no."""
