"""Sending to a visitor is writing to their history, which their page reads now or when it opens."""

from redis.exceptions import RedisError

from bot.adapters.channels.host import Host
from bot.adapters.channels.protocol import Pace, RetryLaterError, UndeliverableError
from bot.adapters.channels.web import history
from bot.core.messages import Attachment, Message
from bot.storage.db import Batch


class WebChannel:
    pace = Pace()

    def __init__(self, app: Host) -> None:
        self._app = app

    async def send(self, thread_id: str, message: Message) -> None:
        # The author is a desk account's name, and so half of a login: it stays here.
        entry = message.model_dump(include={"id", "text", "buttons", "document"})
        entry["from"] = "staff" if message.author else "bot"
        history.add_in(batch := Batch(), self._app, thread_id, entry)
        try:
            await self._app.db.apply(batch)
        except RedisError:
            raise RetryLaterError("Redis is unavailable") from None

    async def typing(self, thread_id: str) -> None:
        """The page shows that by itself, from its own message until the reply."""

    async def fetch(self, attachment: Attachment) -> tuple[bytes, str]:
        raise UndeliverableError("the web chat carries no files")
