"""One language as the reader uses it, and which of the clinic's languages a message is in."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

from bot.core.acts import Do
from bot.core.paths import LANGUAGES
from bot.dialogue.tokens import Token, spellings
from bot.dialogue.understanding import release_folders
from bot.dialogue.understanding.examples import Example, in_folder
from bot.dialogue.understanding.language_files import ReaderFile, RedFlagFile, read
from bot.dialogue.understanding.notation import Phrases, Text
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
        self.grammar = WhenGrammar(folder)
        self.words, self.red_flags = _words(code, folder), _red_flags(code, folder)
        self.examples: list[Example] = in_folder(folder)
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
        lists = [*self.words.alone.values(), *self.words.anywhere.values(), self.words.before_name]
        replies = release_folders.translated_replies(folder)
        return [*(example.text for example in self.examples), *replies, *lists * 5]


def _with_ending(word: str, endings: Mapping[str, str]) -> str:
    ending = max((ending for ending in endings if word.endswith(ending)), key=len, default="")
    return word.removesuffix(ending) + endings.get(ending, "")


@cache
def _universal() -> ReaderFile:
    return read(_UNIVERSAL, ReaderFile)


def _words(code: str, folder: Path) -> ReaderFile:
    if (own := folder / "reader.yaml").is_file():
        return read(own, ReaderFile)
    ours = LANGUAGES / code / "reader.yaml"
    return release_folders.words(folder, read(ours, ReaderFile) if ours.is_file() else None)


def _red_flags(code: str, folder: Path) -> RedFlagFile:
    if not release_folders.has_old_red_flags(folder):
        return read(folder / "red_flags.yaml", RedFlagFile)
    ours = LANGUAGES / code / "red_flags.yaml"
    return release_folders.red_flags(folder, read(ours, RedFlagFile) if ours.is_file() else None)


@lru_cache(maxsize=32)
def _loaded(code: str, folder: Path, _modified: int) -> Language:
    return Language(code, folder)


def load_language(code: str, folder: Path) -> Language:
    """Clinics in one process share a language, until one of its files is edited."""
    files = [*folder.glob("*.yaml"), *folder.glob("examples/**/*.txt")]
    return _loaded(code, folder, sum(file.stat().st_mtime_ns for file in files))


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
