"""A plugin that spares the suite from doing the same work for every test.

Only pure functions are remembered, by all of their arguments, so no test can tell.
"""

import gc
import ssl
from copy import deepcopy
from functools import cache, lru_cache

import numpy as np
import pytest

from bot.core.files import YamlFile
from bot.dialogue.encoder.layers import Layers
from bot.dialogue.retrieval import pages, wiki

_LARGEST = 200_000  # Characters of a file that is worth remembering.
_patch = pytest.MonkeyPatch()


def pytest_configure():
    gc.disable()  # Collecting imports much, and frees next to nothing.
    _remember_yaml()
    _remember_wikis()
    _remember_layers()
    _load_authorities_once()


def pytest_collection_finish():
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()


def pytest_unconfigure():
    _patch.undo()


def _remember_yaml():
    parse, known = YamlFile.__init__, {}

    def init(file, name, content):
        if len(content) > _LARGEST:
            return parse(file, name, content)
        if content not in known:
            parse(first := object.__new__(YamlFile), name, content)
            known[content] = first
        vars(file).update(vars(known[content]), name=name, data=deepcopy(known[content].data))
        return None

    _patch.setattr(YamlFile, "__init__", init)


def _remember_wikis():
    chunks_of, index = lru_cache(maxsize=256)(pages.chunks_of), lru_cache(maxsize=16)(wiki.Bm25)

    def first_index(chunks, languages, earlier=None):
        if earlier and earlier.chunks:
            return index.__wrapped__(chunks, languages, earlier)
        return index(tuple(chunks), tuple(languages))

    _patch.setattr(pages, "chunks_of", lambda *page: list(chunks_of(*page)))
    _patch.setattr(wiki, "Bm25", first_index)


def _remember_layers():
    run = Layers.__call__

    @lru_cache(maxsize=3000)
    def of(layers, content, dtype, shape):
        return run(layers, np.frombuffer(content, dtype).reshape(shape))

    def call(layers, states):
        return of(layers, states.tobytes(), states.dtype, states.shape).copy()

    _patch.setattr(Layers, "__call__", call)


def _load_authorities_once():
    """Each HTTP client would read the public authorities' certificates, and none needs them."""
    create = ssl.create_default_context
    shared = cache(create)

    def context(*purpose, **files):
        public = not purpose and "certifi" in str(files.get("cafile"))
        return (shared if public else create)(*purpose, **files)

    _patch.setattr(ssl, "create_default_context", context)
