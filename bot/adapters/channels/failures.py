"""A message that will never arrive, whether its channel said so at once or later."""

from bot.core.messages import signal
from bot.storage.db import Batch
from bot.storage.stores import Stores


async def report_failure(
    app: Stores, thread_id: str, message_id: str, cause: str, tell_staff: bool = True
) -> None:
    """Marks a message as failed, and puts its thread before staff. Safe to repeat."""
    batch, keep = Batch(), app.clinic.privacy.keep_transcripts
    app.threads.mark(batch, thread_id, message_id, f"failed: {cause}", keep)
    event = signal(thread_id, "undelivered", app.clock(), cause=cause)
    event = event.model_copy(update={"id": f"undelivered:{message_id}"})
    await app.inbox.put([event] if tell_staff else [], batch)
