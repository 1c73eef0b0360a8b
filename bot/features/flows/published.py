"""The flows that were published on the desk. Each wins, whole, over the file with its name.

`flows:change` is the id of the latest publication or rewording, which every daemon watches.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import orjson
import structlog
from pydantic import AwareDatetime

from bot.core.domain import Value
from bot.core.errors import InvalidFilesError
from bot.core.messages import new_id
from bot.dialogue.setup import Setup, desk_file
from bot.features.flows import replies
from bot.runtime import following
from bot.runtime.reload import Needs, reload
from bot.storage import versioned
from bot.storage.db import Batch, Db

VERSIONS_KEPT = 100
_FLOWS, _CHANGE = "flows:published", "flows:change"

log = structlog.get_logger()


class Version(Value):
    v: Literal[1] = 1
    number: int
    at: AwareDatetime
    author: str
    note: str = ""
    before: str  # The text that was live until then. Empty if there was no such flow.
    text: str
    from_file: bool = False  # The desk's flow was taken back, which left the file's or none.
    undoes: int | None = None  # The earliest version that this rollback took back.


class Authored(NamedTuple):
    flows: dict[str, str]
    replies: replies.Rewordings


@dataclass
class Standing(following.Standing):
    """How one process stands with what is published."""

    left_out: dict[str, str] = field(default_factory=dict)  # Flows that it cannot run, and why.
    refused_under: Setup | None = None  # Once the files have changed, it tries again.


async def latest_change(db: Db) -> str:
    return await versioned.latest(db, db.key(_CHANGE))


async def stored(db: Db) -> dict[str, str]:
    flows = await db.redis.hgetall(db.key(_FLOWS))
    return {name: orjson.loads(flows[name])["text"] for name in sorted(flows)}


async def authored(db: Db) -> Authored:
    return Authored(await stored(db), await replies.stored(db))


async def versions(db: Db, flow: str, count: int = VERSIONS_KEPT) -> list[Version]:
    """The latest first."""
    found = await db.redis.lrange(db.key("flows:versions", flow), 0, count - 1)
    return [Version.model_validate_json(version) for version in found]


def add_in(batch: Batch, db: Db, flow: str, version: Version) -> None:
    if version.from_file:
        batch.add("HDEL", db.key(_FLOWS), flow)
    else:
        batch.add(
            "HSET", db.key(_FLOWS), flow, orjson.dumps({"v": 1, "text": version.text}).decode()
        )
    batch.add("LPUSH", db.key("flows:versions", flow), version.model_dump_json())
    batch.add("LTRIM", db.key("flows:versions", flow), 0, VERSIONS_KEPT - 1)


async def commit(db: Db, after: str, batch: Batch) -> bool:
    """Applies the batch and tells every daemon, unless `after` is no longer the latest change."""
    return await versioned.save(db, db.key(_CHANGE), after, new_id(), batch)


async def catch_up(app: Needs) -> str:
    """Takes up what this process has not seen. Gives the id of the change that it stands at."""
    now = Standing.of(app)
    async with now.lock:
        latest = await latest_change(app.db)
        if latest != now.version or (now.refused_under and now.refused_under is not app.setup):
            now.left_out = await _take_up(app, await stored(app.db))
            now.version, now.refused_under = latest, app.setup if now.left_out else None
        return now.version


async def _take_up(app: Needs, flows: dict[str, str]) -> dict[str, str]:
    """A flow may name a service that the files have since lost. That must not cost the others."""
    left_out: dict[str, str] = {}
    while True:
        try:
            await reload(app, {n: text for n, text in flows.items() if n not in left_out})
        except InvalidFilesError as error:
            causes = {problem.file: problem.text for problem in error.problems}
            faulty = {n: causes[desk_file(n)] for n in flows if desk_file(n) in causes}
            log.error("desk_flows_not_taken", detail=str(error)[:1000])
            if not faulty:  # The files' own mistake: all stays as it was until that is mended.
                return dict.fromkeys(flows or [""], error.problems[0].text)
            left_out |= faulty
        else:
            return left_out
