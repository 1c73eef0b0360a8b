"""The manager's edits. They lie over the clinic's files and win, value by value.

`manage:edits` has each edited place's value, and `manage:history` the changes that led there. The
id of the latest change is the version, which every daemon watches. The files are never written.
"""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import orjson
import structlog
from pydantic import AwareDatetime, ValidationError

from bot.core.clinic.config import Clinic
from bot.core.domain import Json, Value
from bot.core.errors import InvalidFilesError
from bot.features.manage.places import ENTRIES, WIKI, applied, parts_of, subject_of
from bot.runtime import following
from bot.runtime.reload import Needs, reload
from bot.storage import versioned
from bot.storage.db import Batch, Db

HISTORY_KEPT = 500
_EDITS, _HISTORY, _VERSION = "manage:edits", "manage:history", "manage:version"

log = structlog.get_logger()


class Change(Value):
    v: Literal[1] = 1
    id: str
    at: AwareDatetime
    author: str
    old: Json  # By place, the values that the bot went by.
    new: Json
    undoes: str = ""


@dataclass
class Standing(following.Standing):
    """How one process stands with the edits."""

    config: Json | None = field(default_factory=dict)  # The edits in its setup, if that is known.
    unfit: list[str] = field(default_factory=list)  # Subjects left out, as the files have changed.
    refused: str = ""  # Why none of the latest edits could be taken up.


async def version(db: Db) -> str:
    return await versioned.latest(db, db.key(_VERSION))


async def stored(db: Db) -> Json:
    """In the order in which they were made, which is the order of the entries that they add."""
    edits = {p: orjson.loads(edit) for p, edit in (await db.redis.hgetall(db.key(_EDITS))).items()}
    places = sorted(edits, key=lambda place: (edits[place].get("order", []), place))
    return {place: edits[place]["value"] for place in places}


async def history(db: Db, count: int = HISTORY_KEPT) -> list[Change]:
    """The latest first."""
    changes = await db.redis.lrange(db.key(_HISTORY), 0, count - 1)
    return [Change.model_validate_json(change) for change in changes]


async def store(db: Db, after: str, change: Change, old: Json, new: Json) -> bool:
    """Puts the edits `new` in place of `old`, unless `after` is no longer the version."""
    batch = Batch()
    for place in old.keys() - new.keys():
        batch.add("HDEL", db.key(_EDITS), place)
    for n, (place, value) in enumerate(new.items()):
        if place not in old or old[place] != value:
            edit = orjson.dumps(
                {"v": 1, "value": value, "order": [change.at.timestamp(), n]}
            ).decode()
            batch.add("HSET", db.key(_EDITS), place, edit)
    batch.add("LPUSH", db.key(_HISTORY), change.model_dump_json())
    batch.add("LTRIM", db.key(_HISTORY), 0, HISTORY_KEPT - 1)
    return await versioned.save(db, db.key(_VERSION), after, change.id, batch)


def pages_in(edits: Mapping[str, Any]) -> dict[str, str | None]:
    return {p.removeprefix(WIKI): text for p, text in edits.items() if p.startswith(WIKI)}


def fitted(config: Json, edits: Json) -> tuple[Json, list[str]]:
    """The config with the edits that fit it, and the subjects of those that do not.

    An edit may name a doctor whom the file has since lost. That must not cost the other edits.
    """
    whole = applied(config, edits)
    if _is_sound(whole) or not _is_sound(config):
        return whole, []
    groups: dict[str, Json] = {}
    for place in sorted(edits, key=_turn):
        groups.setdefault(subject_of(place), {})[place] = edits[place]
    unfit = list(groups)
    for _ in range(2):  # A doctor can go only after the services that name them have changed.
        config, unfit = _fit(config, unfit, groups)
    return config, unfit


def _turn(place: str) -> int:
    """What a value names is put in before it."""
    section = parts_of(place)[0]
    return ENTRIES.index(section) if section in ENTRIES else len(ENTRIES)


def _fit(config: Json, subjects: list[str], groups: dict[str, Json]) -> tuple[Json, list[str]]:
    """By halves, since a price list makes a thousand subjects and few of them are at fault."""
    tried = applied(config, {p: v for subject in subjects for p, v in groups[subject].items()})
    if _is_sound(tried):
        return tried, []
    if len(subjects) == 1:
        return config, subjects
    config, first = _fit(config, subjects[: len(subjects) // 2], groups)
    config, second = _fit(config, subjects[len(subjects) // 2 :], groups)
    return config, first + second


def _is_sound(config: Json) -> bool:
    try:
        return not any(Clinic.model_validate(config).mistakes())
    except ValidationError:
        return False


async def layer(app: Needs, config: Json) -> Json:
    now, edits = Standing.of(app), await stored(app.db)
    config, now.unfit = await asyncio.to_thread(fitted, config, edits)
    now.refused = ""
    if subjects := dict.fromkeys(subject_of(p) for p in edits if not p.startswith(WIKI)):
        log.info("desk_edits_win_over_files", detail=" ".join(subjects)[:1000])
    if now.unfit:
        log.warning("edits_left_out", detail=" ".join(now.unfit))
    return config


async def catch_up(app: Needs) -> None:
    """Takes up any edits that this process has not seen."""
    now = Standing.of(app)
    async with now.lock:
        if (latest := await version(app.db)) == now.version:
            return
        edits = await stored(app.db)
        await app.wiki.use_edits(pages_in(edits))
        config = {place: value for place, value in edits.items() if not place.startswith(WIKI)}
        try:
            if config != now.config:
                await reload(app)
            now.config = config if await version(app.db) == latest else None
        except InvalidFilesError as error:  # Mending the file brings a reload of its own.
            now.config, now.refused = None, error.problems[0].text
            log.error("edits_not_taken", file=error.problems[0].file, detail=now.refused)
        now.version = latest
