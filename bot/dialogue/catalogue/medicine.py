"""The shipped medical knowledge. A concept is an id in `medicine.yaml`, such as `knee` or `mri`."""

from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from bot.core.clinic.values import Section
from bot.core.files import read_language_data

Concepts = frozenset[str]
Related = dict[str, tuple[str, ...]]

VISIT, CHECK, SESSION, AND, OTHER = "visit", "check", "session", "and", "other"
# Kinds of `other` words: pain, cost, a question about medicine, "do you do", and "with".
HURT, PRICE, ADVICE, OFFER, ALONG = "hurt", "price", "advice", "offer", "along"
# Three more, which change what a word beside them means.
WITHOUT, AFTER, REFERS = "without", "after", "refers"
# Words that name no service.
PLAIN = frozenset({VISIT, CHECK, SESSION, AND, OTHER})
PLAIN |= {HURT, PRICE, ADVICE, OFFER, ALONG, WITHOUT, AFTER, REFERS}
GENERAL, PAEDIATRICS = "general_practice", "paediatrics"
LITERAL, NOT = "=", "-"  # Before a word that is no concept, and a concept that is ruled out.


def is_literal(concept: str) -> bool:
    return concept[0] == LITERAL


def is_slight(concept: str) -> bool:
    """A number, a lone letter or something ruled out. It may choose, and never has to be there."""
    return concept[0] == NOT or (is_literal(concept) and (len(concept) < 3 or concept[1].isdigit()))


class Medicine(Section):
    specialities: Related
    actions: Related
    procedures: Related
    tests: Related
    body: Related
    troubles: Related
    details: Concepts
    leanings: Concepts
    kinds: Related
    covers: Related
    together: Related
    suggests: Related
    organs: Related
    cures: Concepts
    undoing: Concepts
    methods: Concepts
    settings: Concepts
    put_right: Concepts
    by_place: Concepts
    tested_for: Concepts
    telling: Concepts
    self_evident: Concepts
    everyday: Concepts
    never_general: Concepts

    @cached_property
    def concepts(self) -> Concepts:
        return self.doings.union(
            self.specialities, self.seen_by, self.details, self.leanings, PLAIN
        )

    @cached_property
    def named_doings(self) -> Concepts:
        """Procedures and tests: what has a name of its own, as an action has not."""
        return frozenset({*self.procedures, *self.tests})

    @cached_property
    def doings(self) -> Concepts:
        """Everything that is done to a patient, as against a talk with a doctor."""
        return self.named_doings.union(self.actions)

    @cached_property
    def seen_by(self) -> Related:
        return self.body | self.troubles

    @cached_property
    def subjects(self) -> Concepts:
        return frozenset(self.seen_by)

    @cached_property
    def _counts_as(self) -> Related:
        wider = {kind: (whole,) for whole, kinds in self.kinds.items() for kind in kinds}
        return self.specialities | self.procedures | self.tests | wider

    @cached_property
    def _together(self) -> list[tuple[Concepts, Concepts]]:
        return [(frozenset(key.split()), frozenset(one)) for key, one in self.together.items()]

    @cached_property
    def _suggests(self) -> list[tuple[Concepts, Concepts]]:
        return [
            (frozenset(wish.split()), frozenset(one.split()))
            for wish, services in self.suggests.items()
            for one in services
        ]

    def wanted(self, said: Concepts) -> Concepts:
        """What a service must have, of all that was said."""
        return frozenset(c for c in said - PLAIN - self.leanings if not is_slight(c))

    def implied(self, concepts: Iterable[str]) -> set[str]:
        """What these also count as: a knee is a joint, and ferritin is a blood test."""
        direct = {wider for concept in concepts for wider in self._counts_as.get(concept, ())}
        return direct | self.implied(direct) if direct else direct

    def wholes(self, concept: str) -> list[str]:
        """What a service may name instead, and still serve for this."""
        related = (*self.kinds.items(), *self.covers.items())
        return [whole for whole, parts in related if concept in parts]

    def place_on_the_skin(self, said: Concepts) -> Concepts:
        """The "back" of "a mole on my back", which seldom makes another service of it."""
        is_on_the_skin = "skin_lesion" in said | self.implied(said)
        return said.intersection(self.body) if is_on_the_skin else frozenset()

    def joined(self, said: Concepts) -> Concepts:
        for parts, meaning in self._together:
            if parts <= said:
                said = said - parts | meaning
        return said

    def suggested(self, said: Concepts) -> list[tuple[Concepts, Concepts]]:
        """Each part of the wish that something may serve for, with what that is."""
        wider = said | self.implied(said - self.named_doings)
        wider |= {"test"} & self.implied(said)
        return [(wish, service) for wish, service in self._suggests if wish <= wider]


@cache
def medicine() -> Medicine:
    concepts, relations = (Path(__file__).with_name(f"{n}.yaml") for n in ("medicine", "relations"))
    return Medicine.model_validate(read_language_data(concepts) | read_language_data(relations))
