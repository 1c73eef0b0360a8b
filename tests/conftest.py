"""Fixtures that every area shares: a real Redis, a clock that stands still, a sample clinic."""

from datetime import UTC, datetime

import pytest

from bot.clinic.config import Clinic
from bot.clock import ManualClock
from bot.files import YamlFile
from bot.paths import config_path
from bot.store.connection import connect
from bot.store.db import Db
from bot.store.server import scratch_redis


@pytest.fixture(scope="session")
def redis_url():
    with scratch_redis() as url:
        yield url


@pytest.fixture
async def db(redis_url):
    redis = connect(redis_url)
    await redis.flushall()
    yield Db(redis, "demo")
    await redis.aclose()


@pytest.fixture
def clock():
    """Wednesday, 10:00 in London."""
    return ManualClock(datetime(2027, 1, 13, 10, tzinfo=UTC))


@pytest.fixture(scope="session")
def sample():
    """A sample's config, with some top-level keys replaced: `sample("demo", holidays=[...])`."""

    def load(name="demo", **changes):
        return Clinic.model_validate(YamlFile.read(config_path(name)).data | changes)

    return load
