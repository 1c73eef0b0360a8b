import asyncio

import pytest

from bot.storage import migrations
from bot.storage.db import FORMAT

pytestmark = pytest.mark.own_keys


def counting(name, pages=5, killed_at=None):
    """A migration that is not safe to repeat: it adds one for each page."""

    async def step(db, batch, place):
        page = int(place or 0)
        batch.add("RPUSH", db.key("log"), f"{name}{page}")
        await asyncio.sleep(0)
        if page == killed_at:
            raise asyncio.CancelledError
        return str(page + 1) if page + 1 < pages else None

    return step


EVERY_PAGE = [f"{name}{page}" for name in "ab" for page in range(5)]


def test_each_format_has_its_migration():
    assert sorted(migrations.MIGRATIONS) == list(range(2, FORMAT + 1))


async def test_an_empty_store_begins_at_the_latest_format(db):
    await migrations.migrate(db, 3, {})

    assert await db.redis.get(db.key("format")) == "3"


@pytest.mark.parametrize("killed_at", [0, 2, 4])
async def test_a_migration_that_is_killed_goes_on_where_it_stopped(db, killed_at):
    await db.redis.set(db.key("format"), 1)
    with pytest.raises(asyncio.CancelledError):
        await migrations.migrate(db, 3, {2: counting("a"), 3: counting("b", killed_at=killed_at)})
    assert await db.redis.get(db.key("format")) == "2"

    await migrations.migrate(db, 3, {2: counting("a"), 3: counting("b")})

    assert await db.redis.lrange(db.key("log"), 0, -1) == EVERY_PAGE
    assert await db.redis.mget(db.key("format"), db.key("format:place")) == ["3", None]


async def test_daemons_that_start_together_migrate_once(db):
    await db.redis.set(db.key("format"), 1)
    steps = {2: counting("a"), 3: counting("b")}

    await asyncio.gather(*(migrations.migrate(db, 3, steps) for _ in range(4)))

    assert await db.redis.lrange(db.key("log"), 0, -1) == EVERY_PAGE


async def test_version_1s_merges_are_found_in_the_audit(db, monkeypatch):
    monkeypatch.setattr(migrations, "PAGE", 2)
    entries = [("patient.merged", "a b"), ("thread.read", "c d"), ("patient.merged", "e f")]
    for action, target in [*entries, ("patient.merged", "b a")]:
        await db.redis.xadd(db.key("desk:audit"), {"action": action, "target": target})

    await migrations.migrate_from(db, 1)

    assert await db.redis.hgetall(db.key("manage:merged")) == {"e": "f", "b": "a"}
