"""Tells an answering machine from a person, by what it says and how long it talks."""

from collections.abc import Sequence

from rapidfuzz import fuzz

from bot.adapters.phone.protocol import Call, HungUp, Silence, Utterance
from bot.dialogue.spoken.near_misses import Hearing, plain_words

# In seconds.
FIRST_WORD_WITHIN, ENOUGH_TO_JUDGE = 3.0, 4.0
LONGER_THAN_A_HELLO = 3.0
BEEP_WITHIN = 2.0
MOST_PHRASES = 8  # Of a greeting that never ends.
_ALIKE = 88  # Of 100. A name in a hint is seldom recognised letter for letter.


def says_so(heard: Utterance, hearing: Hearing, hints: Sequence[str]) -> bool:
    said = " ".join(plain_words(heard.text))
    hinted = (hint for hint in (" ".join(plain_words(hint)) for hint in hints) if hint)
    return _has(heard, hearing.machine) or any(
        len(said) >= 0.9 * len(hint) and fuzz.partial_ratio(hint, said) >= _ALIKE for hint in hinted
    )


def is_a_greeting(heard: Utterance, hearing: Hearing, hints: Sequence[str]) -> bool:
    """For the first thing that is heard: a person says hello, and waits."""
    talks_on = heard.seconds >= LONGER_THAN_A_HELLO and not _has(heard, hearing.person)
    return talks_on or says_so(heard, hearing, hints)


def _has(heard: Utterance, phrases: Sequence[str]) -> bool:
    said = f" {' '.join(plain_words(heard.text))} "
    return any(f" {' '.join(plain_words(phrase))} " in said for phrase in phrases)


async def wait_for_the_beep(call: Call, language: str) -> None:
    for _ in range(MOST_PHRASES):
        if isinstance(await call.listen(language, BEEP_WITHIN), Silence | HungUp):
            return
