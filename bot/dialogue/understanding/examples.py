"""Messages that a clinic has given as examples. A clause that resembles one takes its act.

In a trained language they are compared by the encoder's sense of meaning, so a few are enough. In
another, that sense is too blunt alone. An example can raise an alarm, but not lower one or teach
a yes.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bot.core.acts import ACT_OF_INTENT, Act, Clause, Do, main_intent
from bot.core.paths import cache_folder
from bot.dialogue.encoder.layers import Array
from bot.dialogue.encoder.shipped import SOURCE, shipped_encoder
from bot.dialogue.tokens import clean, tokenize
from bot.dialogue.understanding.example_head import ExampleHead
from bot.dialogue.understanding.markup import lines_of, read_examples
from bot.dialogue.understanding.released import was_copied

# What it takes to overrule the reader: where it is vague, where it is sure, and where it found
# details. A trained language goes by the nearest example, and another by the head's lead.
_COSINES = (0.58, 0.76, 0.93)
_LEADS = (0.27, 0.5, 0.65)
_WORTH_KEEPING = 50  # Examples, for their vectors to be kept on disk.
_MOST_CLAUSES = 4
_UNKNOWN_PIECE = 3
_ALARMS = (Do.ALARM_CERTAIN, Do.ALARM_SELF_HARM, Do.ALARM_URGENT, Do.ALARM_POSSIBLE)
ORDINARY = "ordinary"  # The label of what only looks like an alarm.
_VAGUE = {
    Do.NOISE, Do.OFF_TOPIC, Do.ASIDE, Do.ASK_OTHER, Do.ASK_SERVICES, Do.REQUEST_DOCUMENT,
    Do.REQUEST_PRESCRIPTION, Do.REQUEST_RESULTS, Do.REQUEST_REFUND, Do.REQUEST_COMPLAINT,
}  # fmt: skip
_SETTLED = {Do.YES, Do.NO, Do.UNSURE, Do.CONDITION, Do.PICK, Do.GREET, Do.THANKS, Do.BYE}
NEVER_TAUGHT = (Do.YES, Do.COMING, Do.FINE, Do.FLOW)


class Example(NamedTuple):
    text: str
    label: str  # An act, an intent, or the intent of a clinic's own flow.


def in_config(examples: Mapping[str, Iterable[str]]) -> list[Example]:
    return [Example(text, label) for label, texts in examples.items() for text in texts]


def in_folder(code: str, language: Path) -> list[Example]:
    files = sorted(language.glob("examples/**/[!.]*.txt"))
    return [example for file in files for example in in_file(code, file)]


def in_file(code: str, file: Path) -> list[Example]:
    """`messages*.txt` are in the corpus's notation. Any other file is named for its label."""
    if file.stem.startswith("messages"):
        clauses = (clause for _, message in read_examples(file) for clause in message)
        return [Example("".join(words for words, _ in pieces), do) for do, pieces in clauses]
    lines = (clean(line).strip() for line in lines_of(file))
    own = (line for line in lines if line and not was_copied(code, file.stem, line))
    return [Example(line, file.stem) for line in own]


class _Match(NamedTuple):
    label: str
    close: bool  # Enough to overrule the reader when it is sure, and to raise an alarm.


