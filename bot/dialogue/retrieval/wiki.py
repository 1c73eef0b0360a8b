"""A clinic's wiki, searchable from the moment it is opened and kept in step with its folder.

BM25 serves at once. Embeddings join in when `run` or `embed` has loaded them.
"""

import asyncio
import heapq
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import structlog

from bot.core.clinic.knowledge import KnowledgeConfig
from bot.core.domain import Passage
from bot.core.errors import Problem
from bot.dialogue.retrieval.bm25 import Bm25, Match
from bot.dialogue.retrieval.chunks import Chunk
from bot.dialogue.retrieval.pages import Page, matches, read_pages, with_edits
from bot.dialogue.retrieval.scoring import ANSWERS, score
from bot.dialogue.retrieval.semantic import Semantic
from bot.dialogue.retrieval.words import Language

__all__ = ["Wiki", "matches"]

TOP = 3
POLL_SECONDS = 1.0

log = structlog.get_logger()


class Candidate(NamedTuple):
    chunk: Chunk
    match: Match
    closeness: float | None


class Wiki:
    def __init__(
        self,
        folder: Path,
        config: KnowledgeConfig,
        languages: Mapping[str, Path],
        embeddings: str | None = None,
    ) -> None:
        self._folder = folder
        self._languages = [Language.read(path) for path in languages.values()]
        source = (embeddings or config.embeddings).strip()
        self._semantic = None if source.lower() == "off" else Semantic(source)
        self._reading = asyncio.Lock()
        self._pages: dict[str, Page] = {}
        self._files: dict[str, Page] = {}
        self._edits: Mapping[str, str | None] = {}
        self._index = Bm25([], self._languages)
        self._load()

    async def search(self, query: str, sources: Sequence[str]) -> list[Passage]:
        """The best passages of the pages that fit one of the globs, the best first."""
        scored = ((score(m, near), c) for c, m, near in await self.candidates(query, sources))
        return [
            Passage(chunk.path, chunk.heading, chunk.text, round(value, 3), value >= ANSWERS)
            for value, chunk in heapq.nlargest(TOP, scored, key=lambda pair: pair[0])
        ]

    async def candidates(self, query: str, sources: Sequence[str]) -> list[Candidate]:
        """The evidence that `search` weighs."""
        index = self._index
        paths = {path for path in self.paths() if any(matches(path, glob) for glob in sources)}
        if not paths or not (question := index.read(query)).terms:
            return []
        found, near = index.search(question, paths), {}
        chunks = [chunk for chunk in index.chunks if chunk.path in paths]
        if self._semantic:
            near = await self._semantic.closeness(question.text, paths, chunks)
        return [
            Candidate(chunk, found.get(chunk, Match()), near.get(chunk))
            for chunk in (dict.fromkeys(chunks) if near else found)
        ]

    async def run(self) -> None:
        """Follows the folder until cancelled. A slow model never holds an edit back."""

        async def keep_embedding() -> None:
            while self._semantic:
                await asyncio.sleep(POLL_SECONDS)
                await self.embed()

        _warn(self.problems())
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(keep_embedding())
                while True:
                    await asyncio.sleep(POLL_SECONDS)
                    await self.refresh()
        finally:
            await self.aclose()

    async def refresh(self) -> None:
        async with self._reading:
            await asyncio.to_thread(self._load)

    async def embed(self) -> None:
        """Waits until every passage has its vector, or until that has failed."""
        if self._semantic:
            await self._semantic.follow(self._index.chunks)

    async def aclose(self) -> None:
        if self._semantic:
            await self._semantic.aclose()

    async def use_folder(self, folder: Path) -> None:
        async with self._reading:
            self._folder = folder
        await self.refresh()

    async def use_edits(self, edits: Mapping[str, str | None]) -> None:
        """Pages that stand in place of the folder's, by path. None takes a page away."""
        if edits != self._edits:
            self._edits = edits
            await self.refresh()

    def file_text(self, path: str) -> str | None:
        """A page as the folder has it. None if it has no such page that can be used."""
        return self._files[path].text if path in self._files else None

    @property
    def failure(self) -> str | None:
        """Why BM25 serves alone although embeddings are configured."""
        return self._semantic.failure if self._semantic else None

    def paths(self) -> list[str]:
        return [path for path, page in self._pages.items() if page.chunks]

    def problems(self) -> list[Problem]:
        return [page.problem for page in self._pages.values() if page.problem]

    def _load(self) -> None:
        self._files, known = read_pages(self._folder, self._files), set(self.problems())
        pages = with_edits(self._files, self._edits, self._pages)
        if pages == self._pages:
            return
        first = not self._pages
        chunks = [chunk for page in pages.values() for chunk in page.chunks]
        self._index = Bm25(chunks, self._languages, self._index)
        self._pages = pages
        if not first:
            _warn([problem for problem in self.problems() if problem not in known])


def _warn(problems: list[Problem]) -> None:
    for problem in problems:
        log.warning("wiki_page_skipped", file=problem.file, detail=problem.text)
