"""Red flags: the reader's own judgement, with a floor of phrases under it. This is no triage.

A phrase stands unless the words beside it deny it or put it in the past. Every language's phrases
are tried on every message, and they can only raise an alarm.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.core.acts import Clause, Do
from bot.dialogue.encoder.layers import Array
from bot.dialogue.tokens import clean, tokenize
from bot.dialogue.understanding.languages import Language, phrases
from bot.dialogue.understanding.notation import Phrases, Text

# From these probabilities on, the reader raises each level.
CERTAIN, URGENT, POSSIBLE = 0.6, 0.5, 0.08
_IN_DOUBT = 0.25  # From this on, self-harm or an emergency is asked about.
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_DENIAL_REACH = 3  # Words before a phrase.
_PAST_REACH = 5  # Words on either side of it.
_SHORTEST_STEM = 4
_GRAVITY = (None, Do.ALARM_POSSIBLE, Do.ALARM_URGENT, Do.ALARM_SELF_HARM, Do.ALARM_CERTAIN)
_ABOUT_HEALTH = (Do.SYMPTOM, Do.FINE, Do.ASK_MEDICAL, Do.ASIDE, Do.OFF_TOPIC, Do.NOISE)


class RedFlags:
    def __init__(
        self, languages: Iterable[Language], emergency: Sequence[str], urgent: Sequence[str]
    ) -> None:
        """`emergency` and `urgent` are the clinic's own phrases, as plain text."""
        files = [language.red_flags for language in languages]
        self._listed: dict[Do, list[Phrases]] = {
            Do.ALARM_CERTAIN: [phrases(*file.emergency.values()) for file in files],
            Do.ALARM_URGENT: [phrases(*file.urgent.values()) for file in files],
        }
        for do, own in ((Do.ALARM_CERTAIN, emergency), (Do.ALARM_URGENT, urgent)):
            self._listed[do].append(Phrases(*map(_in_any_form, own)))
        self._denials = phrases(*(file.denied_by for file in files))
        self._turns = phrases(*(file.turns for file in files))
        self._not_now = phrases(*(file.not_now for file in files))
        self._harmless = phrases(*(file.harmless for file in files))

    def floor(self, message: str) -> Do | None:
        text = Text(tokenize(_STRETCHED.sub(r"\1", message)))
        for do, lists in self._listed.items():
            spans = (span for listed in lists for span in listed.find(text))
            if any(not self._is_excused(text, *span) for span in spans):
                return do
        return None

    def _is_excused(self, text: Text, start: int, end: int) -> bool:
        turns = self._turns.covered(text)

        def near(edge: int, step: int, reach: int) -> Iterator[int]:
            """The words on one side, as far as the punctuation or a "but"."""
            for at in range(edge + step, edge + step * (reach + 1), step):
                if not 0 <= at < len(text.tokens) or text.tokens[min(at, at - step)].stop:
                    return
                if not turns.isdisjoint((at, edge)):
                    return
                yield at

        around = {*near(start, -1, _PAST_REACH), *near(end - 1, 1, _PAST_REACH)}
        own, denials = set(range(start, end)), self._denials.covered(text)
        return (
            (not denials & own and not denials.isdisjoint(near(start, -1, _DENIAL_REACH)))
            or not self._not_now.covered(text).isdisjoint(around)
            or not self._harmless.covered(text).isdisjoint(own)
        )


def _in_any_form(phrase: str) -> str:
    """Its words in order, with any endings, and up to two others between them."""
    words = [token.text for token in tokenize(clean(phrase))]
    stems = (
        f"{word[: max(_SHORTEST_STEM, len(word) - 2)]}*"
        if len(word) >= _SHORTEST_STEM and (word.isascii() or word[0] > "ɏ")
        else word
        for word in words
    )
    return " (|_) (|_) ".join(stems)


def gravest(*levels: Do | None) -> Do | None:
    return max(levels, key=_GRAVITY.index)


def settle(clauses: list[Clause], judged: Array, floor: Do | None) -> list[Clause]:
    """Makes the clauses agree with the alarm that the whole message deserves."""
    _, _, urgent, certain, self_harm = judged.tolist()
    grave, sure = certain + self_harm, True
    level: Do | None = None
    alarming = [at for at, clause in enumerate(clauses) if clause.do.startswith("alarm.")]
    if grave >= CERTAIN and self_harm > certain:
        level, sure = Do.ALARM_SELF_HARM, bool(alarming)  # A stray "myself" can sway the whole.
    elif grave >= CERTAIN:
        level = Do.ALARM_CERTAIN
    elif self_harm >= _IN_DOUBT:
        level, sure = Do.ALARM_SELF_HARM, False
    elif urgent >= URGENT and grave < _IN_DOUBT:
        level = Do.ALARM_URGENT
    elif 1 - judged[0] >= POSSIBLE:
        level = Do.ALARM_POSSIBLE
    if floor and not (level == Do.ALARM_SELF_HARM and sure):
        level, sure = max(level if sure else None, floor, key=_GRAVITY.index), True
    if level and not alarming:
        alarming = [at for do in _ABOUT_HEALTH for at, c in enumerate(clauses) if c.do == do][:1]
    if level and not alarming:
        return [*clauses, Clause(level, " ".join(clause.words for clause in clauses), sure=sure)]
    return [
        replace(clause, do=level or Do.SYMPTOM, sure=sure) if at in alarming else clause
        for at, clause in enumerate(clauses)
    ]
