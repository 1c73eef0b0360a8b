import subprocess
from contextlib import AsyncExitStack, suppress

import pytest
from redis.crc import key_slot
from redis.exceptions import RedisError

from bot.core.errors import UserError
from bot.core.messages import Event
from bot.core.outages import is_outage
from bot.core.settings import Settings
from bot.storage import connection
from bot.storage.connection import open_db
from bot.storage.db import FORMAT, Batch, prefix_of
from bot.storage.inbox import Inbox, parse_event
from tests.fakes.messenger import until
from tests.fakes.ports import free_port
from tests.fakes.redis_servers import RedisServer

SECRET = "hunter2secret"
REPLICATES_AT_ONCE = "repl-diskless-sync-delay 0"


def opened(url, clinic="demo"):
    return open_db(Settings(redis_url=url), clinic)


@pytest.fixture
def refusal(monkeypatch):
    monkeypatch.setattr(connection, "START_WAIT_SECONDS", 0)

    async def refused(url):
        with pytest.raises(UserError) as raised:
            async with opened(url):
                pass
        assert "\n" not in str(raised.value)
        assert SECRET not in str(raised.value)
        return str(raised.value)

    return refused


@pytest.fixture
async def start(tmp_path):
    async with AsyncExitStack() as stack:
        yield lambda *lines, **how: stack.enter_async_context(RedisServer(tmp_path, *lines, **how))


@pytest.fixture
def put(clock):
    """Offers a message until it is taken, as a messenger would."""

    async def once(db, text):
        try:
            await Inbox(db).put([Event(id=text, thread_id="a", at=clock(), kind="text", text=text)])
        except RedisError as error:
            assert is_outage(error)
            return False
        return True

    return lambda db, text: until(lambda: once(db, text), 60)


async def work_off(db):
    [claim] = await Inbox(db).claim(1)
    await Inbox(db).commit(claim, len(claim.events), Batch(), keep=False)
    assert await Inbox(db).backlog() == 0
    return [parse_event(item).text for item in claim.events]


async def replicated(replica, key):
    await until(lambda: replica.ask("DBSIZE"), 60)
    await until(lambda: replica.ask("KEYS", f"*{key}"), 60)


@pytest.mark.parametrize(
    "url",
    [
        "127.0.0.1:1",
        "http://127.0.0.1:1",
        "redis://127.0.0.1:port",
        "redis://127.0.0.1:1?colour=red",
        f"redis://:12/{SECRET}@127.0.0.1:1",
        "redis+sentinel://127.0.0.1:1",
    ],
)
async def test_a_malformed_url_gets_the_right_forms(url, refusal):
    assert "REDIS_URL is not valid. Write it as" in await refusal(url)


@pytest.mark.parametrize("scheme", ["redis", "rediss", "redis+cluster", "redis+sentinel"])
async def test_an_unreachable_server_is_named(scheme, refusal):
    address = f"127.0.0.1:{free_port()}"
    assert f"reach Redis at {address}" in await refusal(f"{scheme}://:{SECRET}@{address}/0")


async def test_a_password_is_checked_and_never_shown(start, refusal):
    server = await start("requirepass p@ss")
    for url in (server.url, f"redis://:{SECRET}@{server.address}"):
        assert "refused the user name or password" in await refusal(url)
    async with opened(f" redis://:p%40ss@{server.address}/3\r\n") as db:
        assert await db.redis.ping()


@pytest.mark.parametrize(
    ("line", "cause"),
    [("maxmemory 1", "takes no writes"), ("replicaof 127.0.0.1 {port}", "replica")],
)
async def test_a_server_that_takes_no_writes_is_named(start, refusal, line, cause):
    assert cause in await refusal((await start(line)).url)


@pytest.mark.parametrize(
    "setting", [("maxmemory", 1), ("min-replicas-to-write", 1)], ids=lambda setting: setting[0]
)
async def test_refused_writes_are_an_outage(start, clock, setting):
    server = await start()
    async with opened(server.url) as db:
        await server.ask("CONFIG", "SET", *setting)
        with pytest.raises(RedisError) as raised:
            await Inbox(db).put([Event(thread_id="a", at=clock(), kind="text")])
        assert is_outage(raised.value)
        assert await Inbox(db).waiting("a") == 0


