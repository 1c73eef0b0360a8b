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
from bot.storage import append_only, redis_program, server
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


def cut(file, share, at_a_command=False):
    content = file.read_bytes()
    size = int(len(content) * share)
    file.write_bytes(content[: content.index(b"*3\r\n", size) if at_a_command else size])


LOSSES = {
    "cut in a command": lambda incr, _: cut(incr, 0.4),
    "cut between commands": lambda incr, _: cut(incr, 0.4, at_a_command=True),
    "emptied": lambda incr, _: cut(incr, 0),
    "zeroed": lambda incr, _: incr.write_bytes(bytes(incr.stat().st_size)),
    "no file": lambda incr, _: incr.unlink(),
    "no manifest": lambda _, manifest: manifest.unlink(),
    "empty manifest": lambda _, manifest: cut(manifest, 0),
    "no folder": lambda incr, _: shutil.rmtree(incr.parent),
    "no manifest and no record": lambda _, manifest: [
        path.unlink() for path in (manifest, manifest.parents[1] / append_only.RECORD)
    ],
}


@pytest.mark.parametrize("how", LOSSES)
async def test_any_other_loss_stops_the_start_and_names_the_latest_backup(tmp_path, how):
    async with opened(tmp_path) as db:
        for number in range(10):
            await db.redis.set(f"visit{number}", "booked")
    files = tmp_path / "redis/appendonlydir"
    LOSSES[how](next(files.glob("*.incr.aof")), next(files.glob("*.manifest")))
    left = {path: path.read_bytes() for path in files.glob("*")}
    for day in ("09", "10"):
        (latest := tmp_path / f"demo-202701{day}T000000Z.jsonl.gz").touch()

    settings = Settings(clinicbot_data=tmp_path, clinicbot_backups=tmp_path, redis_url=None)
    with pytest.raises(UserError, match=f"is damaged.*clinicbot restore {latest}$"):
        async with open_db(settings, "demo"):
            pass
    assert {path: path.read_bytes() for path in files.glob("*")} == left


async def test_a_rewrite_is_no_loss_and_a_running_server_keeps_the_record(tmp_path):
    folder = tmp_path / "redis"
    async with opened(tmp_path) as db:
        await db.redis.set("kept", "yes")
        await until((folder / append_only.RECORD).exists)
        earlier = (folder / append_only.RECORD).read_bytes()
        await db.redis.bgrewriteaof()
        await until(
            lambda: "appendonly.aof.2.base.aof" in (folder / append_only.RECORD).read_text()
        )
    (folder / append_only.RECORD).write_bytes(earlier)  # As after a crash just then.

    async with opened(tmp_path) as db:
        assert await db.redis.get("kept") == "yes"


@pytest.mark.parametrize("name", ["LANG", "LC_ALL", "LC_COLLATE"])
async def test_a_locale_that_is_not_installed_is_no_obstacle(tmp_path, monkeypatch, name):
    monkeypatch.setenv(name, "xx_XX.UTF-8")
    async with opened(tmp_path) as db:
        assert await db.redis.ping()
    with server.scratch_redis() as url:
        assert url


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
