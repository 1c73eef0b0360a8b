"""A loopback HTTP and SOCKS5 proxy. Whatever host is asked for, it connects to one local port."""

import asyncio
import base64
import re
from contextlib import suppress

USER, PASSWORD = b"clinic", b"p@ss"


class FakeProxy:
    def __init__(self, target):
        self._port, self._tasks = int(target.rpartition(":")[2]), set()
        self.hosts = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.address = f"clinic:p%40ss@127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        await asyncio.gather(*self._tasks)

    async def _serve(self, reader, writer):
        self._tasks.add(asyncio.current_task())
        first = await reader.readexactly(1)
        start = await (self._socks(reader, writer) if first == b"\5" else self._http(first, reader))
        if start is not None:
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
            far_writer.write(start)
            await asyncio.gather(_pipe(reader, far_writer), _pipe(far_reader, writer))
        elif first != b"\5":
            writer.write(b"HTTP/1.1 407 Who are you\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    async def _http(self, first, reader):
        head = first + await reader.readuntil(b"\r\n\r\n")
        if b"Proxy-Authorization: Basic " + base64.b64encode(USER + b":" + PASSWORD) not in head:
            return None
        self.hosts.append(re.match(rb"\w+ http://([^/:]+)", head)[1].decode())
        return head

    async def _socks(self, reader, writer):
        async def counted(skip=0):
            return await reader.readexactly((await reader.readexactly(skip + 1))[-1])

        await counted()
        writer.write(b"\5\2")
        known = (await counted(1), await counted()) == (USER, PASSWORD)
        writer.write(b"\1\0" if known else b"\1\1")
        if not known:
            return None
        self.hosts.append((await counted(4)).decode())
        await reader.readexactly(2)
        writer.write(b"\5\0\0\1" + bytes(6))
        return b""


async def _pipe(reader, writer):
    with suppress(ConnectionError):
        while chunk := await reader.read(65536):
            writer.write(chunk)
    writer.close()
