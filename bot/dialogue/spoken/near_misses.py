"""Words that sound like an emergency's, since a recogniser makes "just pain" of "chest pain".

Each language's `hearing.yaml` has the phrases, and the rules that spell like sounds alike.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from pydantic import Field
from rapidfuzz.distance import Levenshtein

from bot.core.clinic.values import Section, Version
from bot.core.files import read_language_file
from bot.core.paths import language_file, language_stamp
from bot.dialogue.tokens import clean, tokenize

FILE = "hearing.yaml"
LONG = 10  # In a phrase of so many sounds, one may differ.


class Hearing(Section):
    version: Version = 1
    sounds: dict[re.Pattern[str], str] = Field(default_factory=dict)
    alarming: tuple[str, ...] = ()
    misheard: tuple[str, ...] = ()
    harmless: tuple[str, ...] = ()
    machine: tuple[str, ...] = ()
    person: tuple[str, ...] = ()


def hearing_of(folder: Path) -> Hearing:
    """Raises InvalidFilesError."""
    return _read(folder, language_stamp(folder))


@lru_cache(maxsize=32)
def _read(folder: Path, _stamp: int) -> Hearing:
    file = language_file(folder, FILE)
    return read_language_file(file, Hearing) if file.is_file() else Hearing()


def plain_words(text: str) -> list[str]:
    return [token.key for token in tokenize(clean(text))]


def sounds_alarming(text: str, hearing: Hearing, own: Sequence[str] = ()) -> bool:
    """A phrase that was heard right is left to the reader, which knows "no chest pain"."""
    tokens = tokenize(clean(text))
    words, sounds = [token.key for token in tokens], [_sound(t.bare, hearing) for t in tokens]
    harmless = [plain_words(phrase) for phrase in hearing.harmless]
    for phrase in (*hearing.alarming, *own, *hearing.misheard):
        parts = tokenize(clean(phrase))
        wanted, size = " ".join(_sound(part.bare, hearing) for part in parts), len(parts)
        judged = [*harmless, *([plain_words(phrase)] * (phrase not in hearing.misheard))]
        for at in range(len(words) - size + 1) if parts else ():
            near = Levenshtein.distance(" ".join(sounds[at : at + size]), wanted)
            if near <= (len(wanted) >= LONG) and words[at : at + size] not in judged:
                return True
    return False


def _sound(word: str, hearing: Hearing) -> str:
    for pattern, sound in hearing.sounds.items():
        word = pattern.sub(sound, word)
    return word
