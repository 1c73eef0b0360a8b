"""The learned part of the reader: marks a message's clauses with acts, and its words with roles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from bot.core.acts import Clause, Do, Mark, Role
from bot.core.meaning import Context
from bot.dialogue.encoder.layers import Array
from bot.dialogue.tokens import Token
from bot.dialogue.understanding.features import CONTEXTS, features
from bot.dialogue.understanding.labels import ACTS, ROLES
from bot.dialogue.understanding.networks import FullNetwork, QuickNetwork

SURE = 0.55  # Of a clause's act.
_WINDOW = 60  # Words that are read at once. A longer message is cut at its stops.
_CLAUSE_COST = 1.0  # Against cutting a clause in two, as a logarithm.
_SURE_MARK = 0.8
_ABBREVIATION = 4  # Letters.
# The network is not told of the patient's visits. With none known, these readings are rarer.
_NO_VISIT_COST = 1.2
_ABOUT_A_VISIT = ("offer_move", "confirm_move", "confirm_cancel", "reminder", "which_visit")
_NEED_A_VISIT = [
    *map(ACTS.index, (Do.LIST, Do.MOVE, Do.KEEP, Do.COMING)),
    *(len(ACTS) + 1 + 2 * ROLES.index(Role.OLD) + label for label in (1, 2)),
]
# The quick network never reads an answer that could write, or anything about health.
QUICK_WORDS = 8
QUICK_CONTEXTS = tuple(
    name
    for name in CONTEXTS
    if not name.startswith("confirm_")
    and name not in ("reminder", "yes_no", "alarm_check", "ask_complaint", "ask_text")
)
QUICK_ACTS = (
    Do.GREET, Do.THANKS, Do.BYE, Do.BOOK, Do.MOVE, Do.CANCEL, Do.LIST, Do.PREFER, Do.PICK, Do.ANY,
    Do.OTHER_TIMES, Do.GIVE, Do.ASK_PRICE, Do.ASK_ADDRESS, Do.ASK_HOURS, Do.ASK_PHONE,
)  # fmt: skip
_QUICK_PLACES = np.array([*map(ACTS.index, QUICK_ACTS)])
_QUICK_SURE, _QUICK_CALM = 0.9, 0.999


@dataclass(slots=True)
class Tagged:
    clauses: list[Clause]
    alarms: Array  # How likely each of `ALARMS` is.
    yes: float  # The odds that the whole message is a clear, unconditional yes, as a logarithm.


class Tagger:
    def __init__(self) -> None:
        self._full = FullNetwork()
        self._quick = QuickNetwork(self._full)

    def tag(
        self, text: str, tokens: Sequence[Token], words: Sequence[str], context: Context
    ) -> Tagged:
        """`words` are the tokens of the text, respelt. There is at least one."""
        scores, messages = [], []
        for start, end in _windows(tokens):
            reach = tokens[end].start if end < len(tokens) else len(text)
            found = features(text[:reach], tokens[start:end], words[start:end])
            word, message = self._full(found, context.asked)
            scores.append(word)
            messages.append(message)
        alarms = min((_softmax(message[:-1]) for message in messages), key=lambda p: float(p[0]))
        yes = float(messages[0][-1]) if len(messages) == 1 else -np.inf
        every = _given_the_visits(np.concatenate(scores), context)
        return Tagged(_clauses(text, tokens, every), alarms, yes)

    def glance(
        self, text: str, tokens: Sequence[Token], words: Sequence[str], context: Context
    ) -> Tagged | None:
        """The quick network's reading, if it is sure of every word and little is at stake."""
        if len(tokens) > QUICK_WORDS or context.asked not in QUICK_CONTEXTS:
            return None
        scores, message = self._quick(features(text, tokens, words), context.asked)
        scores, alarms = _given_the_visits(scores, context), _softmax(message[:-1])
        acts, roles = _softmax(scores[:, : len(ACTS)]), _softmax(scores[:, len(ACTS) + 1 :])
        least = min(acts[:, _QUICK_PLACES].max(axis=1).min(), roles.max(axis=1).min())
        if least < _QUICK_SURE or alarms[0] < _QUICK_CALM:
            return None
        return Tagged(_clauses(text, tokens, scores), alarms, -np.inf)


@cache
def shipped_tagger() -> Tagger:
    return Tagger()


def _given_the_visits(scores: Array, context: Context) -> Array:
    if not context.visits and context.asked not in _ABOUT_A_VISIT:
        scores[:, _NEED_A_VISIT] -= _NO_VISIT_COST
    return scores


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


def _ends_a_sentence(token: Token) -> bool:
    """The stop of "Dr." or "Sept." does not."""
    return token.stop in (".", "?") and token.is_word and len(token.text) > _ABBREVIATION


def _marks(text: str, tokens: Sequence[Token], shares: Array) -> Iterator[Mark]:
    """Words of one role are one mark, unless punctuation parts them."""
    opens, either = shares[:, 1::2].sum(axis=1), shares[:, 1::2] + shares[:, 2::2]
    likeliest = either.argmax(axis=1)
    spans: list[list[int]] = []
    for at in np.flatnonzero(shares[:, 0] < 0.5).tolist():
        follows = bool(spans) and spans[-1][1] == at and not _ends_a_sentence(tokens[at - 1])
        same = follows and likeliest[at] == likeliest[at - 1]
        continues = 2 * opens[at] < either[at].sum()
        unsure = either[at].max() < _SURE_MARK or either[at - 1].max() < _SURE_MARK
        if (same and (continues or not tokens[at - 1].stop)) or (follows and continues and unsure):
            spans[-1][1] += 1
        else:
            spans.append([at, at + 1])
    for first, last in spans:
        mean = either[first:last].mean(axis=0)
        words = text[tokens[first].start : tokens[last - 1].end]
        yield Mark(ROLES[int(mean.argmax())], words, sure=bool(mean.max() >= _SURE_MARK))
