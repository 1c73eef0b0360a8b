"""The backup file: gzip of a JSON header, a line for each key, and a last line that counts them."""

import asyncio
import gzip
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Literal

import orjson
from pydantic import AwareDatetime

from bot.core.domain import Value
from bot.core.errors import UserError
from bot.storage import snapshot
from bot.storage.db import FORMAT, Db
from bot.storage.migrations import migrate_from
from bot.storage.snapshot import Entry
from bot.tools.ops.daemons import RELEASE, running_daemons

VERSION = 1  # Of the file. The keys in it have the store's own FORMAT.
SUFFIX = ".jsonl.gz"
LAST, RESTORING = "ops:last_backup", "ops:restoring"
_MAX_HEADER = 4096


class Header(Value):
    kind: Literal["clinicbot backup"] = "clinicbot backup"
    v: int = VERSION
    format: int = FORMAT
    release: str = RELEASE
    clinic: str
    taken_at: AwareDatetime


def file_name(clinic: str, now: datetime) -> str:
    return f"{clinic}-{now.astimezone(UTC):%Y%m%dT%H%M%SZ}{SUFFIX}"


async def back_up(db: Db, header: Header, path: Path) -> int:
    """Gives the number of keys. The file appears whole or not at all, for its owner alone."""
    await refuse_half_restored(db)
    count = 0
    try:
        with _draft(path) as draft:
            with gzip.GzipFile("", "wb", 3, draft) as file:
                file.write(header.model_dump_json().encode() + b"\n")
                async with aclosing(snapshot.read(db)) as pages:
                    async for lines in pages:
                        await asyncio.to_thread(file.writelines, (line + b"\n" for line in lines))
                        count += len(lines)
                file.write(orjson.dumps({"keys": count}) + b"\n")
            draft.flush()
            await asyncio.to_thread(os.fsync, draft)
    except OSError as error:
        remedy = "Make room there, or choose a folder that this user can write to."
        raise UserError(f"Cannot write the backup {path}: {error.strerror}. {remedy}") from None
    return count


async def note_made(db: Db, now: datetime) -> None:
    await db.redis.set(db.key(LAST), now.isoformat())


async def last_made(db: Db) -> datetime | None:
    stored = await db.redis.get(db.key(LAST))
    return datetime.fromisoformat(stored) if stored else None


@contextmanager
def _draft(path: Path) -> Iterator[IO[bytes]]:
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(".part", f".{path.name}.", path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def verify(path: Path, clinic: str) -> Header:
    """Reads the whole file, so that a restore never begins on one that it cannot finish."""
    with _opened(path) as (header, entries):
        if header.clinic != clinic:
            raise UserError(
                f'{path} is a backup of the clinic "{header.clinic}", not "{clinic}". '
                "Nothing was changed. Pass that clinic's config to --clinic."
            )
        for _ in entries:
            pass
    return header


async def restore(db: Db, path: Path, now: datetime) -> None:
    """Puts a verified file in place of all that the clinic has. Safe to run again if cut short."""
    await db.redis.set(db.key(RESTORING), 1)
    await snapshot.clear(db, keep=("format", RESTORING))
    with _opened(path) as (header, entries):
        age_ms = max(0, int((now - header.taken_at).total_seconds() * 1000))
        await snapshot.write(db, entries, age_ms)
    await migrate_from(db, header.format)
    await db.redis.delete(db.key(RESTORING))


async def holds_data(db: Db) -> bool:
    """Whether a restore would destroy anything. Raises UserError while a daemon runs."""
    if daemons := await running_daemons(db):
        raise UserError(
            f"A daemon is running on this data ({daemons[0].name}). Nothing was changed. "
            "Stop every daemon first; one that was killed counts for 15 seconds more."
        )
    return not await db.redis.exists(db.key(RESTORING)) and not await snapshot.is_empty(db)


async def refuse_half_restored(db: Db) -> None:
    if await db.redis.exists(db.key(RESTORING)):
        raise UserError("A restore is under way, or was cut short. Run `clinicbot restore` again.")


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Header, Iterator[Entry]]]:
    try:
        with gzip.open(path) as file:
            yield _header(path, file.readline(_MAX_HEADER)), _entries(file)
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, TypeError, KeyError):
        raise UserError(
            f"{path} is not a whole clinicbot backup. Nothing was changed. "
            f"Give the {SUFFIX} file as it was written, not unpacked, or try an earlier one."
        ) from None
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check the path.") from None


def _header(path: Path, line: bytes) -> Header:
    fields = orjson.loads(line)
    if fields["v"] > VERSION or fields["format"] > FORMAT:
        raise UserError(
            f"{path} is from a newer clinicbot ({fields.get('release')}) than this one "
            f"({RELEASE}). Nothing was changed. Upgrade, and restore it then."
        )
    return Header.model_validate(fields)


def _entries(file: gzip.GzipFile) -> Iterator[Entry]:
    for count, line in enumerate(file):
        if line.startswith(b"{"):
            if orjson.loads(line)["keys"] != count or file.read(1):
                break
            return
        yield Entry.parse(line)
    raise EOFError
