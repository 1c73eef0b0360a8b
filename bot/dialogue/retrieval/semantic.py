"""Search by meaning as something that may be absent: still loading, failing, or slow.

Nothing here raises or keeps a patient waiting. Without an answer from it, BM25 serves alone.
"""

import asyncio
from collections.abc import Collection, Iterable, Sequence
from time import monotonic
from typing import TYPE_CHECKING

import structlog

from bot.core.errors import UserError
from bot.dialogue.retrieval.chunks import Chunk
from bot.dialogue.retrieval.embeddings import detached, open_embedder
from bot.logs import describe

if TYPE_CHECKING:
    from bot.dialogue.retrieval.vectors import Vectors

QUERY_SECONDS = 2.0
FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 5.0, 600.0

log = structlog.get_logger()


class Semantic:
    def __init__(self, source: str) -> None:
        self.failure: str | None = None
        self._source = source
        self._vectors: Vectors | None = None
        self._serving = False
        self._followed: Sequence[Chunk] | None = None
        self._lock = asyncio.Lock()
        self._retry_at, self._pause = 0.0, FIRST_RETRY_SECONDS

    async def follow(self, chunks: Sequence[Chunk]) -> None:
        """Loads the model if need be, and brings the vectors up to date."""
        async with self._lock:
            if (self._serving and chunks is self._followed) or monotonic() < self._retry_at:
                return
            recovering = not self._serving
            try:
                self._vectors = self._vectors or await detached(self._open)
                if recovering:
                    await self._vectors.calibrate()
                await self._vectors.follow(chunks)
            except Exception as error:
                self._fail(error)
                return
            self._followed = chunks
            if recovering:
                self._serving, self.failure = True, None
                log.info("embeddings_ready", passages=len(chunks))

    async def closeness(
        self, query: str, paths: Collection[str], chunks: Iterable[Chunk]
    ) -> dict[Chunk, float]:
        if not (self._serving and self._vectors):
            return {}
        try:
            async with asyncio.timeout(QUERY_SECONDS):
                found = await self._vectors.closeness(query, paths, chunks)
        except Exception as error:
            if self._serving:  # Questions that fail together count as one failure.
                self._fail(error)
            return {}
        self._pause = FIRST_RETRY_SECONDS
        return found

    async def aclose(self) -> None:
        vectors, self._vectors, self._serving = self._vectors, None, False
        if vectors:
            await vectors.aclose()

    def _open(self) -> "Vectors":
        embedder = open_embedder(self._source)
        from bot.dialogue.retrieval.vectors import Vectors

        return Vectors(embedder)

    def _fail(self, error: Exception) -> None:
        if isinstance(error, TimeoutError):
            cause = f"a question took over {QUERY_SECONDS:g} seconds to embed."
        else:
            cause = str(error) if isinstance(error, UserError) else describe(error)
        self._serving, self.failure = False, f"The wiki is searched with BM25 alone: {cause}"
        log.warning("embeddings_failed", detail=self.failure, retry_in_seconds=self._pause)
        self._retry_at = monotonic() + self._pause
        self._pause = min(self._pause * 2, LAST_RETRY_SECONDS)
