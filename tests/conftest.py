"""Fixtures that every area shares: a real Redis, a clock that stands still, a sample clinic."""

import os
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import cache

import pytest
from redis import Redis

from bot import wiring
from bot.adapters.channels.local import LocalChannel
from bot.core.clinic.config import Clinic
from bot.core.clock import ManualClock
from bot.core.files import YamlFile
from bot.core.paths import config_path
from bot.core.settings import Settings
from bot.dialogue.setup import load_setup
from bot.runtime.app import App
from bot.storage.connection import connect
from bot.storage.db import Db
from bot.storage.server import scratch_redis
from bot.tools.scratch import open_scratch
from tests.fakes.launcher import WEDNESDAY
from tests.setups import with_same_reader
from tests.store.key_checks import undeclared

pytest_plugins = ["tests.browser", "tests.quick", "tests.steady"]

# Whatever the developer's shell has set, no test reaches a real service or downloads a model.
for variable in Settings.model_fields:
    os.environ.pop(variable.upper(), None)
os.environ["CLINICBOT_EMBEDDINGS"] = "off"

_sample_setup = cache(load_setup)


@pytest.fixture(scope="session")
def _redis_server():
    with scratch_redis() as url:
        # A test may block its own loop for a while.
        yield f"{url}?socket_timeout=60&socket_connect_timeout=60"


@pytest.fixture
def redis_url(_redis_server):
    """It starts empty, whichever test came before."""
    with Redis.from_url(_redis_server) as redis:
        redis.flushall()
    return _redis_server


@pytest.fixture
async def db(redis_url, request):
    """A test that leaves a key which the registry does not know fails here."""
    redis = connect(redis_url)
    yield (db := Db(redis, "demo"))
    complaints = [] if request.node.get_closest_marker("own_keys") else await undeclared(db)
    await redis.aclose()
    assert complaints == []


@pytest.fixture
def clock():
    """Wednesday, 10:00 in London."""
    return ManualClock(WEDNESDAY)


@pytest.fixture(scope="session")
def sample():
    """A sample's config, with some top-level keys replaced: `sample("demo", holidays=[...])`."""

    def load(name="demo", **changes):
        return Clinic.model_validate(YamlFile.read(config_path(name)).data | changes)

    return load


@pytest.fixture(scope="session")
def make_setup(sample):
    """A sample's whole setup, with some top-level keys of its config replaced."""

    def make(name="demo", **changes):
        setup = _sample_setup(name)
        if not changes:
            return setup
        script = replace(setup.script, clinic=sample(name, **changes))
        is_read = changes.keys() & {"services", "doctors", "branches", "understanding", "country"}
        return (replace if is_read else with_same_reader)(setup, script=script)

    return make


@pytest.fixture
async def make_app(db, clock, make_setup):
    """A bot on the test's Redis and clock. Threads with no `channel:` go to `channels["local"]`."""
    async with AsyncExitStack() as stack:

        def make(clinic="demo", env=None, crm=None, **changes):
            settings = Settings(**{name.lower(): value for name, value in (env or {}).items()})
            app = App(make_setup(clinic, **changes), settings, db, clock, crm)
            app.channels["local"] = LocalChannel()
            wiring.install(app, wiring.CONVERSATION)
            stack.push_async_callback(app.closing.aclose)
            return app

        yield make


@pytest.fixture
async def app(make_app):
    return make_app()


@pytest.fixture
async def make_scratch(redis_url, make_setup):
    """What `chat --json` runs: `bot = await make_scratch("ent-ru")`."""
    async with AsyncExitStack() as stack:

        async def make(clinic="demo", env=None, **changes):
            settings = Settings(**{name.lower(): value for name, value in (env or {}).items()})
            setup = make_setup(clinic, **changes) if isinstance(clinic, str) else clinic
            return await stack.enter_async_context(open_scratch(setup, settings, redis_url))

        yield make


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A browser or a daemon's process takes seconds to start."""
    for item in items:
        if "browser" in item.fixturenames or item.path.name == "test_process.py":
            item.add_marker(pytest.mark.slow)
