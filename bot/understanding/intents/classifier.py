"""A classifier per language, trained when the language is first needed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType

from bot.meaning import Intent
from bot.understanding.intents.model import Example, Model, train
from bot.understanding.patterns import Words


@dataclass(frozen=True, slots=True)
class Guess:
    intent: str
    score: float
    sure: bool


def _features(text: str) -> dict[str, float]:
    return dict.fromkeys(["", *(word[:5] for word in Words(text).bare)], 0.7)


class IntentClassifier:
    def __init__(
        self,
        folders: Mapping[str, Path],
        extra: Mapping[str, Sequence[str]] = MappingProxyType({}),
        service_words: Sequence[str] = (),
        doctor_words: Sequence[str] = (),
    ) -> None:
        self._folders, self._extra = folders, extra
        self._models: dict[str, Model] = {}

    def classify(self, text: str, language: str) -> Guess:
        if language not in self._models:
            files = sorted((self._folders[language] / "examples").glob("*.txt"))
            rows = [(f.stem, line) for f in files for line in f.read_text("utf-8").splitlines()]
            rows += [(intent, line) for intent, lines in self._extra.items() for line in lines]
            self._models[language] = train([Example(_features(t), i) for i, t in rows])
        intent, score = self._models[language].predict(_features(text))
        return Guess(intent if score > 0.3 else Intent.UNCLEAR, score, score > 0.7)
