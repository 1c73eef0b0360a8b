"""Reading a wiki's folder within its limits. A bad page becomes a warning, never an exception."""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

from bot.core.errors import Problem
from bot.dialogue.retrieval.chunks import Chunk, chunks_of
from bot.dialogue.retrieval.documents import (
    MAX_DOCUMENT_BYTES,
    SUFFIXES,
    DocumentError,
    markdown_of,
)

MAX_PAGES = 1_000
MAX_PAGE_BYTES = 100_000
MAX_WIKI_BYTES = 3_000_000

_UNREAD = {
    "kind": f"this kind of file is ignored. Save it as one of {', '.join(SUFFIXES)}, or remove it.",
    "large": f"the page is over {MAX_PAGE_BYTES // 1000} kB, so it is skipped. Split it.",
    "encoding": "the page is not UTF-8, so it is skipped. Save it as UTF-8.",
    "damaged": "the file is damaged or has a password, so it is skipped. Save it again.",
}
_GLOB = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}


class Page(NamedTuple):
    stamp: tuple[int, ...]  # Changes whenever the file does.
    chunks: tuple[Chunk, ...] = ()
    problem: Problem | None = None
    text: str | None = None  # As Markdown, whatever kind of file it is.
    size: int = 0


def matches(path: str, glob: str) -> bool:
    """Whether a page's path fits a glob: `*` stays within a folder, and `**` crosses them."""
    return _pattern(glob).fullmatch(path) is not None


@lru_cache(maxsize=256)
def _pattern(glob: str) -> re.Pattern[str]:
    parts = re.split(r"(\*\*/|\*\*|\*|\?)", unicodedata.normalize("NFC", glob))
    return re.compile("".join(_GLOB.get(part) or re.escape(part) for part in parts))


def read_pages(folder: Path, known: Mapping[str, Page]) -> dict[str, Page]:
    """Every page by its path. One that has not changed is taken from `known`."""
    if not os.path.isdir(folder):  # noqa: PTH112 - `Path.is_dir` raises if access is denied.
        return {"": _skipped(folder, "the wiki's folder is missing. Check knowledge.folder.")}
    pages: dict[str, Page] = {}
    total = 0
    for file in filter(_is_a_page, _files(folder)):
        path = unicodedata.normalize("NFC", file.relative_to(folder).as_posix())
        try:
            if not S_ISREG((stat := file.stat()).st_mode):
                continue
            stamp = (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
            same = path in known and known[path].stamp == stamp
            page = known[path] if same else _read(file, path, stamp)
            total += page.size
            if len(pages) == MAX_PAGES or total > MAX_WIKI_BYTES:
                limits = f"{MAX_PAGES:,} pages or {MAX_WIKI_BYTES // 10**6} MB"
                cause = f"the wiki is over {limits}, so this page and the rest are skipped."
                return pages | {path: _skipped(file, f"{cause} Remove some.")}
            pages[path] = page
        except OSError as error:
            pages[path] = _skipped(file, f"cannot be read ({error.strerror}). Check the file.")
    return pages


def ignored_files(folder: Path) -> list[Problem]:
    others = (file for file in _files(folder) if not _is_a_page(file))
    return [Problem(str(file), 0, _UNREAD["kind"], warning=True) for file in others]


def with_edits(
    files: Mapping[str, Page], edits: Mapping[str, str | None], known: Mapping[str, Page]
) -> dict[str, Page]:
    pages = {path: page for path, page in files.items() if path not in edits}
    for path, text in edits.items():
        if text is not None:
            same = path in known and known[path].text == text
            pages[path] = known[path] if same else Page((), tuple(chunks_of(path, text)), text=text)
    return pages


def _files(folder: Path) -> Iterator[Path]:
    """Editors' and Git's own files, whose names start with a dot or a tilde, are not pages."""
    for root, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if not name.startswith((".", "~")):
                yield Path(root, name)


def _is_a_page(file: Path) -> bool:
    return file.suffix.lower() in SUFFIXES


def _read(file: Path, path: str, stamp: tuple[int, ...]) -> Page:
    try:
        with file.open("rb") as opened:
            markdown = markdown_of(path, opened.read(MAX_DOCUMENT_BYTES + 1))
    except DocumentError as error:
        return _skipped(file, _UNREAD[error.cause], stamp)
    if (size := len(markdown.encode())) > MAX_PAGE_BYTES:
        return _skipped(file, _UNREAD["large"], stamp)
    if chunks := chunks_of(path, markdown):
        return Page(stamp, tuple(chunks), text=markdown, size=size)
    return _skipped(file, "the page has no text to answer with. Write some, or delete it.", stamp)


def _skipped(file: Path, text: str, stamp: tuple[int, ...] = ()) -> Page:
    return Page(stamp, problem=Problem(str(file), 0, text, warning=True))