async def test_data_from_a_newer_version_is_refused_untouched(db, redis_url, refusal):
    await db.redis.set(db.key("format"), FORMAT + 1)

    assert "from a newer clinicbot" in await refusal(redis_url)
    assert await db.redis.keys() == [db.key("format")]
    assert await db.redis.get(db.key("format")) == str(FORMAT + 1)


async def test_tls_checks_the_certificate(start, refusal, put, tmp_path):
    key, cert, port = tmp_path / "key.pem", tmp_path / "cert.pem", free_port()
    request = "openssl req -x509 -nodes -days 2 -newkey rsa:2048 -subj /CN=redis"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", cert]
    try:
        subprocess.run([*request.split(), *names], check=True, capture_output=True)
    except FileNotFoundError:
        pytest.skip("needs the openssl command")
    files = (f'tls-cert-file "{cert}"', f'tls-key-file "{key}"')
    await start(f"tls-port {port}", *files, "tls-auth-clients no")

    assert "is not trusted" in await refusal(f"rediss://127.0.0.1:{port}")
    assert "rediss:// for TLS" in await refusal(f"redis://127.0.0.1:{port}")
    async with opened(f"rediss://127.0.0.1:{port}?ssl_ca_certs={cert}") as db:
        await put(db, "secret")
        assert await work_off(db) == ["secret"]


async def test_sentinel_is_followed_through_a_failover(start, put, refusal):
    primary = await start(REPLICATES_AT_ONCE)
    replica = await start(f"replicaof 127.0.0.1 {primary.port}")
    await until(lambda: _has(primary, "state", "online"), 60)
    sentinel = await start(
        f"sentinel monitor clinic 127.0.0.1 {primary.port} 1",
        "sentinel down-after-milliseconds clinic 1000",
        "sentinel failover-timeout clinic 3000",
        sentinel=True,
    )
    url = f"redis+sentinel://127.0.0.1:{free_port()},{sentinel.address}"

    async def knows_the_replica():
        return "'ok'" in str(await sentinel.ask("SENTINEL", "REPLICAS", "clinic"))

    assert "knows the primary" in await refusal(f"{url}/other")
    async with opened(f"{url}/clinic") as db:
        await put(db, "before")
        await replicated(replica, "inbox:a")
        await until(knows_the_replica, 60)
        primary.kill()
        await put(db, "after")
        assert await work_off(db) == ["before", "after"]


async def _has(server, field, value):
    return f"'{field}': '{value}'" in str(await server.ask("INFO"))


async def test_a_cluster_is_followed_through_a_failover(start, put, refusal):
    buses = [free_port() for _ in range(3)]
    common = ("cluster-enabled yes", "cluster-announce-ip 127.0.0.1", REPLICATES_AT_ONCE)
    nodes = low, high, replica = [await start(*common, f"cluster-port {bus}") for bus in buses]
    split = key_slot(prefix_of("demo").encode())
    await low.ask("CLUSTER ADDSLOTSRANGE", 0, split - 1)
    await high.ask("CLUSTER ADDSLOTSRANGE", split, 16383)
    for node, bus in zip(nodes[1:], buses[1:], strict=True):
        await low.ask("CLUSTER MEET", "127.0.0.1", node.port, bus)
    await replica.ask("CLUSTER MEET", "127.0.0.1", high.port, buses[1])
    owner = await high.ask("CLUSTER MYID")
    await until(lambda: replica.ask("CLUSTER REPLICATE", owner), 60)
    neighbour = next(n for n in map(str, range(99)) if key_slot(prefix_of(n).encode()) < split)
    url = f"redis+cluster://{low.address}"

    async def is_up():
        with suppress(TypeError):
            return all([(await n.ask("CLUSTER INFO"))["cluster_state"] == "ok" for n in nodes])

    await until(is_up, 60)
    assert "Begin REDIS_URL with redis+cluster://" in await refusal(low.url)
    async with opened(url) as db, opened(url, neighbour) as other:
        await put(db, "before")
        await put(other, "elsewhere")
        await replicated(replica, "inbox:a")
        high.kill()
        await replica.ask("CLUSTER FAILOVER", "TAKEOVER")
        await put(db, "after")
        assert await work_off(db) == ["before", "after"]
        assert await work_off(other) == ["elsewhere"]
