"""The encoder that ships with the product. The reader and the wiki share its lower layers.

It is a pretrained sentence encoder, unchanged but for 8-bit weights and a pruned vocabulary.
docs/developers/reader.md says where it comes from.
"""

import gzip
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from bot.dialogue.encoder.layers import Array, Layers

SOURCE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WEIGHTS = Path(__file__).with_name("weights")
TOKENIZER = WEIGHTS / "tokenizer.json.gz"
MOST_PIECES = 254
_START, _END = 0, 2


class ShippedEncoder:
    def __init__(self) -> None:
        self._tokenizer = Tokenizer.from_str(
            gzip.decompress(TOKENIZER.read_bytes()).decode()
        ).compile()
        self._table = np.asarray(np.load(WEIGHTS / "pieces.npy", mmap_mode="r"))
        with np.load(WEIGHTS / "embeddings.npz") as arrays:
            self._scales, self._places = arrays["scales"], arrays["places"].astype(np.float32)
        self._lower = Layers(WEIGHTS / "lower.onnx")
        self.pieces = lru_cache(maxsize=30_000)(self._pieces)

    def sign(self, character: str) -> int | None:
        """The piece for punctuation that follows a word."""
        return self._tokenizer.token_to_id(character)

    def embeddings(self, pieces: Sequence[int]) -> Array:
        rows = np.array(pieces)
        found: Array = self._table[rows] * self._scales[rows, None]
        return found

    def lower(self, pieces: Sequence[int]) -> Array:
        """The states halfway up, with one more at each end."""
        ids = [_START, *pieces[:MOST_PIECES], _END]
        return self._lower(self.embeddings(ids) + self._places[: len(ids)])

    def encode(self, text: str) -> Array:
        """A vector for the text's meaning."""
        vector: Array = self._upper(self.lower(self._pieces(text))).mean(axis=0)
        return vector

    @cached_property
    def _upper(self) -> Layers:
        return Layers(WEIGHTS / "upper.onnx")

    def _pieces(self, text: str) -> list[int]:
        return self._tokenizer.encode(text.lower()).ids


@cache
def shipped_encoder() -> ShippedEncoder:
    return ShippedEncoder()
