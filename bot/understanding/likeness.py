"""The red flags' second line: how much a message resembles a language's examples of emergencies.

It catches wording that no pattern foresaw. It can only add an alarm, never take one away.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from pathlib import Path

from bot.understanding.intents.cache import Learnt, remembered
from bot.understanding.intents.classifier import read_examples
from bot.understanding.intents.model import Example, train

ALARM = 0.5  # The probability from which a message with two alarming words is an emergency.
ALARM_WITHOUT = 0.85  # And one with fewer.
MAX_WORDS = 45  # A longer message is left to the patterns: its many words would add up by chance.
EMERGENCY, ORDINARY = "emergency", "ordinary"
_WEIGHTS = {EMERGENCY: 3.0, ORDINARY: 2.0}  # An example of an intent counts as one ordinary.
_STRIDE = 37  # Pairs each example with one on another subject.


@dataclass(frozen=True, slots=True)
class Evidence:
    """What is left of a message without the wording that is denied, long past or harmless."""

    stems: Sequence[str]
    terms: Collection[str]  # Of the patterns.
    sets: Collection[str]  # The named ones. A denied one has a name of its own.
    signs: Collection[str]  # The lines of `together` that it matches.


class Likeness:
    def __init__(self, folder: Path, evidence: Callable[[str], Evidence]) -> None:
        rows = _rows(folder / "examples")

        def learn() -> Learnt:
            seen = [evidence(text) for text, _, _ in rows]
            examples = [Example(_features(e), *row[1:]) for e, row in zip(seen, rows, strict=True)]
            return Learnt([], sorted({stem for e in seen for stem in e.stems}), train(examples))

        learnt = remembered((rows, (folder / "red_flags.yaml").read_bytes()), learn)
        self.stems = frozenset(learnt.common)
        self._model = learnt.model

    def probability(self, evidence: Evidence) -> float:
        label, probability = self._model.predict(_features(evidence))
        return probability if label == EMERGENCY else 1 - probability


def _rows(examples: Path) -> list[tuple[str, str, float]]:
    requests = [text for text, _ in read_examples(examples)]
    own = [row for row in read_examples(examples / "red_flags") if row[1] in _WEIGHTS]
    complaints = [text for text, name in own if name == ORDINARY] or requests
    rows = [(text, ORDINARY, 1.0) for text in requests]
    for at, (text, name) in enumerate(own):
        # Two complaints are still no emergency, and an emergency beside a request is still one.
        others = complaints if name == ORDINARY else requests
        rows += [(text, name, _WEIGHTS[name])]
        rows += [(f"{text}. {others[at * _STRIDE % len(others)]}", name, 1.0)]
    return rows


def _features(evidence: Evidence) -> dict[str, float]:
    thin = min(1.0, 12 / max(len(evidence.stems), 1))
    sets = sorted(evidence.sets)
    features = dict.fromkeys(evidence.stems, 0.4 * thin)
    features |= dict.fromkeys(map(" ".join, pairwise(evidence.stems)), 0.3 * thin)
    features |= {f"[{term}]": 0.15 * thin for term in sorted(evidence.terms)}
    features |= dict.fromkeys(sets, 0.7 * thin)
    features |= dict.fromkeys(map("".join, combinations(sets, 2)), 0.3 * thin)
    features |= dict.fromkeys(sorted(evidence.signs), 0.5 * thin)
    features["<signs>"] = min(len(evidence.signs), 3) * 0.7 * thin
    features["<any>"] = 1.0
    return features
