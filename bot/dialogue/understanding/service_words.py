"""Finds the words for a service in a whole message, whatever the local reader made of them.

The reader has never seen this clinic's services. It marks too few words, and may take "veneers,
please" for small talk. The catalogue knows better which words are medical.
"""

from collections.abc import Sequence
from itertools import pairwise

from bot.core.acts import Act, Do, Named, Role
from bot.core.meaning import Context
from bot.dialogue.catalogue import Catalogue, Match
from bot.dialogue.catalogue.medicine import (
    ADVICE,
    AFTER,
    ALONG,
    CHECK,
    HURT,
    OFFER,
    PRICE,
    REFERS,
    VISIT,
    medicine,
)
from bot.dialogue.understanding import medical_pieces, return_visits
from bot.dialogue.understanding.languages import Language
from bot.dialogue.understanding.medical_pieces import SEXES, Piece, concepts_of, joined, touches
from bot.dialogue.understanding.resolve import LONGEST_COMPLAINT

_ASK_ABOUT_ONE = (Do.ASK_PRICE, Do.ASK_TOTAL, Do.ASK_SERVICES, Do.ASK_DURATION)
# What the reader takes a bare request for, when it does not know the words.
_QUESTIONS = (Do.ASK_MEDICAL, Do.ASK_OTHER, Do.ASK_FEE)
_ONLY_ALONE = (Do.GREET, Do.UNSURE, Do.ASIDE, Do.PREFER)
_ONLY_IF_UNSURE = (
    Do.REQUEST_NURSE, Do.REQUEST_RESULTS, Do.REQUEST_PERSON, Do.ASK_HOURS,
)  # fmt: skip
_MISTAKEN_FOR = (
    *_QUESTIONS, *_ONLY_ALONE, *_ONLY_IF_UNSURE, Do.OFF_TOPIC, Do.NOISE, Do.SYMPTOM, Do.GIVE,
    Do.REQUEST_DOCUMENT, Do.REQUEST_PRESCRIPTION, Do.CANCEL,
)  # fmt: skip
_STORIES = (Do.SYMPTOM, Do.ASIDE, Do.ASK_MEDICAL, Do.ASK_OTHER, Do.OFF_TOPIC, Do.NOISE, Do.GREET)
_ANSWERS = (Do.PREFER, Do.PICK, Do.YES, Do.NO, Do.CONDITION, Do.UNSURE, Do.ANY, Do.OTHER_TIMES)
_BARE_REQUEST = 5  # Phrases.
_WHOLE_KINDS = frozenset(
    {"test", "blood_test", "injection", "vaccination", "certificate", "scan", "swab"}
)
_GO_WITH_A_REQUEST = (Do.GREET, Do.THANKS, Do.SYMPTOM, Do.ASIDE, Do.PREFER, Do.GIVE, Do.NOISE)


