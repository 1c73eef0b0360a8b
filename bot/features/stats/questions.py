"""The latest questions that the wiki could not answer. They are kept no longer than transcripts."""

import hashlib
import re
import unicodedata
from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

import orjson

from bot.core.domain import Json
from bot.storage.db import Batch, Db
from bot.storage.stores import Stores

KEPT, MAX_LETTERS = 1000, 300
_KEY = "stats:questions"


class Question(NamedTuple):
    text: str  # As it was last asked.
    times: int  # By how many chats.
    at: datetime
    thread_id: str

    @property
    def id(self) -> str:
        """For an address, where a patient's words must not stand."""
        return hashlib.sha256(_gist(self.text).encode()).hexdigest()[:16]


def add_in(batch: Batch, db: Db, thread_id: str, text: str, now: datetime) -> None:
    stored = orjson.dumps({"v": 1, "thread_id": thread_id, "text": text[:MAX_LETTERS]})
    batch.add("ZADD", db.key(_KEY), now.timestamp(), stored.decode())
    batch.add("ZREMRANGEBYRANK", db.key(_KEY), 0, -KEPT - 1)


async def unanswered(app: Stores, since: datetime | None = None) -> list[Question]:
    """The most asked first, and among equals the latest."""
    start = since.timestamp() if since else "-inf"
    rows = await app.db.redis.zrevrangebyscore(app.db.key(_KEY), "+inf", start, withscores=True)
    latest: dict[str, Question] = {}
    askers: dict[str, set[str]] = {}
    for stored, at in rows:
        asked = orjson.loads(stored)
        gist, when = _gist(asked["text"]), datetime.fromtimestamp(at, UTC)
        latest.setdefault(gist, Question(asked["text"], 1, when, asked["thread_id"]))
        askers.setdefault(gist, set()).add(asked["thread_id"])
    counted = (question._replace(times=len(askers[gist])) for gist, question in latest.items())
    return sorted(counted, key=lambda question: -question.times)


async def find(app: Stores, question_id: str) -> Question | None:
    return next((one for one in await unanswered(app) if one.id == question_id), None)


async def dismiss(app: Stores, text: str) -> None:
    """Takes a question off the list, whoever asked it, until it goes unanswered again."""
    await _remove(app.db, lambda asked: _gist(asked["text"]) == _gist(text))


async def forget(app: Stores, thread_id: str) -> None:
    await _remove(app.db, lambda asked: asked["thread_id"] == thread_id)


async def forget_old(app: Stores) -> None:
    before = app.clock() - app.clinic.privacy.keep_transcripts
    await app.db.redis.zremrangebyscore(app.db.key(_KEY), "-inf", before.timestamp())


async def _remove(db: Db, wanted: Callable[[Json], bool]) -> None:
    rows = await db.redis.zrange(db.key(_KEY), 0, -1)
    if found := [stored for stored in rows if wanted(orjson.loads(stored))]:
        await db.redis.zrem(db.key(_KEY), *found)


def _gist(text: str) -> str:
    return " ".join(re.findall(r"\w+", unicodedata.normalize("NFC", text).casefold()))
