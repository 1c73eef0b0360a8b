"""The one tokeniser: text as words, each with its place, its spellings and the stop after it."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

_PIECE = re.compile(
    r"(?P<word>\d+(?:[:./]\d+)*|[^\W\d_]+(?:['’`ʼ][^\W\d_]+)?|[+&\u2190-\u2bff\U0001f000-\U0001faff])"
    r"|(?P<stop>[?？.!\n…,;:()]|\s[-–—]|[–—])"
)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\U0001f3fb-\U0001f3ff]")
_STOPS = {"?": "?", "？": "?", ".": ".", "!": ".", "\n": ".", "…": "."}
_STRENGTH = {"": 0, ",": 1, ".": 2, "?": 3}
_PLAIN = str.maketrans({"ё": "е", "'": None, "’": None, "`": None, "ʼ": None})
_MARKS = re.compile("[\u0300-\u036f]")
_LATIN_END = "\u0250"


@dataclass(slots=True)
class Token:
    text: str
    start: int
    end: int
    key: str  # Lower case, and the same wherever its accents were put: "hủy", "huỷ".
    bare: str  # Lower case, without the diacritics of Latin letters.
    stop: str = ""  # The punctuation after it, as one of , . ?

    @property
    def capital(self) -> bool:
        return self.text[0].isupper()

    @property
    def is_word(self) -> bool:
        return self.text[0].isalpha()


def clean(text: str) -> str:
    """Text as `tokenize` expects it: composed, and without invisible characters."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


@lru_cache(maxsize=20_000)
def spellings(word: str) -> tuple[str, str]:
    """A word's `key` and its `bare` form."""
    lower = word.lower().translate(_PLAIN)
    parts = unicodedata.normalize("NFD", lower)
    if lower.isascii() or parts[0] >= _LATIN_END:
        return lower, lower
    letters = _MARKS.sub("", parts)
    return letters + "".join(sorted(_MARKS.findall(parts))), letters.replace("đ", "d")


def tokenize(text: str) -> list[Token]:
    """Words, numbers and emoji. Other signs only part them."""
    tokens: list[Token] = []
    for piece in _PIECE.finditer(text):
        if word := piece["word"]:
            tokens.append(Token(word, piece.start(), piece.end(), *spellings(word)))
        elif tokens:
            stop = _STOPS.get(piece["stop"], ",")
            tokens[-1].stop = max(tokens[-1].stop, stop, key=_STRENGTH.__getitem__)
    return tokens
