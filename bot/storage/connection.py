"""Opens a clinic's store. Whatever goes wrong with Redis afterwards is a RedisError."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.connection import parse_url

from bot.core.errors import UserError
from bot.core.settings import Settings
from bot.storage import failover, sockets
from bot.storage.db import Db, prefix_of
from bot.storage.migrations import migrate
from bot.storage.redis_check import RIGHTS, why_no_writes
from bot.storage.server import DamagedDataError, durable_redis

START_WAIT_SECONDS = 4.0  # For a Redis that was started at the same moment.
_COMMON = {"decode_responses": True, "protocol": 2}
_URL_FORMS = (
    "Write it as redis://:password@host:6379/0 (rediss:// for TLS), unix:///path, "
    "redis+sentinel://host:26379,host:26379/name or redis+cluster://host:6379,host:6379, "
    "with any of @ : / ? # in the password percent-encoded."
)


def connect(url: str, clinic_id: str = "") -> Redis:
    """Callers wait for a free connection; the default pool would raise when it is full."""
    try:
        pool = BlockingConnectionPool(**{"max_connections": 32, **_options(url, clinic_id)})
        # Refuses an unknown option now, and not at the first command.
        pool.make_connection()  # type: ignore[no-untyped-call]
    except (ValueError, TypeError, exceptions.RedisError):
        raise UserError(f"REDIS_URL is not valid. {_URL_FORMS}") from None
    return Redis.from_pool(pool)


def _options(url: str, clinic_id: str) -> dict[str, Any]:
    # Not urlsplit, which cannot read several IPv6 addresses.
    several = re.fullmatch(r"(rediss?)\+(sentinel|cluster)://([^/?]*@)?([^/?]+)/?([^?]*)(.*)", url)
    if not several:
        options = {**_COMMON, **parse_url(url)}
        if "@" in urlsplit(url).path + urlsplit(url).fragment and "path" not in options:
            raise ValueError("The password was cut short, and its start taken for the host.")
        return options | {"connection_class": sockets.BY_SCHEME[urlsplit(url).scheme]}
    scheme, kind, login, hosts, path, query = several.groups("")
    service, _, number = path.partition("/")
    options = {**_COMMON, **parse_url(f"{scheme}://{login}/{number}{query}")}
    options.pop("connection_class", None)
    tls = scheme == "rediss"
    if kind == "cluster":
        ask, port, guide = failover.ask_cluster(prefix_of(clinic_id)), 6379, options
    elif service:
        ask, port = failover.ask_sentinel(unquote(service)), 26379
        own = {name: options.pop(f"sentinel_{name}", None) for name in ("username", "password")}
        guide = options | own | {"db": 0}
    else:
        raise ValueError("The service's name is missing.")
    addresses = [urlsplit(f"//{host}") for host in hosts.split(",")]
    guides = [(address.hostname or "", address.port or port) for address in addresses]
    return options | {
        "connection_class": failover.FollowingTls if tls else failover.Following,
        "locator": failover.Locator(guides, ask, sockets.Tls if tls else sockets.Tcp, guide),
    }


@asynccontextmanager
async def open_db(settings: Settings, clinic_id: str) -> AsyncIterator[Db]:
    """The Redis at REDIS_URL, or else the data folder's own. Raises UserError."""
    async with AsyncExitStack() as stack:
        if settings.redis_url:
            url = settings.redis_url.get_secret_value().strip()
        else:
            try:
                url = await stack.enter_async_context(durable_redis(settings.clinicbot_data))
            except DamagedDataError as error:
                file = latest_backup(settings, clinic_id) or "FILE"
                raise UserError(f"{error} clinicbot restore {file}") from None
        db = Db(connect(url, clinic_id), clinic_id)
        stack.push_async_callback(db.redis.aclose)
        await _greet(db, _place(url))
        yield db


def latest_backup(settings: Settings, clinic_id: str) -> Path | None:
    """Of the scheduled ones, whose names end in their time."""
    folder = settings.clinicbot_backups
    return max(folder.glob(f"{clinic_id}-????????T??????Z.*"), default=None) if folder else None


async def _greet(db: Db, place: str) -> None:
    deadline = time.monotonic() + START_WAIT_SECONDS
    while True:
        try:
            return await migrate(db)
        except exceptions.BusyLoadingError:
            deadline = time.monotonic() + START_WAIT_SECONDS
        except exceptions.RedisError as raised:
            # The client wraps what goes wrong while asking a sentinel or a cluster the way.
            cause = raised.__cause__
            error = cause if isinstance(cause, exceptions.RedisError) else raised
            lasting = exceptions.AuthenticationError | exceptions.ResponseError
            if isinstance(error, lasting) or time.monotonic() > deadline:
                raise UserError(_explain(error, place)) from None
        await asyncio.sleep(0.1)


def _place(url: str) -> str:
    """Where the URL points, without its secrets."""
    address = url.partition("://")[2].partition("?")[0].rpartition("@")[2]
    return address if url.startswith("unix") else address.partition("/")[0]


def _explain(error: exceptions.RedisError, place: str) -> str:
    """The library's own text is searched and never shown: a server may echo a password."""
    said = str(error).lower()
    if isinstance(error, exceptions.AuthenticationError) or "auth" in said.split():
        return f"Redis at {place} refused the user name or password. Check them in REDIS_URL."
    if isinstance(error, exceptions.NoPermissionError):
        return f"Redis at {place} does not let this user in. Grant it {RIGHTS}."
    if isinstance(error, exceptions.MovedError):
        return f"Redis at {place} is a Cluster. Begin REDIS_URL with redis+cluster://."
    if isinstance(error, failover.NoPrimaryError):
        return f"No server at {place} knows the primary. Check the name and hosts in REDIS_URL."
    if refusal := why_no_writes(error):
        return f"Redis at {place} {refusal}"
    if "certificate" in said:
        return (
            f"The TLS certificate of Redis at {place} is not trusted, or is for another name. "
            "Add ?ssl_ca_certs=/path/to/ca.pem to REDIS_URL, or use the name that it is for."
        )
    if isinstance(error, exceptions.ResponseError | exceptions.InvalidResponse):
        return f"What answers at {place} is not what REDIS_URL says it is. {_URL_FORMS}"
    return (
        f"Cannot reach Redis at {place}. Start it or mend REDIS_URL (rediss:// for TLS), "
        "or unset that to use a private server."
    )
