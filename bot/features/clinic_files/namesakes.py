"""Finds the doctor whom a cell names with a role or a title, like "Nurse Novak" for Ewa Novak."""

from collections.abc import Mapping
from functools import cache

from bot.adapters.sheets.columns import fold
from bot.adapters.sheets.names import Names
from bot.core.clinic.catalogue import Doctor
from bot.core.files import read_language_data
from bot.core.paths import LANGUAGES

_SHORTEST_ROLE = 4  # Of the start of a speciality's word, like "physio".


def with_role(cell: str, doctors: Mapping[str, Doctor]) -> str | None:
    """The only one that fits. Nurse Patel is not Dr Patel, nor is Mrs Hill Mr Hill."""
    said = fold(cell).split()
    found = []
    for code, doctor in doctors.items():
        own = fold(" ".join(doctor.name.values())).split()
        roles = fold(" ".join(doctor.speciality.values())).split()
        titles = _titles() if _titles().isdisjoint(own[:1]) else frozenset()
        name = [w for w in said if w in own or not (w in titles or _is_role(w, roles))]
        if {*name} & {*own} - _titles() and Names("doctor", {code: doctor}).sole(" ".join(name)):
            found.append(code)
    return found[0] if len(found) == 1 else None


def _is_role(word: str, roles: list[str]) -> bool:
    return word in roles or (len(word) >= _SHORTEST_ROLE and any(r.startswith(word) for r in roles))


@cache
def _titles() -> frozenset[str]:
    """Those of one word that patients put before a name."""
    files = LANGUAGES.glob("*/medicine.yaml")
    return frozenset(fold(t) for f in files for t in read_language_data(f)["titles"].split(","))
