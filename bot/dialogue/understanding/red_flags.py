"""Red flags: wording that must get the emergency number, or a nurse today. This is no triage.

Every language's list is tried on every message. A flag stands unless the words next to it excuse
it, so that wording which the lists did not foresee errs towards the alarm. What no pattern
flags is then compared with examples of emergencies.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, reduce
from pathlib import Path
from typing import Literal

from pydantic import Field

from bot.core.errors import suggest
from bot.dialogue.understanding.likeness import MAX_WORDS, Evidence, Likeness
from bot.dialogue.understanding.patterns import Matcher, Pattern, Span, Speller, Words, bare, split
from bot.dialogue.understanding.word_files import WordFile, reading

Level = Literal["emergency", "urgent"]

DENIAL_REACH = 8  # In words.
LIST_ITEM = 4  # Words between a denial and its "or": "no fever, cough or chest pain".
REMOTE_REACH = 5  # Words between a flag and "years ago".
OWN_GAP = 2  # Words that may stand between those of a clinic's own phrase.


class _Markers(WordFile):
    negation: str = ""
    negation_after: str = ""
    negation_reaches: str = ""
    negation_lists: str = ""
    not_negation: str = ""
    turn: str = ""
    past: str = ""
    supposing: str = ""
    background: str = ""
    now: str = ""
    grave: str = ""
    people: str = ""


class _FlagFile(_Markers):
    typos: str = ""
    lookalikes: str = ""
    emergency: dict[str, list[str]]
    conditions: dict[str, list[str]] = Field(default_factory=dict)
    together: dict[str, list[str]] = Field(default_factory=dict)
    urgent: dict[str, list[str]] = Field(default_factory=dict)
    alarming: list[str] = Field(default_factory=list)
    harmless: list[str] = Field(default_factory=list)
    explained: list[str] = Field(default_factory=list)


class _Language:
    def __init__(self, folder: Path) -> None:
        with reading(folder / "red_flags.yaml", _FlagFile) as file:
            self.stem = stem = file.stem_function()
            self.stem_or_number = lru_cache(maxsize=8192)(
                lambda word: "#" if word[0].isdigit() else stem(word)
            )
            self.spellings = file.full_words()
            markers = _Markers.model_fields.keys() - WordFile.model_fields.keys()
            self.matcher = Matcher(file.words | {name: getattr(file, name) for name in markers})
            for label in ("emergency", "conditions", "urgent"):
                for patterns in getattr(file, label).values():
                    for pattern in patterns:
                        self.matcher.add(label, pattern)
            for group, patterns in file.together.items():
                for number, pattern in enumerate(patterns):
                    self.matcher.add(f"{group}/{number}", pattern)
            for label in ("harmless", "explained"):
                for pattern in getattr(file, label):
                    self.matcher.add(label, pattern)
            self.sets = {f"@{name}" for name in file.words}
            self.alarming = {f"@{name}" for name in file.alarming}
            for name in self.alarming - self.sets:
                raise ValueError(f'"{name}" is not defined. {suggest(name, self.sets)}')
        self.speller = Speller(split(file.typos), self.matcher.knows, split(file.lookalikes))
        self.likeness: Likeness | None = None
        if (folder / "examples" / "red_flags").is_dir():
            self.likeness = Likeness(folder, lambda text: _Reading(self, Words(text)).evidence())


class _Reading:
    """One message, in the light of one language."""

    def __init__(self, language: _Language, words: Words) -> None:
        self._words = words = words.respelt(language.spellings)
        self._language = language
        spelt = language.speller.mend(words.bare)
        self._stems = list(map(language.stem_or_number, spelt))
        self._found = language.matcher.find(words, spelt)
        self._candidates: dict[str, list[Pattern]] = {}
        for label, pattern in language.matcher.candidates(self._found):
            self._candidates.setdefault(label, []).append(pattern)
        self._positions: dict[str, set[int]] = {}

    def is_emergency(self) -> bool:
        if not self._candidates:
            return False
        if self.has("emergency"):
            return True
        return not self._is_talk() and (self.has("conditions") or self._has_two_signs())

    def familiarity(self) -> int:
        """How many of the words this language's examples have."""
        likeness = self._language.likeness
        return sum(map(likeness.stems.__contains__, self._stems)) if likeness else 0

    def resembles_an_emergency(self) -> bool:
        likeness = self._language.likeness
        return likeness is not None and not self._is_talk() and likeness.alarms(self.evidence())

    def evidence(self) -> Evidence:
        void = self._harmless | self._at("@people")  # Who it is about says nothing of how bad.
        for label in self._candidates.keys() - {"harmless", "explained", "urgent"}:
            for spans in self._matches(label):
                if self.excuses(spans):
                    void.update(range(spans[0][0], spans[-1][1]))
        left = {term: spans.keys() - void for term, spans in self._found.items()}
        sets = [
            (f"not {name}" if self._denied_before(start, set()) else name, self._found[name][start])
            for name in self._language.sets & left.keys()
            for start in left[name]
        ]
        return Evidence(
            [stem for at, stem in enumerate(self._stems) if at not in void],
            [term for term, starts in left.items() if starts],
            {name for name, _ in sets},
            [label for label in self._candidates if "/" in label and self.has(label)],
            len({end for name, end in sets if name in self._language.alarming}),
        )

    def _is_talk(self) -> bool:
        return "@background" in self._found and "@now" not in self._found

    def _matches(self, label: str) -> Iterator[list[Span]]:
        for pattern in self._candidates.get(label, ()):
            yield from pattern.matches(self._found)

    def has(self, label: str) -> bool:
        return label in self._candidates and any(
            not self._is_harmless(spans) and not self.excuses(spans)
            for spans in self._matches(label)
        )

    def _has_two_signs(self) -> bool:
        groups: dict[str, list[str]] = {}
        for label in self._candidates:
            groups.setdefault(label.rpartition("/")[0], []).append(label)
        return any(
            group and len(signs) > 1 and sum(map(self.has, signs)) > 1
            for group, signs in groups.items()
        )

    def excuses(self, spans: list[Span]) -> bool:
        own = {at for span in spans for at in range(*span)}
        first, last = spans[0][0], spans[-1][1] - 1
        # "No, not breathing": a flag that has its own "not" cannot be denied from the front.
        deniable = spans[1:] if first in self._at("@negation") else spans
        return (
            any(self._denied_before(start, own) for start, _ in deniable if start - 1 not in own)
            or self._denied_after(last)
            or self._near(self._at("@past"), first, -1)
            or self._near(self._at("@past"), last, 1)
            or self._near(self._at("@supposing"), first, -1)
        )

    def _is_harmless(self, spans: list[Span]) -> bool:
        return any(at in self._harmless for span in spans for at in range(*span))

    @cached_property
    def _harmless(self) -> set[int]:
        matches = list(self._matches("harmless"))
        grave = self._found.get("@grave", {}).items()
        if "explained" in self._candidates and all(self.excuses([span]) for span in grave):
            matches += self._matches("explained")
        return {at for spans in matches for span in spans for at in range(*span)}

    def _at(self, name: str) -> set[int]:
        """The positions of a set's words."""
        if name not in self._positions:
            spans = self._found.get(name, {}).items()
            self._positions[name] = {at for span in spans for at in range(*span)}
        return self._positions[name]

    def _denied_before(self, start: int, own: set[int]) -> bool:
        words, listed = self._words, 0
        for at in range(start - 1, max(start - 1 - DENIAL_REACH, -1), -1):
            units = words.sentence if listed else words.clause
            if at in own or units[at] != units[at + 1]:
                return False
            if at in self._at("@negation"):
                return at not in self._at("@not_negation")
            if at in self._at("@negation_lists"):
                listed = LIST_ITEM
            elif at not in self._at("@negation_reaches"):
                if not listed or at in self._at("@not_negation"):
                    return False
                listed -= 1
        return False

    def _denied_after(self, last: int) -> bool:
        """A denial that follows must end its clause: in «задыхаюсь нет сил» it denies nothing."""
        clause, denials = self._words.clause, self._found.get("@negation_after", {})
        for at in range(last + 1, min(last + 1 + DENIAL_REACH, len(clause))):
            if clause[at] != clause[last]:
                return False
            if end := denials.get(at):
                return end == len(clause) or clause[end] != clause[at] or end in self._at("@turn")
            if at not in self._at("@negation_reaches"):
                return False
        return False

    def _near(self, markers: set[int], edge: int, step: int) -> bool:
        clause = self._words.clause
        for at in range(edge + step, edge + step * (REMOTE_REACH + 1), step) if markers else ():
            if not 0 <= at < len(clause) or clause[at] != clause[edge] or at in self._at("@turn"):
                return False
            if at in markers:
                return True
        return False


