"""A message as the network takes it in. Training and reading share this, so they cannot differ."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

from bot.dialogue.encoder.shipped import shipped_encoder
from bot.dialogue.tokens import Token, spellings

# What the bot has just asked. corpus/README.md describes each.
CONTEXTS = (
    "start", "offer", "offer_move", "confirm_book", "confirm_move", "confirm_cancel", "reminder",
    "which_visit", "ask_name", "ask_age", "ask_phone", "ask_who", "ask_service", "ask_complaint",
    "ask_doctor", "choice", "yes_no", "ask_text", "alarm_check",
)  # fmt: skip
ALARMS = (None, "possible", "urgent", "certain", "self_harm")
BUCKETS = 2**15
_MOST_SIGNS = 2
_LONGEST_WORD = 8  # In pieces.
_SHAPES = 5


@dataclass(slots=True)
class Features:
    pieces: list[int]
    firsts: list[int]  # For each word, the place of its first piece among the encoder's states.
    grams: list[list[int]]  # For each word, the buckets of its shape, letters and neighbour.


def features(text: str, tokens: Sequence[Token], words: Sequence[str]) -> Features:
    """`words` are the tokens of the text, respelt."""
    encoder, found, before = shipped_encoder(), Features([], [], []), ""
    for at, (token, word) in enumerate(zip(tokens, words, strict=True)):
        bare = spellings(word)[1]
        opens = not at or tokens[at - 1].stop in (".", "?")
        found.firsts.append(len(found.pieces) + 1)
        found.pieces += encoder.pieces(word.replace("’", "'"))[:_LONGEST_WORD] or [3]
        found.grams.append([_shape(token, opens), _bucket(f"{before} {bare}"), *_grams(bare)])
        gap = text[token.end : tokens[at + 1].start if at + 1 < len(tokens) else len(text)]
        if gap != " ":
            signs = dict.fromkeys("".join(gap.split()) or "." * ("\n" in gap))
            found.pieces += [*filter(None, map(encoder.sign, signs))][:_MOST_SIGNS]
        before = bare
    return found


def _shape(token: Token, opens: bool) -> int:
    if not token.capital:
        return int(not token.is_word)
    return 2 if len(token.text) > 1 and token.text.isupper() else 3 + opens


def _bucket(text: str) -> int:
    return _SHAPES + crc32(text.encode()) % (BUCKETS - _SHAPES)


@lru_cache(maxsize=20_000)
def _grams(bare: str) -> tuple[int, ...]:
    word = "<" + "".join("0" if letter.isdigit() else letter for letter in bare[:16]) + ">"
    return (_bucket(word), *(_bucket(word[at : at + 4]) for at in range(len(word) - 3)))
