"""A message as words, and the tags that each reader puts on them."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

_PIECE = re.compile(
    r"(?P<word>\d+(?:[:./]\d+)*|[^\W\d_]+(?:['’`ʼ][^\W\d_]+)?|[+&\u2190-\u2bff\U0001f000-\U0001faff])"
    r"|(?P<stop>[?？.!\n…,;:()]|\s[-–—]|[–—])"
)
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\U0001f3fb-\U0001f3ff]")
_STOPS = {"?": "?", "？": "?", ".": ".", "!": ".", "\n": ".", "…": "."}
_STRENGTH = {"": 0, ",": 1, ".": 2, "?": 3}
_PLAIN = str.maketrans({"ё": "е", "'": None, "’": None, "`": None, "ʼ": None})
_MARKS = re.compile("[\u0300-\u036f]")
_MOST_TOKENS = 800  # The rest is one sign that nothing explains, so such a message is never a yes.
_LATIN_END = "\u0250"


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


@lru_cache(maxsize=20_000)
def spellings(word: str) -> tuple[str, str]:
    """The word's key, the same wherever its accents were put ("hủy", "huỷ"), and its bare form."""
    lower = word.lower().translate(_PLAIN)
    parts = unicodedata.normalize("NFD", lower)
    if lower.isascii() or parts[0] >= _LATIN_END:
        return lower, lower
    letters = _MARKS.sub("", parts)
    return letters + "".join(sorted(_MARKS.findall(parts))), letters.replace("đ", "d")


@dataclass(slots=True)
class Token:
    text: str
    start: int
    end: int
    key: str
    bare: str
    stop: str = ""  # The punctuation after it, as one of , . ?
    known: bool = False  # An everyday word of the message's language.
    tags: set[str] = field(default_factory=set)
    capital: bool = field(init=False)
    is_word: bool = field(init=False)

    def __post_init__(self) -> None:
        self.capital, self.is_word = self.text[0].isupper(), self.text[0].isalpha()


class Hit(NamedTuple):
    tag: str
    start: int  # Token indexes, the end excluded.
    end: int


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    for piece in _PIECE.finditer(text):
        if len(tokens) == _MOST_TOKENS and piece["word"]:
            tokens[-1].stop = "."
            return [*tokens, Token("…", piece.start(), len(text), "…", "…")]
        if word := piece["word"]:
            tokens.append(Token(word, piece.start(), piece.end(), *spellings(word)))
        elif tokens:
            tokens[-1].stop = max(
                tokens[-1].stop, _STOPS.get(piece["stop"], ","), key=_STRENGTH.__getitem__
            )
    return tokens


def tags_of(tokens: Iterable[Token]) -> set[str]:
    tags: set[str] = set()
    for token in tokens:
        tags |= token.tags
    return tags


class Message:
    def __init__(self, text: str) -> None:
        self.text = clean(text)
        self.tokens = tokenize(self.text)
        self.accented = any(token.key != token.bare for token in self.tokens)
        self.hits: dict[str, list[Hit]] = {}

    def mark(self, tag: str, start: int, end: int) -> None:
        self.hits.setdefault(tag, []).append(Hit(tag, start, end))
        for token in self.tokens[start:end]:
            token.tags.add(tag)

    def claim(self, tag: str, start: int, end: int) -> None:
        """Marks words that mean nothing else, as a patient called Mai is no day."""
        for token in self.tokens[start:end]:
            token.tags.clear()
        self.mark(tag, start, end)

    def within(self, start: int, end: int) -> tuple[int, int]:
        """The indexes of the tokens that touch these characters."""
        first = bisect_right(self.tokens, start, key=lambda token: token.end)
        return first, bisect_left(self.tokens, end, key=lambda token: token.start)

    def found(self, *tags: str) -> Iterator[Hit]:
        for tag in tags:
            for hit in self.hits.get(tag, ()):
                if tag in self.tokens[hit.start].tags:
                    yield hit

    def has(self, *tags: str) -> bool:
        if self.hits.keys().isdisjoint(tags):  # The usual case, and this is asked very often.
            return False
        return next(self.found(*tags), None) is not None

    def before(self, index: int) -> set[str]:
        """The tags of the previous word, unless punctuation parts the two."""
        return self.tokens[index - 1].tags if index and not self.tokens[index - 1].stop else set()

    def quote(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def without(self, *tags: str) -> str:
        """The text with these words blanked, so that every other keeps its place."""
        hits = [hit for tag in tags for hit in self.hits.get(tag, ())]
        if not hits:
            return self.text
        letters = list(self.text)
        for hit in hits:
            start, end = self.tokens[hit.start].start, self.tokens[hit.end - 1].end
            letters[start:end] = " " * (end - start)
        return "".join(letters)
