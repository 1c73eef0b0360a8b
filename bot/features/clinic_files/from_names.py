"""What a price list leaves unsaid, and its services' names show: specialities, and lab tests."""

from collections import defaultdict

from bot.core.clinic.config import Clinic
from bot.core.paths import LANGUAGES
from bot.dialogue.catalogue import Catalogue
from bot.dialogue.catalogue.medicine import GENERAL, medicine
from bot.features.clinic_files.plan import Plan

_MOST_SPECIALITIES = 2  # More would say nothing of who the doctor is.


def plan_from_names(plan: Plan) -> None:
    clinic = plan.planned()
    new = [code for code in clinic.doctors if code not in plan.clinic.doctors]
    unknown = [code for code in new if not clinic.doctors[code].speciality]
    if unknown or plan.unstaffed:
        catalogue = Catalogue(clinic, {code: LANGUAGES / code for code in clinic.languages})
        for doctor in unknown:
            _plan_speciality(plan, catalogue, doctor)
        _plan_walk_ins(plan, catalogue, clinic)


def _plan_speciality(plan: Plan, catalogue: Catalogue, doctor: str) -> None:
    """That of their plain visits, or else the one that all of their services have."""
    own = (code for code in catalogue.clinic.services_of(doctor) if code not in plan.unstaffed)
    entries = [catalogue.entries[code] for code in own]
    visits = [entry.specialities for entry in entries if entry.is_plain]
    each = [sorted({GENERAL} & one or one) for one in visits]  # A GP's "mental health" visit.
    found = list(dict.fromkeys(speciality for one in each for speciality in one))
    if not found and entries:
        found = sorted(frozenset.intersection(*(entry.specialities for entry in entries)))
    texts = {code: language.names_of(found) for code, language in catalogue.languages.items()}
    if len(found) <= _MOST_SPECIALITIES and texts[catalogue.clinic.language]:
        plan.set("doctors", doctor, speciality={code: text for code, text in texts.items() if text})


def _plan_walk_ins(plan: Plan, catalogue: Catalogue, clinic: Clinic) -> None:
    """A section that names no doctor, and is mostly tests of samples, is a laboratory's."""
    known, sections = medicine(), defaultdict[str, list[str]](list)
    for code in plan.unstaffed:
        sections[clinic.services[code].category or f"/{code}"].append(code)
    for codes in sections.values():
        entries = [catalogue.entries[code] for code in codes]
        if 2 * sum(not entry.has.isdisjoint(known.tests) for entry in entries) < len(entries):
            continue
        for entry in entries:
            if not (
                entry.is_visit or entry.named & known.procedures.keys() or "course" in entry.has
            ):
                plan.set("services", entry.code, walk_in=True, doctors=[], staff_only=False)
                plan.warn(plan.services[entry.code].line, "assumed_walk_in")
                plan.unstaffed.remove(entry.code)
