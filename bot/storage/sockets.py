"""redis-py's connections, with a send that can be cancelled.

Its own send waits in `asyncio.wait_for`, which on Python 3.11 costs a task per command and
swallows a cancellation that comes as the write ends. A loop told to stop would then run on.
"""

import asyncio
from collections.abc import Iterable

from redis import exceptions
from redis.asyncio import connection


class _Cancellable(connection.AbstractConnection):
    async def send_packed_command(
        self, command: bytes | str | Iterable[bytes], check_health: bool = True
    ) -> None:
        if not self.is_connected:
            await self.connect()  # type: ignore[no-untyped-call]
        seconds, self.socket_timeout = self.socket_timeout, None
        try:
            async with asyncio.timeout(seconds):
                await super().send_packed_command(command, check_health)
        except TimeoutError:
            raise exceptions.TimeoutError("Timeout writing to socket") from None
        finally:
            self.socket_timeout = seconds


class Tcp(_Cancellable, connection.Connection):
    pass


class Tls(_Cancellable, connection.SSLConnection):
    pass


class Unix(_Cancellable, connection.UnixDomainSocketConnection):
    pass


BY_SCHEME = {"redis": Tcp, "rediss": Tls, "unix": Unix}
