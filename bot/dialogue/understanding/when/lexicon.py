"""Splits a message into tokens, and lists every sense that the words at each token could have."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.dialogue.understanding.when.numerals import NUMERAL, number_senses, numeral_senses
from bot.dialogue.understanding.when.spec import Spec, forms

Edge = tuple[str, Any, int]  # A class or a literal word, its value, and the token after it.
_Sense = tuple[str, Any, list[str]]  # A class, its value, and the spelling.

# Past these, a text is a pasted document and no wish. They keep the work per message bounded.
MAX_TOKENS = 1200
MAX_NUMBERS = 40

_TOKEN = re.compile(rf"[^\W\d_]+(?:'[^\W\d_]+)?|{NUMERAL}|([^\w\s]|\n)\1*")
_SAME = {"’": "'", "`": "'", "–": "-", "—": "-", "−": "-", "İ": "i"}
_NOT_TIME, _TENS_UNIT = "not a time", "after tens"
_NUMBER_CLASSES = frozenset({"COUNT", "HOUR", "MINUTE", "MDAY", "MON", "NTH"})


@dataclass(slots=True)
class Tokens:
    """The first and the last token are empty, and stand for the message's ends."""

    words: list[str]
    spans: list[tuple[int, int]]
    edges: list[list[Edge]]


@dataclass(slots=True)
class _Node:
    after: dict[str, "_Node"] = field(default_factory=dict)
    senses: list[_Sense] = field(default_factory=list)


