"""Logistic regression over named features. The same examples always give the same model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from math import exp

import numpy as np
from numpy.typing import NDArray

Features = Mapping[str, float]
Floats = NDArray[np.float32]

STEPS = 80
RATE = 0.3  # Much higher, and features that always come together make the steps overshoot.
MOMENTUM = 0.85
PENALTY = 0.12  # On the squares of the weights.


@dataclass(frozen=True, slots=True)
class Example:
    features: Features
    intent: str
    weight: float = 1.0


class Model:
    def __init__(self, intents: Sequence[str], features: Sequence[str], weights: Floats) -> None:
        self.intents = list(intents)
        self.rows = {feature: row for row, feature in enumerate(features)}
        self.weights = weights

    def predict(self, features: Features) -> tuple[str, float]:
        """The likeliest intent and its probability."""
        known = list(filter(self.rows.__contains__, features))
        values = np.array(list(map(features.__getitem__, known)), np.float32)
        weights = self.weights.take(list(map(self.rows.__getitem__, known)), axis=0)
        scores = values.dot(weights).tolist()  # On so few numbers, each NumPy call costs the most.
        top = max(scores)
        return self.intents[scores.index(top)], 1 / sum([exp(score - top) for score in scores])


def train(examples: Sequence[Example], steps: int = STEPS) -> Model:
    intents = sorted({example.intent for example in examples})
    seen = list(chain.from_iterable(example.features for example in examples))
    names = {name: column for column, name in enumerate(dict.fromkeys(seen))}
    columns = np.fromiter(map(names.__getitem__, seen), np.intp)
    values = np.fromiter(chain.from_iterable(e.features.values() for e in examples), np.float32)
    sizes = np.array([len(example.features) for example in examples])
    rows = np.repeat(np.arange(len(examples)), sizes)
    row_starts = np.cumsum(sizes) - sizes
    order = np.argsort(columns, kind="stable")
    column_starts = np.searchsorted(columns[order], np.arange(len(names)))
    rows_by_column, values_by_column = rows[order], values[order]
    importance = np.array([example.weight for example in examples], np.float32)
    wanted = np.array([[e.intent == intent for e in examples] for intent in intents], np.float32)

    weights = np.zeros((len(intents), len(names)), np.float32)
    speed = np.zeros_like(weights)
    spread = np.add.reduceat(importance[rows_by_column] * values_by_column**2, column_starts)
    rates = RATE / (spread + 1)  # A common feature takes small steps.
    for _ in range(steps):
        ahead = weights + MOMENTUM * speed
        scores = np.add.reduceat(ahead.take(columns, axis=1) * values, row_starts, axis=1)
        odds = np.exp(scores - scores.max(axis=0))
        errors = (odds / odds.sum(axis=0) - wanted) * importance
        shares = errors.take(rows_by_column, axis=1) * values_by_column
        slope = np.add.reduceat(shares, column_starts, axis=1) + PENALTY * ahead
        speed = MOMENTUM * speed - rates * slope
        weights += speed
    return Model(intents, list(names), np.ascontiguousarray(weights.T))
