"""A small classifier, fitted to the examples of a language that the reader was not trained on.

It is a ridge regression on a text's meaning and on its letter groups. The letters carry typos,
short answers, and scripts that the encoder lacks.
"""

from collections.abc import Sequence
from zlib import crc32

import numpy as np

from bot.dialogue.encoder.layers import Array
from bot.dialogue.tokens import clean, tokenize

_BUCKETS = 2048
_SIZES = (3, 4, 5)
_RIDGE = 0.3


class ExampleHead:
    def __init__(self, texts: Sequence[str], meanings: Array, labels: Sequence[str]) -> None:
        """`meanings` are the texts' vectors, of length one or zero."""
        self.labels = sorted(set(labels))
        groups = np.array([_letter_groups(text) for text in texts])
        self._rarity = np.log((len(texts) + 2) / (groups.sum(axis=0) + 1)).astype(np.float32)
        rows = self._features(groups, meanings)
        wanted = (np.array(labels)[:, None] == np.array(self.labels)).astype(np.float32)
        likeness = rows @ rows.T + _RIDGE * np.eye(len(rows), dtype=np.float32)
        self._weights = rows.T @ np.linalg.solve(likeness, wanted)

    def scores(self, text: str, meaning: Array) -> dict[str, float]:
        """For each label, from about 0 to about 1. A text like no example has no high one."""
        scores = self._features(_letter_groups(text), meaning) @ self._weights
        return dict(zip(self.labels, scores.tolist(), strict=True))

    def _features(self, groups: Array, meanings: Array) -> Array:
        letters = groups * self._rarity
        letters /= np.linalg.norm(letters, axis=-1, keepdims=True) + np.float32(1e-6)
        return np.concatenate([letters, meanings], axis=-1)


def _letter_groups(text: str) -> Array:
    found = np.zeros(_BUCKETS, np.float32)
    for word in (f" {token.bare} " for token in tokenize(clean(text))):
        groups = (word[at : at + n] for n in _SIZES for at in range(len(word) - n + 1))
        found[[crc32(group.encode()) % _BUCKETS for group in groups]] = 1
    return found