class _OwnPhrases:
    """A clinic's phrases, as plain text in any language. They match in any inflection."""

    def __init__(self, phrases: Mapping[Level, Sequence[str]], languages: list[_Language]) -> None:
        def stem(word: str) -> str:
            return reduce(lambda rest, language: language.stem(rest), languages, word)

        self._stem = lru_cache(maxsize=4096)(stem)
        self._matcher = Matcher({})
        typed = [(level, Words(text).typed) for level, texts in phrases.items() for text in texts]
        self._accented = {bare(word) for _, words in typed for word in words if bare(word) != word}
        for level, words in typed:
            if terms := [w if bare(w) in self._accented else self._stem(w) for w in words]:
                self._matcher.add(level, f" ~{OWN_GAP} ".join(terms))

    def matches(self, words: Words) -> list[tuple[str, list[Span]]]:
        stems = [word if word in self._accented else self._stem(word) for word in words.bare]
        found = self._matcher.find(words, stems)
        candidates = self._matcher.candidates(found)
        return [(level, spans) for level, pattern in candidates for spans in pattern.matches(found)]


class RedFlags:
    def __init__(
        self, folders: Mapping[str, Path], emergency: Sequence[str] = (), urgent: Sequence[str] = ()
    ) -> None:
        self._languages = [_Language(folder) for folder in folders.values()]
        phrases: dict[Level, Sequence[str]] = {"emergency": emergency, "urgent": urgent}
        self._own = _OwnPhrases(phrases, self._languages) if emergency or urgent else None

    def check(self, text: str) -> Level | None:
        words = Words(text)
        readings = [_Reading(language, words) for language in self._languages]
        own = {
            level
            for level, spans in (self._own.matches(words) if self._own else ())
            if not any(reading.excuses(spans) for reading in readings)
        }
        if "emergency" in own or any(reading.is_emergency() for reading in readings):
            return "emergency"
        short = len(words.bare) <= MAX_WORDS
        if short and max(readings, key=_Reading.familiarity).resembles_an_emergency():
            return "emergency"
        return "urgent" if own or any(reading.has("urgent") for reading in readings) else None
