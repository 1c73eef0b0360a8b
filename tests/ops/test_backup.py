import asyncio
import gzip
from datetime import timedelta

import pytest
from redis.exceptions import ConnectionError as RedisConnectionError

from bot.core.errors import UserError
from bot.core.messages import Event, Message
from bot.storage import snapshot
from bot.storage.db import Batch, Db
from bot.tools.ops import backup, commands, daemons
from bot.tools.ops.scheduled import back_up_if_due

pytestmark = pytest.mark.own_keys

BOOKING = ("I'm Ann Bell. Book a check-up with Dr Lee on Friday at 10:00", "yes")
EVERY_TYPE = [
    ("SET", "string", 'a\n"b" \\ \x00 Ж 👍'),
    ("SET", "binary", b"\xff\xfe\x80"),
    ("SET", "empty", ""),
    ("HSET", "hash", "field", "1", "", "2"),
    ("SADD", "set", "a"),
    ("RPUSH", "list", *range(20_000)),
    ("ZADD", "zset", 1799834400.123456, "a", "inf", "b"),
    ("XADD", "desk:audit", "5-1", "who", "Ann"),
    ("RPUSH", "transcript:a", "2", "1"),
]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "saved.jsonl.gz"


@pytest.fixture
def save(app, file, printed):
    return lambda: printed(commands.back_up(app, file))


@pytest.fixture
def restore(app, file, printed, tmp_path):
    app.settings = app.settings.model_copy(update={"clinicbot_data": tmp_path / "data"})
    return lambda replace=False: printed(commands.restore(app, file, replace))


async def dumps(db):
    keys = [key for key in await db.redis.keys() if ":ops:" not in key and key != db.key("format")]
    return {key: await db.redis.dump(key) for key in keys}


async def test_every_type_comes_back_exactly(db, save, restore, file):
    for name, key, *arguments in EVERY_TYPE:
        await db.redis.execute_command(name, db.key(key), *arguments)
    before = await dumps(db)
    await db.redis.set(Db(db.redis, "other").key("string"), "another clinic's")
    await db.redis.set(db.key("desk:session", "x"), "a login")
    await save()
    await db.redis.flushall()
    await restore()

    assert await dumps(db) == before
    assert file.stat().st_mode & 0o077 == 0


async def test_time_runs_on_for_what_expires(db, save, restore, clock):
    for hours in (1, 10):
        await db.redis.set(db.key(f"lasts{hours}"), 1, ex=hours * 3600)
    await save()
    await db.redis.flushall()
    clock.advance(timedelta(hours=4))
    await restore()

    assert not await db.redis.exists(db.key("lasts1"))
    assert 5 * 3600 < await db.redis.ttl(db.key("lasts10")) <= 6 * 3600


async def test_a_backup_under_load_is_of_one_moment(db, save, restore):
    await db.redis.mset({db.key(f"filler{n}"): 1 for n in range(3000)})
    done = asyncio.Event()

    async def commit_for_ever():
        batch = Batch()
        for n in range(50):
            batch.add("INCR", db.key(f"count{n}"))
        while not done.is_set():
            await db.apply(batch)

    load = asyncio.create_task(commit_for_ever())
    while not await db.redis.exists(db.key("count0")):
        pass
    await save()
    done.set()
    await load
    await restore(replace=True)

    [count] = set(await db.redis.mget([db.key(f"count{n}") for n in range(50)]))
    assert int(count) > 0


async def lines_of(pages):
    return {entry.name: entry async for page in pages for entry in map(snapshot.Entry.parse, page)}