class ServiceWords:
    def __init__(self, catalogue: Catalogue, context: Context, language: Language) -> None:
        self._catalogue, self._context, self._language = catalogue, context, language
        self._medicine = medicine()

    def mend(self, acts: Sequence[Act]) -> None:
        answers = self._context.expects == "service"
        may_name_one = answers or not self._context.in_flow
        for act in acts:
            others = [other for other in acts if other is not act]
            if act.do in _ANSWERS and not may_name_one:
                self._drop_everyday_words(act)
            asks = act.do in (Do.BOOK, *_ASK_ABOUT_ONE) or (act.do == Do.GIVE and answers)
            if asks and act.services:
                pieces = self._read(act)
                self._name(act, self._widened(act, pieces, others))
                act.services = _less_the_referrer(act.services, pieces)
                if act.do == Do.ASK_PRICE and _comes_with_a_visit(pieces):
                    act.do = Do.ASK_TOTAL
            elif asks and (may_name_one or act.do != Do.BOOK):
                pieces = self._read(act)
                self._name(act, self._asked_for(act, pieces, others) or self._unknown(act, pieces))
            elif may_name_one and _may_be_a_request(act, others):
                self._take_for_a_request(act, others)
            if act.do == Do.BOOK and act.complaint and not act.services:
                self._widen_the_complaint(act)
        if any(act.services and act.do == Do.BOOK for act in acts):
            for act in acts:  # "I need an X-ray. Do you do it?" asks for no list of all there is.
                if act.do == Do.ASK_SERVICES and not act.has_details:
                    act.do = Do.ASIDE
        if may_name_one and self._catalogue.is_large:
            self._look_in_the_story(acts)
        return_visits.hear(acts, self._catalogue, self._context, self._language)

    def _widen_the_complaint(self, act: Act) -> None:
        """The reader may mark what is wrong, and leave out the part that it is wrong with."""
        catalogue, complaint, subjects = (
            self._catalogue,
            act.complaint or "",
            self._medicine.subjects,
        )
        if catalogue.vocabulary.concepts(complaint, mend=True).isdisjoint(subjects):
            parts = [piece.text for piece in self._read(act) if piece.wanted & subjects]
            act.complaint = " ".join((*parts, complaint))[:LONGEST_COMPLAINT]

    def _drop_everyday_words(self, act: Act) -> None:
        """The "physical" of "I do physical work" asks for no check-up."""
        inner = {piece.text for piece in self._read(act)[:-1] if not piece.wanted}
        for one in act.services:
            names = (self._catalogue.clinic.services[code].name.values() for code in one.codes)
            own = (name.casefold().replace("-", "") for each in names for name in each)
            if (
                one.words in inner
                and one.words.isalpha()
                and one.words.casefold() not in " ".join(own)
            ):
                act.services = tuple(other for other in act.services if other is not one)
                act.marks = tuple(mark for mark in act.marks if mark.words != one.words)

    def _look_in_the_story(self, acts: Sequence[Act]) -> None:
        """ "They want a test for HIV. How much?" names its service outside the question."""
        read = ((act, self._read(act)) for act in acts if _may_be_a_story(act))
        told = [(act, own) for act, own in read if any(piece.is_medical for piece in own)]
        for act in acts if told else ():
            if act.do in (Do.BOOK, *_ASK_ABOUT_ONE) and self._is_vague(act):
                self._name_from(act, [one for one in told if one[0] is not act])
            names_none = act.do == Do.ASK_MEDICAL or not (act.services or act.doctors)
            if act.do in (Do.BOOK, Do.ASK_MEDICAL, Do.ASK_DOCTORS) and names_none:
                own = " ".join(story.words for story, _ in told if story.do != Do.SYMPTOM)
                act.complaint = act.complaint or own[:LONGEST_COMPLAINT] or None

    def _name_from(self, act: Act, told: Sequence[tuple[Act, Sequence[Piece]]]) -> None:
        medical = (joined(own, [piece for piece in own if piece.is_medical]) for _, own in told)
        words = " ".join((*(one.words for one in act.services), *medical))
        match = self._catalogue.find(words)
        found, kind = {*(match.codes or match.near)}, {c for one in act.services for c in one.codes}
        entries = self._catalogue.entries
        is_of_the_kind = found <= kind or not any(entries[code].is_visit for code in found)
        narrows = is_of_the_kind if act.services else act.do != Do.BOOK
        if told and found and narrows and not self._catalogue.is_a_verb(words):
            self._name(act, words)
            for story, pieces in told:
                says_more = ADVICE in concepts_of(pieces) or sum(p.is_stray for p in pieces) > 1
                if story.do == Do.ASK_MEDICAL and not (story.sure and says_more):
                    story.do = Do.ASIDE

    def _is_vague(self, act: Act) -> bool:
        """It names nothing, or only a whole kind of service, such as a blood test."""
        if not act.services:
            return not (act.doctors or act.complaint)
        said = self._catalogue.vocabulary.concepts(act.services[0].words, mend=True)
        wanted = self._medicine.wanted(said)
        return (
            len(act.services) == 1 and bool(wanted or "course" in said) and wanted <= _WHOLE_KINDS
        )

    def _read(self, act: Act) -> list[Piece]:
        return medical_pieces.read(act, self._catalogue, self._language)

    def _name(self, act: Act, words: str) -> None:
        if words and not self._catalogue.is_generic(words):
            act.services = (Named(words, self._catalogue.services(words)),)
            act.marks = tuple(m for m in act.marks if not (m.role in SEXES and m.words in words))

    def _take_for_a_request(self, act: Act, others: Sequence[Act]) -> None:
        """If the clause says nothing but what is to be done."""
        pieces = self._read(act)
        said, strays = concepts_of(pieces), sum(piece.is_stray for piece in pieces)
        spare = _is_open_to_doubt(act) + (OFFER in said) + 2 * (act.do == Do.REQUEST_PRESCRIPTION)
        if said & {ADVICE, HURT, AFTER} or strays > (0 if act.do == Do.CANCEL else spare):
            return
        words = self._asked_for(act, pieces, others)
        if not (words and self._overrules(act, pieces, self._catalogue.find(words))):
            return
        request = Do.GIVE if self._context.in_flow else Do.BOOK
        asks = OFFER in said or (act.do in _QUESTIONS and act.words.endswith("?"))
        act.do = (
            Do.ASK_PRICE
            if PRICE in said
            else Do.ASK_SERVICES
            if asks and not act.wanted
            else request
        )
        act.sure, act.which, act.old, act.wanted = True, None, (), act.wanted or act.old
        act.complaint = act.complaint if said & self._medicine.troubles.keys() else None
        self._name(act, words)

    def _overrules(self, act: Act, pieces: Sequence[Piece], match: Match) -> bool:
        """What it takes to overrule the reader depends on what it heard."""
        known, said = self._medicine, concepts_of(pieces)
        entries = [self._catalogue.entries[code] for code in match.codes or match.near]
        named = said & known.named_doings
        acts = said & (known.cures - {"treatment"} | {"test", "certificate"})
        definite = named - known.everyday or (acts and said & (known.subjects | known.details))
        if act.do == Do.CANCEL:  # "Take my coil out", but not "take my scan off".
            plain = "removal" in said and said.isdisjoint((VISIT, CHECK, *known.specialities))
            removes = any("removal" in entry.named for entry in entries)
            is_a_cure = (removes and named) or (entries and said & known.subjects and not named)
            return plain and not self._context.visits and bool(is_a_cure)
        if act.do == Do.REQUEST_DOCUMENT:  # Only one that the clinic sells.
            return any(entry.has & said & (named | known.details) for entry in entries)
        if act.do == Do.REQUEST_PRESCRIPTION and act.sure:  # Insoles are no medicine.
            return bool(entries and named & known.procedures.keys() - known.everyday)
        if _is_open_to_doubt(act) or (
            said & {OFFER, PRICE} and (named or act.services or match.codes or definite)
        ):
            return bool(entries or (match.lacking and named))
        if act.do == Do.SYMPTOM:
            acts_on_it = definite or said & {*known.actions, CHECK}
            return bool(entries and (acts_on_it or said.isdisjoint(known.subjects)))
        if act.do in _QUESTIONS:  # A longer one asks about the service, and not for it.
            is_bare = len(pieces) <= _BARE_REQUEST and "pregnancy" not in said
            return is_bare and bool(entries and (definite or named & {"injection", *known.methods}))
        return bool((entries and (named or definite)) or (definite and named and match.lacking))

    def _asked_for(self, act: Act, pieces: Sequence[Piece], others: Sequence[Act]) -> str:
        """The clause's medical words, if they ask for something and do not only complain."""
        known = self._medicine
        kept = [piece for piece in pieces if piece.is_medical or piece.role == Role.SERVICE]
        said = known.wanted(concepts_of(kept))
        unmarked = [piece for piece in pieces if piece.role != Role.SYMPTOM]
        outside, hurts = concepts_of(unmarked), HURT in concepts_of(pieces)
        story = hurts or any(piece.is_stray for piece in pieces) or "came_off" in said
        actions = said.intersection(known.actions)
        told = (
            self._told(others) if said and said <= known.methods | actions | {"injection"} else ""
        )
        complains = hurts or bool(said & known.troubles.keys() - outside)
        asks = (
            said & known.named_doings - (known.everyday if story and not actions else set())
            or told
            or (actions and said - actions)
            or (CHECK in outside and not complains)
            or outside & {*known.specialities, "at_home", "remote"}
            or (outside & known.details and "check_up" in outside)
            or any(piece.listed for piece in unmarked)
            or (act.do != Do.BOOK and not story and not (act.complaint and act.sure))
        )
        only_a_complaint = said <= known.subjects | {"treatment"} and not self._catalogue.is_large
        is_for_tests = (
            said == {"test"} and act.do == Do.BOOK and not story and self._catalogue.is_large
        )
        if not is_for_tests and (not (said - actions or told) or not asks or only_a_complaint):
            return ""
        words = self._best(pieces, kept, told)
        is_definite = outside & (known.named_doings | known.cures | known.specialities.keys())
        match = self._catalogue.find(words)
        return words if is_definite or match.codes or match.near or not act.complaint else ""

    def _widened(self, act: Act, pieces: Sequence[Piece], others: Sequence[Act]) -> str:
        """The marked words with the medical ones around them, if that makes more sense."""
        known, catalogue = self._medicine, self._catalogue
        marked = [piece for piece in pieces if piece.role == Role.SERVICE]
        said = known.wanted(concepts_of(marked))
        more = [piece for piece in pieces if piece.is_medical and piece not in marked]
        is_a_visit = not concepts_of(marked).isdisjoint((VISIT, *known.specialities))
        is_a_visit = is_a_visit and not said & known.doings
        if is_a_visit:  # Whatever it is for, it is a visit to that doctor.
            more = [p for p in more if p.role is None and p.wanted - known.subjects]
            more += [p for p in pieces if p.role is None and p.concepts == {"repeat"}]
        is_a_verb = bool(said) and said <= known.methods.union(known.actions)
        told = (
            self._told(others) if said and said <= known.methods | known.cures and not more else ""
        )
        is_cut = any(all(p.text not in one.words for one in act.services) for p in marked)
        unknown = [] if is_a_visit else self._beside(pieces, marked)
        if not (said or "check_up" in concepts_of(marked)) or not (
            more or told or is_cut or unknown
        ):
            return ""
        words = self._best(pieces, [*marked, *more], told)
        if all(map(catalogue.services, catalogue.separate([words]))):
            return words
        if is_a_visit or (not is_a_verb and said & known.doings):
            changing = known.subjects | known.settings | known.named_doings | known.undoing
            changing = known.settings if is_a_visit else changing
            beside = (p for p in more if p.role is None and touches(pieces, p, marked))
            more = [piece for piece in beside if piece.wanted & changing or piece.listed]
        changes = more or told or is_cut or unknown
        return self._best(pieces, [*marked, *more], told) if changes else ""

    def _best(self, pieces: Sequence[Piece], kept: Sequence[Piece], told: str) -> str:
        """With the everyday words of services' names too, if some service has them all."""
        catalogue, kept = self._catalogue, [*kept, *self._beside(pieces, kept)]
        everyday = [p for p in pieces if p.is_stray and catalogue.is_in_a_name(p.wanted)]
        widest = f"{joined(pieces, [*kept, *everyday])} {told}".strip()
        if everyday and catalogue.services(widest):
            return widest
        return f"{joined(pieces, kept)} {told}".strip()

    def _beside(self, pieces: Sequence[Piece], kept: Sequence[Piece]) -> list[Piece]:
        """Unknown words that may make another service of it, as in "a hangover drip"."""
        unknown = (p for p in pieces if p.unknown and p.role is None and self._catalogue.is_large)
        return [piece for piece in unknown if piece not in kept and touches(pieces, piece, kept)]

    def _told(self, others: Sequence[Act]) -> str:
        """What "it" is, in "I have a verruca, can you freeze it?"."""
        things = self._medicine.subjects | self._medicine.everyday
        stories = (self._read(act) for act in others if act.do in _STORIES)
        return " ".join(p.text for pieces in stories for p in pieces if p.wanted & things)

    def _unknown(self, act: Act, pieces: Sequence[Piece]) -> str:
        """A word that nobody knows, where the default visit would otherwise be taken."""
        defaults = act.a_doctor or any(one.who in ("child", "offspring") for one in act.people)
        if not (self._catalogue.is_large and act.do == Do.BOOK and defaults) or act.complaint:
            return ""
        return " ".join(piece.text for piece in pieces if piece.unknown and piece.role is None)


