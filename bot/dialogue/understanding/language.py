"""Which of the clinic's languages a message is in. A name, a number or "ok" is in none."""

from collections.abc import Mapping
from itertools import islice

from bot.dialogue.understanding.lexicon import Lexicon
from bot.dialogue.understanding.message import Message, Token

_NEUTRAL = frozenset({"name", "doctor", "branch", "catalogue.title"})
_ENOUGH = 60  # Words to tell a language by.
_PARTICLE = 3  # Letters in "van" or "del".
_LONE_WORD = 5  # Letters that one word needs to tell its language.


def _sample(message: Message) -> list[Token]:
    """A lone Latin letter, as in "p.m.", belongs to every language."""
    words = (t for t in message.tokens if t.is_word and (len(t.text) > 1 or not t.text.isascii()))
    return list(islice(words, _ENOUGH))


def _only_a_name(message: Message, lexicons: Mapping[str, Lexicon], current: str) -> bool:
    """The "de la" of "Ana de la Cruz" is not Vietnamese."""
    tokens = message.tokens
    if not (tokens and message.text.isascii()):
        return False
    others = any(lexicon.knows(token) for token in tokens[1:3] for lexicon in lexicons.values())
    if len(tokens) <= 2 and not others and lexicons[current].is_name(tokens[0].text):
        return True  # Nor is "ben".
    if not (tokens[0].capital and tokens[-1].capital):
        return False
    everyday = any(lexicon.knows(tokens[0]) for lexicon in lexicons.values())
    everyday = everyday and not lexicons[current].is_name(tokens[0].text)
    return not everyday and all(token.capital or len(token.text) <= _PARTICLE for token in tokens)


def likeliest(message: Message, lexicons: Mapping[str, Lexicon], current: str) -> str:
    """The language to read the message in. A tie goes to the thread's."""

    if current in lexicons and _only_a_name(message, lexicons, current):
        return current
    # "I'm Nguyễn Thị Hoa" is English: capitals after the first word count for little.
    sample = [(t.text, 0.2 if t.capital and t.start else 1) for t in _sample(message)]

    def score(code: str) -> tuple[float, bool]:
        owns = lexicons[code].owns
        return sum([weight for word, weight in sample if owns(word)]), code == current

    return max(lexicons, key=score)


def beyond_doubt(
    message: Message, lexicons: Mapping[str, Lexicon], code: str, current: str
) -> bool:
    """Whether the tagged message, read in `code`, may set the thread's language."""
    lexicon = lexicons[code]
    words = [
        token
        for token in _sample(message)
        if token.key not in lexicon.borrowed
        and _NEUTRAL.isdisjoint(token.tags)
        and (token.known or token.tags or not token.capital)
        and not (token.capital and lexicon.is_name(token.text) and not token.tags)
    ]
    own = [token for token in words if lexicon.owns(token.text) or "when" in token.tags]
    if not any(token.known or "when" in token.tags for token in own):
        return False
    if code != current and current in lexicons:
        theirs = [token for token in words if lexicons[current].owns(token.text)]
        only_theirs = sum(not lexicon.owns(token.text) for token in theirs)
        own = [token for token in own if not lexicons[current].owns(token.text)]
        if len(own) <= 2 * only_theirs:
            return False
    if len(own) == 1 == len(words):
        return own[0].known and (len(own[0].bare) >= _LONE_WORD or "cue.greeting" in own[0].tags)
    return len(own) >= 2 and 3 * len(own) >= len(words)
