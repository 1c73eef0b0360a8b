"""What must stop a daemon's start, and not show only once patients write."""

import re
from datetime import timedelta
from pathlib import Path

import pytest
from redis.exceptions import RedisError

from bot import wiring
from bot.adapters.channels.local import LocalChannel
from bot.core.errors import UserError
from bot.core.settings import Settings
from bot.runtime.app import App
from bot.storage.connection import open_db
from bot.tools.ops import install as ops
from bot.tools.ops.backup import restore
from bot.tools.ops.loss import notice_loss
from bot.tools.ops.scheduled import back_up_if_due
from tests.channels.rig import demo
from tests.fakes.redis_servers import RedisServer

ROOT = Path(__file__).parents[2]
ADVISED = "~clinicbot:* &clinicbot:* +@all -@dangerous +info"


async def start(db, settings, clock):
    app = App(demo(), settings, db, clock)
    ops.install(app)
    async with app.closing:
        await app.startup[0]()
    return app


@pytest.mark.parametrize(
    ("taken", "named"),
    [
        ("resetchannels", "PUBLISH, SUBSCRIBE"),
        ("-scan", "SCAN"),
        ("-copy", "COPY"),
        ("-@scripting", "scripts"),
    ],
)
async def test_the_advised_rights_are_enough_and_fewer_stop_the_start(
    tmp_path, clock, taken, named
):
    async with RedisServer(tmp_path, f"user bot on >secret {ADVISED}") as server:
        url, folder = f"redis://bot:secret@{server.address}", tmp_path / "backups"
        settings = Settings(redis_url=url, clinicbot_backups=folder, clinicbot_embeddings="off")
        async with open_db(settings, "demo") as db:
            app = await start(db, settings, clock)
            await db.prove_writable()
            await db.redis.set(db.key("switches"), "{}")
            await back_up_if_due(app, folder)
            (backup,) = folder.iterdir()

            await server.ask("ACL", "SETUSER", "bot", taken)
            with pytest.raises(UserError, match=f"run {named}. Grant it {re.escape(ADVISED)}"):
                await start(db, settings, clock)
            if taken == "resetchannels":
                with pytest.raises(RedisError):
                    await db.prove_writable()
            if taken == "-scan":
                backup.unlink()
                await back_up_if_due(app, folder)
                assert "backup" in app.failing


async def test_a_turn_is_stored_whole_though_it_may_not_publish(tmp_path, clock, say):
    async with RedisServer(tmp_path, "user bot on >secret ~* resetchannels +@all") as server:
        url = f"redis://bot:secret@{server.address}"
        settings = Settings(redis_url=url, clinicbot_embeddings="off")
        async with open_db(settings, "demo") as db:
            app = App(demo(), settings, db, clock)
            app.channels["local"] = LocalChannel()
            wiring.install(app, wiring.CONVERSATION)
            async with app.closing:
                assert "999" in await say(app, "I have crushing chest pain")
                assert await app.threads.request("a")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("CONFIG SET maxmemory 1", "memory or its disk is full"),
        ("REPLICAOF 127.0.0.1 0", "replica"),
    ],
)
async def test_a_redis_that_takes_no_writes_stops_the_start(tmp_path, clock, command, cause):
    async with RedisServer(tmp_path) as server:
        settings = Settings(redis_url=f"redis://{server.address}", clinicbot_embeddings="off")
        async with open_db(settings, "demo") as db:
            await server.ask(*command.split())
            with pytest.raises(UserError, match=cause):
                await start(db, settings, clock)


async def test_data_lost_under_a_running_daemon_is_failing_until_it_is_restored(
    db, tmp_path, clock
):
    settings = Settings(clinicbot_backups=tmp_path, clinicbot_embeddings="off")
    app = await start(db, settings, clock)
    await db.redis.set(db.key("switches"), "{}")
    await back_up_if_due(app, tmp_path)
    (backup,) = tmp_path.glob("*.gz")
    await notice_loss(db, app.failing)
    assert not app.failing

    await db.redis.flushall()
    await db.redis.set(db.key("switches"), "{}")  # The store is in use again at once.
    await notice_loss(db, app.failing)
    clock.advance(timedelta(days=2))
    await back_up_if_due(app, tmp_path)

    assert list(app.failing) == ["data"]
    assert list(tmp_path.glob("*.gz")) == [backup]
    with pytest.raises(UserError, match=f"clinicbot restore {backup} --replace"):
        await start(db, settings, clock)
    await restore(db, backup, clock())
    await start(db, settings, clock)
    await notice_loss(db, app.failing)
    assert not app.failing


async def test_an_empty_redis_beside_backups_stops_the_start(db, tmp_path, clock):
    settings = Settings(clinicbot_backups=tmp_path, clinicbot_embeddings="off")
    (tmp_path / "demo-two-20270110T000000Z.jsonl.gz").touch()  # Another clinic's.
    await start(db, settings, clock)
    (backup := tmp_path / "demo-20270110T000000Z.jsonl.gz").touch()

    with pytest.raises(UserError, match=f"clinicbot restore {backup}"):
        await start(db, settings, clock)


def test_the_example_settings_are_real_and_put_no_sample_live():
    given = dict(re.findall(r"^(\w+)=(.*)", (ROOT / ".env.example").read_text(), re.MULTILINE))
    starter = (ROOT / "bot/tools/authoring/starter/env.example").read_text()
    for_compose = {"CLINICBOT_CLINIC", "CLINICBOT_UID", "DOMAIN"}

    assert {name.lower() for name in given.keys() - for_compose} <= set(Settings.model_fields)
    assert set(re.findall(r"^(\w+)=", starter, re.MULTILINE)) - set(given) == {"CLINICBOT_BACKUPS"}
    assert given["CLINICBOT_CLINIC"] == "/clinic"
    assert "CLINICBOT_CLINIC=/clinic" in (ROOT / "Dockerfile").read_text()
    assert Settings(clinicbot_host="0.0.0.0").base_url.startswith("http://localhost:")
