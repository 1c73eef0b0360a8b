"""One clinic's catalogue, as readers and the engine ask it."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from bot.core.clinic.config import ASK, Clinic
from bot.dialogue.catalogue.complaints import Complaints
from bot.dialogue.catalogue.language import load_language
from bot.dialogue.catalogue.matching import Matcher
from bot.dialogue.catalogue.medicine import CHECK, GENERAL, PAEDIATRICS, VISIT, Concepts, medicine
from bot.dialogue.catalogue.mentions import Mention, Spotter
from bot.dialogue.catalogue.people import People
from bot.dialogue.catalogue.places import Places
from bot.dialogue.catalogue.requests import Requests
from bot.dialogue.catalogue.services import Services, codes_of, preferring
from bot.dialogue.catalogue.vocabulary import Vocabulary, concepts_in, words_of
from bot.dialogue.tokens import clean, tokenize


class Catalogue:
    """Words may be inflected, mistyped, without diacritics, or in Latin letters."""

    def __init__(self, clinic: Clinic, language_folders: Mapping[str, Path]) -> None:
        """Reads the languages' files. Nothing else here touches a file."""
        self.languages = {code: load_language(code, at) for code, at in language_folders.items()}
        self._index(clinic)

    def of(self, clinic: Clinic) -> "Catalogue":
        """Another clinic's catalogue, in the same languages."""
        other = object.__new__(Catalogue)
        other.languages = self.languages
        other._index(clinic)
        return other

    def _index(self, clinic: Clinic) -> None:
        self.clinic, languages = clinic, list(self.languages.values())
        self.vocabulary = vocabulary = Vocabulary(clinic, languages)
        self._services = services = Services(clinic, vocabulary)
        self.entries = services.entries
        self.find = lru_cache(maxsize=4096)(Matcher(vocabulary, services).find)
        self.separate = Requests(vocabulary, services, self.find).separate
        self.is_large = services.is_large
        self._complaints = Complaints(clinic, vocabulary, services, self.find)
        self._people = People(clinic, vocabulary, services.describer.of_doctors)
        self._places = Places(clinic, vocabulary)
        places = self._places if len(clinic.branches) > 1 else None
        self._spotter = Spotter(vocabulary, services, self.find, self._people, places)
        self.less_the_branch = self._spotter.less_the_branch
        self.bare_doctor = self._spotter.bare_doctor

    def services(self, words: str) -> tuple[str, ...]:
        """All that the words can mean, the plainest first. None if the clinic has no such thing."""
        return self.find(words).codes

    def is_generic(self, words: str) -> bool:
        """The words ask only for a visit, so having no `services` is no refusal."""
        return self.find(words).generic

    def is_a_name(self, words: str) -> bool:
        """The words are the whole of one service's own name, however inflected."""
        return self.vocabulary.key(words_of(words)) in self._services.by_name

    def is_a_verb(self, words: str) -> bool:
        """The words say what to do, like "removing it", and not to what."""
        known = medicine()
        return known.wanted(self.vocabulary.concepts(words)) <= known.actions.keys()

    def doctors(self, words: str, before: str = "") -> tuple[str, ...]:
        """`before` is the message up to the words: its preposition tells Иванов from Иванова."""
        return self._people.find(words, before)

    def branches(self, words: str) -> tuple[str, ...]:
        return self._places.find(words)

    def treating(self, complaint: str) -> tuple[str, ...]:
        """The visits that the complaint is for. None if it is unknown, or nobody here sees it."""
        return self._complaints.treating(complaint)

    def sees_nobody_for(self, complaint: str) -> bool:
        """Whether the complaint is known, and is for a kind of doctor that the clinic lacks."""
        known = self._complaints.read(complaint) & medicine().subjects
        return bool(known) and not (self.treating(complaint) or self.remedies(complaint))

    def remedies(self, complaint: str) -> tuple[str, ...]:
        """What may be asked about beside a visit, for a trouble such as earwax."""
        return self._complaints.remedies(complaint)

    def is_in_a_name(self, concepts: Concepts) -> bool:
        return any(concepts <= entry.named for entry in self._services.having(concepts))

    def mentions(self, text: str) -> list[Mention]:
        """The surest names in a whole message, in order. The text must be `clean`."""
        return self._spotter.mentions(text)

    @cached_property
    def default(self) -> str | None:
        """What "a doctor" means. Unless the config says, the first service, if that can be it."""
        clinic = self.clinic
        if clinic.default_service:
            return None if clinic.default_service == ASK else clinic.default_service
        first, known = self.entries[clinic.first_service], medicine()
        kinds = [entry.specialities for entry in self.entries.values() if entry.is_visit]
        same = [bool(first.specialities & (one | known.implied(one))) for one in kinds if one]
        shared = 2 * sum(same) > len(same)  # A dentist's, among dentists of several kinds.
        no_gp = PAEDIATRICS in first.specialities and not self._services.visits(GENERAL)
        is_general = GENERAL in first.specialities or no_gp or shared or len({*kinds}) == 1
        is_ordinary = first.is_plain or (first.is_open and not first.named & known.details)
        return first.code if (is_ordinary and is_general) or not self.is_large else None

    @cached_property
    def defaults(self) -> frozenset[str]:
        """The default, and what it is for a child."""
        return frozenset((self.default, *self.for_child([self.default])) if self.default else ())

    def names_a_visit(self, text: str) -> bool:
        return VISIT in self.vocabulary.concepts(text)

    def near(self, words: str) -> tuple[str, ...]:
        """What to ask about for words that find nothing: at least a visit, if they speak of one."""
        match, said = self.find(words), self.vocabulary.concepts(words)
        a_visit = self.is_large and said & {VISIT, CHECK} and not match.lacking
        return match.near or ((self.default,) if a_visit and self.default else ())

    def speaks_of(self, text: str, words: str) -> bool:
        """Whether a passage has every concept that the words ask for, actions aside."""
        known, said = medicine(), concepts_in(self.vocabulary.read(tokenize(clean(text))))
        wanted = known.wanted(self.vocabulary.concepts(words, mend=True)) - known.actions.keys()
        return bool(wanted) and wanted <= said | known.implied(said)

    def adds(self, text: str) -> bool:
        """Whether it asks for something as well, and not instead."""
        said = f" {' '.join(token.key for token in words_of(text))} "
        phrases = (words_of(p) for one in self.vocabulary.languages for p in one.rules.besides)
        return any(f" {' '.join(token.key for token in phrase)} " in said for phrase in phrases)

    def leaning(
        self, codes: Sequence[str], words: str = "", *, first: bool | None = None
    ) -> tuple[str, ...]:
        """Those that words such as "follow-up" or "a course" lean to, or else all of them."""
        leanings = self.vocabulary.concepts(words, mend=True) & medicine().leanings
        if first is not None:
            leanings |= {"first" if first else "repeat"}
        return codes_of(self._services.leaning([self.entries[code] for code in codes], leanings))

    def of_doctors(self, doctors: Sequence[str]) -> tuple[str, ...]:
        """What asking for these doctors means: in a small clinic, the first service of each."""
        theirs = [self.clinic.services_of(doctor) for doctor in doctors]
        if not self.is_large:
            shared = [c for c in self.entries if all(c in codes for codes in theirs)]
            return tuple(shared[:1] or dict.fromkeys(codes[0] for codes in theirs if codes))
        entries = [self.entries[code] for codes in theirs for code in codes]
        return codes_of(preferring(entries, lambda entry: entry.is_visit))

    def with_doctor(self, code: str, doctor: str) -> str | None:
        """The same visit with this doctor, where a price list has a row for each doctor."""
        entry, theirs = self.entries.get(code), self.clinic.services_of(doctor)
        if entry is None or code in theirs or not entry.is_plain:
            return None
        for other in map(self.entries.__getitem__, theirs):
            same = all((v in entry.has) == (v in other.has) for v in ("repeat", "child"))
            if same and other.is_plain and other.specialities == entry.specialities:
                return other.code
        return None

    def for_adult(self, code: str) -> str | None:
        """The service whose children's version this is."""
        adults = [other for other, entry in self.entries.items() if not entry.for_children]
        twins = [other for other in adults if code in self._twins(other)]
        return next(iter(self.narrow(twins)), self.default) if twins else self.default

    def for_child(self, codes: Sequence[str]) -> tuple[str, ...]:
        """The same services for a child: the children's version of each, where there is one."""
        return codes_of(self.entries[twin] for code in codes for twin in self._twins(code))

    def narrow(
        self, codes: Sequence[str], *, child: bool = False, doctor: str | None = None
    ) -> tuple[str, ...]:
        """What is left to ask about, once the patient, the doctor and the defaults are counted."""
        clinic = self.clinic
        entries = [self.entries[code] for code in (self.for_child(codes) if child else codes)]
        if doctor:
            entries = preferring(entries, lambda e: doctor in clinic.services[e.code].doctors)
        entries = preferring(entries, lambda e: "adult" not in e.has if child else True)
        entries = preferring(entries, lambda e: e.for_children == child)
        if all(entry.is_visit for entry in entries):
            entries = preferring(entries, lambda entry: entry.is_plain)
            defaults = {self.default, *(s.default_service for s in clinic.specialities.values())}
            if len({entry.specialities for entry in entries}) == 1:
                twins = self.for_child([code for code in defaults if code]) if child else ()
                entries = preferring(entries, lambda e: e.code in defaults or e.code in twins)
        return codes_of(entries)

    def _twins(self, code: str) -> tuple[str, ...]:
        entry = self.entries[code]
        if entry.for_children:
            return (code,)
        young = self._services.having(frozenset({"child"}))
        if entry.is_plain or (entry.is_open and code == self.default):
            kin = entry.specialities | ({PAEDIATRICS} if GENERAL in entry.specialities else set())
            twins = [e for e in young if e.is_plain and (e.specialities & kin or not kin)]
        else:
            twins = [e for e in young if e.cores & entry.cores]
        if not twins and code == self.default and not self.is_large:
            twins = young[:1]
        repeat = "repeat" in entry.has
        return codes_of(preferring(twins, lambda e: ("repeat" in e.has) == repeat)) or (code,)
