"""Replaces names, phones, e-mail addresses, dates of birth and booking numbers in a real chat."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import cycle, pairwise

from bot.adapters.sheets.columns import aliases, fold
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model import visible
from bot.tools.evals.patients.goals import example_phone
from bot.tools.evals.patients.voice import Phrases

_WORD = re.compile(r"[^\W\d_]+")
_SHORTEST_STEM = 3


class Disguise:
    """Each word of a name gets one stand-in, so the conversation still holds together."""

    def __init__(
        self, turn: Turn, names: Iterable[str], bookings: Iterable[str], phrases: Phrases
    ) -> None:
        self._bookings = "|".join(map(re.escape, bookings))
        self._turn, self._endings = turn, [fold(ending) for ending in phrases.name_endings]
        people = [words for name in dict.fromkeys(names) if (words := fold(name).split())]
        real = {word for words in people for word in words}
        spare = [name.split() for name in phrases.names if not real & {*fold(name).split()}]
        self._stand_ins: dict[str, str] = {}
        for words, others in zip(sorted(people, key=len, reverse=True), cycle(spare or [["X"]])):
            for word, other in zip(words, cycle(others)):
                for stem in self._stems(word) if len(word) > 1 else ():
                    self._stand_ins.setdefault(stem, other)
        self._pairs = {pair for words in people for pair in pairwise(words)}
        replies = turn.script.replies[turn.thread.language].values()
        everyday = " ".join((*replies, *phrases.weekdays))
        self._everyday = {fold(word) for word in _WORD.findall(everyday) if word.islower()}
        clinic = turn.clinic
        public = (clinic.name, *(doctor.name for doctor in clinic.doctors.values()))
        named = " ".join(
            name for doctor in clinic.doctors.values() for name in doctor.name.values()
        )
        self._doctors = {*fold(named).split()}
        self._titles = {title.split()[-1] for title in aliases()["title"]}
        self._public = re.compile("|".join(re.escape(t) for each in public for t in each.values()))

    def __call__(self, text: str) -> str:
        if self._bookings:
            text = re.sub(rf"\b(?:{self._bookings})\b", "B-1001", text)
        text = visible.mask(self._turn, unicodedata.normalize("NFC", text))
        for mark, stand_in in (
            (visible.PHONE, example_phone(self._turn.clinic.country)),
            (visible.EMAIL, "patient@example.com"),
            (visible.DATE, "25.01.1990"),
        ):
            text = text.replace(mark, stand_in)
        public = [range(*found.span()) for found in self._public.finditer(text)]
        words = list(_WORD.finditer(text))
        folded = ["", *(fold(word[0]) for word in words), ""]
        for n, word in reversed(list(enumerate(words, 1))):
            # "will" and "anh" are names only with a capital, beside the rest of one, or alone.
            everyday = word[0].islower() and folded[n] in self._everyday and len(words) > 1
            apart = self._pairs.isdisjoint(pairwise(folded[n - 1 : n + 2]))
            doctor = folded[n - 1] in self._titles and folded[n] in self._doctors
            if doctor or (everyday and apart) or any(word.start() in span for span in public):
                continue
            known = (self._stand_ins.get(stem) for stem in self._stems(folded[n]))
            if other := next(filter(None, known), None):
                text = text[: word.start()] + other + text[word.end() :]
        return text

    def _stems(self, word: str) -> list[str]:
        cut = (word.removesuffix(ending) for ending in self._endings)
        return [word, *(stem for stem in cut if len(stem) >= _SHORTEST_STEM)]
