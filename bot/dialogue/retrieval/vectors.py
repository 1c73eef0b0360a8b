"""The chunks' vectors, in a chromadb collection inside this process. Imported only when used."""

import asyncio
from collections.abc import Collection, Iterable, Sequence
from secrets import token_hex
from typing import Any

import chromadb
import numpy as np
from chromadb.config import Settings

from bot.dialogue.retrieval.chunks import Chunk
from bot.dialogue.retrieval.embeddings import Embedder

_BATCH = 32
_NEIGHBOURS = 40

# One model gives unrelated texts a cosine of 0.1 and another 0.8. These find where its zero is.
_UNRELATED = (
    "Where can I leave my car?",
    "The invoice is sent by email.",
    "Is the examination painful?",
    "Children must come with a parent.",
    "Which languages do you speak?",
    "Do not eat for two hours beforehand.",
    "Are dogs allowed inside?",
    "We keep your records confidential.",
)


class Vectors:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._client = chromadb.EphemeralClient(Settings(anonymized_telemetry=False))
        self._collection = self._client.create_collection(
            f"wiki-{token_hex(8)}",
            configuration={"hnsw": {"space": "cosine"}},
            embedding_function=None,
        )
        self._ids: dict[Chunk, str] = {}
        self._zero = 0.0

    async def calibrate(self) -> None:
        vectors = np.array(await self._embedder.embed(_UNRELATED))
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        cosines = (vectors @ vectors.T)[np.triu_indices(len(vectors), 1)]
        self._zero = min(float(cosines.mean()), 0.99)

    async def follow(self, chunks: Sequence[Chunk]) -> None:
        """Embeds only what is new, and drops what is gone."""
        if gone := [self._ids.pop(chunk) for chunk in self._ids.keys() - set(chunks)]:
            for start in range(0, len(gone), _BATCH):
                await asyncio.to_thread(self._collection.delete, gone[start : start + _BATCH])
        new = [chunk for chunk in dict.fromkeys(chunks) if chunk not in self._ids]
        for start in range(0, len(new), _BATCH):
            batch = {chunk: token_hex(8) for chunk in new[start : start + _BATCH]}
            vectors = await self._embedder.embed([f"{c.heading}. {c.text}" for c in batch])
            await asyncio.to_thread(
                self._collection.add,
                ids=list(batch.values()),
                embeddings=np.array(vectors, np.float32),
                metadatas=[{"path": chunk.path} for chunk in batch],
            )
            self._ids |= batch

    async def closeness(
        self, query: str, paths: Collection[str], chunks: Iterable[Chunk]
    ) -> dict[Chunk, float]:
        """For each of the chunks that has a vector: 0 if unrelated, and 1 if it means the same."""
        vector = np.array(await self._embedder.embed([query]), np.float32)
        where: Any = {"path": {"$in": list(paths)}}
        found = await asyncio.to_thread(
            self._collection.query,
            vector,
            n_results=_NEIGHBOURS,
            where=where,
            include=["distances"],
        )
        near = {
            key: 1 - distance / (1 - self._zero)
            for key, distance in zip(found["ids"][0], (found["distances"] or [[]])[0], strict=True)
        }
        rest = min(near.values(), default=0)  # The others are no closer than the last one found.
        return {c: near.get(self._ids[c], rest) for c in chunks if c in self._ids}

    async def aclose(self) -> None:
        self._client.delete_collection(self._collection.name)
        await self._embedder.aclose()
