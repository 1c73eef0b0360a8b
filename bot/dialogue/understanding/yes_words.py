"""The words that the corpus's yeses are made of: a second opinion on the network's yes.

The network can be sure that "write that down for me" agrees, since it is shaped like a yes.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

import orjson

from bot.core.acts import Act, Do
from bot.dialogue.encoder.shipped import WEIGHTS
from bot.dialogue.tokens import Token, tokenize
from bot.dialogue.understanding.languages import Language, phrases
from bot.dialogue.understanding.notation import Text
from bot.dialogue.understanding.placed import searchable

FILE = WEIGHTS / "yes_words.json"
AGREE = (Do.YES, Do.COMING)
_OFTEN = 2  # In so many yeses, a word belongs to them.
_SHORT = 2  # Words.
_POLITE = (Do.THANKS, Do.BYE, Do.GREET)


def collect(yeses: Iterable[str]) -> list[str]:
    counts = Counter(token.bare for text in yeses for token in tokenize(text) if token.is_word)
    return sorted(word for word, count in counts.items() if count >= _OFTEN)


@cache
def _shipped() -> dict[str, frozenset[str]]:
    return {code: frozenset(words) for code, words in orjson.loads(FILE.read_bytes()).items()}


def bear_out(acts: Sequence[Act], language: Language) -> bool:
    """Whether some agreeing words, from one stop to the next, are a yes and nothing else.

    They are if they begin with a plain yes, or have no word that yeses lack. One rare word may be
    slang for a yes, where it stands almost alone or beside a word of agreement.
    """
    if (usual := _shipped().get(language.code)) is None:
        return True
    told = [a.words for a in acts if a.do in _POLITE]
    told += [mark.words for act in acts if act.do in AGREE for mark in act.marks]
    excused = usual | {token.bare for token in searchable(" ".join(told), language).tokens}
    agreement = phrases(language.words.agreement)
    for part in _agreeing_parts(acts, language):
        if 0 in language.alone[Do.YES].covered(Text(part)):
            return True
        others = [token for token in part if token.is_word and token.bare not in excused]
        is_slang = len(others) == 1 and language.vocabulary.is_rare(others[0].text)
        if not others or (is_slang and (len(part) <= _SHORT or agreement.occur_in(Text(part)))):
            return True
    return False


def _agreeing_parts(acts: Sequence[Act], language: Language) -> Iterator[list[Token]]:
    """Each runs on to the next stop, wherever the reader has cut the clause."""
    part: list[Token] = []
    for act in acts:
        for token in searchable(act.words, language).tokens:
            if part or act.do in AGREE:
                part.append(token)
            if part and token.stop:
                yield part
                part = []
    if part:
        yield part
