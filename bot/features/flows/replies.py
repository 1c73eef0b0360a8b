"""The bot's own replies, as they were reworded on the desk. They win over the config's."""

from typing import Literal

from pydantic import AwareDatetime

from bot.core.clinic.values import ANY_LANGUAGE
from bot.core.domain import Json, Value
from bot.core.paths import LANGUAGES
from bot.dialogue.replies import replies_in
from bot.storage.db import Batch, Db

_KEY = "flows:replies"


class Rewording(Value):
    v: Literal[1] = 1
    text: str
    author: str
    at: AwareDatetime


Rewordings = dict[tuple[str, str], Rewording]  # By the reply's key and the language.


async def stored(db: Db) -> Rewordings:
    found = await db.redis.hgetall(db.key(_KEY))
    places = ((place.rpartition("/"), value) for place, value in sorted(found.items()))
    return {(key, code): Rewording.model_validate_json(value) for (key, _, code), value in places}


def put_in(batch: Batch, db: Db, key: str, language: str, rewording: Rewording | None) -> None:
    if rewording is None:
        batch.add("HDEL", db.key(_KEY), f"{key}/{language}")
    else:
        batch.add("HSET", db.key(_KEY), f"{key}/{language}", rewording.model_dump_json())


def reworded(config: Json, rewordings: Rewordings) -> Json:
    """A copy of the config. A rewording whose language or reply is gone is left out."""
    own, languages = config.get("replies") or {}, config.get("languages") or ()
    if not rewordings or not isinstance(own, dict):
        return config
    own, shipped = dict(own), replies_in(LANGUAGES / "en")
    for (key, code), rewording in rewordings.items():
        if code in languages and (key in shipped or key in own):
            texts = own.get(key) or {}
            texts = texts if isinstance(texts, dict) else {ANY_LANGUAGE: texts}
            own[key] = texts | {code: rewording.text}
    return config | {"replies": own}


async def layer(db: Db, config: Json) -> Json:
    return reworded(config, await stored(db))