async def test_turns_go_on_between_a_backups_pages_and_it_holds_none_of_them(db):
    many = range(3 * snapshot.ITEMS)
    await db.redis.mset({db.key(f"small{n}"): "old" for n in range(3 * snapshot.PAGE)})
    await db.redis.hset(db.key("hash"), mapping=dict.fromkeys(many, "old"))
    await db.redis.zadd(db.key("zset"), {str(n): n for n in many})
    await db.redis.sadd(db.key("set"), *many)
    await db.redis.expire(db.key("set"), 50_000)
    stream = Batch()
    for n in many:
        stream.add("XADD", db.key("stream"), f"1-{n}", "a", "b")
    await db.apply(stream)
    before = await lines_of(snapshot.read(db))

    async def with_commits_between(pages):
        async for page in pages:
            assert len(page) <= 2 * snapshot.PAGE
            yield page
            batch = Batch()
            batch.add("DEL", *(db.key(f"small{n}") for n in range(3 * snapshot.PAGE)))
            batch.add("HSET", db.key("hash"), 1, "new")
            batch.add("ZREM", db.key("zset"), 1)
            batch.add("DEL", db.key("set"), db.key("stream"))
            batch.add("SET", db.key("born_later"), 1)
            await db.apply(batch)

    during = await lines_of(with_commits_between(snapshot.read(db)))

    def contents(lines):
        return {name: sorted(map(str, entry.value)) for name, entry in lines.items()}

    assert contents(during) == contents(before)
    assert [len(during[name].value) / len(many) for name in ("hash", "zset", "set", "stream")] == [
        2,
        2,
        1,
        1,
    ]
    assert (during["hash"].ttl_ms, during["set"].ttl_ms > 40_000_000) == (-1, True)
    assert await db.redis.keys(db.key("backup:*")) == []


async def test_a_backup_that_was_taken_for_killed_is_not_passed_off_as_whole(db):
    await db.redis.set(db.key("note"), 1)
    pages = snapshot.read(db)
    await anext(pages)
    await db.redis.delete(db.key("backup:running"))

    with pytest.raises(UserError, match="stood still"):
        await lines_of(pages)


async def test_a_redis_that_is_full_can_still_be_backed_up(db):
    await db.redis.set(db.key("note"), "kept")
    await db.redis.config_set("maxmemory", 1)
    try:
        lines = await lines_of(snapshot.read(db))
    finally:
        await db.redis.config_set("maxmemory", 0)

    assert lines["note"].value == "kept"


async def test_a_restore_lists_what_to_reconcile(app, say, save, restore, clock):
    await say(app, *BOOKING)
    await say(app, "I want to talk to a person", thread="asked")
    await app.inbox.put([Event(thread_id="waiting", at=clock(), kind="text", text="Hi")])
    await app.outbox.put("tg:5", Message(text="Queued"))
    await save()
    await app.db.redis.flushall()
    clock.advance(timedelta(hours=30))
    matters = (await restore()).split("\n- ")

    def items(words):
        [matter] = [matter for matter in matters if words in matter]
        return [line.strip() for line in matter.splitlines()[1:]]

    assert items("erased since 2027-01-13 10:00") == []
    assert items("moved or cancelled") == ["B-1001  2027-01-15 10:00  lee"]
    assert items("were waiting") == ["waiting"]
    assert items("were queued") == ["tg:5"]
    assert "a" in items("fallen due")
    assert items("Requests to staff") == ["asked"]


def repacked(change):
    return lambda data: gzip.compress(change(gzip.decompress(data)))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (repacked(lambda text: text.replace(b'"v":1', b'"v":2', 1)), "from a newer clinicbot"),
        (repacked(lambda text: text.replace(b'"format":', b'"format":9')), "from a newer"),
        (repacked(lambda text: text.replace(b'"demo"', b'"ent-ru"')), 'of the clinic "ent-ru"'),
        (repacked(lambda text: text[: text.rindex(b"{")]), "not a whole"),
        (repacked(lambda text: text.replace(b'"string"', b'"bloom"')), "not a whole"),
        (repacked(lambda text: b"[1]\n"), "not a whole"),
        (lambda data: data[:-6], "not a whole"),
        (lambda data: data[:40] + b"x" + data[41:], "not a whole"),
        (lambda data: data + data, "not a whole"),
        (lambda data: b"", "not a whole"),
        (gzip.decompress, "not unpacked"),
    ],
)
async def test_a_bad_file_is_refused_and_nothing_changes(db, save, restore, file, spoil, cause):
    await db.redis.set(db.key("note"), "old")
    await save()
    await db.redis.set(db.key("note"), "new")
    file.write_bytes(spoil(file.read_bytes()))

    with pytest.raises(UserError, match=cause):
        await restore(replace=True)
    assert await db.redis.get(db.key("note")) == "new"


