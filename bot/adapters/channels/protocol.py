"""What the pipeline needs of a channel. Vendors' types stay inside the adapters."""

from typing import Protocol

from bot.core.messages import Attachment, Message
from bot.storage.outbox import Pace

__all__ = ["Channel", "Pace", "RetryLaterError", "UndeliverableError"]


class RetryLaterError(Exception):
    """The message may go later. The text is a cause that is safe to log."""

    def __init__(self, cause: str, after: float | None = None, *, everyone: bool = False) -> None:
        super().__init__(cause)
        self.after = after  # Seconds, if the channel named them.
        self.everyone = everyone  # The whole channel must wait, not just this chat.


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
