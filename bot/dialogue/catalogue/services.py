"""A clinic's services, indexed by their concepts, their specialities and their names."""

from collections.abc import Callable, Iterable, Sequence

from bot.core.clinic.config import Clinic
from bot.dialogue.catalogue.entries import VARIANTS, Describer, Entry
from bot.dialogue.catalogue.language import Key
from bot.dialogue.catalogue.medicine import GENERAL, NOT, PAEDIATRICS, Concepts, medicine
from bot.dialogue.catalogue.vocabulary import Vocabulary, words_of

SMALL_CLINIC = 9  # Services. They all fit on one menu.
_OPPOSITES = {
    "first": "repeat", "adult": "child", "single": "course", "for_men": "for_women",
    "for_women": "for_men",
}  # fmt: skip


def preferring(entries: Sequence[Entry], test: Callable[[Entry], object]) -> list[Entry]:
    return [entry for entry in entries if test(entry)] or list(entries)


def codes_of(entries: Iterable[Entry]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(entry.code for entry in entries))


class Services:
    def __init__(self, clinic: Clinic, vocabulary: Vocabulary) -> None:
        self._clinic, self._medicine = clinic, medicine()
        self.describer = Describer(clinic, vocabulary)
        self.entries = {code: self.describer.entry(code, s) for code, s in clinic.services.items()}
        self.is_large = len(self.entries) > SMALL_CLINIC
        self.by_concept: dict[str, list[Entry]] = {}
        self.by_speciality: dict[str, list[Entry]] = {}
        self.by_name: dict[Key, list[Entry]] = {}
        for code, entry in self.entries.items():
            for concept in entry.has:
                self.by_concept.setdefault(concept, []).append(entry)
            for speciality in entry.specialities | self._medicine.implied(entry.specialities):
                self.by_speciality.setdefault(speciality, []).append(entry)
            service = clinic.services[code]
            for name in (*service.name.values(), *service.aliases):
                self.by_name.setdefault(vocabulary.key(words_of(name)), []).append(entry)

    def visits(self, speciality: str) -> list[Entry]:
        """The plainest first."""
        found = [entry for entry in self.by_speciality.get(speciality, ()) if entry.is_visit]
        found = preferring(found, lambda entry: speciality in entry.specialities)
        return sorted(found, key=lambda entry: not entry.is_plain)

    def open_visits(self, speciality: str) -> list[Entry]:
        """Those for whatever it sees. A large clinic's menopause visit is not for every trouble."""
        found = self.visits(speciality)
        if not self.is_large:
            return found
        found = [entry for entry in found if entry.is_open]
        general = {GENERAL, PAEDIATRICS}
        return preferring(found, lambda e: speciality != GENERAL or e.specialities <= general)

    def having(self, concepts: Concepts) -> list[Entry]:
        fewest = min((self.by_concept.get(c, []) for c in concepts), key=len, default=[])
        return [entry for entry in fewest if concepts <= entry.has]

    def seeing(self, subjects: Concepts) -> list[Entry]:
        """The visits of the likeliest speciality here that sees all of these."""
        ordered = sorted(subjects, key=lambda one: (one not in self._medicine.troubles, one))
        seers = [self._medicine.seen_by[subject] for subject in ordered]
        likeliest = dict.fromkeys(speciality for own in seers for speciality in own)
        shared = (
            s for s in likeliest if all({s, *self._medicine.implied([s])} & {*o} for o in seers)
        )
        return next(filter(None, map(self.open_visits, shared)), [])

    def section_of(self, code: str) -> Concepts:
        category = self._clinic.services[code].category or ""
        return frozenset().union(*self.describer.categories.get(category, ()))

    def in_category(self, said: Concepts) -> list[Entry]:
        core, categories = self.describer.core(said), self.describer.categories
        codes = [c for c, forms in categories.items() if core in map(self.describer.core, forms)]
        services = self._clinic.services if codes else {}
        return [self.entries[code] for code, one in services.items() if one.category in codes]

    def leaning(self, entries: list[Entry], leanings: Concepts) -> list[Entry]:
        for leaning in sorted(leanings, key=lambda one: (one not in VARIANTS, one)):
            if opposite := leaning[1:] if leaning[0] == NOT else _OPPOSITES.get(leaning):
                entries = [entry for entry in entries if opposite not in entry.has] or entries
            if not opposite or leaning.startswith("for_"):
                entries = [entry for entry in entries if leaning in entry.has] or entries
        return entries