def _less_the_referrer(services: tuple[Named, ...], pieces: Sequence[Piece]) -> tuple[Named, ...]:
    """ "The neurologist prescribed a massage" asks for no neurologist."""
    doctors = [
        one.text
        for one, verb in pairwise(pieces)
        if one.wanted & medicine().specialities.keys() and REFERS in verb.concepts
    ]
    return tuple(one for one in services if one.words not in doctors) or services


def _comes_with_a_visit(pieces: Sequence[Piece]) -> bool:
    """ "A visit with an ECG" is two things to pay for."""
    return any(
        visit.concepts == {VISIT} and ALONG in link.concepts and thing.wanted & medicine().doings
        for visit, link, thing in zip(pieces, pieces[1:], pieces[2:], strict=False)
    )


def _is_open_to_doubt(act: Act) -> bool:
    return not act.sure or act.do in (Do.NOISE, Do.GIVE)


def _may_be_a_story(act: Act) -> bool:
    return act.do in _STORIES or (act.do == Do.BOOK and not (act.services or act.complaint))


def _may_be_a_request(act: Act, others: Sequence[Act]) -> bool:
    if act.do not in _MISTAKEN_FOR or (act.do in _ONLY_IF_UNSURE and act.sure):
        return False
    alone = not others or act.do not in _ONLY_ALONE
    beside = (o.do in _GO_WITH_A_REQUEST or (o.do in _QUESTIONS and not o.sure) for o in others)
    return alone and all(beside)
