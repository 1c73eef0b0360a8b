"""The services that come nearest to words which none fits. They are only ever asked about."""

from collections import defaultdict
from collections.abc import Iterator

from rapidfuzz.distance import Prefix

from bot.dialogue.catalogue.entries import Entry
from bot.dialogue.catalogue.language import Key
from bot.dialogue.catalogue.medicine import (
    GENERAL,
    PLAIN,
    Concepts,
    is_literal,
    is_slight,
    medicine,
)
from bot.dialogue.catalogue.services import Services, preferring
from bot.dialogue.catalogue.vocabulary import Vocabulary

MOST_NEAR = 6
_NEARLY_AS_GOOD = 0.72  # Of the best score.
_LEAST_SCORE = 1.5
_WIDER, _UNSAID, _ALIKE, _SUGGESTED = 0.6, 0.6, 0.7, 0.9  # Of a concept's weight.
_JUST_SO = 1.2  # For what is suggested for the whole wish.
_SHARED_LETTERS = 5  # For two words to be alike.
_COMMON = 12  # A word in more names than this tells little.


class Nearest:
    def __init__(self, vocabulary: Vocabulary, services: Services) -> None:
        self._vocabulary, self._services, self._medicine = vocabulary, services, medicine()
        self._hinted: dict[str, list[Entry]] = defaultdict(list)
        hints: dict[str, Concepts] = {}
        for entry in services.entries.values():
            for word in filter(is_literal, entry.named):
                if word not in hints:
                    hints[word] = vocabulary.hints(frozenset({word}))
                for concept in hints[word]:
                    self._hinted[concept].append(entry)
        self._unknown = [word for word in hints if len(word) > _SHARED_LETTERS]
        for code, entry in services.entries.items():  # Under "Tumour markers", an unknown one is.
            if not entry.is_visit and not entry.named & self._medicine.named_doings:
                for concept in services.section_of(code) & self._medicine.named_doings:
                    self._hinted[concept].append(entry)
        words = (c for c in services.by_concept if is_literal(c) and len(c) > _SHARED_LETTERS)
        vague = PLAIN.union(self._medicine.actions, self._medicine.leanings)
        self._words = [word for word in words if not vocabulary.concepts(word[1:]) <= vague]

    def to(self, said: Concepts, stems: Key = ()) -> tuple[list[Entry], bool]:
        """The nearest first, and whether they are surely something else than was asked for.

        `stems` are of the words as they were typed. A name may have one in a form that is unknown.
        """
        known = self._medicine
        wanted = known.wanted(said)
        credits = self._credits(said, wanted)
        heads = wanted & (
            known.named_doings - known.methods | self._services.describer.specialities
        )
        for entry in (
            self._spelled_alike(stems)
            if heads and not any(heads & own.keys() for own in credits.values())
            else ()
        ):
            credits[entry.code] |= dict.fromkeys(heads, _ALIKE)
        scores = {
            code: self._score(self._services.entries[code], own, said, wanted)
            for code, own in credits.items()
            if not heads or heads & own.keys() or self._is_obscure(code, own)
            if not own.keys() <= known.place_on_the_skin(wanted)
        }
        least = max(_LEAST_SCORE, _NEARLY_AS_GOOD * max(scores.values(), default=0))
        best = sorted((c for c in scores if scores[c] >= least), key=lambda c: -scores[c])
        found = [self._services.entries[code] for code in best[:MOST_NEAR]]
        parts = wanted & (known.subjects if "vaccination" in heads else known.body.keys())
        is_other = all(self._is_elsewhere(e, parts, credits[e.code]) for e in found)
        is_other |= any(all(c not in e.has for e in found) for c in wanted & known.settings)
        actions = wanted if wanted <= known.actions.keys() else wanted & {"scan"}
        if not (found or heads) and actions and self._services.is_large:
            return self._services.having(actions), False
        return found + self._visits(wanted, heads, found), is_other

    def _spelled_alike(self, stems: Key) -> Iterator[Entry]:
        for word in self._unknown:
            if any(len(stem) > _SHARED_LETTERS and _are_alike(stem, word[1:]) for stem in stems):
                yield from self._services.by_concept[word]

    def _credits(self, said: Concepts, wanted: Concepts) -> dict[str, dict[str, float]]:
        """By service, how far it has each concept."""
        credits: dict[str, dict[str, float]] = defaultdict(dict)
        hinted = self._vocabulary.hints(wanted) - wanted
        shares = [(c, e, share) for c in sorted(wanted) for e, share in self._bearing_on(c)]
        shares += [
            (c, e, share * _ALIKE) for c in sorted(hinted) for e, share in self._bearing_on(c)
        ]
        for wish, service in self._medicine.suggested(said):
            met = [c for c in wanted if wish & {c, *self._medicine.implied([c])}]
            share = _JUST_SO if wanted <= wish else _SUGGESTED
            shares += [(c, e, share) for e in self._services.having(service) for c in met]
        for concept, entry, share in shares:
            own = credits[entry.code]
            own[concept] = max(share, own.get(concept, 0))
        return credits

    def _bearing_on(self, concept: str) -> Iterator[tuple[Entry, float]]:
        known, services = self._medicine, self._services
        yield from ((entry, 1.0) for entry in services.by_concept.get(concept, ()))
        yield from ((entry, _ALIKE) for entry in self._hinted.get(concept, ()))
        if concept in services.describer.specialities:
            yield from ((entry, 1.0) for entry in services.visits(concept))
        for part in (
            sorted(known.implied([concept]) & known.subjects) if concept in known.procedures else ()
        ):
            yield from ((entry, _WIDER) for entry in self._hinted.get(part, ()))
        wider = {*known.wholes(concept), *known.implied([concept]) & known.named_doings}
        for whole in sorted(wider):
            yield from (
                (e, _WIDER)
                for e in services.by_concept.get(whole, ())
                if whole in e.named and self._stands_for(e, whole)
            )
        for word in self._words if is_literal(concept) and len(concept) > _SHARED_LETTERS else ():
            if _are_alike(concept[1:], word[1:]):
                yield from ((entry, _ALIKE) for entry in services.by_concept[word])

    def _stands_for(self, entry: Entry, whole: str) -> bool:
        """ "Blood tests" may take in any of them, but a test of the blood's sugar does not."""
        known = self._medicine
        if whole not in known.doings:
            return True
        rest = frozenset().union(*entry.cores) - {whole, "test"}
        return not (rest if whole == "blood_test" else rest & known.concepts)

    def _score(
        self, entry: Entry, credits: dict[str, float], said: Concepts, wanted: Concepts
    ) -> float:
        known = self._medicine
        if credits.keys() <= known.actions.keys() - known.telling:
            return 0
        shares = dict.fromkeys(wanted & entry.around, _UNSAID)
        if entry.has & known.cures:
            shares |= dict.fromkeys(wanted & known.cures, _ALIKE)
        shares |= {c: max(share, shares.get(c, 0)) for c, share in credits.items()}
        score = sum(self._weight(concept) * share for concept, share in shares.items())
        score += 0.4 * sum(c in entry.has for c in said if c in known.leanings or is_slight(c))
        if entry.named & known.undoing and not wanted & (
            known.undoing | known.cures | known.troubles.keys()
        ):
            score -= 0.5
        looks = entry.has & {"scan", "test"} and not entry.has & known.cures
        return score / 2 if looks and wanted & known.cures else score

    def _weight(self, concept: str) -> float:
        known = self._medicine
        if is_literal(concept):
            common = len(self._services.by_concept.get(concept, ())) > _COMMON
            return 0.8 if common or len(concept) <= _SHARED_LETTERS else 2.5
        if concept in known.actions:
            return 2 if concept in known.telling else 1
        if concept in known.methods or concept in known.details:
            return 1.6
        return 2 if concept in known.body else 3

    def _is_obscure(self, code: str, credits: dict[str, float]) -> bool:
        """It shares a trouble or a rare word, and does not name some other procedure."""
        known, entry = self._medicine, self._services.entries[code]
        telling = any(
            c in known.troubles or c in known.details or self._weight(c) > 2 for c in credits
        )
        unknown = any(is_literal(c) and not is_slight(c) for c in entry.named)
        return not entry.named & known.named_doings - known.methods and (telling or unknown)

    def _is_elsewhere(self, entry: Entry, parts: Concepts, credits: dict[str, float]) -> bool:
        return bool(parts and entry.named & self._medicine.subjects and parts.isdisjoint(credits))

    def _visits(self, wanted: Concepts, heads: Concepts, found: list[Entry]) -> list[Entry]:
        """Whom to see about it. A scan or a test of some part is no reason to see anybody."""
        known = self._medicine
        wider = wanted | known.implied(heads)
        if heads and (found or wider & {"scan", "blood_test", "vaccination"}):
            return []
        subjects = (wider if heads else wanted) & known.subjects
        subjects = subjects.intersection(known.troubles) or subjects
        if heads and not known.implied(heads) & known.subjects:
            return []
        visits, seers = (
            self._services.seeing(subjects),
            {s for c in subjects for s in known.seen_by[c]},
        )
        may_be_general = self._services.is_large and not heads and not seers & known.never_general
        if not visits and may_be_general and subjects & known.troubles.keys():
            visits = self._services.open_visits(GENERAL)
        visits = preferring(visits, lambda entry: entry.is_plain)
        return [entry for entry in visits[:2] if entry not in found]


def _are_alike(word: str, other: str) -> bool:
    shorter, longer = sorted((word, other), key=len)
    shared = Prefix.similarity(word, other)
    return shorter in longer or shared >= max(_SHARED_LETTERS, 0.6 * len(longer))
