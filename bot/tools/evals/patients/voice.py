"""How a simulated patient words things, from a language's `patients.yaml`."""

import re
import unicodedata
from datetime import date, time
from functools import cache
from pathlib import Path
from random import Random

from babel.dates import format_date

from bot.core.clinic.config import Clinic
from bot.core.clinic.values import Section, localise
from bot.core.errors import UserError
from bot.core.files import YamlFile
from bot.core.paths import language_file

_TYPO_CHANCE = 0.5  # Of a message.
_LONG_WORD = re.compile(r"(?<![{\w])[^\W\d_]{5,}(?![\w}])")
_EXACT = ("name", "guardian", "phone")  # A patient takes care over these.


class Phrases(Section):
    names: list[str]
    children: list[str]
    letters: str
    """A pattern for the aliases that are in this language."""
    doctor_word: int
    """Which word of a doctor's name patients use."""
    name_endings: tuple[str, ...] = ()
    """What a name may end in, where names are declined."""
    drops_accents: bool = False
    weekdays: list[str]
    date_formats: list[str]
    say: dict[str, list[str]]
    terse: dict[str, list[str]]


@cache
def read_phrases(folder: Path) -> Phrases:
    if not (file := language_file(folder, "patients.yaml")).is_file():
        raise UserError(f"simulated patients need {file}. Translate the one in en/.")
    return YamlFile.read(file).parse(Phrases)


class Voice:
    def __init__(
        self, phrases: Phrases, clinic: Clinic, language: str, dice: Random, habits: tuple[str, ...]
    ) -> None:
        self._phrases, self._clinic, self._language, self._dice = phrases, clinic, language, dice
        self._terse, self._typos = "terse" in habits, "typos" in habits
        self._bare = self._typos and phrases.drops_accents and dice.random() < 0.5

    def phrase(self, key: str, **values: object) -> str:
        """A part of a message. `{name}`, `{guardian}` and `{phone}` are left for `message`."""
        choices = (self._terse and self._phrases.terse.get(key)) or self._phrases.say[key]
        kept = {name: f"{{{name}}}" for name in _EXACT}
        return self._dice.choice(choices).format_map(kept | values)

    def message(self, text: str, **exact: str) -> str:
        words = list(_LONG_WORD.finditer(text))
        if self._typos and words and self._dice.random() < _TYPO_CHANCE:
            word = self._dice.choice(words)
            text = text[: word.start()] + self._slip(word[0]) + text[word.end() :]
        for name in _EXACT:
            text = text.replace(f"{{{name}}}", exact[name])
        return _without_accents(text) if self._bare else text

    def service(self, code: str) -> str:
        service = self._clinic.services[code]
        aliases = [word for word in service.aliases if re.fullmatch(self._phrases.letters, word)]
        name = localise(service.name, self._language).lower()
        return self._dice.choice(aliases) if aliases and self._dice.random() < 0.5 else name

    def doctor(self, code: str) -> str:
        words = localise(self._clinic.doctors[code].name, self._language).split()
        named = [word for word in words if word != "Dr" and not word.endswith(".")] or words
        return named[self._phrases.doctor_word]

    def day(self, day: date, today: date) -> str:
        ahead = (day - today).days
        if ahead == 1 and self._dice.random() < 0.7:
            return self.phrase("tomorrow")
        if 0 < ahead < 7 and self._dice.random() < 0.7:
            return self._phrases.weekdays[day.weekday()]
        return format_date(day, self._dice.choice(self._phrases.date_formats), self._language)

    def clock(self, moment: time) -> str:
        return self.phrase(
            "half_hour" if moment.minute else "full_hour",
            h=moment.hour,
            h12=moment.hour % 12 or 12,
            mm=f"{moment.minute:02}",
            am="am" if moment.hour < 12 else "pm",
        )

    def _slip(self, word: str) -> str:
        """Two letters swapped, or one dropped or doubled."""
        n = self._dice.randrange(1, len(word) - 1)
        head, this, following, tail = word[:n], word[n], word[n + 1], word[n + 2 :]
        return head + self._dice.choice((following + this, following, this * 2 + following)) + tail


def _without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.replace("đ", "d").replace("Đ", "D"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
