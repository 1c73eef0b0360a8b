"""Connections that follow a clinic's primary server, behind Sentinel or in a Cluster.

A clinic's keys share one slot, so at any moment one server has them all. A connection asks where
that is before it connects, and hangs up when told that it has the wrong server. The client is
then a plain one, and pipelines, scripts, scans and pub/sub work as they do on a single Redis.

redis-py's Sentinel client does not serve here: its pool raises when it is full where ours waits,
and it reports a sentinel's refusal of the password as "no master found".
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from redis.asyncio import Connection
from redis.crc import key_slot
from redis.exceptions import (
    AskError,
    AuthenticationError,
    ClusterDownError,
    ReadOnlyError,
    RedisError,
    TryAgainError,
)
from redis.exceptions import ConnectionError as RedisConnectionError

from bot.storage.sockets import Tcp, Tls

Address = tuple[str, int]
Question = Callable[[Connection], Awaitable[Address | None]]
ASK_SECONDS = 1


class NoPrimaryError(RedisConnectionError):
    """The servers answer, but none of them knows the primary."""


def ask_sentinel(service: str) -> Question:
    async def ask(sentinel: Connection) -> Address | None:
        await sentinel.send_command("SENTINEL", "GET-MASTER-ADDR-BY-NAME", service)
        found = await sentinel.read_response()
        return (found[0], int(found[1])) if found else None

    return ask


def ask_cluster(key: str) -> Question:
    slot = key_slot(key.encode())

    async def ask(node: Connection) -> Address | None:
        await node.send_command("CLUSTER", "SLOTS")
        for first, last, (host, port, *_), *_ in await node.read_response():
            if first <= slot <= last:
                return host or node.host, port
        return None

    return ask


@dataclass
class Locator:
    guides: Sequence[Address]  # The sentinels, or some of the cluster's nodes.
    ask: Question
    connection_class: type[Connection]
    options: Mapping[str, Any]

    async def primary(self) -> Address:
        failure: RedisError | None = None
        for host, port in self.guides:
            # Next time, start from another: this one may be slow, or behind the rest.
            self.guides = [*self.guides[1:], self.guides[0]]
            quick = {"socket_timeout": ASK_SECONDS, "socket_connect_timeout": ASK_SECONDS}
            guide = self.connection_class(host=host, port=port, **{**self.options, **quick})
            try:
                if found := await self.ask(guide):
                    return found
                failure = NoPrimaryError()
            except RedisError as error:
                failure = error if isinstance(error, AuthenticationError) else failure or error
            finally:
                await guide.disconnect(nowait=True)
        raise failure or NoPrimaryError()


class Following(Tcp):
    def __init__(self, *, locator: Locator, **options: Any) -> None:
        super().__init__(**options)
        self._locator = locator

    async def _connect(self) -> None:
        self.host, self.port = await self._locator.primary()
        await super()._connect()  # type: ignore[no-untyped-call]

    async def read_response(self, *args: Any, **options: Any) -> Any:
        try:
            return await super().read_response(*args, **options)
        # An ASK, during a slot's move, is never followed: a script needs all the keys in one place.
        except (AskError, TryAgainError, ClusterDownError, ReadOnlyError) as error:
            await self.disconnect(nowait=True)
            raise RedisConnectionError("The primary has moved.") from error


class FollowingTls(Following, Tls):
    pass
