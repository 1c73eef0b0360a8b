"""A clinic's wiki, searchable from the moment it is opened and kept in step with its folder."""

import asyncio
from collections.abc import Mapping, Sequence
from pathlib import Path

import structlog

from bot.clinic.knowledge import KnowledgeConfig
from bot.domain import Passage
from bot.errors import Problem
from bot.retrieval.bm25 import Bm25
from bot.retrieval.pages import Page, matches, read_pages
from bot.retrieval.words import Language

__all__ = ["Wiki", "matches"]

log = structlog.get_logger()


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
        self._pages: dict[str, Page] = {}
        self._load()

    def _load(self) -> None:
        pages = read_pages(self._folder, self._pages)
        if pages != self._pages or not pages:
            self._index = Bm25([c for page in pages.values() for c in page.chunks], self._languages)
            self._pages = pages

    async def search(self, query: str, sources: Sequence[str]) -> list[Passage]:
        index = self._index
        found = [
            Passage(c.path, c.heading, c.text, round(match.bm25, 3), match.bm25 > 0.4)
            for n, match in index.search(query).items()
            if any(matches((c := index.chunks[n]).path, glob) for glob in sources)
        ]
        return sorted(found, key=lambda passage: -passage.score)[:3]

    async def run(self) -> None:
        while True:
            await asyncio.sleep(1)
            await self.refresh()

    async def refresh(self) -> None:
        await asyncio.to_thread(self._load)

    async def use_folder(self, folder: Path) -> None:
        self._folder = folder
        await self.refresh()

    def paths(self) -> list[str]:
        return [path for path, page in self._pages.items() if page.chunks]

    def problems(self) -> list[Problem]:
        return [page.problem for page in self._pages.values() if page.problem]
