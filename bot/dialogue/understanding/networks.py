"""The reader's two networks: the full one, and a quick one that has learnt from it.

Both give a row of scores for each word, and one for the whole message.
"""

from itertools import accumulate

import numpy as np

from bot.dialogue.encoder.layers import Array, Layers
from bot.dialogue.encoder.shipped import WEIGHTS, shipped_encoder
from bot.dialogue.understanding.features import CONTEXTS, Features

QUICK_BLOCKS = 3


class FullNetwork:
    """Ten layers of the encoder, of which the last four are tuned."""

    def __init__(self) -> None:
        self._layers = Layers(WEIGHTS / "reader.onnx")
        self._heads = _load("heads.npz")

    def letters(self, found: Features) -> Array:
        """For each word, what its letter groups say."""
        flat = [gram for word in found.grams for gram in word]
        grams = self._heads["grams"][flat] * self._heads["gram_scales"][flat, None]
        return np.add.reduceat(grams, [0, *accumulate(map(len, found.grams[:-1]))])

    def __call__(self, found: Features, asked: str) -> tuple[Array, Array]:
        heads = self._heads
        states = shipped_encoder().lower(found.pieces) + heads["contexts"][CONTEXTS.index(asked)]
        firsts = np.minimum(found.firsts, len(states) - 1)
        states[firsts] += self.letters(found) @ heads["widen"]
        states = self._layers(states)
        own, whole = states[firsts], np.concatenate([states[0], states.max(axis=0)])
        around = _dense(heads["around"], _with_neighbours(own)).clip(0)
        words = _dense(heads["word"], own) + around @ heads["refine"]
        return words, _dense(heads["message"], whole)


class QuickNetwork:
    """A few narrow layers. In each, a word sees its two neighbours and the gist of the message."""

    def __init__(self, full: FullNetwork) -> None:
        self._full, self._weights = full, _load("quick.npz")

    def __call__(self, found: Features, asked: str) -> tuple[Array, Array]:
        weights = self._weights
        x = _dense(weights["narrow"], quick_inputs(found, self._full))
        x += weights["contexts"][CONTEXTS.index(asked)]
        for block in range(QUICK_BLOCKS):
            near = _dense(weights[f"near{block}"], _with_neighbours(x))
            x = x + np.maximum(near + x.max(axis=0) @ weights[f"gist{block}"], 0)
        return _dense(weights["word"], x), _dense(weights["message"], x.max(axis=0))


def quick_inputs(found: Features, full: FullNetwork) -> Array:
    """For each word: the embeddings of its pieces and punctuation, and its letter groups."""
    starts = [first - 1 for first in found.firsts]
    pieces = np.add.reduceat(shipped_encoder().embeddings(found.pieces), starts)
    return np.concatenate([pieces, full.letters(found)], axis=1)


def _load(name: str) -> dict[str, Array]:
    with np.load(WEIGHTS / name) as arrays:
        return {k: a.astype(np.float32) if a.dtype == np.float16 else a for k, a in arrays.items()}


def _with_neighbours(words: Array) -> Array:
    padded = np.zeros((len(words) + 2, words.shape[1]), np.float32)
    padded[1:-1] = words
    return np.concatenate([padded[:-2], words, padded[2:]], axis=1)


def _dense(weights: Array, x: Array) -> Array:
    """The last row is the bias."""
    result: Array = x @ weights[:-1] + weights[-1]
    return result
