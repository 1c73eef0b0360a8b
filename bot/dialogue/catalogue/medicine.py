"""The shipped medical knowledge. A concept is an id in `medicine.yaml`, such as `knee` or `mri`."""

from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from bot.core.clinic.values import Section
from bot.core.files import read_language_data

Concepts = frozenset[str]
Related = dict[str, tuple[str, ...]]

VISIT, CHECK, SESSION, AND, OTHER = "visit", "check", "session", "and", "other"
PLAIN = frozenset({VISIT, CHECK, SESSION, AND, OTHER})  # Words that name no service.
GENERAL, PAEDIATRICS = "general_practice", "paediatrics"


class Medicine(Section):
    specialities: Related
    actions: Related
    procedures: Related
    body: Related
    troubles: Related
    details: Concepts
    leanings: Concepts
    kinds: Related
    covers: Related
    everyday: Concepts
    never_general: Concepts

    @cached_property
    def concepts(self) -> Concepts:
        return self.doings.union(
            self.specialities, self.seen_by, self.details, self.leanings, PLAIN
        )

    @cached_property
    def doings(self) -> Concepts:
        """Everything that is done to a patient, as against a talk with a doctor."""
        return frozenset({*self.actions, *self.procedures})

    @cached_property
    def seen_by(self) -> Related:
        return self.body | self.troubles

    @cached_property
    def _counts_as(self) -> Related:
        wider = {kind: (whole,) for whole, kinds in self.kinds.items() for kind in kinds}
        return self.specialities | self.procedures | wider

    def implied(self, concepts: Iterable[str]) -> set[str]:
        """What these also count as: a knee is a joint, and ferritin is a blood test."""
        direct = {wider for concept in concepts for wider in self._counts_as.get(concept, ())}
        return direct | self.implied(direct) if direct else direct

    def wholes(self, concept: str) -> list[str]:
        """What a service may name instead, and still serve for this."""
        related = (*self.kinds.items(), *self.covers.items())
        return [whole for whole, parts in related if concept in parts]


@cache
def medicine() -> Medicine:
    return Medicine.model_validate(read_language_data(Path(__file__).with_name("medicine.yaml")))
