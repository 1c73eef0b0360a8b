"""A private redis-server: a durable one in the data folder, or a throwaway one.

The durable one is shared by every process on that folder, through two file locks. The server
itself holds `server.lock`, so there is never a second one, and a free lock means that it died.
Each user holds `users.lock` shared; whoever leaves last stops the server, its own or an orphan.
"""

import asyncio
import fcntl
import os
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

import structlog

from bot.core.errors import UserError
from bot.storage import append_only
from bot.storage.redis_program import redis_program

SOCKET = "redis.sock"
MAX_SOCKET_PATH = 100  # Bytes: macOS allows 103, Linux 107.
FULL_BELOW = 2**20
STOP_SECONDS = 1.5
WATCH_SECONDS = 0.5

# The socket's path is relative to the server's folder, so its length is no concern here.
_PRIVATE = ("--port", "0", "--unixsocket", SOCKET, "--unixsocketperm", "600", "--save", "")
_DURABLE = (
    *("--appendonly", "yes", "--appendfsync", "always", "--maxmemory-policy", "noeviction"),
    # Plain commands, which an older Redis can load too.
    *("--aof-use-rdb-preamble", "no", "--loglevel", "warning"),
)
# Its input closes when the parent ends, however that happens.
_WHILE_PARENT_LIVES = '"$@" & read _; kill -9 $!; wait; rm -f redis.sock; rmdir "$PWD"'

log = structlog.get_logger()


class DamagedDataError(UserError):
    """The data folder has lost something. The text ends where a backup should be named."""


@contextmanager
def scratch_redis() -> Iterator[str]:
    """Gives the URL of a server that saves nothing, and never outlives this process."""
    command = ["/bin/sh", "-c", _WHILE_PARENT_LIVES, "sh", redis_program(), *_PRIVATE]
    folder = Path(tempfile.mkdtemp(prefix="clinicbot-"))
    with (
        _short_path(folder / SOCKET) as path,
        subprocess.Popen(
            [*command, "--loglevel", "warning"],
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=_environment(),
            start_new_session=True,
        ),
    ):
        deadline = time.monotonic() + 20
        while not _ask(path, b"PING"):
            if time.monotonic() > deadline:
                raise UserError(f"{redis_program()} did not start. Run it by hand to see why.")
            time.sleep(0.005)
        yield _url(path)


@asynccontextmanager
async def durable_redis(data: Path) -> AsyncIterator[str]:
    """Gives the URL of the data folder's server, and keeps one running meanwhile."""
    folder = Path.cwd() / data / "redis"
    with ExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            users = stack.enter_context((folder / "users.lock").open("a"))
        except OSError as error:
            raise _unwritable(folder, error) from None
        fcntl.flock(users, fcntl.LOCK_SH)  # Waits only while the last user stops the server.
        server = _Durable(folder, stack.enter_context(_short_path(folder / SOCKET)))
        watching = None
        try:
            await server.ensure()
            watching = asyncio.create_task(server.watch())
            yield _url(server.socket)
        finally:
            if watching:
                watching.cancel()
                server.note_extent()
            fcntl.flock(users, fcntl.LOCK_UN)
            if _try_lock(users):
                server.stop()


