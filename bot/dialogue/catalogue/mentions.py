"""Spots services, doctors and branches in a whole message. It leaves out whatever is doubtful."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from bot.dialogue.catalogue.matching import Match
from bot.dialogue.catalogue.medicine import AND, LITERAL, OTHER, PLAIN, SESSION, medicine
from bot.dialogue.catalogue.people import People
from bot.dialogue.catalogue.places import Places
from bot.dialogue.catalogue.services import Services
from bot.dialogue.catalogue.vocabulary import Phrase, Vocabulary, concepts_in
from bot.dialogue.tokens import Token, spellings, tokenize

_MOST_WORDS = 200
_MOST_PHRASES = 9  # In one service's name.
_SHORTEST_ALONE = 4  # A shorter word by itself may be anything, unless it is in capitals.
_Span = tuple[int, int]  # Token indexes, the end excluded.


class Mention(NamedTuple):
    kind: Literal["service", "doctor", "branch"]
    start: int  # Character offsets, the end excluded.
    end: int


class Spotter:
    def __init__(
        self,
        vocabulary: Vocabulary,
        services: Services,
        find: Callable[[str], Match],
        people: People,
        places: Places | None,
    ) -> None:
        self._vocabulary, self._services, self._find = vocabulary, services, find
        self._people, self._places, self._medicine = people, places, medicine()
        rules = [language.rules for language in vocabulary.languages]
        self._before_doctor = {spellings(w)[1] for own in rules for w in own.before_doctor}
        self._before_branch = {spellings(w)[1] for own in rules for w in own.before_branch}
        self._pairs = {pair for name in services.by_name for pair in pairwise(name)}
        self._literals = {c for e in services.entries.values() for c in e.named if c[0] == LITERAL}

    def mentions(self, text: str) -> list[Mention]:
        tokens = tokenize(text)[:_MOST_WORDS]
        phrases = self._vocabulary.read(tokens)
        taken: set[int] = set()
        found: list[Mention] = []
        spotted: dict[Literal["service", "doctor", "branch"], Iterator[_Span]] = {
            "service": self._service_spans(text, tokens, phrases),
            "doctor": self._doctor_spans(tokens, phrases),
            "branch": self._branch_spans(tokens),
        }
        for kind, spans in spotted.items():
            for start, end in spans:
                if taken.isdisjoint(range(start, end)):
                    taken.update(range(start, end))
                    found.append(Mention(kind, tokens[start].start, tokens[end - 1].end))
        return sorted(found, key=lambda mention: mention.start)

    def less_the_branch(self, text: str) -> tuple[str, str]:
        """The text without a branch's name and the words that lead to it, and that name."""
        tokens, places = tokenize(text)[:_MOST_WORDS], self._places
        span = next(self._branch_spans(tokens, or_capital=True), None)
        if not (span and places):
            return text, ""
        start, end = span
        name = text[tokens[start].start : tokens[end - 1].end]
        start -= places.is_generic(tokens[start - 1])
        start -= start > 0 and tokens[start - 1].bare in self._before_branch
        return (text[: tokens[start].start].rstrip() + text[tokens[end - 1].end :]).strip(), name

    def bare_doctor(self, text: str) -> int | None:
        """Where a doctor's name begins that has no title, and is no part of another name."""
        tokens = tokenize(text)[:_MOST_WORDS]
        for at, token in enumerate(tokens):
            if token.capital and self._people.named_by(token, None, mend=False):
                beside = (*tokens[max(at - 1, 1) : at], *tokens[at + 1 : at + 2])
                others = (t for t in beside if t.text.istitle() and len(t.text) > 1)
                is_ours = all(self._people.named_by(t, None, mend=False) for t in others)
                return token.start if is_ours else None
        return None

    def _service_spans(
        self, text: str, tokens: Sequence[Token], phrases: Sequence[Phrase]
    ) -> Iterator[_Span]:
        at = 0
        while at < len(phrases):
            run = self._run(tokens, phrases, at)
            while run and not self._is_service(text, tokens, run):
                run.pop()
            if run:
                yield run[0].start, run[-1].end
            at += len(run) or 1

    def _run(self, tokens: Sequence[Token], phrases: Sequence[Phrase], at: int) -> list[Phrase]:
        """The phrases from here on that could all be in one name."""
        run: list[Phrase] = []
        if phrases[at].concepts & {OTHER, AND}:
            return run
        for index, phrase in enumerate(phrases[at : at + _MOST_PHRASES], at):
            first, stop = tokens[phrase.start], tokens[phrase.start - 1].stop if run else ""
            if not first.is_word and min(phrase.concepts)[0] == LITERAL:
                counted = any(SESSION in after.concepts for after in phrases[index + 1 : index + 2])
                if not (counted or self._is_in_a_name(tokens, phrase.start)):
                    break
            elif min(phrase.concepts)[0] == LITERAL and not phrase.concepts <= self._literals:
                break
            if stop not in ("", ","):
                break
            run.append(phrase)
        return run

    def _is_in_a_name(self, tokens: Sequence[Token], at: int) -> bool:
        """Whether a number stands beside the same word as in some service's name."""
        around = self._vocabulary.key(tokens[max(at - 1, 0) : at + 2])
        beside = [p for p in pairwise(around) if all(len(w) > 2 or w.isdigit() for w in p)]
        return not self._pairs.isdisjoint(beside)

    def _is_service(self, text: str, tokens: Sequence[Token], run: Sequence[Phrase]) -> bool:
        words, known = tokens[run[0].start : run[-1].end], self._medicine
        said = concepts_in(run)
        if (
            len(words) > 1
            and not said <= PLAIN
            and self._vocabulary.key(words) in self._services.by_name
        ):
            return True
        if run[-1].concepts & {OTHER, AND} or said <= PLAIN | known.leanings - {
            "check_up",
            "course",
        }:
            return False
        lone = words[0] if len(words) == 1 else None
        if lone and lone.bare.isascii() and len(lone.bare) < _SHORTEST_ALONE:
            return lone.text.isupper() and not said.isdisjoint(
                (*known.named_doings, *known.specialities)
            )
        if self._vocabulary.key(words) in self._services.by_name:
            return True
        wanted, specialities = known.wanted(said), self._services.describer.specialities
        if any(token.stop for token in words[:-1]) and not said & {"course", "single"}:
            return False
        if wanted & specialities:
            return wanted <= specialities and said.isdisjoint((AND, OTHER))
        match = self._find(text[words[0].start : words[-1].end])
        if not match.codes:
            # "Knee MRI" is one thing that the clinic lacks, and "MRI" alone would be another.
            scans = wanted & {p for p, wider in known.procedures.items() if "scan" in wider}
            return len(scans) == 1 and wanted - scans <= known.body.keys() and AND not in said
        if said & {"course", "check_up"} or wanted & known.named_doings - known.everyday:
            return True
        entries = (self._services.entries[code] for code in match.codes)
        core = self._services.describer.core(said)
        return len(wanted) > 1 and any(core in entry.cores for entry in entries)

    def _doctor_spans(self, tokens: Sequence[Token], phrases: Sequence[Phrase]) -> Iterator[_Span]:
        everyday = {
            n for p in phrases if min(p.concepts)[0] != LITERAL for n in range(p.start, p.end)
        }
        start = 0
        while start < len(tokens):
            end, codes = start, set[str]()
            case = self._people.case_after(tokens[max(start - 2, 0) : start])
            while end < len(tokens) and (end == start or not tokens[end - 1].stop):
                named = set(self._people.named_by(tokens[end], case, mend=False))
                shared = named & codes if codes else named
                if not shared or (end in everyday and not tokens[end].capital):
                    break
                end, codes = end + 1, shared
            if codes and self._is_doctor(tokens, start, end):
                yield start, end
            start = max(end, start + 1)

    def _is_doctor(self, tokens: Sequence[Token], start: int, end: int) -> bool:
        """Patients share their names with doctors, so one needs a title or a word like "with"."""
        if end < len(tokens) and tokens[end].capital and not tokens[end - 1].stop:
            following = tokens[end]
            if len(following.text) > 1 and not following.text.isupper():
                return False
        before = tokens[start - 1] if start else None
        if before and before.bare in self._people.titles:
            return True
        led = before and not before.stop and before.bare in self._before_doctor
        return bool(led) and (tokens[start].capital or len(tokens[start].bare) >= _SHORTEST_ALONE)

    def _branch_spans(
        self, tokens: Sequence[Token], *, or_capital: bool = False
    ) -> Iterator[_Span]:
        if (places := self._places) is None:
            return
        for start in range(1, len(tokens)):
            before, first = tokens[start - 1], tokens[start]
            led = before.bare in self._before_branch or places.is_generic(before)
            led |= or_capital and first.capital
            if not led or not first.is_word or places.is_generic(first):
                continue
            for end in range(min(start + 3, len(tokens)), start, -1):
                words = tokens[start:end]
                if (
                    all(t.is_word and places.named_by([t]) for t in words)
                    and sum(len(token.bare) for token in words) >= _SHORTEST_ALONE
                    and len(places.named_by(words)) == 1
                ):
                    yield start, end
                    break
