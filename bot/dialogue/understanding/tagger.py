"""The learned part of the reader: marks a message's clauses with acts, and its words with roles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise

import numpy as np

from bot.core.acts import Clause, Mark
from bot.dialogue.encoder.layers import Array, Layers
from bot.dialogue.encoder.shipped import WEIGHTS, shipped_encoder
from bot.dialogue.tokens import Token
from bot.dialogue.understanding.features import CONTEXTS, features
from bot.dialogue.understanding.labels import ACTS, ROLES

SURE = 0.55  # Of a clause's act.
_WINDOW = 60  # Words that are read at once. A longer message is cut at its stops.
_CLAUSE_COST = 1.0  # Against cutting a clause in two, as a logarithm.


@dataclass(slots=True)
class Tagged:
    clauses: list[Clause]
    alarms: Array  # How likely each of `ALARMS` is.
    yes: float  # How likely it is that the whole message is a clear, unconditional yes.


class Tagger:
    def __init__(self) -> None:
        self._layers = Layers(WEIGHTS / "reader.onnx")
        with np.load(WEIGHTS / "heads.npz") as arrays:
            self._heads: dict[str, Array] = dict(arrays)

    def tag(self, text: str, tokens: Sequence[Token], words: Sequence[str], asked: str) -> Tagged:
        """`words` are the tokens of the text, respelt. There is at least one."""
        scores, messages = [], []
        for start, end in _windows(tokens):
            reach = tokens[end].start if end < len(tokens) else len(text)
            word, message = self._scores(text[:reach], tokens[start:end], words[start:end], asked)
            scores.append(word)
            messages.append(message)
        alarms = min((_softmax(message[:-1]) for message in messages), key=lambda p: float(p[0]))
        yes = float(np.exp(-np.logaddexp(0, -messages[0][-1]))) if len(messages) == 1 else 0.0
        return Tagged(_clauses(text, tokens, np.concatenate(scores)), alarms, yes)

    def _scores(
        self, text: str, tokens: Sequence[Token], words: Sequence[str], asked: str
    ) -> tuple[Array, Array]:
        heads, found = self._heads, features(text, tokens, words)
        states = shipped_encoder().lower(found.pieces) + heads["contexts"][CONTEXTS.index(asked)]
        firsts = np.minimum(found.firsts, len(states) - 1)
        flat = [gram for word in found.grams for gram in word]
        grams = heads["grams"][flat] * heads["gram_scales"][flat, None]
        offsets = [0, *accumulate(map(len, found.grams[:-1]))]
        states[firsts] += np.add.reduceat(grams, offsets) @ heads["widen"]
        states = self._layers(states)
        whole = np.concatenate([states[0], states.max(axis=0)])
        word, message = heads["word"], heads["message"]
        return states[firsts] @ word[:-1] + word[-1], whole @ message[:-1] + message[-1]


@cache
def shipped_tagger() -> Tagger:
    return Tagger()


def _windows(tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    start = 0
    while len(tokens) - start > _WINDOW:
        late = range(start + _WINDOW // 2, start + _WINDOW)
        last = max(late, key=lambda at: (tokens[at].stop in (".", "?"), bool(tokens[at].stop), at))
        yield start, (start := last + 1)
    yield start, len(tokens)


def _softmax(scores: Array) -> Array:
    shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
    result: Array = shares / shares.sum(axis=-1, keepdims=True)
    return result


def _clauses(text: str, tokens: Sequence[Token], scores: Array) -> list[Clause]:
    acts, roles = _softmax(scores[:, : len(ACTS)]), _softmax(scores[:, len(ACTS) + 1 :])
    cuts = _cuts(np.log(acts + 1e-9), scores[:, len(ACTS)])
    edges = [0, *(_edge(text, tokens[at - 1], tokens[at]) for at in cuts[1:-1]), len(text)]
    clauses = []
    for (first, last), (start, end) in zip(pairwise(cuts), pairwise(edges), strict=True):
        shares = acts[first:last].mean(axis=0)
        marks = tuple(_marks(text, tokens[first:last], roles[first:last]))
        do, sure = ACTS[int(shares.argmax())], bool(shares.max() >= SURE)
        clauses.append(Clause(do, text[start:end].strip(), marks, sure))
    return clauses


def _edge(text: str, before: Token, after: Token) -> int:
    """Punctuation stays with the word that it touches."""
    gap = text[before.end : after.start]
    return before.end + gap.rfind(" ") + 1 if " " in gap else after.start


def _cuts(logs: Array, starts: Array) -> list[int]:
    """The likeliest way to cut the words into runs of one act each."""
    best, began = logs[0], np.zeros(len(ACTS), int)
    earlier = [0] * len(logs)  # For a run that starts at this word, where the one before started.
    for at in range(1, len(logs)):
        leader = int(best.argmax())
        afresh = best[leader] + starts[at] - _CLAUSE_COST
        earlier[at] = int(began[leader])
        began = np.where(afresh > best, at, began)
        best = np.maximum(best, afresh) + logs[at]
    cuts = [len(logs), int(began[best.argmax()])]
    while cuts[-1]:
        cuts.append(earlier[cuts[-1]])
    return cuts[::-1]


def _marks(text: str, tokens: Sequence[Token], shares: Array) -> Iterator[Mark]:
    opens, continues = shares[:, 1::2], shares[:, 2::2]
    either = opens + continues
    spans: list[list[int]] = []
    for at in np.flatnonzero(shares[:, 0] < 0.5).tolist():
        follows = bool(spans) and spans[-1][1] == at
        if follows and continues[at].sum() > opens[at].sum():
            spans[-1][1] += 1
        else:
            spans.append([at, at + 1])
    for first, last in spans:
        role = ROLES[int(either[first:last].sum(axis=0).argmax())]
        yield Mark(role, text[tokens[first].start : tokens[last - 1].end])