class _Durable:
    def __init__(self, folder: Path, socket_path: Path) -> None:
        self.folder, self.socket = folder, socket_path
        self._log = folder / "redis.log"
        self._child: int | None = None  # Its pid, if this process started it.
        self._noted: dict[str, append_only.Extent] = {}
        self._noting = threading.Lock()

    async def ensure(self) -> None:
        """Returns once a server has loaded its data and answers."""
        started = False
        while not self._answers():
            with self._vacancy() as lock:
                if lock and started:
                    raise self._why_it_stopped()
                if lock:
                    self._start(lock)
                    started = True
            await asyncio.sleep(0.01)

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            try:
                if not self._running():
                    log.error("redis_stopped", cause=str(self._why_it_stopped()))
                    await self.ensure()
                await asyncio.to_thread(self.note_extent)
            except UserError as error:
                log.error("redis_not_restarted", cause=str(error))
                await asyncio.sleep(4 * WATCH_SECONDS)

    def note_extent(self) -> None:
        """Redis answers only between writes, so what was there before an answer is whole."""
        with self._noting, suppress(OSError, KeyError, ValueError):  # A rewrite, or a full disk.
            before = append_only.extents(self.folder)
            if before != self._noted and self._answers():
                after = append_only.extents(self.folder)  # Redis takes back a write that failed.
                whole = {name: min(extent, after[name]) for name, extent in before.items()}
                append_only.record(self.folder, whole)
                self._noted = whole

    def stop(self) -> None:
        """All that it answered is on disk already, so there is nothing to wait long for."""
        deadline = time.monotonic() + STOP_SECONDS
        with suppress(UserError):
            while self._running() and time.monotonic() < deadline:
                _ask(self.socket, b"SHUTDOWN NOSAVE")
                time.sleep(0.01)

    def _answers(self) -> bool:
        return _ask(self.socket, b"PING") == b"+PONG"

    def _running(self) -> bool:
        with self._vacancy() as lock:
            return not lock

    @contextmanager
    def _vacancy(self) -> Iterator[IO[str] | None]:
        """The server's lock, if no server has it."""
        try:
            with (self.folder / "server.lock").open("a") as lock:
                vacant = _try_lock(lock)
                if vacant and self._child:
                    with suppress(ChildProcessError):
                        os.waitpid(self._child, 0)
                    self._child = None
                yield lock if vacant else None
        except OSError as error:
            raise _unwritable(self.folder, error) from None

    def _start(self, lock: IO[str]) -> None:
        program = redis_program()
        if lost := append_only.loss(self.folder):
            raise self._damaged(lost)
        append_only.drop_unwritten_tail(self.folder)
        with self._log.open("w") as output:
            # In a session of its own: a Ctrl-C must leave it up for the turns in hand.
            process = subprocess.Popen(
                [program, *_PRIVATE, *_DURABLE],
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                env=_environment(),
                pass_fds=[lock.fileno()],
                start_new_session=True,
            )
        # It may rightly outlive this process, which Popen would warn of. We reap it ourselves.
        self._child, process.returncode = process.pid, 0

    def _why_it_stopped(self) -> UserError:
        if shutil.disk_usage(self.folder).free < FULL_BELOW:
            return UserError(
                f"The disk that holds {self.folder} is full, so no new message is accepted. "
                "Free some space; all that was accepted is safe."
            )
        said = self._log.read_text(errors="replace") if self._log.exists() else ""
        if "Bad file format" in said or "redis-check-aof" in said:
            return self._damaged("Redis cannot read its append-only file")
        if "Error writing to the AOF" in said or "Short write" in said:
            remedy = "Check that disk's space and quota."
            return UserError(f"Redis cannot write to {self.folder}. {remedy}")
        return UserError(f"The private Redis stopped. See {self._log} for the cause.")

    def _damaged(self, how: str) -> DamagedDataError:
        return DamagedDataError(
            f"Redis's data in {self.folder} is damaged: {how}. Nothing was changed. "
            "Move that folder aside, and restore a backup:"
        )


def _environment() -> dict[str, str]:
    """Redis exits if the locale that is named is not installed."""
    return {**os.environ, "LC_ALL": "C"}


def _unwritable(folder: Path, error: OSError) -> UserError:
    remedy = "Mend that, or set CLINICBOT_DATA to a folder that this user can write to."
    return UserError(f"Cannot write to {folder}: {error.strerror}. {remedy}")


def _try_lock(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


@contextmanager
def _short_path(path: Path) -> Iterator[Path]:
    """A name for the socket that fits in a socket's address."""
    if len(bytes(path)) <= MAX_SOCKET_PATH:
        yield path
        return
    with tempfile.TemporaryDirectory(prefix="clinicbot-", dir="/tmp") as folder:
        (link := Path(folder) / SOCKET).symlink_to(path)
        yield link


def _ask(path: Path, command: bytes) -> bytes:
    """The server's one-line answer; empty if there is none."""
    with socket.socket(socket.AF_UNIX) as client, suppress(OSError):
        client.settimeout(0.25)
        client.connect(str(path))
        client.sendall(command + b"\r\n")
        return client.recv(256).strip()
    return b""


def _url(path: Path) -> str:
    return f"unix://{quote(str(path))}"
