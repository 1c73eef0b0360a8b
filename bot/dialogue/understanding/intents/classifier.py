"""A classifier per language, made when the language is first needed, and when to trust it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType

from bot.core.errors import UserError
from bot.core.meaning import Intent
from bot.dialogue.understanding.intents.cache import Learnt, remembered
from bot.dialogue.understanding.intents.features import SIGN, Reader
from bot.dialogue.understanding.intents.model import Example, Model, train
from bot.dialogue.understanding.patterns import bare

LIKELY = 0.3  # Below this probability, the message is unclear.
SURE = 0.7
SURE_WITHOUT_SIGN = 0.95
CLINIC_WEIGHT = 30  # A clinic's examples of one intent count, together, as this many of ours.
# A wrong one of these costs the patient their booking in hand, so it needs a sign as well.
_DISRUPTIVE = {Intent.HUMAN, Intent.CANCEL, Intent.RESCHEDULE, Intent.MEDICAL_QUESTION}


@dataclass(frozen=True, slots=True)
class Guess:
    intent: str
    score: float  # The probability of the likeliest intent.
    sure: bool  # Enough to leave a flow for, and to do without a language model.


class IntentClassifier:
    def __init__(
        self,
        folders: Mapping[str, Path],
        extra: Mapping[str, Sequence[str]] = MappingProxyType({}),
        service_words: Sequence[str] = (),
        doctor_words: Sequence[str] = (),
    ) -> None:
        self._folders, self._extra = folders, extra
        self._catalogue = (sorted(service_words), sorted(doctor_words))
        self._languages: dict[str, tuple[Reader, Model]] = {}

    def classify(self, text: str, language: str) -> Guess:
        reader, model = self._languages.get(language) or self._learn(language)
        features = reader.read(text)
        intent, score = model.predict(features)
        if score < LIKELY or intent == Intent.UNCLEAR:
            return Guess(Intent.UNCLEAR, score, sure=False)
        unsigned = intent in _DISRUPTIVE and SIGN + intent not in features
        return Guess(intent, score, sure=score >= (SURE_WITHOUT_SIGN if unsigned else SURE))

    def _learn(self, language: str) -> tuple[Reader, Model]:
        folder = self._folders[language]
        rows = [(text, intent, 1.0) for text, intent in read_examples(folder / "examples")]
        for intent, texts in self._extra.items():
            rows += [(text, intent, max(2.0, CLINIC_WEIGHT / len(texts))) for text in texts]
        reader = Reader(folder, *self._catalogue)

        def learn() -> Learnt:
            words, common = reader.vocabulary(text for text, _, _ in rows)
            reader.learn(words, common)
            examples = [
                Example(reader.read(text), intent, weight)
                for text, intent, weight in also_bare(rows)
            ]
            return Learnt(words, common, train(examples))

        learnt = remembered((rows, self._catalogue, (folder / "intents.yaml").read_bytes()), learn)
        reader.learn(learnt.words, learnt.common)
        self._languages[language] = reader, learnt.model
        return reader, learnt.model


def also_bare(rows: Sequence[tuple[str, str, float]]) -> list[tuple[str, str, float]]:
    """Adds each example without its diacritics, where "đặt" (book) looks like "đắt" (dear)."""
    lower = ((text.lower(), label, weight) for text, label, weight in rows)
    return [
        *rows,
        *((bare(text), label, weight) for text, label, weight in lower if bare(text) != text),
    ]


def read_examples(folder: Path) -> list[tuple[str, str]]:
    """Each line of a folder's text files, with the name of its file."""
    rows = []
    for file in sorted(folder.glob("*.txt")):
        try:
            lines = file.read_text("utf-8-sig").splitlines()
        except UnicodeDecodeError:
            raise UserError(f"{file} is not UTF-8. Save it as UTF-8.") from None
        rows += [(line, file.stem) for line in lines if line.strip()]
    if not rows:
        raise UserError(f"{folder} has no examples. Add a file <intent>.txt of them.")
    return rows