@lru_cache(maxsize=4096)
def _without_marks(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.replace("đ", "d"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class Lexicon:
    def __init__(self, spec: Spec) -> None:
        same = _SAME | spec.same_letters
        self._same = (same | {letter.upper(): to for letter, to in same.items()}).items()
        self._mended = lru_cache(maxsize=8192)(self._mend)
        self._folds = spec.diacritics_optional
        self._root = _Node()
        self._short_for = {word: full.split() for word, full in spec.short_for.items()}
        self._names = frozenset(forms(spec.names))
        self._endings = frozenset(forms(spec.ordinal_endings))
        self._valued = {*spec.values, *_NUMBER_CLASSES, "PART", "WEEKEND"}
        self._add_all(spec)
        self._known = {*self._root.after, *forms(spec.not_typos)}
        self._mendable: defaultdict[str, list[str]] = defaultdict(list)
        for word, node in self._root.after.items():
            if len(word) >= 5 and any(sense[0] in spec.typos for sense in node.senses):
                self._mendable[word[0]].append(word)

    def _add_all(self, spec: Spec) -> None:
        for number, words in spec.numbers.items():
            self._add(words, *number_senses(number))
        for name, table in (("NTH", spec.ordinals), (_TENS_UNIT, spec.after_tens)):
            for number, words in table.items():
                self._add(words, (name, number))
        for hours, words in spec.parts.items():
            self._add(words, ("PART", hours))
        for name, values in spec.values.items():
            for value, words in values.items():
                self._add(words, (name, int(value) if value.is_integer() else value))
        for name, words in (*spec.words.items(), *spec.marks.items()):
            self._add(words, (name, True))
        self._add(spec.not_times, (_NOT_TIME, True))
        for word in spec.symbols():
            if not word.isupper():
                self._insert(word.replace("_", " "), (word, True))
        for sign in ",.;!?\n()":
            self._insert(sign, ("BREAK", True), ("PAUSE" if sign == "," else "STOP", True))

    def _add(self, words: str, *senses: tuple[str, Any]) -> None:
        for phrase in forms(words):
            self._insert(phrase, *senses)

    def _insert(self, phrase: str, *senses: tuple[str, Any]) -> None:
        spelling = [match[1] or match[0] for match in _TOKEN.finditer(self._lower(phrase))]
        node = self._root
        for word in spelling:
            key = _without_marks(word) if self._folds else word
            node = node.after.get(key) or node.after.setdefault(key, _Node())
        node.senses += [(name, value, spelling) for name, value in senses]

    def _lower(self, text: str) -> str:
        for letter, same in self._same:
            if letter in text:
                text = text.replace(letter, same)
        return text.lower()

    def split(self, text: str) -> Tokens:
        words, spans = [""], [(0, 0)]
        for match in _TOKEN.finditer(self._lower(text)):
            word = match[1] or match[0]
            for piece in self._short_for.get(word) or (word,):
                words.append(piece)
                spans.append(match.span())
            if len(words) > MAX_TOKENS:
                break
        if len(words) > MAX_TOKENS or sum(word.isdecimal() for word in words) > MAX_NUMBERS:
            del words[1:], spans[1:]
        words.append("")
        spans.append((len(text), len(text)))
        tokens = Tokens(words, spans, self._edges(words))
        if self._names:
            self._drop_names(tokens, text)
        return tokens

    def _edges(self, words: list[str]) -> list[list[Edge]]:
        keys, trusted = words, False
        if self._folds:
            keys = [word if word.isascii() else _without_marks(word) for word in words]
            marked = sum(word != key for word, key in zip(words, keys, strict=True))
            trusted = marked * 3 >= sum(map(str.isalpha, words))
        keys = [key if len(key) < 5 or key in self._known else self._mended(key) for key in keys]
        edges: list[list[Edge]] = [[] for _ in words]
        edges[0].append(("START", True, 1))
        edges[-1].append(("END", True, len(words)))
        for at in range(len(words) - 2, 0, -1):  # Backwards, since "twenty" looks at its unit.
            found, node, end = edges[at], self._root.after.get(keys[at]), at + 1
            while node:
                senses = _fitting(node, words[at:end], trusted) if self._folds else node.senses
                for name, value, _ in senses:
                    found.append((name, value, end))
                node, end = node.after.get(keys[end]), end + 1
            if words[at][-1].isdecimal():
                found += self._numeral(words, at)
            elif found:
                self._compound(words, edges, at)
        return edges

    def _mend(self, word: str) -> str:
        """The long day or month word that this is a slip for, or the word itself."""
        if (near := self._mendable.get(word[0])) and len(word) < 16:
            slips = 1 if len(word) < 8 else 2
            best = process.extractOne(word, near, scorer=OSA.distance, score_cutoff=slips)
            if best and max(len(best[0]), len(word)) >= 6:
                return best[0]
        return word

    def _numeral(self, words: list[str], at: int) -> list[Edge]:
        word = words[at]
        ending = at + 2 if words[at + 1] == "-" else at + 1
        if words[ending] in self._endings and word.isdecimal() and len(word) <= 2:
            return [("NTH", int(word), ending + 1)]
        return [(name, value, at + 1) for name, value in numeral_senses(word)]

    def _compound(self, words: list[str], edges: list[list[Edge]], at: int) -> None:
        """Joins tens to their units, and takes the time senses out of a phrase that has none."""
        for name, tens, end in tuple(edges[at]):
            if name == _NOT_TIME:
                for inside in range(at, end):
                    edges[inside][:] = [e for e in edges[inside] if e[0] not in self._valued]
                return
            if name == "COUNT" and tens in range(20, 100, 10):
                start = end + (words[end] == "-")
                for kind, unit, after in edges[start] if words[start].isalpha() else ():
                    if kind in ("MON", _TENS_UNIT) and unit < 10:
                        edges[at] += [(n, v, after) for n, v in number_senses(tens + unit)]
                    elif kind == "NTH" and unit < 10:
                        edges[at].append((kind, tens + unit, after))

    def _drop_names(self, tokens: Tokens, text: str) -> None:
        """A capital inside a sentence, or beside another capital, makes a word a name."""
        for at, word in enumerate(tokens.words):
            if word in self._names and text[slice(*tokens.spans[at])].istitle():
                following = text[slice(*tokens.spans[at + 1])]
                if tokens.words[at - 1].isalpha() or (following.istitle() and len(following) > 1):
                    tokens.edges[at][:] = [edge for edge in tokens.edges[at] if edge[2] > at + 1]

    def is_name(self, word: str) -> bool:
        return word.istitle() and word.lower() in self._names


def _fitting(node: _Node, typed: list[str], trusted: bool) -> list[_Sense]:
    """The senses that these diacritics allow. "Ngày kia" is not also "ngày kìa"."""
    senses = [sense for sense in node.senses if sense[2] == typed]
    if len(senses) == len(node.senses):
        return senses
    exact = {name for name, _, _ in senses}
    return [
        (name, value, spelling)
        for name, value, spelling in node.senses
        if spelling == typed or (name not in exact and _spelt(typed, spelling, trusted))
    ]


def _spelt(typed: list[str], spelling: list[str], trusted: bool) -> bool:
    """Marks that were typed must be right. Missing ones count only if the writer uses them."""
    if trusted and len(typed) - sum(map(str.isdecimal, typed)) == 1:
        return False
    return all(word == right or word.isascii() for word, right in zip(typed, spelling, strict=True))
