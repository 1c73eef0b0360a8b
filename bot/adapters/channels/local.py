"""A channel for callers in this process: the terminal chat, evals and tests."""

from collections import defaultdict

from bot.adapters.channels.kind import ChannelKind
from bot.adapters.channels.protocol import Pace, UndeliverableError
from bot.core.abilities import Abilities
from bot.core.messages import LOCAL_CHANNEL, Attachment, Message

KIND = ChannelKind(LOCAL_CHANNEL, Abilities(takes_json=True))


class LocalChannel:
    pace = Pace()

    def __init__(self) -> None:
        self.sent: defaultdict[str, list[Message]] = defaultdict(list)

    async def send(self, thread_id: str, message: Message) -> None:
        self.sent[thread_id].append(message)

    async def typing(self, thread_id: str) -> None:
        """There is nobody to show it to."""

    async def fetch(self, attachment: Attachment) -> tuple[bytes, str]:
        raise UndeliverableError("this channel carries no files")
