"""One language as the reader uses it, and which of the clinic's languages a message is in."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from bot.core.acts import Do
from bot.core.files import read_language_data, read_language_file
from bot.core.flows.template import PLACEHOLDER
from bot.core.paths import LANGUAGES, language_file, language_stamp
from bot.dialogue.replies import replies_in
from bot.dialogue.tokens import Token, clean, spellings, tokenize
from bot.dialogue.understanding import release_folders
from bot.dialogue.understanding.examples import Example, in_folder
from bot.dialogue.understanding.language_files import ReaderFile, RedFlagFile
from bot.dialogue.understanding.notation import Phrases, Text
from bot.dialogue.understanding.released import was_copied
from bot.dialogue.understanding.vocabulary import Vocabulary, count_words, shipped_counts
from bot.dialogue.understanding.when import WhenGrammar

_UNIVERSAL = Path(__file__).with_name("universal.yaml")
_ENOUGH = 60  # Words to tell a language by.
_STAYS = 2.5  # How much likelier another language must be, as a logarithm, to be read in.
_LONE_WORD = 5  # Letters that one word needs to tell its language.

phrases = lru_cache(maxsize=1000)(Phrases)


class Language:
    def __init__(self, code: str, folder: Path) -> None:
        """Raises InvalidFilesError."""
        self.code, self.trained = code, code in shipped_counts()
        self.grammar = WhenGrammar(when_folder(folder))
        self.words, self.red_flags = read_words(code, folder), read_red_flags(code, folder)
        self.examples: list[Example] = in_folder(code, folder)
        universal = _universal()
        self.courtesy = phrases(self.words.courtesy, universal.courtesy)
        self.alone = {
            do: phrases(self.words.alone.get(do, ""), universal.alone.get(do, ""))
            for do in {*self.words.alone, *universal.alone}
        }
        self._names = {form for name in self.words.names.split() for form in spellings(name)}
        counts = shipped_counts().get(code) or count_words(self._own_texts(folder))
        self.vocabulary = Vocabulary(counts, self.words.latin)

    def says_only(self, text: Text) -> Do | None:
        """The act of a text that is nothing but its plain phrases, and perhaps a courtesy."""
        if not 0 < len(text.tokens) <= _ENOUGH // 6 or text.tokens[-1].stop == "?":
            return None
        rest = set(range(len(text.tokens))) - self.courtesy.covered(text)
        for do, listed in sorted(self.alone.items()):
            if (covered := listed.covered(text)) and rest <= covered and (rest or do == Do.THANKS):
                return do
        return None

    def nominative(self, name: str) -> str:
        """«Мишу Соколова» is «Миша Соколов», if the first name that results is one we know."""
        words = name.split()
        for case in ({}, *self.words.name_cases):
            changed = [_with_ending(word, case) for word in words]
            if any(map(self.is_name, changed)):
                return " ".join(changed)
        return name

    def is_name(self, word: str) -> bool:
        return spellings(word)[0] in self._names

    def _own_texts(self, folder: Path) -> list[str]:
        """All that shows the words of a language that the reader was not trained on."""
        words, old = self.words, folder / "words.yaml"
        lists = [*words.alone.values(), *words.anywhere.values(), words.before_name, words.courtesy]
        if old.is_file():
            lists = release_folders.own_words(self.code, old)
        if (when := folder / "when.yaml").is_file():
            lists += _names_of_days(read_language_data(when))
        replies = (
            PLACEHOLDER.sub("", text) for text in translated_replies(self.code, folder).values()
        )
        return [*(example.text for example in self.examples), *replies, *lists * 5]


def translated_replies(code: str, folder: Path) -> dict[str, str]:
    english = replies_in(LANGUAGES / "en")
    return {
        key: text
        for key, text in replies_in(folder).items()
        if text != english.get(key) and not was_copied(code, f"reply {key}", text)
    }


def _names_of_days(when: Mapping[str, Any]) -> list[str]:
    """Of days and months, as far as they are not the English ones."""
    english = read_language_data(LANGUAGES / "en" / "when.yaml")["values"]
    return [
        words
        for name in ("WEEKDAY", "DAY", "MONTH")
        for value, words in when.get("values", {}).get(name, {}).items()
        if words != english[name].get(value)
    ]


def _with_ending(word: str, endings: Mapping[str, str]) -> str:
    ending = max((ending for ending in endings if word.endswith(ending)), key=len, default="")
    return word.removesuffix(ending) + endings.get(ending, "")


@cache
def _universal() -> ReaderFile:
    return read_language_file(_UNIVERSAL, ReaderFile)


def when_folder(folder: Path) -> Path:
    """With no words for days and times, the English ones still read `15/3` and `10:30`."""
    file = language_file(folder, "when.yaml")
    return file.parent if file.is_file() else LANGUAGES / "en"


def read_words(code: str, folder: Path) -> ReaderFile:
    """Raises InvalidFilesError."""
    file, old = language_file(folder, "reader.yaml"), folder / "words.yaml"
    words = read_language_file(file, ReaderFile) if file.is_file() else ReaderFile()
    if old.is_file() and not (folder / "reader.yaml").is_file():
        words = release_folders.words(code, old, words)
    if code in shipped_counts():
        return words
    labels = translated_replies(code, folder)  # The words on the plain buttons need no listing.
    for do, key in ((Do.YES, "button_yes"), (Do.NO, "button_no")):
        label = " ".join(token.text for token in tokenize(clean(labels.get(key, ""))))
        words.alone[do] = f"{words.alone.get(do, '')}, {label}"
    return words.model_copy(update={"nods": f"{words.nods}, ok, okay"})


def read_red_flags(code: str, folder: Path) -> RedFlagFile:
    """Raises InvalidFilesError."""
    file, ours = language_file(folder, "red_flags.yaml"), LANGUAGES / code / "red_flags.yaml"
    if not file.is_file():
        return RedFlagFile()
    if not release_folders.has_old_red_flags(file):
        return read_language_file(file, RedFlagFile)
    shipped = (
        read_language_file(ours, RedFlagFile) if ours.is_file() and ours != file else RedFlagFile()
    )
    return release_folders.red_flags(code, file, shipped)


@lru_cache(maxsize=32)
def _loaded(code: str, folder: Path, _stamp: int) -> Language:
    return Language(code, folder)


def load_language(code: str, folder: Path) -> Language:
    """Clinics in one process share a language, until one of its files is edited."""
    return _loaded(code, folder, language_stamp(folder))


def _sample(tokens: Sequence[Token]) -> list[Token]:
    """A lone Latin letter, as in "p.m.", belongs to every language."""
    return [t for t in tokens if t.is_word and (len(t.text) > 1 or not t.text.isascii())][:_ENOUGH]


def likeliest(tokens: Sequence[Token], languages: Mapping[str, Language], current: str) -> Language:
    """The language to read the message in. "I'm Nguyễn Thị Hoa" is English."""
    sample = [(t.text, 0.15 if t.capital and t.start else 1) for t in _sample(tokens)]

    def score(language: Language) -> float:
        total = sum(weight * language.vocabulary.likelihood(word) for word, weight in sample)
        return total + _STAYS * (language.code == current)

    return max(languages.values(), key=score)


def beyond_doubt(
    tokens: Sequence[Token], names: Collection[int], language: Language, current: Language | None
) -> bool:
    """Whether the message may set the thread's language. A name, a number or "ok" never does."""
    universal = _universal()
    borrowed = phrases(*universal.alone.values(), universal.courtesy).covered(Text(tokens))
    words = _sample([t for at, t in enumerate(tokens) if at not in names and at not in borrowed])
    own = [token for token in words if language.vocabulary.knows(token.text)]
    if current and current is not language:
        leads = (
            language.vocabulary.likelihood(t.text) - current.vocabulary.likelihood(t.text)
            for t in words
        )
        if sum(leads) < 2 * _STAYS:
            return False
    if len(own) == 1 == len(words):
        return len(own[0].bare) >= _LONE_WORD
    return len(own) >= 2 and 3 * len(own) >= len(words)
