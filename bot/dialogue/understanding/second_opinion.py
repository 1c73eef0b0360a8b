"""A second judge of a yes, which only adds up a weight for each word, pair and run of letters.

The network goes by a message's shape, and can be sure that "write that down for me" agrees. This
goes by the words alone, so the two are seldom wrong together.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from zlib import crc32

import numpy as np

from bot.core.acts import Clause, Do, Role
from bot.dialogue.encoder.layers import Array
from bot.dialogue.encoder.shipped import WEIGHTS
from bot.dialogue.tokens import Token, tokenize

FILE = WEIGHTS / "second_opinion.npz"
BUCKETS = 2**18
STEP = 1 / 32  # The weights are stored as whole numbers of this.
CONTEXTS = ("confirm_book", "confirm_move", "confirm_cancel", "yes_no")
_RESTATING = (Do.YES, Do.BYE, Do.COMING)
_RESTATED = (Role.WHEN, Role.OLD, Role.DOCTOR, Role.SERVICE, Role.NAME)
_LONG = 12  # Words.
_DIGITS = str.maketrans("123456789", "000000000")


def buckets(
    tokens: Sequence[Token], words: Sequence[str], clauses: Iterable[Clause], asked: str
) -> list[int]:
    """`words` are the tokens, respelt. The details that a yes restates are left to code."""
    marks = (mark for clause in clauses if clause.do in _RESTATING for mark in clause.marks)
    details = (mark.words for mark in marks if mark.sure and mark.role in _RESTATED)
    restated = {token.text for detail in details for token in tokenize(detail)}
    kept = ["_" if t.text in restated else word for t, word in zip(tokens, words, strict=True)]
    return sorted({crc32(sign.encode()) % BUCKETS for sign in _signs(tokens, kept, asked)})


def _signs(tokens: Sequence[Token], words: Sequence[str], asked: str) -> Iterator[str]:
    before = "^"
    for token, typed in zip(tokens, words, strict=True):
        word = typed.lower().translate(_DIGITS)
        yield from (word, f"{before} {word}", f"{word}|{token.stop}", f"{asked}:{word}")
        yield from (f"#{f'<{word}>'[at : at + 4]}" for at in range(len(word) - 1))
        before = word
    yield from (f"{before} $", f"{min(len(words), _LONG)} words", "")


@cache
def _weights() -> Array:
    with np.load(FILE) as arrays:
        weights: Array = arrays["weights"]
    return weights


def odds(found: Sequence[int]) -> float:
    """That a message with these buckets is a clear yes, as a logarithm."""
    return STEP * float(_weights()[found].sum())