async def test_data_is_replaced_only_when_asked_and_is_saved_first(db, save, restore, tmp_path):
    await save()
    await db.redis.set(db.key("note"), "written since")
    await db.redis.set(neighbour := Db(db.redis, "other").key("note"), 1)
    await daemons.report(db, daemon := daemons.Daemon())
    with pytest.raises(UserError, match="A daemon is running"):
        await restore(replace=True)
    await daemons.leave(db, daemon)
    with pytest.raises(UserError, match="add --replace"):
        await restore()
    await restore(replace=True)

    [kept] = tmp_path.glob("data/replaced-demo-*")
    assert b"written since" in gzip.decompress(kept.read_bytes())
    assert set(await db.redis.keys()) == {neighbour, db.key("format")}


async def test_a_restore_cut_short_must_be_run_again(db, save, restore, monkeypatch):
    await db.redis.set(db.key("note"), "old")
    await save()
    await db.redis.flushall()

    async def cut_short(*_):
        await db.redis.set(db.key("half"), 1)
        raise RedisConnectionError

    with monkeypatch.context() as patch, pytest.raises(RedisConnectionError):
        patch.setattr(snapshot, "write", cut_short)
        await restore()
    with pytest.raises(UserError, match="was cut short"):
        await save()
    await restore()

    assert set(await db.redis.keys()) == {db.key("note"), db.key("format")}


async def test_a_failed_backup_leaves_the_last_one(save, file, monkeypatch):
    await save()
    good = file.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(backup.os, "fsync", full)
    with pytest.raises(UserError, match="No space left on device"):
        await save()
    assert [path.read_bytes() for path in file.parent.glob("*saved*")] == [good]


async def test_a_new_folder_gets_a_dated_file(app, printed, tmp_path):
    said = await printed(commands.back_up(app, tmp_path / "nightly"))

    assert (tmp_path / "nightly" / "demo-20270113T100000Z.jsonl.gz").is_file()
    assert "has no data here" in said


async def test_a_backup_overwrites_no_other_file(save, file):
    file.write_text("id: demo")
    with pytest.raises(UserError, match="is no backup"):
        await save()


async def test_a_schedule_keeps_the_newest_and_only_deletes_its_own(make_app, clock, tmp_path):
    folder, env = tmp_path / "backups", {"clinicbot_backup_hours": 12, "clinicbot_backups_kept": 2}
    apps = make_app(env=env), make_app(env=env)
    folder.mkdir()
    (folder / "demo-before-upgrade.jsonl.gz").touch()
    await back_up_if_due(apps[0], folder)
    assert len(list(folder.iterdir())) == 1  # There is nothing to save yet.
    await apps[0].db.redis.set(apps[0].db.key("note"), 1)
    for _ in range(6):
        await asyncio.gather(*(back_up_if_due(app, folder) for app in apps))
        clock.advance(timedelta(hours=6))

    assert sorted(path.name for path in folder.iterdir()) == [
        "demo-20270113T220000Z.jsonl.gz",
        "demo-20270114T100000Z.jsonl.gz",
        "demo-before-upgrade.jsonl.gz",
    ]


async def test_a_scheduled_backup_that_fails_shows_as_failing(app, file):
    await app.db.redis.set(app.db.key("note"), 1)
    file.touch()
    await back_up_if_due(app, file)
    assert "Cannot write the backup" in app.failing["backup"]

    file.unlink()
    await back_up_if_due(app, file)
    assert app.failing == {}
