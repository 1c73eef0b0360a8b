"""Real Redis servers on loopback ports, to restart, fail over and misconfigure."""

import socket
import subprocess
from contextlib import suppress

from redis.exceptions import RedisError

from bot.storage.connection import connect
from bot.storage.redis_program import redis_program
from tests.fakes.messenger import until
from tests.fakes.ports import free_port


class RedisServer:
    """`async with RedisServer(folder, "appendonly yes") as server`. Lines may use `{port}`."""

    def __init__(self, folder, *lines, sentinel=False):
        self.port, self._flags = free_port(), ["--sentinel"] if sentinel else []
        self.address = f"127.0.0.1:{self.port}"
        self.url = f"redis://{self.address}"
        self._folder = folder / f"redis-{self.port}"
        self._folder.mkdir()
        own = ["bind 127.0.0.1", "port {port}", *([] if sentinel else ['save ""'])]
        config = "\n".join([*own, *lines]).format(port=self.port)
        (self._folder / "redis.conf").write_text(config + "\n")

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        self.kill()

    async def start(self):
        command = [redis_program(), "redis.conf", *self._flags, "--logfile", "redis.log"]
        self.process = subprocess.Popen(command, cwd=self._folder)
        await until(self._listens)

    def kill(self):
        self.process.kill()
        self.process.wait()

    async def ask(self, *command):
        """Its answer, or None if it gives an error."""
        async with connect(self.url) as redis:
            with suppress(RedisError):
                return await redis.execute_command(*command)

    def _listens(self):
        assert self.process.poll() is None, (self._folder / "redis.log").read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
