"""What a patient's message can vouch for: its words, and those that local understanding left."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import takewhile
from pathlib import Path

from bot.core.clinic.catalogue import Branch, Doctor, Service
from bot.core.meaning import Meaning
from bot.dialogue.engine.turn import Turn
from bot.dialogue.understanding.lexicon import load_lexicon
from bot.dialogue.understanding.message import Message, clean, tokenize
from bot.dialogue.understanding.when import WhenGrammar

_SHORTEST_WORD = 3
_LONGEST_ENDING = 3
_grammar = cache(WhenGrammar)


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


class Evidence:
    def __init__(self, turn: Turn, said: Meaning, folder: Path) -> None:
        self._turn, self._said, self._folder = turn, said, folder
        self._message = Message(said.text)
        self._words = [token.bare for token in self._message.tokens]

    @cached_property
    def unread(self) -> set[str]:
        """The words that local understanding made nothing of. Only they can hold more."""
        message, said = self._message, self._said
        load_lexicon(self._folder).tag(message)
        if said.when:
            reading = _grammar(self._folder).read(
                message.text, self._turn.written_at, expecting=True
            )
            for span in reading.spans if reading else ():
                message.mark("when", *message.within(*span))
        read = set(words_of(" ".join(self._names_of_what_was_read())))
        left = {t.bare for t in message.tokens if t.is_word and not t.tags}
        return {word for word in left if not among(word, read)}

    @property
    def has_rare_words(self) -> bool:
        """Whether any of those is more than an everyday word."""
        unread = self.unread
        return any(token.bare in unread and not token.known for token in self._message.tokens)

    def _names_of_what_was_read(self) -> Iterator[str]:
        said, clinic = self._said, self._turn.clinic
        yield from filter(None, (said.patient_name, said.guardian_name, *said.other_names))
        things: tuple[Service | Doctor | Branch | None, ...] = (
            clinic.services.get(said.service or ""),
            clinic.doctors.get(said.doctor or ""),
            clinic.branches.get(said.branch or ""),
        )
        for thing in filter(None, things):
            yield from (*thing.name.values(), *thing.aliases)

    def quotes(self, text: str) -> bool:
        """Whether the message has these words in a row, and they are not all read already."""
        quote, words = words_of(text), self._words
        starts = range(len(words) - len(quote) + 1)
        found = any(all(map(same_word, quote, words[start:])) for start in starts)
        return found and any(among(word, self.unread) for word in quote)

    def has_words(self, text: str) -> bool:
        wanted = words_of(text)
        return bool(wanted) and all(among(word, self._words) for word in wanted)

    def has_number(self, number: float) -> bool:
        """In digits, or in the language's words."""
        written = {value for value, _ in _grammar(self._folder).numbers(self._message.text)}
        parts = (part for word in self._words for part in word.replace(".", ":").split(":"))
        return number in written or any(p.isdecimal() and float(p[:15]) == number for p in parts)
