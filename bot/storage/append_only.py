"""Notices that the private Redis's files have lost something, which Redis itself would not.

Redis loads a shortened append-only file as far as it goes, and starts empty without its manifest.
So `written.json`, beside its folder, notes how long each file was when all of it had been answered
for. A crash can tear only what came after that.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from bot.core.domain import Value

RECORD = "written.json"
_FILES, _MANIFEST = "appendonlydir", "appendonly.aof.manifest"


class Extent(NamedTuple):
    kind: str  # "b" for the base, "i" for what was appended since.
    number: int  # Each rewrite raises it.
    size: int


class _Record(Value):
    v: Literal[1] = 1
    files: dict[str, Extent]


def extents(folder: Path) -> dict[str, Extent]:
    """The files that the manifest lists. Raises OSError, KeyError or ValueError."""
    found = {}
    for line in (folder / _FILES / _MANIFEST).read_text().splitlines():
        words = line.split()
        entry = dict(zip(words[::2], words[1::2], strict=True))
        if entry["type"] != "h":  # History, which is about to be deleted.
            size = _written(folder / _FILES / entry["file"])
            found[entry["file"]] = Extent(entry["type"], int(entry["seq"]), size)
    return found


def record(folder: Path, files: dict[str, Extent]) -> None:
    """Raises OSError. One that a power cut loses only leaves an earlier, lower mark."""
    draft = folder / f"{RECORD}.{os.getpid()}"
    draft.write_text(_Record(files=files).model_dump_json())
    draft.replace(folder / RECORD)


def loss(folder: Path) -> str:
    """What is missing, in words; empty if nothing is. It changes nothing."""
    known: dict[str, Extent] = {}
    with suppress(OSError, ValueError):
        known = _Record.model_validate_json((folder / RECORD).read_bytes()).files
    try:
        present = extents(folder)
    except FileNotFoundError as error:
        was_used = known or any(path.stat().st_size for path in folder.glob(f"{_FILES}/*.aof"))
        return f"{Path(error.filename).name} is missing" if was_used else ""
    except (KeyError, ValueError):
        return f"{_MANIFEST} cannot be read"
    for name, was in known.items():
        if name in present and present[name].size < was.size:
            return f"{name} has {present[name].size:,} of its {was.size:,} bytes"
        if not any(now.kind == was.kind and now.number >= was.number for now in present.values()):
            return f"{_MANIFEST} does not list {name}"
    return ""


def drop_unwritten_tail(folder: Path) -> None:
    """Redis drops a last write that was cut short, but not the zeros that a power cut can leave."""
    for path in folder.glob(f"{_FILES}/*.incr.aof"):
        if (size := _written(path)) < path.stat().st_size:
            os.truncate(path, size)


def _written(path: Path) -> int:
    """The size without any zeros at the end."""
    with path.open("rb") as file:
        size = file.seek(0, os.SEEK_END)
        if not size or os.pread(file.fileno(), 1, size - 1) != b"\0":
            return size
        start = file.seek(max(0, size - 2**20))
        return start + len(file.read().rstrip(b"\0"))
