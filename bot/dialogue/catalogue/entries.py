"""What each of a clinic's services is, read from its config, its names and its doctors."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

from bot.core.clinic.catalogue import Service
from bot.core.clinic.config import Clinic
from bot.core.domain import ADULT_AGE
from bot.dialogue.catalogue.medicine import (
    AFTER,
    ALONG,
    AND,
    CHECK,
    GENERAL,
    LITERAL,
    PAEDIATRICS,
    PLAIN,
    VISIT,
    Concepts,
    is_slight,
    medicine,
)
from bot.dialogue.catalogue.vocabulary import Vocabulary, concepts_in, words_of

# Services that differ only in these are variants of one thing.
VARIANTS = frozenset({"first", "repeat", "child", "adult", "single", "course"})
_SIGNS_OF_A_VISIT = frozenset({VISIT, CHECK, "first", "repeat", "check_up"})
_FOR_SOME = frozenset({"for_men", "for_women", "postoperative", AFTER})  # "Before a vaccine".
_MOST_OF = 0.6


@dataclass(frozen=True, slots=True)
class Entry:
    code: str
    named: Concepts  # What its names and aliases say.
    has: Concepts  # With all that those also count as, and every word as a literal.
    around: Concepts  # What goes without saying: its category's words, and a dentist's teeth.
    cores: frozenset[Concepts]  # What each name says, less variants and plain words.
    specialities: Concepts
    is_visit: bool  # A talk with a doctor, as against a procedure or a test.
    is_plain: bool  # A visit with no topic or setting of its own.
    is_open: bool  # A visit for whatever its speciality sees.

    @property
    def for_children(self) -> bool:
        return "child" in self.has

    @property
    def undoes(self) -> bool:
        """It takes out or mends a thing that is already there."""
        return bool(self.named & medicine().undoing) and "fitting" not in self.named


class Describer:
    def __init__(self, clinic: Clinic, vocabulary: Vocabulary) -> None:
        self._clinic, self._vocabulary, self._medicine = clinic, vocabulary, medicine()
        self.specialities = frozenset({*self._medicine.specialities, *clinic.specialities})
        self.of_doctors = {
            code: self._of_doctor(doctor.speciality.values())
            for code, doctor in clinic.doctors.items()
        }
        self.categories = {
            code: [vocabulary.concepts(text) for text in (*own.name.values(), *own.aliases)]
            for code, own in clinic.categories.items()
        }

    def core(self, concepts: Concepts) -> Concepts:
        core = concepts - PLAIN - VARIANTS - self._medicine.implied(concepts)
        return frozenset(concept for concept in core if not is_slight(concept))

    def entry(self, code: str, service: Service) -> Entry:
        known, vocabulary = self._medicine, self._vocabulary
        names = [vocabulary.concepts(name) for name in service.name.values()]
        title = frozenset().union(*names)
        section = frozenset().union(*self.categories.get(service.category or "", ()))
        heads = frozenset().union(*map(self._head, service.name.values()))
        is_visit = self._is_visit(service, title, section) or (
            bool(heads & {VISIT, CHECK}) and self._is_visit(service, heads, section)
        )
        if not is_visit:
            names = [known.joined(name | self._inherited(title, section)) for name in names]
        forms = [*names, *map(vocabulary.concepts, service.aliases)]
        specialities = self._of_service(service, title, section, is_visit)
        named = self._with_variants(service, frozenset().union(*forms), title, specialities)
        texts = (*service.name.values(), *service.aliases)
        literals = {LITERAL + stem for text in texts for stem in vocabulary.key(words_of(text))}
        if service.course:
            literals.add(f"{LITERAL}{service.course.sessions}")
        kinds = self.specialities | {"physio"}
        topics = (known.wanted(name) - kinds | name & _FOR_SOME for name in names)
        has = named.union(literals, known.implied(named | specialities if is_visit else named))
        if service.walk_in and not has & known.doings:
            has |= {"test"}  # "HBsAg", at a laboratory.
        return Entry(
            code,
            named,
            has,
            self._around(has, section, specialities),
            frozenset(map(self.core, forms)),
            specialities,
            is_visit,
            is_plain=is_visit and not all(topics),
            is_open=is_visit and self._is_open(title),
        )

    def _head(self, name: str) -> Concepts:
        """A name less what comes with it: "Examination" of "Examination with X-rays"."""
        phrases = self._vocabulary.read(words_of(name))
        return concepts_in(takewhile(lambda phrase: ALONG not in phrase.concepts, phrases))

    def _is_open(self, title: Concepts) -> bool:
        known = self._medicine
        topics = title & (
            known.troubles.keys() | {"pelvic_floor", AFTER, *known.kinds["certificate"]}
        )
        return not topics or bool(title & self.specialities - {GENERAL, "physiotherapy"})

    def _inherited(self, title: Concepts, section: Concepts) -> Concepts:
        """What is done, if only the category says it: "Knee", under "MRI"."""
        known = self._medicine
        doings = section & known.doings
        if title & known.doings or (len(doings) > 1 and AND in section):
            return frozenset()
        return doings if len(doings - known.methods - known.implied(doings)) <= 1 else frozenset()

    def _around(self, has: Concepts, section: Concepts, specialities: Concepts) -> Concepts:
        known = self._medicine
        seers = specialities | {known.seen_by[subject][0] for subject in has & known.subjects}
        seers |= known.implied(seers)
        organs = (part for seer in seers for part in known.organs.get(seer, ()))
        return (frozenset() if AND in section else section).union(organs) - has

    def _is_visit(self, service: Service, title: Concepts, section: Concepts) -> bool:
        doings = self._medicine.doings
        if service.walk_in or service.course:
            return False
        if title & doings == {"physio"} and not title & self.specialities:
            return bool(title & _SIGNS_OF_A_VISIT)  # "Physiotherapy, initial assessment".
        if title & doings:
            return VISIT in title and bool(title & self.specialities)
        if service.visit or VISIT in title or title & self.specialities:
            return True
        if section & doings == {"physio"}:  # "Initial assessment", under "Physiotherapy".
            return bool(title & _SIGNS_OF_A_VISIT)
        return not section & doings and bool(title & _SIGNS_OF_A_VISIT or VISIT in section)

    def _of_service(
        self, service: Service, title: Concepts, section: Concepts, is_visit: bool
    ) -> Concepts:
        if service.speciality:
            return frozenset({service.speciality})
        teams = [team for doctor in service.doctors if (team := self.of_doctors.get(doctor))]
        anyone = frozenset().union(*teams)
        shared = anyone.intersection(*teams) or anyone
        seen_by = [self._medicine.seen_by[c] for c in sorted(title) if c in self._medicine.seen_by]
        by_topic = anyone & {speciality for seers in seen_by for speciality in seers}
        if not is_visit:
            return (title | section) & self.specialities | anyone
        likeliest = frozenset(seers[0] for seers in seen_by)
        named = title & self.specialities or section & self.specialities
        if not named and "physio" in title | section:
            return frozenset({"physiotherapy"})
        return named or by_topic or shared or likeliest or self._of_their_work(service.doctors)

    def _of_their_work(self, doctors: Iterable[str]) -> Concepts:
        """An "examination" is a dentist's, if most of what its doctors do is about teeth."""
        known, votes, count = self._medicine, Counter[str](), 0
        for code in {code for doctor in doctors for code in self._clinic.services_of(doctor)}:
            names = self._clinic.services[code].name.values()
            said = frozenset().union(*map(self._vocabulary.concepts, names))
            seers = {known.seen_by[c][0] for c in (said | known.implied(said)) & known.subjects}
            votes.update((seers | known.implied(seers)) & known.self_evident)
            count += bool(seers)
        return frozenset(one for one, n in votes.items() if n > _MOST_OF * count and n > 1)

    def _of_doctor(self, texts: Iterable[str]) -> Concepts:
        said = frozenset().union(*map(self._vocabulary.concepts, texts))
        seen_by, doings = self._medicine.seen_by, self._medicine.doings
        found = said & self.specialities | {seen_by[c][0] for c in said if c in seen_by}
        if "physio" in said & doings:
            found |= {"physiotherapy"}
        return found or frozenset({PAEDIATRICS} if "child" in said else ())

    def _with_variants(
        self, service: Service, named: Concepts, title: Concepts, specialities: Concepts
    ) -> Concepts:
        ages = service.ages
        young = service.for_children or bool(ages and ages.max < ADULT_AGE)
        # "For adults and children" is for everybody, and an alias does not decide who may come.
        young |= ("child" in title and "adult" not in title) or specialities == {PAEDIATRICS}
        either = {"first", "repeat"} <= title
        visit = service.visit or next((v for v in ("first", "repeat") if v in title), None)
        variants = {
            "child": young,
            "adult": bool(ages and ages.min >= ADULT_AGE)
            or title & {"adult", "child"} == {"adult"},
            "course": bool(service.course) or "course" in title,
            "first": visit == "first" and not either,
            "repeat": visit == "repeat" and not either,
        }
        return named.difference(variants) | {name for name, holds in variants.items() if holds}
