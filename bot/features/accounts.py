"""Personal accounts, their sessions, and the throttle on guessing a password.

Redis holds argon2 hashes of passwords and SHA-256 hashes of tokens, so a backup lets nobody in.
A session carries its account's stamp: a new password or a removal ends every session at once.
"""

import asyncio
import hashlib
import re
import secrets
import unicodedata
from datetime import timedelta
from functools import cache
from typing import Literal

import orjson
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from pydantic import Field

from bot.core.clock import system_clock
from bot.core.domain import Value
from bot.core.errors import UserError, suggest
from bot.core.messages import new_id
from bot.features.handoffs.actions import requeue_chats_of
from bot.storage.db import Batch, Db, LuaScript

Role = Literal["receptionist", "admin"]

MIN_PASSWORD, MAX_PASSWORD = 10, 200
THROTTLE_SECONDS = 15 * 60
# Tries within that time. The first is the lowest, so one stranger cannot lock a colleague out.
TRIES_BY_NAME_AND_ADDRESS, TRIES_BY_NAME, TRIES_BY_ADDRESS = 5, 30, 100
ONE_TIME_SECONDS = 24 * 3600
FLASH_SECONDS = 60

# OWASP's argon2id profile. The library's own takes 64 MiB for each try.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)

# A try is counted before it is checked, so that guesses sent together count too.
_COUNT_TRY = LuaScript(f"""
    for i = 1, #ARGV, 2 do
        if tonumber(redis.call('GET', ARGV[i]) or 0) >= tonumber(ARGV[i + 1]) then
            return math.max(redis.call('TTL', ARGV[i]), 1)
        end
    end
    for i = 1, #ARGV, 2 do
        if redis.call('INCR', ARGV[i]) == 1 then
            redis.call('EXPIRE', ARGV[i], {THROTTLE_SECONDS})
        end
    end
    return 0
""")
_SESSION = LuaScript("""
    local session = redis.call('HMGET', ARGV[1], 'name', 'stamp')
    local account = session[1] and redis.call('HGET', P .. 'desk:accounts', session[1])
    if account and cjson.decode(account).stamp == session[2] then return account end
""")
_CHANGE = LuaScript("""
    local stored = redis.call('HGET', P .. 'desk:accounts', ARGV[1])
    if not stored then return 0 end
    local account = cjson.decode(stored)
    for field, value in pairs(cjson.decode(ARGV[2])) do account[field] = value end
    redis.call('HSET', P .. 'desk:accounts', ARGV[1], cjson.encode(account))
    return 1
""")


class Account(Value):
    v: Literal[1] = 1
    name: str
    role: Role
    password_hash: str = Field(repr=False)  # Empty: only a one-time login opens it.
    stamp: str = Field(default_factory=new_id, repr=False)
    language: str = ""  # Empty: the clinic's.

    @property
    def is_admin(self) -> bool:
        return self.role == "admin"


class ThrottledError(Exception):
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def new_token() -> str:
    return secrets.token_urlsafe(32)


