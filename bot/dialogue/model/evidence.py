"""Finds a model's quotations in the patient's message, so that only the patient's words go on."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import takewhile

from bot.core.acts import Do
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model import visible
from bot.dialogue.tokens import clean, tokenize
from bot.dialogue.understanding.when import WhenGrammar

Span = tuple[int, int]
_SHORTEST_WORD = 3
_LONGEST_ENDING = 3
# One sign for each mask, so that "[phone]" is never taken for the patient's own word "phone".
_SIGNS = {visible.PHONE: "\u2300", visible.EMAIL: "\u2301", visible.DATE: "\u2302"}
_STOPS = re.compile(r"[^\w\s]*(?: [?!]+)?")
_BARE = {Do.YES, Do.NO, Do.UNSURE, Do.GREET, Do.THANKS, Do.BYE}


def words_of(text: str) -> list[str]:
    """In lower case, and without the accents that people often leave out."""
    return [token.bare for token in tokenize(clean(text))]


def same_word(one: str, other: str) -> bool:
    """Russian declines names: «Мишу» is «Миша». Other words must be the same."""
    if one.isascii() or other.isascii():
        return one == other
    shared = len(list(takewhile(bool, map(str.__eq__, one, other))))
    rests = len(one) - shared, len(other) - shared
    return one == other or (
        shared >= _SHORTEST_WORD and max(rests) <= _LONGEST_ENDING and min(rests) <= 2
    )


def among(word: str, words: Iterable[str]) -> bool:
    return any(same_word(word, other) for other in words)


def _quoted(text: str) -> list[str]:
    for label, sign in _SIGNS.items():
        text = text.replace(label, f" {sign} ")
    return words_of(text)


class Evidence:
    """A quoted mask, such as "[phone]", is found as the words that it hid."""

    def __init__(self, turn: Turn, grammar: WhenGrammar) -> None:
        self.text, self._grammar = clean(turn.reading.text), grammar
        # Whether there is more to the message than a yes, a no or a courtesy.
        self.says_more = any(act.do not in _BARE for act in turn.reading.acts)
        shown, ends = self.text, {}
        for start, end, label in visible.hidden(turn, self.text):
            shown, ends[start] = shown[:start] + _SIGNS[label].ljust(end - start) + shown[end:], end
        tokens = tokenize(shown)
        self._words = [token.bare for token in tokens]
        self._spans = [(token.start, ends.get(token.start, token.end)) for token in tokens]

    def find(self, quotation: str, near: int = 0) -> Span | None:
        """Where the message has these words in a row: first from `near` on, and then anywhere."""
        quote, words, spans = _quoted(quotation), self._words, self._spans
        if not quote:
            return None
        starts = sorted(range(len(words) - len(quote) + 1), key=lambda at: spans[at][0] < near)
        for same in (str.__eq__, same_word):
            for at in starts:
                if all(map(same, quote, words[at : at + len(quote)])):
                    return spans[at][0], spans[at + len(quote) - 1][1]
        part = re.search(rf"(?<!\w){re.escape(quotation.strip())}(?=['’]\w)", self.text, re.I)
        return part.span() if part else None  # The "Mia" of "Mia's".

    def find_clause(self, quotation: str, near: int = 0) -> Span | None:
        """With its punctuation. A model that mends a typo or skips a word still means this part."""
        if not (span := self.find(quotation, near)):
            quote = _quoted(quotation)[: 2 * len(self._words)]
            runs = SequenceMatcher(None, self._words, quote, False).get_matching_blocks()[:-1]
            if not runs or 2 * sum(run.size for run in runs) < len(quote):
                return None
            span = self._spans[runs[0].a][0], self._spans[runs[-1].a + runs[-1].size - 1][1]
        stops = _STOPS.match(self.text, span[1])
        return span[0], stops.end() if stops else span[1]

    def has_words(self, text: str) -> bool:
        wanted = words_of(text)
        return bool(wanted) and all(among(word, self._words) for word in wanted)

    def has_number(self, number: float) -> bool:
        """In digits, or in the language's words."""
        written = {value for value, _ in self._grammar.numbers(self.text)}
        parts = (part for word in self._words for part in word.replace(".", ":").split(":"))
        return number in written or any(p.isdecimal() and float(p[:15]) == number for p in parts)
