"""The one notation for phrases in a language's files, and its matcher.

Commas part the phrases of a list. `(a|b)` is a choice, also inside a word, and `(|a)` is optional.
`*` is any letters, `#` a number, `_` any word, and `...` up to four. `^` and `$` are punctuation or
the message's ends, which only `...` reaches across. Diacritics may be left out, but not changed.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from bot.dialogue.tokens import Token, clean, spellings

_PART = re.compile(r"\.\.\.|[^\W_]+(?:['’][^\W_]+)?|[\s-]+|.")
_BETWEEN = r"(?: |(?<= ))"  # Beside an optional word that is absent, one space serves twice.
_SIGNS = {
    "(": "(?:", ")": ")", "|": "|", "*": "[^ ,]*", "#": r"\d[^ ]*", "_": "[^ ,]+",
    "...": "(?:(?:, )?[^ ,]+ ){0,4}?(?:, )?", "^": "(?<=, )", "$": "(?=,)", ".": "",
}  # fmt: skip
_MARK = "'"


def _written(key: str, bare: str) -> str:
    """A word's letters, and then whatever diacritics it has."""
    if key == bare:
        return key
    return bare + _MARK + "".join(c for c in key if unicodedata.combining(c) or c == "đ")


class Text:
    """A message, ready to be searched."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        words = (_written(t.key, t.bare) + " ," * bool(t.stop) for t in tokens)
        self.line = f", {' '.join(words).removesuffix(' ,')} , "

    def place(self, offset: int) -> int:
        """How many words come before this character of the line."""
        return sum(word != "," for word in self.line[:offset].split())


class Phrases:
    def __init__(self, *lists: str) -> None:
        """Raises ValueError for a phrase that is badly written."""
        phrases = [p.strip() for words in lists for p in words.split(",") if p.strip()]
        self.phrases = sorted(phrases, key=len, reverse=True)  # "Thank you" before "thank".
        for phrase in self.phrases:
            depth = 0
            for sign in re.findall(r"[()]", phrase):
                if (depth := depth + (1 if sign == "(" else -1)) < 0:
                    break
            if depth:
                raise ValueError(f'the brackets of "{phrase[:40]}" do not pair up.')

    @cached_property
    def _either(self) -> str:
        return "|".join(map(_expression, self.phrases)) or "(?!)"

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(rf"(?<= )(?=[^ ,])(?:{self._either}){_BETWEEN}")

    def find(self, text: Text) -> Iterator[tuple[int, int]]:
        """The first word of each match, and the one after its last."""
        for match in self._pattern.finditer(text.line):
            if match[0]:
                yield text.place(match.start()), text.place(match.end())

    def occur_in(self, text: Text) -> bool:
        return any(match[0] for match in self._pattern.finditer(text.line))

    def covered(self, text: Text) -> set[int]:
        return {at for span in self.find(text) for at in range(*span)}


def _expression(phrase: str) -> str:
    return "".join(_parts(_PART.findall(clean(phrase))))


def _parts(parts: Iterable[str]) -> Iterator[str]:
    for part in parts:
        if part in _SIGNS:
            yield _SIGNS[part]
        elif not part.replace("-", "").strip():
            yield _BETWEEN
        else:
            letters, marked, marks = _written(*spellings(part)).partition(_MARK)
            yield re.escape(letters) + (f"(?:{_MARK}{marks})?" if marked else "")