class Examples:
    def __init__(
        self, groups: Iterable[Sequence[Example]], flows: Iterable[str], *, trained: bool
    ) -> None:
        """`flows` are the intents of the clinic's own flows. It blocks while it encodes.

        Each group's vectors are kept apart, so an edit to one does not encode the others again.
        """
        groups = [group for group in groups if group]
        self._labels = [example.label for group in groups for example in group]
        self._by_words = {_words(one.text): one.label for group in groups for one in group}
        self._flows, self._head = set(flows) - set(ACT_OF_INTENT), None
        if groups:
            texts = [[example.text for example in group] for group in groups]
            self._vectors = np.concatenate([*map(_vectors, texts)])
            if not trained:
                self._head = ExampleHead([*chain(*texts)], self._vectors, self._labels)

    def applied(self, clauses: list[Clause]) -> tuple[list[Clause], Do | None]:
        """The clauses as the examples have them, and the gravest alarm that one resembles."""
        if not self._labels:
            return clauses, None
        if self._head and _is_foreign(whole := " ".join(clause.words for clause in clauses)):
            clauses = [Clause(Do.NOISE, whole, sure=False)]
        open_ = [c for c in clauses if c.do not in _SETTLED or (self._head and c.do != Do.YES)]
        asked = sorted(open_, key=lambda clause: -len(clause.words))[:_MOST_CLAUSES]
        found, alarms = list(clauses), set()
        for at, clause in enumerate(clauses):
            if clause in asked and (match := self._match(clause, len(open_) == 1)):
                if (do := ACT_OF_INTENT.get(match.label, match.label)) in _ALARMS:
                    alarms |= {do} if match.close else set()
                elif clause.do not in _ALARMS:
                    found[at] = self._relabelled(clause, match)
        return found, next((do for do in _ALARMS if do in alarms), None)

    def _match(self, clause: Clause, alone: bool) -> _Match | None:
        meaning = _meaning(clause.words)
        vague = not clause.sure or (clause.do in _VAGUE and (alone or clause.do != Do.ASIDE))
        gives = clause.do in (Do.GIVE, Do.PREFER, Do.CORRECT) and clause.marks
        if self._head:
            scores = self._head.scores(clause.words, meaning)
            label = max(scores, key=scores.__getitem__)
            theirs = max(scores.get(clause.do, 0), 0) if label != clause.do else 0
            best, (near, close, same) = scores[label] - theirs, _LEADS
        else:
            closeness = self._vectors @ meaning
            label, best = self._labels[int(closeness.argmax())], float(closeness.max())
            near, close, same = _COSINES
            opening = _words(clause.words)[:-1]  # The example itself, and one word more.
            if len(opening) > 2 and self._by_words.get(opening) == label:
                best = max(best, close)
        if best < (same if gives else near if vague else close) or label == ORDINARY:
            return None
        return _Match(label, best >= close)

    def _relabelled(self, clause: Clause, match: _Match) -> Clause:
        label = match.label
        if label in self._flows or (label not in ACT_OF_INTENT and label not in tuple(Do)):
            return replace(clause, do=Do.FLOW, flow=label, sure=True)
        if main_intent([Act(clause.do)]) == label:
            return replace(clause, sure=True)
        do = ACT_OF_INTENT.get(label) or Do(label)
        if do in NEVER_TAUGHT or (do == Do.NOISE and not match.close):
            return clause
        return replace(clause, do=do, sure=match.close or clause.do == do)


def _words(text: str) -> tuple[str, ...]:
    return tuple(token.bare for token in tokenize(text))


def _is_foreign(text: str) -> bool:
    """Whether it is in a script that the encoder lacks, where all texts would seem the same."""
    pieces = shipped_encoder().pieces(text)
    return 3 * pieces.count(_UNKNOWN_PIECE) > len(pieces)


def _meaning(text: str) -> Array:
    vector = shipped_encoder().encode(text)
    return vector * np.float32(0 if _is_foreign(text) else 1 / np.linalg.norm(vector))


def _vectors(texts: Sequence[str]) -> Array:
    name = sha256("\n".join([SOURCE, *texts]).encode()).hexdigest()[:32]
    kept = cache_folder() / "examples" / f"{name}.npy"
    with suppress(OSError, ValueError, EOFError):
        return np.asarray(np.load(kept))
    vectors = np.array([_meaning(text) for text in texts], np.float32)
    if len(texts) >= _WORTH_KEEPING:
        with suppress(OSError):  # Without a cache, only the start is slower.
            kept.parent.mkdir(parents=True, exist_ok=True)
            np.save(kept, vectors)
    return vectors
