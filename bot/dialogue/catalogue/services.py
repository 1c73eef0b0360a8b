"""Finds the services that some words can mean, and never one that they do not.

A service fits if it has every concept in the words. So "knee MRI" does not find a knee ultrasound,
and a word that the bot does not know finds only a service with that word in its name.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from bot.core.clinic.config import Clinic
from bot.dialogue.catalogue.entries import VARIANTS, Describer, Entry
from bot.dialogue.catalogue.language import Key
from bot.dialogue.catalogue.medicine import CHECK, PAEDIATRICS, PLAIN, VISIT, Concepts, medicine
from bot.dialogue.catalogue.vocabulary import LITERAL, Vocabulary, concepts_in, words_of

_OPPOSITES = {"first": "repeat", "adult": "child", "single": "course"}
_TESTS = frozenset({"test", "blood_test"})
_FOR_ANY_PART = frozenset({"radiology", "physiotherapy", "nursing"})


@dataclass(frozen=True, slots=True)
class Match:
    codes: tuple[str, ...] = ()  # The plainest first.
    generic: bool = False  # The words ask only for a visit: "an appointment", "a doctor".
    near: tuple[str, ...] = ()  # With no codes: what may be shown as something else that exists.
    medical: bool = False  # With no codes: the words are surely a speciality or a procedure.
    leanings: Concepts = frozenset()  # Such as `child` and `repeat`, whether or not they chose.


def preferring(entries: Sequence[Entry], test: Callable[[Entry], object]) -> list[Entry]:
    return [entry for entry in entries if test(entry)] or list(entries)


def codes_of(entries: Iterable[Entry]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(entry.code for entry in entries))


class Services:
    def __init__(self, clinic: Clinic, vocabulary: Vocabulary) -> None:
        self._clinic, self._vocabulary, self._medicine = clinic, vocabulary, medicine()
        self.describer = Describer(clinic, vocabulary)
        self.entries = {code: self.describer.entry(code, s) for code, s in clinic.services.items()}
        self._with: dict[str, list[Entry]] = {}
        self._of_speciality: dict[str, list[Entry]] = {}
        self.by_name: dict[Key, list[Entry]] = {}
        for code, entry in self.entries.items():
            for concept in entry.has:
                self._with.setdefault(concept, []).append(entry)
            for speciality in entry.specialities | self._medicine.implied(entry.specialities):
                self._of_speciality.setdefault(speciality, []).append(entry)
            service = clinic.services[code]
            for name in (*service.name.values(), *service.aliases):
                self.by_name.setdefault(vocabulary.key(words_of(name)), []).append(entry)

    def find(self, words: str) -> Match:
        tokens, known = words_of(words), self._medicine
        said = concepts_in(self._vocabulary.read(tokens, mend=True))
        leanings, wanted = said & known.leanings, said - PLAIN - known.leanings
        named = self.by_name.get(self._vocabulary.key(tokens), [])
        if named and not (wanted and wanted <= self.describer.specialities):
            return Match(codes_of(named), leanings=leanings)
        if not wanted:
            return self._without_a_subject(said, leanings)
        found = self.leaning(self._fitting(said, wanted), leanings)
        if found or named:
            return Match(codes_of([*named, *found]), leanings=leanings)
        medical = not wanted.isdisjoint(known.doings | self.describer.specialities)
        medical |= VISIT in said and wanted.issubset(known.seen_by)
        return Match(near=codes_of(self._near(said, wanted)), medical=medical, leanings=leanings)

    def visits(self, speciality: str) -> list[Entry]:
        """The plainest first."""
        found = [entry for entry in self._of_speciality.get(speciality, ()) if entry.is_visit]
        found = preferring(found, lambda entry: speciality in entry.specialities)
        return sorted(found, key=lambda entry: not entry.is_plain)

    def having(self, concepts: Concepts) -> list[Entry]:
        fewest = min((self._with.get(concept, []) for concept in concepts), key=len)
        return [entry for entry in fewest if concepts <= entry.has]

    def _without_a_subject(self, said: Concepts, leanings: Concepts) -> Match:
        """A bare "check-up" or "course" names a service only where the clinic has such a one."""
        found: list[Entry] = []
        if own := leanings & {"check_up", "course", "first", "repeat"}:
            found = self.having(own)
        elif "child" in leanings:
            children = [entry for entry in self.having(frozenset({"child"})) if entry.is_visit]
            found = self.visits(PAEDIATRICS) or children
        elif leanings & {"general"}:
            found = [entry for entry in self.having(frozenset({"general"})) if entry.is_visit]
        codes = codes_of(self.leaning(found, leanings))
        return Match(codes, generic=not codes, leanings=leanings)

    def _fitting(self, said: Concepts, wanted: Concepts) -> list[Entry]:
        specialities, doings = wanted & self.describer.specialities, wanted & self._medicine.doings
        if specialities and not doings:
            return self._of_specialities(specialities, wanted - specialities)
        if doings:
            found = self._done(said, wanted - specialities)
            return [e for e in found if specialities <= e.specialities | e.named]
        return self._about(said, wanted)

    def _of_specialities(self, specialities: Concepts, rest: Concepts) -> list[Entry]:
        first = min(specialities)
        pool = self.visits(first) or self._of_speciality.get(first) or self._with.get(first, [])
        found = [e for e in pool if specialities <= e.specialities | e.has]
        if on_topic := [entry for entry in found if rest <= entry.has]:
            return on_topic
        # "A neurologist for my back" is still the neurologist, but "at home" is another service.
        needed = rest.difference(self._medicine.seen_by)
        return [entry for entry in found if needed <= entry.has]

    def _about(self, said: Concepts, wanted: Concepts) -> list[Entry]:
        """No speciality and nothing to be done: "eye doctor", "check my thyroid", "mole"."""
        naming = self._with_wholes(wanted)
        seen = self.seeing(wanted) if wanted.issubset(self._medicine.seen_by) else []
        if visits := [entry for entry in naming if entry.is_visit and wanted <= entry.named]:
            if said & {VISIT, CHECK} or self._exact(said, visits):
                return self._exact(said, visits) or visits
        elif VISIT in said and seen:
            return seen
        if not said & {VISIT, CHECK} and (exact := self._exact(said, naming)):
            return exact
        if said & {VISIT, CHECK} and wanted.issubset(self._medicine.seen_by):
            cures = {"treatment", "removal", "massage", "injection", "vaccination", "operation"}
            naming = [entry for entry in naming if not entry.has & cures]
            naming = [] if VISIT in said else naming
        return [*seen, *naming] or self._in_category(said)

    def _done(self, said: Concepts, wanted: Concepts) -> list[Entry]:
        if wanted.intersection(self._medicine.procedures):
            wanted -= {"test", "treatment"}  # An "ECG test" is an ECG.
            if "fitting" in wanted and not self.having(wanted):  # «Поставить пломбу».
                return [e for e in self._done(said, wanted - {"fitting"}) if "removal" not in e.has]
        found = self.having(wanted)
        if exact := self._exact(said, found):
            talks = [entry for entry in found if VISIT in said & entry.named]
            return [*exact, *talks]
        found += self._in_category(said)
        if len(wanted) == 1 and len(found) == 1 and not wanted <= found[0].named:
            return []  # The only injection may be Botox: it is shown as near, not taken.
        found = found or self._with_wholes(wanted) or self._unspecific(wanted)
        if not found and wanted & self._medicine.doings == {"treatment"}:
            subjects = wanted - {"treatment"}
            return self.seeing(subjects) if subjects.issubset(self._medicine.seen_by) else []
        return found

    def _exact(self, said: Concepts, entries: Sequence[Entry]) -> list[Entry]:
        """Those that are just what was said: a bladder scan, not that of kidneys and bladder."""
        unused = [c for c in said & self._medicine.leanings if not any(c in e.has for e in entries)]
        core = self.describer.core(said).difference(unused)
        return [entry for entry in entries if core in entry.cores]

    def _in_category(self, said: Concepts) -> list[Entry]:
        core, categories = self.describer.core(said), self.describer.categories
        codes = [c for c, forms in categories.items() if core in map(self.describer.core, forms)]
        services = self._clinic.services if codes else {}
        return [self.entries[code] for code, one in services.items() if one.category in codes]

    def _with_wholes(self, wanted: Concepts) -> list[Entry]:
        """A liver scan is the abdomen's, unless that one names some other part of it."""
        known = self._medicine
        if found := self.having(wanted):
            return found
        for concept in sorted(wanted) if len(wanted) > 1 else ():
            for whole in known.wholes(concept):
                others = frozenset(known.kinds.get(whole, ()))
                fitting = self.having(wanted - {concept} | {whole})
                found += [e for e in fitting if whole in e.named and not others & e.named]
        return found

    def _unspecific(self, wanted: Concepts) -> list[Entry]:
        """Services whose names leave out what was said: "Endoscopy" at an ENT clinic, "HIV"."""
        known = self._medicine
        doings, parts = wanted & known.doings, wanted.intersection(known.body)
        if doings <= _TESTS and wanted - doings and not parts:
            return [e for e in self.having(wanted - doings) if e.has & known.doings <= _TESTS
                    and not e.is_visit]  # fmt: skip
        if not parts or doings <= known.actions.keys():
            return []
        seers = _FOR_ANY_PART.union(*(known.body[part] for part in parts))
        rest = self.describer.core(wanted - parts)
        return [
            entry
            for entry in self.having(wanted - parts)
            if rest in entry.cores
            and entry.has.isdisjoint(known.seen_by)
            and (not entry.specialities or entry.specialities & seers)
        ]

    def seeing(self, subjects: Concepts) -> list[Entry]:
        """The visits of the likeliest speciality here that sees all of these."""
        seers = [self._medicine.seen_by[subject] for subject in sorted(subjects)]
        shared = (s for s in (seers[0] if seers else ()) if all(s in other for other in seers))
        return next(filter(None, map(self.visits, shared)), [])

    def leaning(self, entries: list[Entry], leanings: Concepts) -> list[Entry]:
        for leaning in sorted(leanings, key=lambda one: (one not in VARIANTS, one)):
            if opposite := _OPPOSITES.get(leaning):
                entries = [entry for entry in entries if opposite not in entry.has] or entries
            else:
                entries = [entry for entry in entries if leaning in entry.has] or entries
        return entries

    def _near(self, said: Concepts, wanted: Concepts) -> list[Entry]:
        """The same thing less the words that stopped it, or the same procedure for other parts."""
        known = self._medicine
        plainer = frozenset(c for c in wanted - known.details if not c.startswith(LITERAL))
        if plainer and plainer != wanted and (found := self._fitting(said, plainer)):
            return found
        if procedures := wanted.intersection(known.procedures):
            others = self.having(procedures)
            return others if len(others) > 1 or wanted == procedures else []
        if wanted <= known.actions.keys():
            return self.having(wanted)
        if wanted & known.doings:
            return self.seeing(wanted.intersection(known.seen_by))
        return []
