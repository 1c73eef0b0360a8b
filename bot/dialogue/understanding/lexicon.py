"""One language's `words.yaml`: tags a message with the phrases that it lists."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError
from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.core.clinic.values import Section, Words
from bot.core.errors import InvalidFilesError, Problem
from bot.core.files import YamlFile, read_language_data
from bot.core.meaning import Cue, Topic
from bot.dialogue.understanding.message import Hit, Message, Token, spellings
from bot.dialogue.understanding.phrases import ANY, NUMBER, PhraseError, Phrases

_UNIVERSAL = Path(__file__).with_name("universal.yaml")
_STRETCHED = re.compile(r"(.)\1\1+|(.)\2$")
_TWICE = re.compile(r"(.)\1")
_SHORTEST_TYPO = 6
_LONGEST_WORD = 30

Ignore = Literal["ignore"]
Answer = Literal[
    "yes", "agree", "polite", "filler", "harmless", "pleasantry", "book", "move", "cancel",
    "no", "change", "condition", "doubt", "but", "noted", "parting", "ignore",
]  # fmt: skip
Asking = Literal[
    "opens", "may", "tell", "needs", "whether", "anywhere", "closes", "joins", "continues",
    "please", "ignore",
]  # fmt: skip
Want = Literal["visit", "existing", "visits", "keep", "date", "human", "ignore"]
Naming = Literal[
    "self", "maybe_self", "patient", "maybe_patient", "relative", "guardian", "and", "ignore"
]
Catalogue = Literal["title", "choosing", "without", "generic", "this", "other", "ignore"]
Age = Literal[
    "years", "months", "days", "one", "old", "adult", "under", "before", "born", "ignore",
]  # fmt: skip
Health = Literal["symptom", "body", "own", "theirs", "ignore"]


class WordFile(Section):
    letters: str = ""
    abbreviations: str = ""
    endings: str = ""
    mash: re.Pattern[str] | None = None
    common: str = ""
    names: str = ""
    not_name: re.Pattern[str] | None = None
    surname: re.Pattern[str] | None = None
    name_cases: tuple[dict[str, str], ...] = ()
    lists: dict[str, str] = Field(default_factory=dict)
    answer: dict[Answer, Words] = Field(default_factory=dict)
    asking: dict[Asking, Words] = Field(default_factory=dict)
    topic: dict[Topic | Ignore, Words] = Field(default_factory=dict)
    want: dict[Want, Words] = Field(default_factory=dict)
    cue: dict[Cue | Ignore, Words] = Field(default_factory=dict)
    alone: dict[Cue, Words] = Field(default_factory=dict)
    naming: dict[Naming, Words] = Field(default_factory=dict)
    catalogue: dict[Catalogue, Words] = Field(default_factory=dict)
    age: dict[Age, Words] = Field(default_factory=dict)
    health: dict[Health, Words] = Field(default_factory=dict)

    def tagged(self) -> dict[str, tuple[str, ...]]:
        return {
            f"{section}.{key}": phrases
            for section, entries in self
            if isinstance(entries, dict) and section != "lists"
            for key, phrases in entries.items()
        }


def _read(path: Path) -> WordFile:
    try:
        return WordFile.model_validate(read_language_data(path))
    except ValidationError:
        return YamlFile.read(path).parse(WordFile)  # Names the line and the remedy.


def _keys(words: str) -> set[str]:
    return {spellings(word)[0] for word in words.split()}


def _bare(key: str) -> str:
    return spellings(key)[1]


class Lexicon:
    def __init__(self, folder: Path) -> None:
        path = folder / "words.yaml"
        file, tagged = _read(path), _read(_UNIVERSAL).tagged()
        self.borrowed = {word for phrases in tagged.values() for word in _words_in(phrases)}
        for tag, phrases in file.tagged().items():
            tagged[tag] = (*tagged.get(tag, ()), *phrases)
        try:
            self._phrases = Phrases(tagged, file.lists)
        except PhraseError as error:
            lines = enumerate(path.read_text("utf-8", "replace").splitlines(), 1)
            line = next((number for number, text in lines if error.opening in text), 0)
            raise InvalidFilesError([Problem(str(path), line, str(error))]) from None
        self._letters = frozenset(file.letters)
        self.endings = tuple(file.endings.split())
        self._mash, self._surname = file.mash, file.surname
        self._name_cases, self._not_name = file.name_cases, file.not_name
        self._abbreviations = _keys(file.abbreviations)
        self._names = _keys(file.names)
        self._names |= set(map(_bare, self._names))
        symbols = self._phrases.symbols | _keys(file.common)
        self._stems = {symbol[:-1] for symbol in symbols if symbol.endswith("*")}
        self._words = {s.lstrip("=") for s in symbols if not s.endswith("*")}
        self._accented: dict[str, list[str]] = {}
        self._by_initial: dict[str, list[str]] = {}
        for word in sorted(self._words):
            if _bare(word) != word:
                self._accented.setdefault(_bare(word), []).append(word)
            elif len(word) >= _SHORTEST_TYPO:
                self._by_initial.setdefault(word[0], []).append(word)
        self._symbols = lru_cache(maxsize=20_000)(self._look_up)
        self.owns = lru_cache(maxsize=20_000)(self._owns)

    def _owns(self, word: str) -> bool:
        """Whether the word has this language's letters, or is one of its words."""
        marked = not self._letters.isdisjoint(word.lower())
        return marked or len(self._symbols(spellings(word)[0], False, False)) > 1

    def knows(self, token: Token, accented: bool = False) -> bool:
        return token.is_word and len(self._symbols(token.key, accented, False)) > 1

    def is_name(self, word: str) -> bool:
        return spellings(word)[0] in self._names

    def nominative(self, name: str) -> str:
        """«Мишу Соколова» is «Миша Соколов», if the first name that results is one we know."""
        words = name.split()
        if any(map(self.is_name, words)):
            return name
        for case in self._name_cases:
            changed = [_reword(word, case) for word in words]
            if any(map(self.is_name, changed)):
                return " ".join(changed)
        return name

    def cannot_be_name(self, token: Token) -> bool:
        grammatical = self._not_name is not None and self._not_name.search(token.key) is not None
        return grammatical or self.is_mash(token)

    def is_surname(self, token: Token) -> bool:
        """It ends as surnames do, and only a stem made it look like a word."""
        ends = self._surname is not None and self._surname.search(token.key) is not None
        return ends and token.key not in self._words

    def is_mash(self, token: Token) -> bool:
        return self._mash is not None and self._mash.search(token.bare) is not None

    def tag(self, message: Message) -> None:
        """Within a section of the file, a phrase hides the shorter ones inside it."""
        tokens = message.tokens
        symbols: list[tuple[str, ...]] = []
        for index, token in enumerate(tokens):
            if self.is_surname(token) and any(
                self.is_name(other.text) for other in tokens[max(0, index - 1) : index + 2]
            ):
                symbols.append((ANY,))  # «Малышева Елена» says nothing of a «малыш».
                continue
            if token.stop == "." and token.key in self._abbreviations:
                token.stop = "." if "\n" in message.text[token.end : token.end + 2] else ""
            # A capital inside a sentence is likelier a name than a typo.
            mend = not token.capital or token is tokens[0]
            symbols.append(self._symbols(token.key, message.accented, mend))
            token.known = token.is_word and len(symbols[-1]) > 1
        reach: dict[str, tuple[int, int]] = {}
        for hit in sorted(set(self._phrases.find(tokens, symbols)), key=_longest_first):
            section = hit.tag.partition(".")[0]
            start, end = reach.get(section, (0, 0))
            if hit.end > end or (hit.start, hit.end) == (start, end):
                reach[section] = hit.start, hit.end
                message.mark(*hit)

    def _look_up(self, key: str, accented: bool, mend: bool) -> tuple[str, ...]:
        """The symbols of the phrases that this word may stand for."""
        if key[0].isdigit():
            return ANY, NUMBER, key
        if len(key) > _LONGEST_WORD:
            return (ANY,)
        found = [f"{key[:n]}*" for n in range(2, len(key) + 1) if key[:n] in self._stems]
        if key in self._words:
            found += [key, f"={key}"]
        # Someone who types accents and wrote "da" means skin, and not "dạ".
        if not (accented and key in self._words):
            found += self._accented.get(key, ())
        if not found and mend and (meant := self._mend(key)):
            return self._look_up(meant, accented, False)
        return ANY, *found

    def _mend(self, key: str) -> str | None:
        """The word meant by one that is stretched, or has a letter missing, extra or swapped."""
        if key in self._names:
            return None
        shorter = [_STRETCHED.sub(r"\1\1\2", key), _STRETCHED.sub(r"\1\2", key)]
        if len(key) >= _SHORTEST_TYPO:  # A key that bounced.
            shorter += [
                key[: twice.start()] + key[twice.start() + 1 :] for twice in _TWICE.finditer(key)
            ]
        for short in shorter:
            if short in self._words or short in self._accented:
                return short
        words = self._by_initial.get(key[0], []) if len(key) >= _SHORTEST_TYPO else []
        for word, _, _ in process.extract(key, words, scorer=OSA.distance, score_cutoff=1):
            # One letter for another is too often a different word, and so is a new ending.
            if (len(word) != len(key) and word[-1] == key[-1]) or sorted(word) == sorted(key):
                return word
        return None


def _reword(word: str, endings: dict[str, str]) -> str:
    ending = max((ending for ending in endings if word.endswith(ending)), key=len, default="")
    return word.removesuffix(ending) + endings.get(ending, "")


def _words_in(phrases: Iterable[str]) -> set[str]:
    return _keys(re.sub(r"[()\[\]|^$]", " ", " ".join(phrases)))


def _longest_first(hit: Hit) -> tuple[int, int, str]:
    return hit.start, -hit.end, hit.tag


@cache
def _load(folder: Path, _modified: int) -> Lexicon:
    return Lexicon(folder)


def load_lexicon(folder: Path) -> Lexicon:
    """Clinics in one process share a language, until its file is edited."""
    path = folder / "words.yaml"
    return _load(folder, path.stat().st_mtime_ns if path.exists() else 0)
