import os
import shutil
import subprocess
import sys
from contextlib import suppress
from urllib.parse import unquote

import psutil
import pytest
from redis.exceptions import RedisError
from structlog.testing import capture_logs

from bot.core.errors import UserError
from bot.core.messages import Event
from bot.core.settings import Settings
from bot.storage import redis_program, server
from bot.storage.connection import open_db
from bot.storage.inbox import Inbox, parse_event
from tests.fakes.messenger import until


def opened(folder):
    return open_db(Settings(clinicbot_data=folder, redis_url=None), "demo")


async def pid_of(db):
    with suppress(RedisError):
        return (await db.redis.info("server"))["process_id"]


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture(autouse=True)
def _quick_watch(monkeypatch):
    monkeypatch.setattr(server, "WATCH_SECONDS", 0.02)


async def test_users_of_a_folder_share_a_server_and_the_last_stops_it(tmp_path):
    folder = tmp_path / "данные клиники 100%" / ("long" * 30)
    async with opened(folder) as daemon:
        pid = await pid_of(daemon)
        async with opened(folder) as command:
            assert await pid_of(command) == pid
            await command.redis.set("kept", "yes")
        assert await pid_of(daemon) == pid
        config = await daemon.redis.config_get("*")
    await until(lambda: gone(pid))

    names = ("appendfsync", "maxmemory-policy", "port")
    assert [config[name] for name in names] == ["always", "noeviction", "0"]
    assert (folder / "redis").stat().st_mode & 0o077 == 0
    async with opened(folder) as db:
        assert await db.redis.get("kept") == "yes"


async def test_a_killed_server_comes_back_with_all_it_answered(tmp_path):
    async with opened(tmp_path) as db:
        await db.redis.set("kept", "yes")
        psutil.Process(first := await pid_of(db)).kill()

        async def replaced():
            return await pid_of(db) not in (None, first)

        await until(replaced, 30)
        assert await db.redis.get("kept") == "yes"


@pytest.mark.parametrize(
    "tail", [b"*3\r\n$3\r\nSET\r\n$4\r\nha", b"\0" * 4096], ids=["cut", "zeros"]
)
async def test_it_starts_after_a_power_cut(tmp_path, tail):
    async with opened(tmp_path) as db:
        await db.redis.set("kept", "yes")
    with next(tmp_path.glob("redis/appendonlydir/*.incr.aof")).open("ab") as file:
        file.write(tail)

    async with opened(tmp_path) as db:
        assert await db.redis.get("kept") == "yes"


async def test_damaged_data_is_named_and_left_alone(tmp_path):
    async with opened(tmp_path) as db:
        await db.redis.set("kept", "yes")
    file = next(tmp_path.glob("redis/appendonlydir/*.incr.aof"))
    file.write_bytes(damaged := b"junk\r\n" + file.read_bytes())

    with pytest.raises(UserError, match=r"is damaged.*restore a backup"):
        async with opened(tmp_path):
            pass
    assert file.read_bytes() == damaged


async def test_a_data_folder_that_is_a_file_is_named(tmp_path):
    (tmp_path / "data").touch()
    with pytest.raises(UserError, match=r"Cannot write to .*CLINICBOT_DATA"):
        async with opened(tmp_path / "data"):
            pass


async def test_a_full_disk_refuses_messages_and_loses_none_it_took(tmp_path, monkeypatch, clock):
    real, cramped = redis_program.redis_program(), tmp_path / "redis-server"
    cramped.write_text(f'#!/bin/sh\ntrap "" XFSZ; ulimit -f 64; exec "{real}" "$@"\n')
    cramped.chmod(0o755)
    monkeypatch.setattr(server, "redis_program", lambda: str(cramped))
    taken = []

    async with opened(tmp_path) as db:
        with capture_logs() as logs:
            with pytest.raises(RedisError):
                for n in range(1000):
                    event = Event(thread_id="a", at=clock(), kind="text", text=f"{n:>900}")
                    await Inbox(db).put([event])
                    taken.append(event.text)
            monkeypatch.setattr(server, "redis_program", lambda: real)
            await until(lambda: logs)
        await until(lambda: pid_of(db), 30)
        stored = await db.redis.lrange(db.key("inbox", "a"), 0, -1)

    assert "Check that disk's space" in logs[0]["cause"]
    assert taken
    assert [parse_event(item).text for item in stored] == taken


async def test_a_scratch_server_dies_with_a_killed_parent():
    code = (
        "from bot.storage.server import *\nwith scratch_redis() as u: print(u, flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as parent:
        socket = unquote(parent.stdout.readline().strip().removeprefix("unix://"))
        children = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()

    assert children
    await until(lambda: all(gone(child.pid) for child in children))
    assert not os.path.lexists(socket)


@pytest.mark.optin
async def test_with_no_redis_on_the_path_one_is_installed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(shutil, "which", lambda _: None)
    async with opened(tmp_path) as db:
        assert str(tmp_path) in (await db.redis.info("server"))["executable"]
