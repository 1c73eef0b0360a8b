"""An OpenAI-compatible embeddings endpoint, and a model hub, on loopback."""

import asyncio
import hashlib
import re
import zlib

import numpy as np
from aiohttp import web
from aiohttp.test_utils import TestServer


class FakeEmbeddings:
    """A text's vector is the sum of its words'. The words in `same` stand for other words."""

    def __init__(self, same=None):
        self.same = same or {}
        self.texts, self.keys = [], set()
        self.status, self.body = 200, None
        self.shared = 0  # A part common to every vector, as some models have.
        self.open = asyncio.Event()
        self.open.set()
        app = web.Application()
        app.router.add_post("/v1/embeddings", self._embed)
        self.server = TestServer(app)

    @property
    def url(self):
        return str(self.server.make_url("/v1"))

    def _vector(self, text):
        words = [self.same.get(word, word) for word in re.findall(r"\w{4,}", text.lower())]
        seeds = [zlib.crc32(word.encode()) for word in words or [""]]
        vector = sum(np.random.default_rng(seed).normal(size=256) for seed in seeds)
        return [self.shared, *(vector / np.linalg.norm(vector)).tolist()]

    async def _embed(self, request):
        body = await request.json()
        self.texts += body["input"]
        self.keys.add(request.headers["Authorization"])
        await self.open.wait()
        data = [
            {"object": "embedding", "index": n, "embedding": self._vector(text)}
            for n, text in enumerate(body["input"])
        ]
        answer = {"object": "list", "model": body["model"], "data": data[::-1]}
        return web.json_response(self.body or answer, status=self.status)


class FakeHub:
    """Serves one folder as the model `acme/tiny`. While `open` is clear, the weights stall."""

    def __init__(self, folder):
        self.folder, self.requests = folder, 0
        self.open, self.stalled = asyncio.Event(), asyncio.Event()
        self.open.set()
        app = web.Application()
        app.router.add_get("/acme/tiny/resolve/{revision}/{name:.+}", self._file)
        self.server = TestServer(app)

    async def _file(self, request):
        self.requests += 1
        file, headers = self.folder / request.match_info["name"], {"X-Repo-Commit": "a" * 40}
        if not file.is_file():
            return web.Response(status=404, headers=headers | {"X-Error-Code": "EntryNotFound"})
        if request.method == "GET" and file.suffix == ".safetensors" and not self.open.is_set():
            self.stalled.set()
            await self.open.wait()
        body = file.read_bytes()
        return web.Response(body=body, headers=headers | {"ETag": hashlib.sha256(body).hexdigest()})
