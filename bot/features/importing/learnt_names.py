"""What staff have said that a table's names for doctors, services and branches mean."""

from collections.abc import Mapping

from bot.adapters.sheets.columns import fold
from bot.storage.db import Db

KINDS = {"doctor": "doctors", "service": "services", "branch": "branches"}  # The config's sections.
Learnt = Mapping[str, Mapping[str, str]]  # By kind, ids by the folded name.
_KEY = "import:names"


async def learnt(db: Db) -> Learnt:
    found: dict[str, dict[str, str]] = {kind: {} for kind in KINDS}
    for field, code in (await db.redis.hgetall(db.key(_KEY))).items():
        kind, _, name = field.partition(":")
        found.setdefault(kind, {})[name] = code
    return found


async def learn(db: Db, kind: str, name: str, code: str) -> None:
    """With no `code`, it forgets the name."""
    field = f"{kind}:{fold(name[:200])}"
    if code:
        await db.redis.hset(db.key(_KEY), field, code)
    else:
        await db.redis.hdel(db.key(_KEY), field)
