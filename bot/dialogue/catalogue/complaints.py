"""Which visit a complaint is for. This routes a booking, and is never said as advice."""

from collections import Counter

from bot.core.clinic.config import Clinic
from bot.dialogue.catalogue.entries import Entry
from bot.dialogue.catalogue.medicine import GENERAL, PAEDIATRICS, PLAIN, Concepts, medicine
from bot.dialogue.catalogue.services import Services, codes_of
from bot.dialogue.catalogue.vocabulary import Vocabulary


class Complaints:
    def __init__(self, clinic: Clinic, vocabulary: Vocabulary, services: Services) -> None:
        self._vocabulary, self._services, self._medicine = vocabulary, services, medicine()
        treaters = [(s.treats, [services.entries[code]]) for code, s in clinic.services.items()]
        treaters += [(s.treats, services.visits(code)) for code, s in clinic.specialities.items()]
        self._own = [
            (concepts, entries)
            for complaints, entries in treaters
            for complaint in complaints
            if (concepts := vocabulary.concepts(complaint) - PLAIN)
        ]

    def treating(self, complaint: str) -> tuple[str, ...]:
        said = self._vocabulary.concepts(complaint, mend=True)
        wider = said | self._medicine.implied(said)
        if own := [(len(concepts), found) for concepts, found in self._own if concepts <= wider]:
            longest = max(length for length, _ in own)
            return codes_of(entry for length, found in own if length == longest for entry in found)
        known = self._medicine
        troubles, parts = said.intersection(known.troubles), said.intersection(known.body)
        # A fever goes with many troubles, so the sore ear beside it decides.
        telling = frozenset(t for t in troubles if known.troubles[t][0] != GENERAL)
        subjects = telling or parts or troubles
        return codes_of(self._named_for(subjects) or self._seeing(subjects, troubles | parts))

    def remedies(self, complaint: str) -> tuple[str, ...]:
        known, having = self._medicine, self._services.having
        said = self._vocabulary.concepts(complaint, mend=True)
        if not (troubles := said & known.put_right) or not self._services.is_large:
            return ()
        subjects = troubles | (said & known.named_doings if "came_off" in troubles else set())
        named = [entry for subject in sorted(subjects) for entry in having(frozenset({subject}))]
        served = [e for wish, one in known.suggested(said) if wish & subjects for e in having(one)]
        wider = [
            e
            for w in known.implied(troubles) & known.troubles.keys()
            for e in having(frozenset({w}))
            if w in e.named
        ]
        return codes_of([*(named or wider), *served])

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
        seen_by, visits = self._medicine.seen_by, self._services.visits
        able = {speciality for subject in subjects for speciality in seen_by[subject]}
        votes = Counter[str]()
        for subject in sorted(everything):
            for place, speciality in enumerate(seen_by[subject]):
                votes[speciality] += (10 - place) * (speciality in able)
        for speciality, count in votes.most_common():
            if count and (found := visits(speciality)):
                return found
        if not subjects or able & self._medicine.never_general:
            return []
        return visits(GENERAL) or visits(PAEDIATRICS)