class Accounts:
    def __init__(self, db: Db) -> None:
        self._db, self._key = db, db.key("desk:accounts")
        self._hashing = asyncio.Semaphore(2)

    async def add(self, name: str, password: str | None, role: Role = "receptionist") -> Account:
        """With no password, only a one-time login opens the account."""
        name = _normal(name).strip()
        if not re.fullmatch(r"\w[\w .@-]{0,39}", name):
            raise UserError("A name is up to 40 letters, digits, spaces and . @ - _ signs.")
        hashed = "" if password is None else await self._hash(password)
        account = Account(name=name, role=role, password_hash=hashed)
        if not await self._db.redis.hsetnx(self._key, _id(name), account.model_dump_json()):
            remedy = "Choose another name, or run `clinicbot user password`."
            raise UserError(f'There is already an account "{name}". {remedy}')
        return account

    async def get(self, name: str) -> Account | None:
        stored = await self._db.redis.hget(self._key, _id(name))
        return Account.model_validate_json(stored) if stored else None

    async def all(self) -> list[Account]:
        stored = await self._db.redis.hgetall(self._key)
        return [Account.model_validate_json(stored[name]) for name in sorted(stored)]

    async def remove(self, name: str) -> int:
        """Gives the number of its chats, which go back in the queue."""
        if not (account := await self.get(name)):
            raise await self._unknown(name)
        await self._db.redis.hdel(self._key, _id(name))
        return await requeue_chats_of(self._db, account.name, system_clock())

    async def set_password(self, name: str, password: str) -> None:
        await self._change(name, password_hash=await self._hash(password), stamp=new_id())

    async def set_role(self, name: str, role: Role) -> None:
        await self._change(name, role=role)

    async def set_language(self, name: str, language: str) -> None:
        await self._change(name, language=language)

    async def check(self, name: str, password: str, address: str) -> Account | None:
        """The account, if that is its password. Raises ThrottledError after too many misses."""
        account = await self.get(name)
        # A new password brings a new stamp, and so lifts the account's throttle.
        who = account.stamp if account else _id(name)
        limits = {
            self._db.key("desk:tries", digest(subject)): limit
            for subject, limit in (
                (f"both {who} {address}", TRIES_BY_NAME_AND_ADDRESS),
                (f"name {who}", TRIES_BY_NAME),
                (f"address {address}", TRIES_BY_ADDRESS),
            )
        }
        if wait := await self._db.run(_COUNT_TRY, *(x for pair in limits.items() for x in pair)):
            raise ThrottledError(wait)
        async with self._hashing:
            hashed = account.password_hash if account else ""
            if not await asyncio.to_thread(_matches, hashed, _normal(password)):
                return None
        both, by_name, by_address = limits
        batch = Batch()
        batch.add("DEL", both, by_name)
        batch.add("DECR", by_address)
        batch.add("EXPIRE", by_address, THROTTLE_SECONDS)
        await self._db.apply(batch)
        return account

    async def open_session(self, account: Account, lasts: timedelta) -> str:
        token, batch = new_token(), Batch()
        key = self.session_key(token)
        batch.add("HSET", key, "name", _id(account.name), "stamp", account.stamp)
        batch.add("EXPIRE", key, int(lasts.total_seconds()))
        await self._db.apply(batch)
        return token

    async def of_session(self, token: str) -> Account | None:
        stored = await self._db.run(_SESSION, self.session_key(token))
        return Account.model_validate_json(stored) if stored else None

    async def close_session(self, token: str) -> None:
        await self._db.redis.delete(self.session_key(token))

    def session_key(self, token: str) -> str:
        return self._db.key("desk:session", digest(token))

    async def leave_flash(self, token: str, text: str, tone: str) -> None:
        """A notice for the next page that this session opens."""
        stored = orjson.dumps({"v": 1, "text": text, "tone": tone})
        await self._db.redis.set(self._flash_key(token), stored, ex=FLASH_SECONDS)

    async def take_flash(self, token: str) -> dict[str, str] | None:
        stored = await self._db.redis.getdel(self._flash_key(token))
        return orjson.loads(stored) if stored else None

    def _flash_key(self, token: str) -> str:
        return self._db.key("desk:flash", digest(token))

    async def one_time_login(self, name: str) -> str:
        """A token that `/desk/login/<token>` accepts once."""
        if not await self.get(name):
            raise await self._unknown(name)
        token = new_token()
        await self._db.redis.set(
            self._db.key("desk:once", digest(token)), name, ex=ONE_TIME_SECONDS
        )
        return token

    async def redeem(self, token: str) -> Account | None:
        name = await self._db.redis.getdel(self._db.key("desk:once", digest(token)))
        return await self.get(name) if name else None

    async def _hash(self, password: str) -> str:
        if not MIN_PASSWORD <= len(password) <= MAX_PASSWORD:
            span = f"{MIN_PASSWORD} to {MAX_PASSWORD}"
            raise UserError(f"A password has {span} characters. A few unrelated words do well.")
        async with self._hashing:
            return await asyncio.to_thread(_HASHER.hash, _normal(password))

    async def _change(self, name: str, /, **fields: str) -> None:
        if not await self._db.run(_CHANGE, _id(name), orjson.dumps(fields)):
            raise await self._unknown(name)

    async def _unknown(self, name: str) -> UserError:
        known = [account.name for account in await self.all()]
        return UserError(f'There is no account "{name}". {suggest(name, known)}')


def _normal(text: str) -> str:
    """Vietnamese keyboards differ in how they compose a letter with its marks."""
    return unicodedata.normalize("NFC", text)


def _id(name: str) -> str:
    return _normal(name).strip().casefold()


@cache
def _decoy() -> str:
    return _HASHER.hash(new_token())


def _matches(hashed: str, password: str) -> bool:
    """Takes as long for a name that does not exist as for one that does."""
    try:
        return _HASHER.verify(hashed or _decoy(), password)
    except VerificationError:
        return False
