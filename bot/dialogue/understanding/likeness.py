"""The red flags' second line: how much a message resembles a language's examples of emergencies.

It catches wording that no pattern foresaw. It can only add an alarm, never take one away.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from pathlib import Path

from bot.dialogue.understanding.intents.cache import Learnt, remembered
from bot.dialogue.understanding.intents.classifier import also_bare, read_examples
from bot.dialogue.understanding.intents.model import Example, train

# The probability from which a message is an emergency: with no alarming word, with one, with more.
ALARM = (0.86, 0.68, 0.5)
MAX_WORDS = 45  # A longer message is left to the patterns: its many words would add up by chance.
EMERGENCY, ORDINARY = "emergency", "ordinary"
_WEIGHTS = {EMERGENCY: 3.0, ORDINARY: 2.0}  # An example of an intent counts as one ordinary.
_STEPS = 45  # Two labels need fewer than the intents do.
_SHORT = 16  # Words.
_STRIDE = 37  # Pairs each example with one on another subject.


@dataclass(frozen=True, slots=True)
class Evidence:
    """What is left of a message without the wording that is denied, long past or harmless."""

    stems: Sequence[str]
    terms: Collection[str]  # Of the patterns.
    sets: Collection[str]  # The named ones. A denied one has a name of its own.
    signs: Collection[str]  # The lines of `together` that it matches.
    alarming: int  # How many of its words are in the alarming sets.


class Likeness:
    def __init__(self, folder: Path, evidence: Callable[[str], Evidence]) -> None:
        rows = _rows(folder / "examples")

        def learn() -> Learnt:
            seen = [evidence(text) for text, _, _ in rows]
            examples = [Example(_features(e), *row[1:]) for e, row in zip(seen, rows, strict=True)]
            stems = sorted({stem for e in seen for stem in e.stems})
            return Learnt([], stems, train(examples, _STEPS))

        learnt = remembered((rows, (folder / "red_flags.yaml").read_bytes()), learn)
        self.stems = frozenset(learnt.common)
        self._model = learnt.model

    def alarms(self, evidence: Evidence) -> bool:
        return self.probability(evidence) >= ALARM[_level(evidence)]

    def probability(self, evidence: Evidence) -> float:
        label, probability = self._model.predict(_features(evidence))
        return probability if label == EMERGENCY else 1 - probability


def _rows(examples: Path) -> list[tuple[str, str, float]]:
    requests = [text for text, _ in read_examples(examples)]
    own = [row for row in read_examples(examples / "red_flags") if row[1] in _WEIGHTS]
    complaints = [text for text, name in own if name == ORDINARY] or requests
    rows = [(text, ORDINARY, 1.0) for text in requests]
    rows = also_bare(rows + [(text, name, _WEIGHTS[name]) for text, name in own])
    for at, (text, name) in enumerate(own[::2]):
        # Two complaints are still no emergency, and an emergency beside a request is still one.
        others = complaints if name == ORDINARY else requests
        rows += [(f"{text}. {others[at * _STRIDE % len(others)]}", name, 2.0)]
    return rows


def _level(evidence: Evidence) -> int:
    """Any long account of an illness has an alarming word or two, so there they count for less."""
    return min(int(evidence.alarming * min(1.0, _SHORT / max(len(evidence.stems), 1))), 2)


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
    features["<alarming>"] = min(evidence.alarming, 4) * 0.5 * thin
    features[f"<alarming {_level(evidence)}>"] = 0.7
    features["<any>"] = 1.0
    return features
