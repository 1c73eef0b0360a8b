"""`clinicbot run` as its own process, with its own Redis, against the loopback fakes.

    daemon = Daemon(tmp_path, "ent-ru", now=datetime(2027, 1, 13, 7, tzinfo=UTC))
    async with FakeTelegram(daemon.clock) as telegram, daemon.running(**telegram.settings):
        ...
        assert await daemon.stop() == 0       # SIGTERM; or `await daemon.kill()`
        await daemon.start()
        daemon.set_clock(later)               # It ticks on from there.
        await daemon.api("bookings")
    daemon.log

Settings are named as in bot.settings. A start costs seconds of CPU, so use few.
"""

import asyncio
import os
import subprocess
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import aiohttp
import psutil

from bot.core.settings import Settings
from tests.fakes.launcher import COMMAND, WEDNESDAY, shifted_clock
from tests.fakes.messenger import until
from tests.fakes.ports import free_port

API_TOKEN = "loopback-api-token-0123456789abcdef"
ROOT = Path(__file__).parents[2]


class Daemon:
    def __init__(self, folder, clinic="demo", now=WEDNESDAY):
        folder.mkdir(exist_ok=True)
        self.clinic, self.data = str(clinic), folder / "data"
        self._offset, self._log = folder / "clock_offset", folder / "daemon.log"
        self.clock = shifted_clock(self._offset)
        self.set_clock(now)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = {
            "clinicbot_data": self.data,
            "clinicbot_port": self.port,
            "clinicbot_embeddings": "off",
            "clinicbot_api_token": API_TOKEN,
        }
        self.process, self._children = None, []

    @property
    def log(self):
        return self._log.read_text()

    @property
    def env(self):
        """The daemon's environment, which an admin command on the same data needs too."""
        outer = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
        outer["TEST_CLOCK_OFFSET"] = str(self._offset)
        return outer | {name.upper(): str(value) for name, value in self.settings.items()}

    def set_clock(self, moment):
        draft = self._offset.with_suffix(".new")
        draft.write_text(str((moment - datetime.now(UTC)).total_seconds()))
        draft.replace(self._offset)

    @asynccontextmanager
    async def running(self, **settings):
        self.settings |= settings
        try:
            await self.start()
            yield self
        finally:
            await self.kill()

    async def start(self):
        """Returns once it is ready."""
        self._launch()
        await until(self._ready, 120)
        self._children += psutil.Process(self.process.pid).children(recursive=True)

    async def run_to_end(self):
        """For a start that must fail. Gives the exit status."""
        self._launch()
        try:
            await until(lambda: self.process.poll() is not None, 120)
        finally:
            await self.kill()
        return self.process.returncode

    def _launch(self):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*COMMAND, "run", "--clinic", self.clinic],
                cwd=ROOT,
                env=self.env,
                stdout=log,
                stderr=log,
            )

    async def stop(self, seconds=60):
        """Sends SIGTERM and gives the exit status. Raises TimeoutError if it takes longer."""
        self.process.terminate()
        await until(lambda: self.process.poll() is not None, seconds)
        return self.process.returncode

    async def kill(self):
        """SIGKILL, for its own Redis too."""
        if self.process and self.process.poll() is None:
            self._children += psutil.Process(self.process.pid).children(recursive=True)
            self.process.kill()
            self.process.wait()
        for child in self._children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        await until(lambda: all(map(_gone, self._children)))
        self._children.clear()

    async def api(self, path):
        headers = {"Authorization": f"Bearer {API_TOKEN}"}
        async with aiohttp.request("GET", f"{self.url}/api/v1/{path}", headers=headers) as answer:
            answer.raise_for_status()
            return await answer.json()

    async def _ready(self):
        assert self.process.poll() is None, f"The daemon exited:\n{self.log[-3000:]}"
        with suppress(aiohttp.ClientError):
            async with aiohttp.request("GET", f"{self.url}/readyz") as answer:
                if answer.ok:
                    return True
        await asyncio.sleep(0.1)
        return False


def _gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
