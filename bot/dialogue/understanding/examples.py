"""Messages that a clinic has given as examples. A clause that resembles one takes its act.

They are compared by the shipped encoder's sense of meaning, so a few are enough, and nothing is
trained. No example can teach a yes, and none is consulted about an answer or an alarm.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bot.core.acts import ACT_OF_INTENT, Act, Clause, Do, main_intent
from bot.core.paths import cache_folder
from bot.dialogue.encoder.layers import Array
from bot.dialogue.encoder.shipped import SOURCE, shipped_encoder
from bot.dialogue.understanding.markup import lines_of, read_examples
from bot.dialogue.understanding.released import was_released

# How close an example must be, as a cosine, to overrule the reader: at all, and where it is vague.
_CLOSE, _NEAR = 0.76, 0.58
_THE_SAME = 0.93
_WORTH_KEEPING = 50  # Examples, for their vectors to be kept on disk.
_MOST_CLAUSES = 4
_ORDINARY = "ordinary"
_VAGUE = {
    Do.NOISE, Do.OFF_TOPIC, Do.ASIDE, Do.ASK_OTHER, Do.ASK_SERVICES, Do.REQUEST_DOCUMENT,
    Do.REQUEST_PRESCRIPTION, Do.REQUEST_RESULTS, Do.REQUEST_REFUND, Do.REQUEST_COMPLAINT,
}  # fmt: skip
_SETTLED = {Do.YES, Do.NO, Do.UNSURE, Do.CONDITION, Do.PICK, Do.GREET, Do.THANKS, Do.BYE}
NEVER_TAUGHT = (Do.YES, Do.FINE, Do.FLOW)


class Example(NamedTuple):
    text: str
    label: str  # An act, an intent, or the intent of a clinic's own flow.


def in_config(examples: Mapping[str, Iterable[str]]) -> list[Example]:
    return [Example(text, label) for label, texts in examples.items() for text in texts]


def in_folder(language: Path) -> list[Example]:
    """`messages*.txt` are in the corpus's notation. Any other file is named for its label."""
    found = []
    for file in sorted(language.glob("examples/**/*.txt")):
        if file.stem.startswith("messages"):
            clauses = (clause for _, message in read_examples(file) for clause in message)
            found += [Example("".join(w for w, _ in pieces), do) for do, pieces in clauses]
        else:
            lines = filter(None, map(str.strip, lines_of(file)))
            found += [
                Example(line, file.stem) for line in lines if not was_released(file.stem, line)
            ]
    return found


class Examples:
    def __init__(self, examples: Sequence[Example], flows: Iterable[str]) -> None:
        """`flows` are the intents of the clinic's own flows. It blocks while it encodes."""
        self._examples, self._flows = examples, set(flows) - set(ACT_OF_INTENT)
        self._vectors = _vectors([example.text for example in examples])

    def applied(self, clauses: list[Clause]) -> list[Clause]:
        if not self._examples:
            return clauses
        open_ = [c for c in clauses if c.do not in _SETTLED and not c.do.startswith("alarm.")]
        asked = sorted(open_, key=lambda clause: -len(clause.words))[:_MOST_CLAUSES]
        return [
            self._applied(clause, len(open_) == 1) if clause in asked else clause
            for clause in clauses
        ]

    def _applied(self, clause: Clause, alone: bool) -> Clause:
        closeness = self._vectors @ _unit(shipped_encoder().encode(clause.words))
        label, best = self._examples[int(closeness.argmax())].label, closeness.max()
        vague = not clause.sure or (clause.do in _VAGUE and (alone or clause.do != Do.ASIDE))
        gives = clause.do in (Do.GIVE, Do.PREFER, Do.CORRECT) and clause.marks
        if best < (_THE_SAME if gives else _NEAR if vague else _CLOSE) or label == _ORDINARY:
            return clause
        if label in self._flows:
            return replace(clause, do=Do.FLOW, flow=label, sure=True)
        if label in ACT_OF_INTENT:
            if main_intent([Act(clause.do)]) == label:
                return replace(clause, sure=True)
            do = ACT_OF_INTENT[label]
        elif label in tuple(Do):
            do = Do(label)
        else:
            return replace(clause, do=Do.FLOW, flow=label, sure=True)
        if do in NEVER_TAUGHT or (best < _CLOSE and do in (Do.NOISE, Do.ALARM_CERTAIN)):
            return clause
        return replace(clause, do=do, sure=bool(best >= _CLOSE or clause.do == do))


def _unit(vector: Array) -> Array:
    return vector / np.float32(np.linalg.norm(vector))


def _vectors(texts: Sequence[str]) -> Array:
    name = sha256("\n".join([SOURCE, *texts]).encode()).hexdigest()[:32]
    kept = cache_folder() / "examples" / f"{name}.npy"
    with suppress(OSError, ValueError, EOFError):
        return np.asarray(np.load(kept))
    vectors = np.array([_unit(shipped_encoder().encode(text)) for text in texts], np.float32)
    if len(texts) >= _WORTH_KEEPING:
        with suppress(OSError):  # Without a cache, only the start is slower.
            kept.parent.mkdir(parents=True, exist_ok=True)
            np.save(kept, vectors)
    return vectors
