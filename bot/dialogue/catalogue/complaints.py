"""Which visit a complaint is for. This routes a booking, and is never said as advice."""

from collections import Counter
from collections.abc import Callable

from bot.core.clinic.config import Clinic
from bot.dialogue.catalogue.entries import Entry
from bot.dialogue.catalogue.matching import Match
from bot.dialogue.catalogue.medicine import GENERAL, PAEDIATRICS, PLAIN, Concepts, medicine
from bot.dialogue.catalogue.services import Services, codes_of
from bot.dialogue.catalogue.vocabulary import Vocabulary

_OF_ANY_PART = ("orthopaedics", "neurology", "dermatology", "surgery", "general_practice")


class Complaints:
    def __init__(
        self,
        clinic: Clinic,
        vocabulary: Vocabulary,
        services: Services,
        find: Callable[[str], Match],
    ) -> None:
        self._find = find
        self._vocabulary, self._services, self._medicine = vocabulary, services, medicine()
        treaters = [(s.treats, [services.entries[code]]) for code, s in clinic.services.items()]
        treaters += [(s.treats, services.visits(code)) for code, s in clinic.specialities.items()]
        self._own = [
            (concepts, entries)
            for complaints, entries in treaters
            for complaint in complaints
            if (concepts := vocabulary.concepts(complaint) - PLAIN)
        ]

    def read(self, complaint: str) -> Concepts:
        """A story has many words to mistake, so typos are allowed for only where needed."""
        said = self._vocabulary.concepts(complaint)
        is_clear = not said.isdisjoint(self._medicine.subjects | self._medicine.named_doings)
        return (
            said
            if is_clear and not complaint.isascii()
            else self._vocabulary.concepts(complaint, mend=True)
        )

    def treating(self, complaint: str) -> tuple[str, ...]:
        said = self.read(complaint)
        wider = said | self._medicine.implied(said)
        if own := [(len(concepts), found) for concepts, found in self._own if concepts <= wider]:
            longest = max(length for length, _ in own)
            return codes_of(entry for length, found in own if length == longest for entry in found)
        known = self._medicine
        troubles, parts = said.intersection(known.troubles), said.intersection(known.body)
        # A fever goes with many troubles, so the sore ear beside it decides.
        telling = frozenset(t for t in troubles if known.troubles[t][0] != GENERAL)
        organs = frozenset(part for part in parts if known.body[part][0] not in _OF_ANY_PART)
        subjects = (organs if telling <= known.by_place else None) or telling or parts or troubles
        named = self._named_for(subjects)
        if named and (not self._services.is_large or any(subjects <= e.has for e in named)):
            return codes_of(named)
        return codes_of([*named, *self._seeing(subjects, troubles | parts)])

    def remedies(self, complaint: str) -> tuple[str, ...]:
        """What is named for its trouble, or what its own words come near to asking for."""
        known, said = self._medicine, self.read(complaint)
        found = codes_of(
            [*self._putting_right(said), *self._exercising(said), *self._testing(said)]
        )
        asks = said & (known.named_doings - known.everyday | {"certificate", *known.specialities})
        if asks or not (found or self.treating(complaint)):
            match = self._find(complaint)
            return tuple(dict.fromkeys((*(match.near or match.codes), *found)))
        return found

    def _putting_right(self, said: Concepts) -> list[Entry]:
        known, having = self._medicine, self._services.having
        troubles = said & known.put_right
        things = said & known.named_doings if "came_off" in troubles else frozenset()
        named = [entry for one in sorted(troubles | things) for entry in having(frozenset({one}))]
        kinds = sorted(known.implied(troubles).intersection(known.troubles))
        wider = [e for kind in kinds for e in having(frozenset({kind})) if kind in e.named]
        served = (one for wish, one in known.suggested(said) if wish & (troubles | things))
        return [*(named or wider), *(entry for one in served for entry in having(one))]

    def _testing(self, said: Concepts) -> list[Entry]:
        troubles = said & self._medicine.tested_for
        wider = sorted(troubles | self._medicine.implied(troubles))
        return [entry for one in wider for entry in self._services.having(frozenset({one, "test"}))]

    def _exercising(self, said: Concepts) -> list[Entry]:
        """Physiotherapy for that very trouble, which begins with an assessment of its own."""
        subjects = sorted(said & self._medicine.subjects)
        return [e for one in subjects for e in self._services.having(frozenset({one, "physio"}))]

    def _named_for(self, subjects: Concepts) -> list[Entry]:
        """A visit or a treatment with the trouble in its name. Never a massage, a scan or a cut."""
        known = self._medicine
        return [
            entry
            for subject in sorted(subjects)
            for entry in self._services.having(frozenset({subject}))
            if subject in entry.named
            and (
                entry.is_visit
                or (subject in known.troubles and self._is_treatment_of(subject, entry))
            )
        ]

    def _is_treatment_of(self, trouble: str, entry: Entry) -> bool:
        return frozenset({"treatment", trouble}) in entry.cores

    def _seeing(self, subjects: Concepts, everything: Concepts) -> list[Entry]:
        seen_by, visits = self._medicine.seen_by, self._services.open_visits
        able = {speciality for subject in subjects for speciality in seen_by[subject]}
        votes, never = Counter[str](), self._medicine.never_general
        for subject in sorted(everything):
            for place, speciality in enumerate(seen_by[subject]):
                votes[speciality] += (10 - place) * (speciality in able)
        for speciality, count in votes.most_common():
            if count and (found := visits(speciality)):
                is_likeliest = any(seen_by[subject][0] == speciality for subject in subjects)
                stands_in = self._services.is_large and not is_likeliest and not able & never
                return [*found, *visits(GENERAL)] if stands_in else found
        if not subjects or able & never:
            return []
        talks = [entry for entry in self._services.entries.values() if entry.is_visit]
        for_children = 2 * sum(entry.for_children for entry in talks) > len(talks)
        return visits(GENERAL) or (visits(PAEDIATRICS) if for_children else [])
