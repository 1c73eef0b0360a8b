"""One score from the evidence of words and of meaning, and the line below which the bot abstains.

`python benchmarks/retrieval.py --fit` prints the weights.
"""

import math

from bot.dialogue.retrieval.bm25 import Match

ANSWERS = 0.5

# A weight for each field of Match, then for closeness of meaning, then a constant.
WORDS = (1.4, 8.0, 3.4, 4.2, 1.2, 0.0, -6.4)
HYBRID = (0.7, 9.7, 3.8, 3.4, 0.7, 6.2, -8.6)


def evidence(match: Match, closeness: float | None) -> tuple[float, ...]:
    return (*match, closeness or 0, 1)


def score(match: Match, closeness: float | None) -> float:
    """From 0 to 1. `closeness` is None for a passage that has no vector."""
    weights = WORDS if closeness is None else HYBRID
    total = sum(w * x for w, x in zip(weights, evidence(match, closeness), strict=True))
    return (1 + math.tanh(total / 8)) / 2  # A gentle slope, so that good passages still differ.
