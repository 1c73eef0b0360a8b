"""Finds the services that some words can mean, and never one that they do not.

A service fits if it has every concept in the words. So "knee MRI" does not find a knee ultrasound,
and a word that the bot does not know finds only a service with that word in its name.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.dialogue.catalogue.doubts import says_more
from bot.dialogue.catalogue.entries import Entry
from bot.dialogue.catalogue.language import Key
from bot.dialogue.catalogue.medicine import (
    CHECK,
    PAEDIATRICS,
    VISIT,
    Concepts,
    is_literal,
    is_slight,
    medicine,
)
from bot.dialogue.catalogue.nearest import MOST_NEAR, Nearest
from bot.dialogue.catalogue.services import Services, codes_of, preferring
from bot.dialogue.catalogue.vocabulary import Vocabulary, concepts_in, words_of

_TESTS = frozenset({"test", "blood_test"})
_FOR_ANY_PART = frozenset({"radiology", "physiotherapy", "nursing"})


@dataclass(frozen=True, slots=True)
class Match:
    codes: tuple[str, ...] = ()  # The plainest first.
    generic: bool = False  # The words ask only for a visit: "an appointment", "a doctor".
    # What may be asked about. With codes: those say more than was asked, so none is simply taken.
    near: tuple[str, ...] = ()
    medical: bool = False  # With no codes: the words are about a speciality or a procedure.
    lacking: bool = False  # With no codes: every word is known, so the clinic has no such thing.
    leanings: Concepts = frozenset()  # Such as `child` and `repeat`, whether or not they chose.


class Matcher:
    def __init__(self, vocabulary: Vocabulary, services: Services) -> None:
        self._vocabulary, self._services, self._medicine = vocabulary, services, medicine()
        self._describer, self._having = services.describer, services.having
        self._nearest = Nearest(vocabulary, services)

    def find(self, words: str) -> Match:
        tokens, known, services = words_of(words), self._medicine, self._services
        said = concepts_in(self._vocabulary.read(tokens, mend=True))
        leanings, wanted = said & known.leanings, known.wanted(said)
        named = services.by_name.get(self._vocabulary.key(tokens), [])
        if named and not (wanted and wanted <= self._describer.specialities):
            return Match(codes_of(named), leanings=leanings)
        slight = frozenset(filter(is_slight, said))
        if not wanted:
            return self._without_a_subject(leanings, slight)
        found = services.leaning(self._fitting(said, wanted), leanings | slight)
        if found or named:
            codes = codes_of([*named, *found])
            return Match(codes, near=self._to_ask_about(said, found), leanings=leanings)
        return self._none(said, wanted, self._vocabulary.key(tokens))

    def _none(self, said: Concepts, wanted: Concepts, stems: Key) -> Match:
        known, specialities = self._medicine, self._describer.specialities
        a_visit = VISIT in said and wanted <= known.subjects
        medical = a_visit or not wanted.isdisjoint(known.doings | specialities)
        medical &= not wanted <= known.actions.keys()
        definite = a_visit or bool(wanted & (known.named_doings | specialities))
        definite |= bool(wanted & known.doings - {"test"} and wanted & known.subjects)
        near, is_other = self._nearest.to(said, stems)
        absent = any(not self._having(frozenset({c})) for c in wanted & known.named_doings)
        understood = not any(map(is_literal, wanted)) or (absent and not near)
        return Match(
            near=codes_of(near),
            medical=medical,
            lacking=definite and understood and (is_other or not near),
            leanings=said & known.leanings,
        )

    def _without_a_subject(self, leanings: Concepts, slight: Concepts) -> Match:
        """A bare "check-up" or "course" names a service only where the clinic has such a one."""
        found: list[Entry] = []
        if own := leanings & {"check_up", "course", "first", "repeat", "for_men", "for_women"}:
            found = self._having(own) or self._having(own & {"for_men", "for_women"})
        elif "child" in leanings:
            children = [entry for entry in self._having(frozenset({"child"})) if entry.is_visit]
            found = self._services.visits(PAEDIATRICS) or children
        elif leanings & {"general"}:
            found = [entry for entry in self._having(frozenset({"general"})) if entry.is_visit]
        codes = codes_of(self._services.leaning(found, leanings | slight))
        topics = self._medicine.details | self._medicine.subjects
        doubtful = leanings & {"check_up", "general"} and all(e.named & topics for e in found)
        near = codes if doubtful and self._services.is_large else ()
        return Match(codes, generic=not codes, near=near, leanings=leanings)

    def _fitting(self, said: Concepts, wanted: Concepts) -> list[Entry]:
        specialities, doings = wanted & self._describer.specialities, wanted & self._medicine.doings
        if specialities and not doings:
            return self._of_specialities(specialities, wanted - specialities)
        if doings:
            found = self._done(said, wanted - specialities)
            return [e for e in found if specialities <= e.specialities | e.named]
        return self._about(said, wanted)

    def _of_specialities(self, specialities: Concepts, rest: Concepts) -> list[Entry]:
        first, services = min(specialities), self._services
        pool = services.visits(first) or services.by_speciality.get(first, [])
        pool = pool or services.by_concept.get(first, [])
        found = [e for e in pool if specialities <= e.specialities | e.has]
        if on_topic := [entry for entry in found if rest <= entry.has]:
            return on_topic
        # "A neurologist for my back" is still the neurologist, but "at home" is another service.
        needed = rest - self._medicine.subjects
        return [entry for entry in found if needed <= entry.has]

    def _about(self, said: Concepts, wanted: Concepts) -> list[Entry]:
        """No speciality and nothing to be done: "eye doctor", "check my thyroid", "mole"."""
        known, naming = self._medicine, self._with_wholes(wanted)
        if not naming and (place := known.place_on_the_skin(wanted)):
            return self._about(said - place, wanted - place)
        seen = self._services.seeing(wanted) if wanted <= known.subjects else []
        visits = [entry for entry in naming if entry.is_visit and wanted <= entry.named]
        if visits and (said & {VISIT, CHECK} or self._exact(said, visits) or visits == naming):
            return self._exact(said, visits) or visits
        if VISIT in said and seen:
            return seen
        if wanted & known.put_right and CHECK not in said and self._services.is_large:
            return naming
        if not said & {VISIT, CHECK} and (exact := self._exact(said, naming)):
            return exact
        if said & {VISIT, CHECK} and wanted <= known.subjects:
            cures = known.cures | {"massage", "injection", "vaccination", "fitting"}
            naming = [entry for entry in naming if not entry.has & cures]
            checks = [
                entry
                for wish, one in known.suggested(said)
                if CHECK in wish
                for entry in self._having(one | wanted) or self._having(one)
            ]
            if len(naming) > MOST_NEAR:  # All that a dentist does is about teeth.
                naming = [entry for entry in naming if entry.has & {"scan", "test"}]
            naming = [] if VISIT in said else [*checks, *naming]
        return [*seen, *naming] or self._services.in_category(said)

    def _done(self, said: Concepts, wanted: Concepts) -> list[Entry]:
        known = self._medicine
        if wanted & known.named_doings - known.methods:
            wanted -= {"test", "treatment"}  # An "ECG test" is an ECG.
            if not self._having(wanted) and "physio" not in wanted:
                wanted -= {"certificate", *known.kinds["certificate"]}  # "An X-ray for a visa".
            if "blood_draw" in wanted and not self._having(wanted):
                wanted = wanted - {"blood_draw"} | {"blood_test"}
            if "fitting" in wanted and not self._having(wanted):  # «Поставить пломбу».
                return [e for e in self._done(said, wanted - {"fitting"}) if not e.undoes]
        found = self._having(wanted)
        is_any_test = wanted & known.doings == {"test"}  # Two may be for the same trouble.
        if not is_any_test and (exact := self._exact(said, found)):
            talks = [entry for entry in found if VISIT in said & entry.named]
            return [*exact, *talks]
        found += self._services.in_category(said)
        is_the_only_one = len(wanted) == len(found) == 1 and not wanted <= found[0].named
        if is_the_only_one and wanted <= known.named_doings:
            return []  # The only injection may be Botox: it is shown as near, not taken.
        if found and wanted & known.troubles.keys():  # A wart is among "skin lesions" too.
            found += self._of_wholes(wanted)
        found = found or self._of_wholes(wanted) or self._unsaid(wanted) or self._unspecific(wanted)
        subjects = wanted - {"treatment"}
        if found or not subjects <= known.subjects or self._has_a_cure(said):
            return found
        return self._services.seeing(subjects)

    def _has_a_cure(self, said: Concepts) -> bool:
        near = self._nearest.to(said)[0] if self._services.is_large else []
        return not all(entry.is_visit for entry in near)

    def _exact(self, said: Concepts, entries: Sequence[Entry]) -> list[Entry]:
        """Those that are just what was said: a bladder scan, not that of kidneys and bladder."""
        unused = [c for c in said & self._medicine.leanings if not any(c in e.has for e in entries)]
        core = self._describer.core(said).difference(unused)
        exact = [entry for entry in entries if core in entry.cores]
        unasked = {"child", "repeat", "course"} - said
        if all(entry.has & unasked for entry in exact) and not all(
            e.has & unasked for e in entries
        ):
            return []
        return exact

    def _with_wholes(self, wanted: Concepts) -> list[Entry]:
        return self._having(wanted) or self._of_wholes(wanted)

    def _of_wholes(self, wanted: Concepts) -> list[Entry]:
        """A liver scan is the abdomen's, unless that one names some other part of it."""
        known, found = self._medicine, list[Entry]()
        for concept in sorted(wanted) if len(wanted) > 1 else ():
            for whole in known.wholes(concept):
                others = frozenset(known.kinds.get(whole, ()))
                fitting = self._having(wanted - {concept} | {whole})
                found += [e for e in fitting if whole in e.named and not others & e.named]
        return found

    def _unsaid(self, wanted: Concepts) -> list[Entry]:
        """Those whose names leave out what goes without saying, or where on the skin a mole is."""
        known = self._medicine
        if parts := known.place_on_the_skin(wanted):
            return [
                e
                for e in self._with_wholes(wanted - parts)
                if e.named.isdisjoint(known.body.keys() - {"skin"})
            ]
        specific = sorted(wanted - known.actions.keys())
        pool = [entry for c in specific for entry in self._services.by_concept.get(c, ())]
        own = known.named_doings - known.methods  # Under "Vaccines", a skin test is still none.
        return [
            entry
            for entry in pool
            if wanted <= entry.has | entry.around
            and not (entry.named & own and (wanted - entry.has) & own)
        ]

    def _unspecific(self, wanted: Concepts) -> list[Entry]:
        """Services whose names leave out what was said: "Endoscopy" at an ENT clinic, "HIV"."""
        known = self._medicine
        doings, parts = wanted & known.doings, wanted.intersection(known.body)
        if doings <= _TESTS and wanted - doings and not parts:
            return [e for e in self._having(wanted - doings) if not e.is_visit
                    and e.has & known.doings <= _TESTS.union(known.tests)]  # fmt: skip
        if not parts or doings <= known.actions.keys():
            return []
        seers = _FOR_ANY_PART.union(*(known.body[part] for part in parts))
        rest = self._describer.core(wanted - parts)
        return [
            entry
            for entry in self._having(wanted - parts)
            if rest in entry.cores
            and entry.has.isdisjoint(known.seen_by)
            and (not entry.specialities or entry.specialities & seers)
        ]

    def _to_ask_about(self, said: Concepts, found: Sequence[Entry]) -> tuple[str, ...]:
        """Where a list is long, the only service with these words may well be something else."""
        known, specialities = self._medicine, self._describer.specialities
        likely = preferring(found, lambda entry: entry.for_children == ("child" in said))
        doubts = (says_more(said, entry, specialities) for entry in likely)
        if not (found and self._services.is_large and all(doubts)):
            return ()
        others = [] if len(found) >= MOST_NEAR else self._nearest.to(said)[0]
        ranked = [*found, *others] if said & known.named_doings else [*others, *found]
        near = codes_of(ranked)[: max(MOST_NEAR, len(found))]
        is_a_choice = len(codes_of(likely)) > 1 and not any(entry.is_visit for entry in found)
        is_all = {*near} == {*codes_of(found)} and not said & known.subjects
        return () if is_a_choice and is_all else near
